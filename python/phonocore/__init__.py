"""Find allophones and phoneme classes in transcribed corpora."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phonocore.acoustics import acoustic_vectors as acoustic_vectors
    from phonocore.allophones import Allophones as Allophones
    from phonocore.allophones import find_allophones as find_allophones
    from phonocore.classes import ClassTree as ClassTree
    from phonocore.classes import Cohorts as Cohorts
    from phonocore.classes import acoustic_classes as acoustic_classes
    from phonocore.classes import cohorts as cohorts
    from phonocore.classes import compare_classes as compare_classes
    from phonocore.classes import find_classes as find_classes
    from phonocore.classes import manner_classes as manner_classes
    from phonocore.classes import pie as pie
    from phonocore.classes import rank_features as rank_features
    from phonocore.contrast import collocations as collocations
    from phonocore.contrast import contrasts as contrasts
    from phonocore.contrast import environments as environments
    from phonocore.contrast import feature_load as feature_load
    from phonocore.contrast import find_words as find_words
    from phonocore.contrast import functional_load as functional_load
    from phonocore.contrast import informativity as informativity
    from phonocore.contrast import merger_load as merger_load
    from phonocore.contrast import minimal_pair_words as minimal_pair_words
    from phonocore.contrast import minimal_pairs as minimal_pairs
    from phonocore.contrast import predictability as predictability
    from phonocore.contrast import predictability_by_environment as predictability_by_environment
    from phonocore.contrast import segment_load as segment_load
    from phonocore.corpus import Corpus as Corpus
    from phonocore.counting import count as count
    from phonocore.counts import Counts as Counts
    from phonocore.divergence import Divergence as Divergence
    from phonocore.divergence import pairwise_divergence as pairwise_divergence
    from phonocore.errors import PhonocoreError as PhonocoreError
    from phonocore.exports.corpora import write_corpus as write_corpus
    from phonocore.exports.respelling import phonemicize_file as phonemicize_file
    from phonocore.exports.tables import write_table as write_table
    from phonocore.exports.trees import export_classes as export_classes
    from phonocore.phonetics import FeatureTable as FeatureTable
    from phonocore.phonetics import describe as describe
    from phonocore.phonetics import feature_table as feature_table
    from phonocore.plots import plot_comparison as plot_comparison
    from phonocore.plots import plot_contexts as plot_contexts
    from phonocore.plots import plot_divergence as plot_divergence
    from phonocore.plots import plot_features as plot_features
    from phonocore.plots import plot_pairs as plot_pairs
    from phonocore.plots import plot_ranks as plot_ranks
    from phonocore.plots import plot_tree as plot_tree
    from phonocore.progress import on_progress as on_progress
    from phonocore.reading import example_path as example_path
    from phonocore.reading import read as read
    from phonocore.reporting import report as report
    from phonocore.rules import Rule as Rule
    from phonocore.rules import apply_rules as apply_rules
    from phonocore.rules import parse_rules as parse_rules
    from phonocore.scoring import Score as Score
    from phonocore.scoring import score as score
    from phonocore.scoring import write_key as write_key
    from phonocore.simulation import ArtificialLanguage as ArtificialLanguage
    from phonocore.simulation import artificial_language as artificial_language
    from phonocore.simulation import split_phonemes as split_phonemes
    from phonocore.simulation import sweep as sweep
    from phonocore.symbol_inventory import inventory as inventory

__version__ = "0.1.0"

# Modules load on first use, so that importing the package and `phonocore --help` are instant.
_NAMES = {
    "acoustics": ["acoustic_vectors"],
    "allophones": ["Allophones", "find_allophones"],
    "classes": [
        "ClassTree",
        "Cohorts",
        "acoustic_classes",
        "cohorts",
        "compare_classes",
        "find_classes",
        "manner_classes",
        "pie",
        "rank_features",
    ],
    "contrast": [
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
    ],
    "corpus": ["Corpus"],
    "counting": ["count"],
    "counts": ["Counts"],
    "divergence": ["Divergence", "pairwise_divergence"],
    "errors": ["PhonocoreError"],
    "exports.corpora": ["write_corpus"],
    "exports.respelling": ["phonemicize_file"],
    "exports.tables": ["write_table"],
    "exports.trees": ["export_classes"],
    "phonetics": ["FeatureTable", "describe", "feature_table"],
    "plots": [
        "plot_comparison",
        "plot_contexts",
        "plot_divergence",
        "plot_features",
        "plot_pairs",
        "plot_ranks",
        "plot_tree",
    ],
    "progress": ["on_progress"],
    "reading": ["example_path", "read"],
    "reporting": ["report"],
    "rules": ["Rule", "apply_rules", "parse_rules"],
    "scoring": ["Score", "score", "write_key"],
    "simulation": ["ArtificialLanguage", "artificial_language", "split_phonemes", "sweep"],
    "symbol_inventory": ["inventory"],
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> Any:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'phonocore' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"phonocore.{_MODULE_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
