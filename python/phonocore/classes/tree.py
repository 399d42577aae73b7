"""A hierarchy of classes, with the information that each of its levels extracts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from phonocore.classes.nesting import Nestings
from phonocore.counts import Counts
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError, check_whole
from phonocore.notices import plural
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd

Classes: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, eq=False, repr=False)
class ClassTree(Displayed):
    """What `find_classes` returns. `linkage` is SciPy's, with heights of 100 minus the PIE."""

    symbols: tuple[str, ...]
    linkage: Floats
    information: float
    """Bits, before any merge."""
    order: int
    frequencies: tuple[float, ...]
    """Of the symbols."""
    notices: tuple[str, ...]

    @classmethod
    def _of(cls, counts: Counts, linkage: Floats, information: float) -> ClassTree:
        frequencies = tuple(counts.to_numpy(1)[:-1].tolist())
        return cls(counts.symbols, linkage, information, counts.order, frequencies, counts.notices)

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

    def layout(self) -> tuple[list[str], list[tuple[float, float, float, float, float]]]:
        """For drawing: the leaves in order, and for each merge the place and PIE of its two
        classes, then its own PIE."""
        leaves = Nestings.of_linkage(self.linkage).leaves[0].tolist()
        nodes = {leaf: (float(place), 100.0) for place, leaf in enumerate(leaves)}
        joins = []
        for step, (a, b) in enumerate(self._pairs()):
            level = 100 - float(self.linkage[step, 2])
            joins.append((*nodes[a], *nodes[b], level))
            nodes[len(leaves) + step] = (nodes[a][0] + nodes[b][0]) / 2, level
        return [self.symbols[leaf] for leaf in leaves], joins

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
