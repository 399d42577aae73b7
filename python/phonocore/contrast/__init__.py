"""How much work a difference between two sounds does in a language."""

from phonocore.contrast.collocation import collocations, informativity
from phonocore.contrast.distribution import (
    environments,
    predictability,
    predictability_by_environment,
)
from phonocore.contrast.load import feature_load, functional_load, merger_load, segment_load
from phonocore.contrast.minimal import minimal_pair_words, minimal_pairs
from phonocore.contrast.searching import find_words
from phonocore.contrast.summary import contrasts

__all__ = [
    "collocations",
    "contrasts",
    "environments",
    "feature_load",
    "find_words",
    "functional_load",
    "informativity",
    "merger_load",
    "minimal_pair_words",
    "minimal_pairs",
    "predictability",
    "predictability_by_environment",
    "segment_load",
]
