"""The default method: weigh the evidence on each pair, then group the symbols."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

import numpy as np

from phonocore.allophones.columns import Columns
from phonocore.allophones.cues import NEAR, Cues, distribution_cues, phonetic_cues
from phonocore.allophones.linkage import join
from phonocore.allophones.material import Material
from phonocore.allophones.model import Weights, log_odds, model_for
from phonocore.allophones.orthography import spelling_overlap
from phonocore.errors import PhonocoreError
from phonocore.notices import notify
from phonocore.phonetics import to_ipa
from phonocore.phonetics.distance import markedness
from phonocore.spellings import require_symbols
from phonocore.tokens import Floats, Indices

Groups: TypeAlias = Iterable[Sequence[str]]

_SHOWN = (
    *("distance", "predictability", "minimal_pairs", "assimilation", "parallel_pairs", "spelling"),
    *("conditioning_overlap", "other_overlap"),
)
_SPELLING_NOTICE = "The headwords count as evidence; spelling=False (--no-spelling) ignores them."
_FEW_SEGMENTS = 500
_REASONS = ("", "threshold", "grouping", "both allophones", "distinct")


@dataclass(frozen=True)
class Rulings:
    """What the linguist has decided, as pairs of indices."""

    same: tuple[tuple[int, int], ...] = ()
    distinct: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(cls, symbols: tuple[str, ...], same: Groups, distinct: Groups) -> Rulings:
        return cls(_pairs("same", same, symbols), _pairs("distinct", distinct, symbols))


def _pairs(name: str, groups: Groups, symbols: tuple[str, ...]) -> tuple[tuple[int, int], ...]:
    listed: list[Sequence[str]] = [groups] if isinstance(groups, str) else list(groups)
    if listed and all(isinstance(one, str) and len(one.split()) == 1 for one in listed):
        listed = [[str(one) for one in listed]]  # one pair, not in a list
    pairs: list[tuple[int, int]] = []
    for group in listed:
        members = dict.fromkeys(require_symbols(group, symbols))
        if len(members) < 2:
            raise PhonocoreError(
                f'{name}= (--{name}) takes pairs such as ("b", "β"), not {group!r}'
            )
        pairs += combinations(members, 2)
    return tuple(pairs)


def _sufficiency(material: Material) -> float:
    """The weights were fitted on 200 words or more. Far below that, the odds shrink with the
    size."""
    corpus = material.corpus
    return min(len(corpus._entries.segments.codes) / _FEW_SEGMENTS, 1) if corpus else 1


def gather(material: Material, use_spelling: bool, notices: list[str]) -> Cues:
    if _sufficiency(material) < 1:
        notices.append(notify("The corpus is very small, so much of this rests on likeness alone."))
    cues = {} if material.known.all() else distribution_cues(material)
    if material.table and material.known.sum() > 1:
        cues |= phonetic_cues(material, material.table)
        if material.corpus is None:
            notices.append(notify("Counts hold no words, so minimal pairs cannot be weighed."))
        elif use_spelling and (overlap := spelling_overlap(material.corpus)) is not None:
            cues["spelling"] = overlap
            notices.append(notify(_SPELLING_NOTICE, logging.INFO))
    return cues or distribution_cues(material)


def judge(
    material: Material, cues: Cues, weights: Weights, threshold: float, rulings: Rulings
) -> tuple[dict[str, tuple[str, ...]], Columns]:
    """The phonemes, and the table of pairs."""
    symbols, tokens = material.symbols, material.counts.to_numpy(1)[:-1]
    averaged, vetoing = log_odds(model_for(cues), cues, weights)
    if "distance" in cues and not material.known.all():
        unknown = ~np.outer(material.known, material.known)
        averaged[unknown], vetoing[unknown] = (
            part[unknown] for part in log_odds("distribution", cues, weights)
        )
    averaged += np.log(_sufficiency(material))
    scores = 1 / (1 + np.exp(-(averaged + vetoing)))
    for i, j in rulings.distinct:
        vetoing[i, j] = vetoing[j, i] = -np.inf
    groups = join(averaged, vetoing, tokens, threshold, rulings.same)
    for i, j in rulings.distinct:
        if groups[i] == groups[j]:
            raise PhonocoreError(
                f"same= joins {symbols[i]} and {symbols[j]}, but distinct= parts them"
            )

    claims = _claims_to_be_default(material, tokens)
    for i, _ in rulings.same:  # the first named
        claims[i] += 1000 * all(i != j for _, j in rulings.same)
    order = np.argsort(-claims, kind="stable")
    leaders: dict[int, int] = {}
    members: dict[int, list[str]] = {}
    for i in order.tolist():
        members.setdefault(leaders.setdefault(groups[i], i), []).append(symbols[i])

    a, b = (order[side] for side in np.triu_indices(len(symbols), 1))
    together, score = groups[a] == groups[b], scores[a, b]
    kept = together & np.isin(a, list(members))
    reasons = np.select(
        [kept, together, np.isinf(vetoing[a, b]), score >= threshold], [0, 3, 4, 2], 1
    )
    rows = np.lexsort((-score, ~kept))
    a, b, names = a[rows], b[rows], np.array(symbols, object)
    columns = {
        "default": names[a],
        "allophone": names[b],
        "score": score[rows],
        **_evidence(material, cues, a, b),
        "kept": kept[rows],
        "dropped_by": np.array(_REASONS, object)[reasons[rows]],
    }
    return {symbols[i]: tuple(members[i]) for i in sorted(members)}, columns


def _evidence(material: Material, cues: Cues, a: Indices, b: Indices) -> Columns:
    """NaN marks what was not weighed for a pair."""
    columns: Columns = {name: cues[name][a, b] for name in _SHOWN if name in cues}
    if "distance" in columns:
        has_features = material.known[a] & material.known[b]
        columns["predictability"][columns["distance"] >= NEAR] = np.nan
        minimal_pairs = columns["minimal_pairs"].astype(np.int64)
        for name, column in columns.items():
            column[has_features if name.endswith("overlap") else ~has_features] = np.nan
        columns["minimal_pairs"] = minimal_pairs
        if material.corpus is None:
            del columns["minimal_pairs"]
    return columns


def _claims_to_be_default(material: Material, tokens: Floats) -> Floats:
    """A default is frequent, plain, and begins words: Spanish b, though β is commoner."""
    claims = np.log(tokens)
    if material.table:
        initial = material.counts.to_numpy(2)[-1, :-1]
        claims += np.log(initial + tokens.min()) / 2
        alphabet = material.table.alphabet or "ipa"
        claims -= [markedness(to_ipa(symbol, alphabet) or "") for symbol in material.symbols]
    return claims
