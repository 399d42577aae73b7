"""Which symbols are variants of one phoneme."""

from __future__ import annotations

from typing import Literal, Unpack

from phonocore import _core
from phonocore.allophones import kl
from phonocore.allophones.result import Allophones
from phonocore.counting import CountsSource, as_counts
from phonocore.divergence import Context, check_inventory
from phonocore.errors import check_choice
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.symbol_inventory import features_for

__all__ = ["Allophones", "find_allophones"]


def find_allophones(
    source: CountsSource,
    *,
    method: Literal["kl"] = "kl",
    features: FeatureSource | None = "auto",
    context: Context | None = None,
    z: float | None = 1.0,
    default: Literal["entropy", "frequency"] = "entropy",
    reliability: bool = True,
    between: bool | Literal["literal"] = True,
    assimilation: bool = True,
    smoothing: float = 1.0,
    **options: Unpack[ReadOptions],
) -> Allophones:
    """Find pairs of symbols in complementary distribution that could be one phoneme.

    A pair is kept if it passes every stage in the preceding or in the following context; `context`
    names a single one. `z` is the Z-score to exceed, and `default` says how the two get their
    roles. `reliability` is the Ψ filter; `between` and `assimilation` are the linguistic filters,
    which need `features`. `source` and the options are as for `count`, except that a lexicon is
    counted by type unless a weighting is asked for.
    """
    check_choice("method", method, ["kl"])
    settings = kl.KlSettings(context, z, default, reliability, between, assimilation, smoothing)
    counts = as_counts(source, 3 if context == "both" else 2, options, lexicon_weighting="type")
    check_inventory(counts.symbols, _core.MAX_DIVERGENCE_SYMBOLS // 2, "finding allophones")
    notices = list(counts.notices)
    table = features_for(counts.symbols, features, notices)
    columns = kl.judge_pairs(counts, table, settings, options.get("threads"), notices)
    phonemes = kl.phonemes_of(counts.symbols, columns)
    return Allophones(counts.symbols, phonemes, method, tuple(notices), columns)
