"""Hierarchies in the form that the core measures them in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phonocore import _core
from phonocore.tokens import Floats, Indices


class CohortSums(NamedTuple):
    """Each is indexed by hierarchy and level."""

    cohorts: Floats
    size_by_weight: Floats
    weight_alone: Floats
    weight_log_weight: Floats


@dataclass(frozen=True, eq=False)
class Nestings:
    """Each hierarchy lays the symbols in a row, so that every class is a stretch of it."""

    leaves: Indices
    """[hierarchy, place]: the symbol there."""
    cuts: Indices
    """[hierarchy, place]: the level from which that place and the next are in different classes."""
    levels: int

    @classmethod
    def of_partitions(cls, partitions: Sequence[NDArray[Any]]) -> Nestings:
        """A hierarchy of one level for each partition, given as a class number for each symbol."""
        numbers = np.array(partitions)
        cuts = (np.diff(np.sort(numbers), axis=1) == 0).astype(np.int64)
        return cls(np.argsort(numbers, kind="stable"), cuts, 1)

    @classmethod
    def of_linkage(cls, linkage: Floats) -> Nestings:
        """Level k has k + 1 classes."""
        size = len(linkage) + 1
        rows: dict[int, tuple[list[int], list[int]]] = {i: ([i], []) for i in range(size)}
        for step, (a, b) in enumerate(linkage[:, :2].astype(int).tolist()):
            (left, left_cuts), (right, right_cuts) = rows.pop(a), rows.pop(b)
            rows[size + step] = left + right, [*left_cuts, size - 1 - step, *right_cuts]
        [(leaves, cuts)] = rows.values()
        return cls(np.array([leaves]), np.array([cuts], np.int64), size)

    @classmethod
    def at_random(cls, size: int, hierarchies: int, seed: int) -> Nestings:
        """Shuffled leaves and shuffled cuts give the same trees as merging any two at each step."""
        generator = np.random.default_rng(seed)
        leaves, cuts = (
            generator.permuted(np.tile(np.arange(first, size), (hierarchies, 1)), axis=1)
            for first in (0, 1)
        )
        return cls(leaves, cuts, size)

    def sums(self, sequences: _core.Ragged, codes: int, execution: _core.Execution) -> CohortSums:
        """Of the sequences' `codes` values, those past the symbols stay apart at every level."""
        hierarchies, size = self.leaves.shape
        places = np.tile(np.arange(codes, dtype=np.uint32), (hierarchies, 1))
        places[:, :size] = np.argsort(self.leaves)
        cuts = np.zeros_like(places)
        cuts[:, : size - 1] = self.cuts
        sums = _core.cohorts_along(sequences, places, cuts, self.levels, execution)
        return CohortSums(*sums.T.reshape(4, hierarchies, self.levels))
