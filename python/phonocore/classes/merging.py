"""Merging symbols by their neighbours: the hierarchy of Kassel and Zue."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Unpack

import numpy as np

from phonocore import _core
from phonocore.classes.information import NO_INFORMATION, mapped_positions, no_information
from phonocore.classes.tree import ClassTree
from phonocore.counting import CountsSource, as_counts
from phonocore.divergence import check_inventory
from phonocore.execution import execution
from phonocore.options import ReadOptions


def find_classes(
    source: CountsSource,
    *,
    order: int = 3,
    positions: Iterable[int] | None = None,
    boundaries: bool = False,
    **options: Unpack[ReadOptions],
) -> ClassTree:
    """Merge symbols into classes, at each step keeping the most mutual information.

    `order` is 2 for pairs or 3 for triplets. `positions` are those of the window, from 0, at which
    a symbol is replaced by its class; all by default. With `boundaries`, windows take in the
    sequences' edges too. `source` and the options are as for `count`.
    """
    mapped = mapped_positions(order, positions)
    counts = as_counts(source, order, options)
    most = _core.MAX_PAIR_SYMBOLS if order == 2 else _core.MAX_TRIPLET_SYMBOLS
    check_inventory(counts.symbols, most, f"finding classes with order={order}")
    found = _core.agglomerate(
        counts._table,
        order,
        boundaries,
        mapped,
        execution(options.get("threads"), "Merging classes"),
    )
    if found.information < NO_INFORMATION:
        raise no_information(counts, boundaries)

    nodes = {i + 1: (i, 1) for i in range(len(counts.symbols))}  # by the core's id: node, size
    linkage = np.empty((len(counts.symbols) - 1, 4))
    for step, merge in enumerate(found.merges):
        (a, a_size), (b, b_size) = sorted((nodes[merge.kept], nodes.pop(merge.absorbed)))
        nodes[merge.kept] = len(counts.symbols) + step, a_size + b_size
        linkage[step] = a, b, 100 * (1 - merge.information / found.information), a_size + b_size
    # Merging cannot add information; only rounding could make it seem to.
    linkage[:, 2] = np.maximum.accumulate(linkage[:, 2].clip(0, 100))
    return ClassTree._of(counts, linkage, found.information)
