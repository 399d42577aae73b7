"""What `find_allophones` returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from phonocore.notices import plural

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False, repr=False)
class Allophones:
    symbols: tuple[str, ...]
    phonemes: dict[str, tuple[str, ...]]
    """A partition of the symbols: each default, with itself and its allophones."""
    method: str
    notices: tuple[str, ...]
    _columns: Mapping[str, NDArray[Any]]

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """The pairs found, best first: default, allophone, score and the evidence."""
        return self._frame(int(self._columns["kept"].sum()))

    @cached_property
    def candidates(self) -> pd.DataFrame:
        """Every pair of symbols, with the same columns, and why it was kept or dropped."""
        return self._frame(None)

    def _frame(self, rows: int | None) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame({name: column[:rows] for name, column in self._columns.items()})

    def __repr__(self) -> str:
        pairs = plural(int(self._columns["kept"].sum()), "pair")
        sizes = f"{plural(len(self.symbols), 'symbol')} in {plural(len(self.phonemes), 'phoneme')}"
        return f"<Allophones by {self.method!r}: {pairs}, {sizes}>"
