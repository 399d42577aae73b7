"""The method of Le Calvez, Peperkamp and Dupoux: their Figure 1, stage by stage."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from phonocore.allophones.columns import Columns
from phonocore.allophones.filters import LinguisticFilters, scales_of
from phonocore.counts import Counts
from phonocore.divergence import Context, Divergence, divergence_of
from phonocore.errors import PhonocoreError, check_choice
from phonocore.phonetics import FeatureTable
from phonocore.tokens import Indices

STAGES = ("z", "reliability", "between", "assimilation")
_CONFIDENCE = 3  # Ψ for one failure in a thousand


@dataclass(frozen=True)
class KlSettings:
    context: Context | None = None
    z: float | None = 1.0
    default: Literal["entropy", "frequency"] = "entropy"
    reliability: bool = True
    between: bool | Literal["literal"] = True
    assimilation: bool = True
    smoothing: float = 1.0

    def __post_init__(self) -> None:
        check_choice("context", self.context, [None, *get_args(Context)])
        check_choice("default", self.default, ["entropy", "frequency"])
        check_choice("between", self.between, [True, False, "literal"])
        if self.z is not None and math.isnan(self.z):
            raise PhonocoreError("z must be a number, or None to keep every pair")

    @property
    def contexts(self) -> tuple[Context, ...]:
        return (self.context,) if self.context else ("preceding", "following")


def judge_pairs(
    counts: Counts,
    table: FeatureTable | None,
    settings: KlSettings,
    threads: int | None,
    notices: list[str],
) -> Columns:
    """The evidence on every pair: those kept first, each group by falling Z-score."""
    sides = []
    for context in settings.contexts:
        divergence = divergence_of(counts, context, settings.smoothing, threads)
        notices += [notice for notice in divergence.notices if notice not in notices]
        sides.append(_judge_side(counts, divergence, table, settings))

    # A pair is shown from the side on which it came furthest, or failing that scored higher.
    first, last = sides[0], sides[-1]
    use_last = np.where(
        first["stage"] == last["stage"],
        last["score"] > first["score"],
        last["stage"] > first["stage"],
    )
    found = {name: np.where(use_last, last[name], first[name]) for name in first}
    found["context"] = use_last.astype(int)
    found["kept"] = found["stage"] == len(STAGES)
    rows = np.lexsort((-found["score"], ~found["kept"]))
    found = {name: column[rows] for name, column in found.items()}

    def named(column: str, *names: str) -> NDArray[Any]:
        return np.array([*names, ""], object)[found[column]]

    return {
        "default": named("default", *counts.symbols),
        "allophone": named("allophone", *counts.symbols),
        "score": found["score"],
        "context": named("context", *settings.contexts),
        "kl": found["kl"],
        "psi": found["psi"],
        "kept": found["kept"],
        "dropped_by": named("stage", *STAGES),
        "intermediate": named("intermediate", *counts.symbols),
        "unassimilated": named("unassimilated", *(scales_of(table)[0] if table else ())),
    }


def _judge_side(
    counts: Counts, divergence: Divergence, table: FeatureTable | None, settings: KlSettings
) -> Columns:
    size = len(counts.symbols)
    a, b = np.triu_indices(size, 1)
    kl = divergence.kl[a, b]
    spread = kl.std()
    z = (kl - kl.mean()) / spread if spread > 1e-12 else np.zeros_like(kl)
    psi = np.minimum(divergence.psi[a, b], divergence.psi[b, a])
    default, allophone = _roles(a, b, counts, divergence, settings)

    intermediate, unassimilated = np.full((2, len(kl)), -1)
    selected = np.ones(len(kl), bool) if settings.z is None else z > settings.z
    if table is not None:
        filters = LinguisticFilters(counts, divergence.context, table)
        pairs = default[selected], allophone[selected]
        if settings.between:
            literal = settings.between == "literal"
            intermediate[selected] = filters.intermediate(*pairs, literal=literal)
        if settings.assimilation:
            unassimilated[selected] = filters.unassimilated(*pairs)
    # Bonferroni's correction, as the paper's footnote works it out.
    unreliable = settings.reliability & (psi < _CONFIDENCE + math.log10(size**2))
    failures = [~selected, unreliable, intermediate >= 0, unassimilated >= 0]
    return {
        "default": default,
        "allophone": allophone,
        "score": z,
        "kl": kl,
        "psi": psi,
        "stage": np.select(failures, list(range(len(STAGES))), len(STAGES)),
        "intermediate": intermediate,
        "unassimilated": unassimilated,
    }


def _roles(
    a: Indices, b: Indices, counts: Counts, divergence: Divergence, settings: KlSettings
) -> tuple[Indices, Indices]:
    """Eq. 3. Between equals, the more frequent symbol is the default."""
    frequency = counts.to_numpy(1)[:-1]
    swapped = frequency[b] > frequency[a]
    if settings.default == "entropy":
        gap = divergence.relative_entropy[a] - divergence.relative_entropy[b]
        swapped = np.where(abs(gap) < 1e-12, swapped, gap > 0)
    return np.where(swapped, b, a), np.where(swapped, a, b)


def phonemes_of(symbols: tuple[str, ...], pairs: Columns) -> dict[str, tuple[str, ...]]:
    """Best pair first, an allophone gets one default and is never a default itself."""
    members = {symbol: [symbol] for symbol in symbols}
    kept = pairs["kept"]
    for default, allophone in zip(pairs["default"][kept], pairs["allophone"][kept], strict=True):
        if default in members and len(members.get(allophone, ())) == 1:
            members[default] += members.pop(allophone)
    return {default: tuple(phones) for default, phones in members.items()}
