"""N-gram counts: the one table that every analysis starts from."""

from __future__ import annotations

import math
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from phonocore import _core, counts_file
from phonocore.atomic import StrPath, replacing
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError, check_whole
from phonocore.execution import execution
from phonocore.notices import notify, plural
from phonocore.source import open_source
from phonocore.spellings import BOUNDARY, FOLDING, find_symbol, folding, folding_notice, in_order
from phonocore.tokens import Floats, Indices

if TYPE_CHECKING:
    import pandas as pd
    from scipy.sparse import csr_array

_ONE = 1 << 64  # the core counts in 64.64 fixed point
_MAX_DENSE_CELLS = 1 << 28


class Counts(Displayed):
    """How often each n-gram occurs, up to some order. Made by `phonocore.count`.

    A value: it never changes, and it adds and compares by symbol name. `counts["#", "p"]` is how
    often `p` begins a sequence, and `counts["#"]` is the number of sequences.
    """

    def __init__(self, contents: counts_file.Contents, notices: Iterable[str] = ()) -> None:
        self._contents = contents
        self._table = contents.table
        self.notices = tuple(notices)
        """What was read, skipped and folded. Notices are neither compared nor saved."""

    @classmethod
    def _from_tally(
        cls, tally: _core.Tally, names: Mapping[int, str] | None, notices: Iterable[str] = ()
    ) -> Counts:
        """`names` spells each id; without it, id i is the unit numbered i - 1."""
        spelled = {i: str(i - 1) if names is None else names[i] for i in tally.ids()}
        spellings = in_order(spelled.values())
        index = _numbered(spellings)
        labels = [0] * (max(spelled, default=0) + 1)
        for i, spelling in spelled.items():
            labels[i] = index[spelling]
        table = tally.take(labels)
        totals = dict(zip(spellings, table.symbol_totals()[1:], strict=True))
        return cls._fold([counts_file.Contents(spellings, totals, table)], notices)

    @classmethod
    def _fold(cls, parts: Sequence[counts_file.Contents], notices: Iterable[str]) -> Counts:
        """Add tables up, with the spellings of each sound as one symbol."""
        totals: Counter[str] = Counter()
        for part in parts:
            totals.update(part.spellings)
        folded = folding(totals)
        symbols = in_order(totals.keys() - folded.keys())
        index, run = _numbered(symbols), execution()
        tables = [
            part.table
            if part.symbols == symbols
            else part.table.relabel([0, *(index[folded.get(s, s)] for s in part.symbols)], run)
            for part in parts
        ]
        while len(tables) > 1:  # in rounds, so that no row is copied more than log n times
            tables.append(tables.pop(0).add(tables.pop(0), run))
        # The whole may fold otherwise than its parts did.
        earlier = dict.fromkeys(notices)
        notices = [notice for notice in earlier if not notice.startswith(FOLDING)]
        if folded:
            notice = folding_notice(folded)
            notices.append(notice if notice in earlier else notify(notice))
        return cls(counts_file.Contents(symbols, dict(totals), tables[0]), notices)

    @classmethod
    def sum(cls, parts: Iterable[Counts]) -> Counts:
        """Add many counts at once, which is faster than adding them one by one."""
        parts = list(parts)
        orders = sorted({part.order for part in parts})
        if len(orders) != 1:
            raise PhonocoreError(
                f"counts of orders {' and '.join(map(str, orders))} cannot be added. "
                "Count with one order, or lower the higher with Counts.shortened (--order)."
                if parts
                else "there are no counts to add"
            )
        notices = [notice for part in parts for notice in part.notices]
        return cls._fold([part._contents for part in parts], notices)

    @property
    def symbols(self) -> tuple[str, ...]:
        """The inventory, without the boundary."""
        return self._contents.symbols

    @property
    def labels(self) -> tuple[str, ...]:
        """What the tables' axes stand for: the symbols, then the boundary."""
        return (*self.symbols, BOUNDARY)

    @property
    def order(self) -> int:
        return self._table.order

    @property
    def segments(self) -> float:
        """The number of segments counted."""
        return _number(sum(self._contents.spellings.values()))

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {BOUNDARY: 0} | _numbered(self.symbols)

    def __getitem__(self, gram: str | int | tuple[str | int, ...]) -> float:
        names = gram if isinstance(gram, tuple) else (gram,)
        self._check_order(len(names))
        ids = [find_symbol(name, self._ids) for name in names]
        known = [i for i in ids if i is not None]
        if len(known) < len(ids) or 0 in known[1:-1]:
            return 0
        return _number(self._table.total(known))

    __iter__ = None  # without this, Python would iterate with counts[0], counts[1], ... for ever

    def __contains__(self, gram: str | int | tuple[str | int, ...]) -> bool:
        return self[gram] > 0

    def __add__(self, other: Counts) -> Counts:
        return Counts.sum([self, other]) if isinstance(other, Counts) else NotImplemented

    def __radd__(self, other: int) -> Counts:
        return self if other == 0 else NotImplemented  # where the built-in sum starts

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Counts):
            return NotImplemented
        return (
            self.symbols == other.symbols
            and np.array_equal(self._table.grams, other._table.grams)
            and np.array_equal(self._table.weights, other._table.weights)
        )

    def __hash__(self) -> int:
        return hash((self.symbols, self.order, len(self._table)))

    def __reduce__(self) -> tuple[Any, ...]:
        data = b"".join(counts_file.encode(self._contents))
        return Counts._from_bytes, (data, self.notices)

    def __repr__(self) -> str:
        return (
            f"<Counts of order {self.order}: {self.segments:,} segments, "
            f"{plural(len(self.symbols), 'symbol')}>"
        )

    def _check_order(self, order: int | None) -> int:
        if order is not None and check_whole("the order", order, 1) > self.order:
            raise PhonocoreError(
                f"this needs counts of order {order}, and these are of order {self.order}. "
                f"Count again with order={order} (--order {order})."
            )
        return order or self.order

    def shortened(self, order: int) -> Counts:
        """What counting the same corpus at a lower order would give."""
        if self._check_order(order) == self.order:
            return self
        return Counts(self._contents._replace(table=self._table.shorten(order)), self.notices)

    def ngrams(self, order: int | None = None) -> tuple[Indices, Floats]:
        """The n-grams that occur, one a row as indices into `labels`, and their counts."""
        table = self.shortened(self._check_order(order))._table
        grams, weights = table.grams, table.weights
        if table.order > 2:
            unpadded = grams[:, -2] != 0
            grams, weights = grams[unpadded], weights[unpadded]
        indices = np.roll(np.arange(len(self.labels)), 1).take(grams)
        return indices, weights[:, 0] + weights[:, 1] / float(_ONE)

    def to_numpy(self, order: int | None = None) -> Floats:
        """A dense table with one axis for each position, indexed as `labels`."""
        shape = (len(self.labels),) * self._check_order(order)
        if math.prod(shape) > _MAX_DENSE_CELLS:
            raise PhonocoreError(
                f"a dense table would have {math.prod(shape):,} cells. Use to_sparse or ngrams."
            )
        indices, values = self.ngrams(order)
        table = np.zeros(shape)
        table[tuple(indices.T)] = values
        return table

    def to_sparse(self, order: int | None = None) -> csr_array[np.float64, tuple[int, int]]:
        """`to_numpy(order).reshape(len(labels), -1)` as a SciPy sparse array."""
        from scipy.sparse import csr_array

        side, order = len(self.labels), self._check_order(order)
        if side**order >= 2**63:
            raise PhonocoreError(f"{side}^{order} cells are too many to index. Use ngrams.")
        indices, values = self.ngrams(order)
        columns = indices[:, 1:] @ side ** np.arange(order - 2, -1, -1, dtype=np.int64)
        return csr_array((values, (indices[:, 0], columns)), shape=(side, side ** (order - 1)))

    def to_frame(self, order: int | None = None) -> pd.DataFrame:
        """A row for each n-gram, most frequent first: s1, s2, ..., count."""
        import pandas as pd

        indices, values = self.ngrams(order)
        rows = np.argsort(-values, kind="stable")
        names = np.array(self.labels, object)
        columns = {f"s{k}": names[column[rows]] for k, column in enumerate(indices.T, 1)}
        return pd.DataFrame(columns | {"count": whole_if_possible(values[rows])})

    def _preview(self) -> pd.DataFrame:
        return self.to_frame(1)

    def save(self, path: StrPath) -> None:
        """Write a versioned, checksummed file. It appears whole or not at all."""
        with replacing(path) as file:
            file.writelines(counts_file.encode(self._contents))

    @classmethod
    def load(cls, path: StrPath) -> Counts:
        """Read a file that `save` wrote. A damaged one is refused."""
        with open_source(os.fspath(path), None) as file:
            counts_file.check_start(file.head)
            return cls._from_bytes(file.read_bytes())

    @classmethod
    def _from_bytes(cls, data: bytes, notices: Iterable[str] = ()) -> Counts:
        return cls(counts_file.decode(data), notices)


def whole_if_possible(values: Floats) -> Floats | Indices:
    """Counts as integers, unless some are fractional."""
    is_whole = (values == np.floor(values)).all() and values.max(initial=0) < 2**63
    return values.astype(np.int64) if is_whole else values


def _numbered(symbols: Iterable[str]) -> dict[str, int]:
    return {symbol: i for i, symbol in enumerate(symbols, 1)}


def _number(fixed: int) -> float:
    return fixed // _ONE if fixed % _ONE == 0 else fixed / _ONE
