"""The feature table."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from phonocore.display import Displayed
from phonocore.errors import PhonocoreError
from phonocore.notices import plural, some_of
from phonocore.phonetics.alphabets import Alphabet
from phonocore.phonetics.entries import Contents, Entry
from phonocore.phonetics.spelling import sound_key

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import NDArray


@dataclass(frozen=True, repr=False)
class FeatureTable(Displayed):
    """Descriptions, features and scales of some symbols. Any spelling of a symbol finds it.

    Get one from `feature_table`, `FeatureTable.read` or `FeatureTable.from_frame`.
    """

    symbols: tuple[str, ...]
    entries: tuple[Entry, ...]
    feature_names: tuple[str, ...]
    scale_names: tuple[str, ...]
    """The dimensions that eqs. 5 and 6 run on."""
    alphabet: Alphabet | None = None
    """The alphabet in which built-in entries were read."""
    extends: bool = False
    """Whether `feature_table` fills in other symbols from the built-in table."""
    _by_key: dict[str, Entry] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        by_key = dict(zip(map(sound_key, self.symbols), self.entries, strict=True))
        object.__setattr__(self, "_by_key", by_key)

    @classmethod
    def read(cls, path: str | os.PathLike[str], *, encoding: str | None = None) -> FeatureTable:
        """Read a table with a row for each symbol, of `+`, `-` and `0` or of numbers.

        One with a column named `like` extends the built-in table; any other replaces it.
        """
        from phonocore.phonetics.sheets import sheet_from_file
        from phonocore.phonetics.user_tables import interpret

        return cls.of(interpret(sheet_from_file(path, encoding)))

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> FeatureTable:
        """As `read`, with the symbols in the index or, if that only counts rows, in a column."""
        from phonocore.phonetics.sheets import sheet_from_frame
        from phonocore.phonetics.user_tables import interpret

        return cls.of(interpret(sheet_from_frame(frame)))

    @classmethod
    def of(cls, contents: Contents, alphabet: Alphabet | None = None) -> FeatureTable:
        entries, features, scales, extends = contents
        return cls(tuple(entries), tuple(entries.values()), features, scales, alphabet, extends)

    def __contains__(self, symbol: object) -> bool:
        return isinstance(symbol, str) and sound_key(symbol) in self._by_key

    def __len__(self) -> int:
        return len(self.symbols)

    def __repr__(self) -> str:
        symbols = plural(len(self), "symbol") + (f" ({some_of(self.symbols)})" if self else "")
        source = ", extends the built-in table" * self.extends
        if self.alphabet:
            source += f", {self.alphabet}"
        features = plural(len(self.feature_names), "feature")
        scales = plural(len(self.scale_names), "scale")
        return f"<FeatureTable: {symbols}, {features}, {scales}{source}>"

    def entry(self, symbol: str) -> Entry | None:
        return self._by_key.get(sound_key(symbol))

    def description(self, symbol: str) -> str | None:
        """The symbol's name in words; None if it is not in the table."""
        entry = self.entry(symbol)
        return entry.description if entry else None

    def features(self, symbols: Iterable[str] | None = None) -> NDArray[np.float64]:
        """A row for each symbol (all by default), a column for each of `feature_names`."""
        return _matrix([entry.features for entry in self._find(symbols)], self.feature_names)

    def scales(self, symbols: Iterable[str] | None = None) -> NDArray[np.float64]:
        """A row for each symbol (all by default), a column for each of `scale_names`."""
        return _matrix([entry.scales for entry in self._find(symbols)], self.scale_names)

    def natural_class(self, *terms: str) -> tuple[str, ...]:
        """The symbols that fit every term: `+nasal`, `-voice`, `0high`, or a word such as `velar`.

        A feature's name may be cut short, as in `+son`. A word that describes none of the symbols
        gives an empty class.
        """
        fits = np.ones(len(self), dtype=bool)
        for term in terms:
            sign = {"+": 1, "-": -1, "−": -1, "0": 0}.get(term[:1])
            name = term if sign is None else term[1:]
            named = [i for i, one in enumerate(self.feature_names) if one == name] or [
                i for i, one in enumerate(self.feature_names) if one.startswith(name)
            ]
            described = np.array([name in entry.classes for entry in self.entries], dtype=bool)
            if sign is None:
                fits &= described
            elif len(named) == 1:
                fits &= np.sign([entry.features[named[0]] for entry in self.entries]) == sign
            elif described.any():
                fits &= described == (sign > 0)
            else:
                raise PhonocoreError(
                    f'there is no feature "{name}". Choose from {some_of(self.feature_names, 50)}.'
                )
        return tuple(symbol for symbol, fit in zip(self.symbols, fits, strict=True) if fit)

    def to_frame(self) -> pd.DataFrame:
        """A row for each symbol: its description, features and scales."""
        import pandas as pd

        columns: dict[str, object] = {"description": [one.description for one in self.entries]}
        for name, values in zip(self.feature_names, self.features().T, strict=True):
            columns[name] = values.astype(int) if np.isin(values, (-1, 0, 1)).all() else values
        if self.scale_names != self.feature_names:
            columns |= zip(self.scale_names, self.scales().T, strict=True)
        return pd.DataFrame(columns, index=pd.Index(self.symbols, name="symbol"))

    def _preview(self) -> pd.DataFrame:
        return self.to_frame().reset_index()

    def _find(self, symbols: Iterable[str] | None) -> Iterable[Entry]:
        if symbols is None:
            return self.entries
        found = [(symbol, self.entry(symbol)) for symbol in symbols]
        if missing := [symbol for symbol, entry in found if entry is None]:
            raise PhonocoreError(
                f"there are no features for {some_of(missing)}. "
                "Supply them in a table with features= (--features)."
            )
        return [entry for _, entry in found if entry]


def _matrix(rows: list[tuple[float, ...]], names: tuple[str, ...]) -> NDArray[np.float64]:
    return np.array(rows, dtype=np.float64).reshape(len(rows), len(names))
