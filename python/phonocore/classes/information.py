"""The percentage of information extracted (PIE) by any classes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Unpack

import numpy as np

from phonocore import _core
from phonocore.classes.nesting import Nestings
from phonocore.classes.partitions import ClassSource, class_numbers
from phonocore.counting import CountsSource, as_counts
from phonocore.counts import Counts
from phonocore.errors import PhonocoreError, check_whole
from phonocore.execution import execution
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.tokens import Codes, Floats

NO_INFORMATION = 1e-10  # bits; rounding leaves less than this in an independent table


def pie(
    source: CountsSource,
    classes: ClassSource,
    *,
    order: int = 3,
    positions: Iterable[int] | None = None,
    boundaries: bool = False,
    features: FeatureSource = "auto",
    **options: Unpack[ReadOptions],
) -> float:
    """The percentage of the mutual information between neighbours that these classes keep.

    `classes` are groups of symbols or natural classes such as "[+nasal]", or else "manner" for
    the six manner classes. A symbol in none stays apart. The rest is as for `find_classes`.
    """
    mapped = mapped_positions(order, positions)
    counts = as_counts(source, order, options)
    numbers = class_numbers(counts.symbols, classes, features)
    windows = Windows(counts, mapped, boundaries, options.get("threads"))
    return float(windows.pie(Nestings.of_partitions([numbers]))[0, 0])


class Windows:
    """A corpus's pairs or triplets, ready to be measured under many hierarchies."""

    def __init__(
        self, counts: Counts, mapped: list[bool], boundaries: bool, threads: int | None
    ) -> None:
        size = len(counts.symbols)
        grams, weights = counts.ngrams()
        if not boundaries:
            inside = (grams != size).all(axis=1)
            grams, weights = grams[inside], weights[inside]
        # The boundary, and symbols at positions that Φ leaves alone, are codes that never merge.
        codes = (grams + np.where(mapped[: counts.order], 0, size + 1)).astype(np.uint32)
        self._codes = 2 * (size + 1) if not all(mapped[: counts.order]) else size + 1
        self._execution = execution(threads, "Measuring information")
        shares = weights / max(weights.sum(), np.finfo(float).tiny)
        self._joint = _rows(codes, shares)
        self._marginals = []
        for column in codes.T:
            seen, inverse = np.unique(column, return_inverse=True)
            self._marginals.append(_rows(seen[:, None], np.bincount(inverse, shares).astype(float)))
        self.information = float(self._bits(Nestings.of_partitions([np.arange(size)]))[0, 0])
        if self.information < NO_INFORMATION:
            raise no_information(counts, boundaries)

    def _bits(self, nestings: Nestings) -> Floats:
        """Σ p log p of the windows, less that of each position."""
        joint, *marginals = (
            nestings.sums(rows, self._codes, self._execution).weight_log_weight
            for rows in (self._joint, *self._marginals)
        )
        bits: Floats = (joint - sum(marginals)) / np.log(2)
        return bits

    def pie(self, nestings: Nestings) -> Floats:
        """For each hierarchy, at each level."""
        shares: Floats = (100 * self._bits(nestings) / self.information).round(11)
        return abs(shares.clip(0, 100))


def _rows(codes: Codes, weights: Floats) -> _core.Ragged:
    return _core.Ragged(codes.ravel(), np.arange(len(codes) + 1) * codes.shape[1], weights)


def mapped_positions(order: int, positions: Iterable[int] | None) -> list[bool]:
    check_whole("order", order, 2, 3)
    positions = range(order) if positions is None else positions
    chosen = {check_whole("a position", position, 0, order - 1) for position in positions}
    if not chosen:
        raise PhonocoreError("positions= must name at least one position of the window")
    return [position in chosen for position in range(3)]


def no_information(counts: Counts, boundaries: bool) -> PhonocoreError:
    if not boundaries and not counts._table.grams.all(axis=1).any():
        fix = "order=2 (--order 2) or " * (counts.order == 3) + "boundaries=True (--boundaries)"
        return PhonocoreError(
            f"this needs words of at least {counts.order} segments, and all are shorter. Try {fix}."
        )
    return PhonocoreError(
        "no symbol says anything about its neighbours here, so there is no information to "
        "extract. A larger or more varied corpus is needed."
    )
