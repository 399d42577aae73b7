"""Which symbols pattern together: the hierarchy of Kassel and Zue."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias, Unpack

import numpy as np

from phonocore import _core
from phonocore.counting import CountsSource, as_counts
from phonocore.counts import Counts
from phonocore.divergence import check_inventory
from phonocore.errors import PhonocoreError, check_whole
from phonocore.execution import execution
from phonocore.notices import plural
from phonocore.options import ReadOptions
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd

Classes: TypeAlias = tuple[tuple[str, ...], ...]

_NO_INFORMATION = 1e-10  # bits; rounding leaves less than this in an independent table


@dataclass(frozen=True, eq=False, repr=False)
class ClassTree:
    symbols: tuple[str, ...]
    linkage: Floats
    """In SciPy's format. A merge's height is 100 minus the PIE after it."""
    information: float
    """Bits, before any merge."""
    order: int
    notices: tuple[str, ...]

    def pie(self, classes: int) -> float:
        """The percentage of the information that so many classes extract."""
        merges = self._merges_for(classes)
        return 100 - float(self.linkage[merges - 1, 2]) if merges else 100.0

    def cut(self, classes: int | None = None, *, pie: float | None = None) -> Classes:
        """So many classes, or the fewest that extract at least `pie` percent."""
        if classes is not None and pie is None:
            merges = self._merges_for(classes)
        elif pie is not None and classes is None:
            if not 0 <= pie <= 100:
                raise PhonocoreError(f"pie must be a percentage from 0 to 100, not {pie}")
            merges = int(np.count_nonzero(100 - self.linkage[:, 2] >= pie - 1e-9))
        else:
            raise PhonocoreError("give either a number of classes or pie= (--classes or --pie)")
        members = {i: [i] for i in range(len(self.symbols))}
        for node, (a, b) in enumerate(self._pairs()[:merges], len(self.symbols)):
            members[node] = members.pop(a) + members.pop(b)
        return tuple(map(self._named, sorted(members.values(), key=min)))

    def merges(self) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
        """The two classes joined at each step."""
        members = {i: [i] for i in range(len(self.symbols))}
        for node, (a, b) in enumerate(self._pairs(), len(self.symbols)):
            yield self._named(members[a]), self._named(members[b])
            members[node] = members.pop(a) + members.pop(b)

    def to_frame(self, classes: int | None = None, *, pie: float | None = None) -> pd.DataFrame:
        """From the top down: for each number of classes, the PIE and the split that reaches it.

        Given a cut, a row for each of its classes instead.
        """
        import pandas as pd

        if classes is not None or pie is not None:
            cut = self.cut(classes, pie=pie)
            symbols = [" ".join(members) for members in cut]
            numbers = range(1, len(cut) + 1)
            return pd.DataFrame({"class": numbers, "symbols": symbols, "pie": self.pie(len(cut))})
        splits = reversed(list(self.merges()))
        rows = [(k, self.pie(k), " ".join(a), " ".join(b)) for k, (a, b) in enumerate(splits, 2)]
        return pd.DataFrame(rows, columns=["classes", "pie", "a", "b"])

    def _pairs(self) -> list[list[int]]:
        return self.linkage[:, :2].astype(int).tolist()  # type: ignore[no-any-return]

    def _named(self, members: list[int]) -> tuple[str, ...]:
        return tuple(self.symbols[i] for i in sorted(members))

    def _merges_for(self, classes: int) -> int:
        return len(self.symbols) - check_whole(
            "the number of classes", classes, 1, len(self.symbols)
        )

    def __repr__(self) -> str:
        windows = "pairs" if self.order == 2 else "triplets"
        symbols = plural(len(self.symbols), "symbol")
        return f"<ClassTree: {symbols}, {self.information:.4f} bits in {windows}>"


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
        counts._table, order, boundaries, mapped, execution(options.get("threads"))
    )
    if found.information < _NO_INFORMATION:
        raise no_information(counts, boundaries)

    nodes = {i + 1: (i, 1) for i in range(len(counts.symbols))}  # by the core's id: node, size
    linkage = np.empty((len(counts.symbols) - 1, 4))
    for step, merge in enumerate(found.merges):
        (a, a_size), (b, b_size) = sorted((nodes[merge.kept], nodes.pop(merge.absorbed)))
        nodes[merge.kept] = len(counts.symbols) + step, a_size + b_size
        linkage[step] = a, b, 100 * (1 - merge.information / found.information), a_size + b_size
    # Merging cannot add information; only rounding could make it seem to.
    linkage[:, 2] = np.maximum.accumulate(linkage[:, 2].clip(0, 100))
    return ClassTree(counts.symbols, linkage, found.information, order, counts.notices)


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
