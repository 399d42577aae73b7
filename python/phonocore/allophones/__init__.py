"""Which symbols are variants of one phoneme."""

from __future__ import annotations

from typing import Literal, Unpack

from phonocore.allophones import evidence, kl
from phonocore.allophones.evidence import Groups, Rulings
from phonocore.allophones.material import Material
from phonocore.allophones.model import THRESHOLD, fitted_weights
from phonocore.allophones.result import Allophones
from phonocore.corpus import Corpus
from phonocore.counting import CountsSource, as_counts, corpus_or_counts
from phonocore.divergence import Context, check_inventory
from phonocore.errors import PhonocoreError, check_between, check_choice
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.symbol_inventory import features_for

__all__ = ["Allophones", "find_allophones"]

MAX_SYMBOLS = 5_000


def find_allophones(
    source: CountsSource,
    *,
    method: Literal["evidence", "kl"] = "evidence",
    features: FeatureSource | None = "auto",
    threshold: float | None = None,
    same: Groups | None = None,
    distinct: Groups | None = None,
    spelling: bool = True,
    context: Context | None = None,
    z: float | None = 1.0,
    default: Literal["entropy", "frequency"] = "entropy",
    reliability: bool = True,
    between: bool | Literal["literal"] = True,
    assimilation: bool = True,
    smoothing: float = 1.0,
    **options: Unpack[ReadOptions],
) -> Allophones:
    """Group a corpus's symbols into phonemes. A lexicon counts by type unless asked otherwise.

    The default method weighs phonetic likeness, distribution, minimal pairs and, with `spelling`,
    the headwords. Groups are joined while their probability reaches `threshold`, 0.25 by default:
    raise it for fewer false pairs. `same` and `distinct` are lists of pairs that you have settled;
    the first of a pair in `same` becomes the default.

    With method="kl", that of Le Calvez et al., a pair is kept if it passes every stage in the
    preceding or in the following context; `context` names a single one. `z` is the Z-score to
    exceed, and `default` says how the two get their roles. `reliability` is the Ψ filter; `between`
    and `assimilation` are the linguistic filters.
    """
    check_choice("method", method, ["evidence", "kl"])
    settings = kl.KlSettings(context, z, default, reliability, between, assimilation, smoothing)
    if method == "kl" and (threshold is not None or same or distinct):
        raise PhonocoreError('threshold=, same= and distinct= do not apply to method="kl"')
    if method != "kl":
        for name, value in vars(settings).items():
            if value != getattr(kl.KlSettings, name):
                raise PhonocoreError(f'{name}= (--{name}) needs method="kl" (--method kl)')
        threshold = THRESHOLD if threshold is None else threshold
        check_between("threshold", threshold, 0, 1)

    material, notices = material_of(source, features, options, 3 if context == "both" else 2)
    rulings = Rulings.of(material.symbols, same or (), distinct or ())
    if threshold is None:
        columns = kl.judge_pairs(
            material.counts, material.table, settings, material.threads, notices
        )
        phonemes = kl.phonemes_of(material.symbols, columns)
    else:
        cues = evidence.gather(material, spelling, notices)
        phonemes, columns = evidence.judge(material, cues, fitted_weights(), threshold, rulings)
    return Allophones(
        material.symbols, phonemes, method, threshold, tuple(notices), columns, material, rulings
    )


def material_of(
    source: CountsSource, features: FeatureSource | None, options: ReadOptions, order: int = 2
) -> tuple[Material, list[str]]:
    given, threads = corpus_or_counts(source, options, "type"), options.get("threads")
    check_inventory(given.symbols, MAX_SYMBOLS, "finding allophones")
    notices = list(given.notices)
    table = features_for(given.symbols, features, notices)
    if isinstance(given, Corpus):
        return Material(
            as_counts(given, order, {"threads": threads}), given, table, threads
        ), notices
    return Material(given, None, table, threads), notices
