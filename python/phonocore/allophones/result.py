"""What `find_allophones` returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.allophones.columns import Columns
from phonocore.allophones.evidence import Rulings
from phonocore.allophones.explanation import explain
from phonocore.allophones.found_rules import RuleFinder, Rules
from phonocore.allophones.material import Material
from phonocore.corpus import Corpus
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError
from phonocore.notices import plural
from phonocore.options import ReadOptions
from phonocore.reading import CorpusSource, read
from phonocore.spellings import require_symbol

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False, repr=False)
class Allophones(Displayed):
    """What `find_allophones` returns."""

    symbols: tuple[str, ...]
    phonemes: dict[str, tuple[str, ...]]
    """A partition of the symbols: each default, with itself and its allophones."""
    method: str
    threshold: float | None
    notices: tuple[str, ...]
    _columns: Columns
    _material: Material
    _rulings: Rulings
    _rules: dict[str, Rules] = field(default_factory=dict)

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """The pairs found, best first: default, allophone, score and the evidence."""
        return self._frame(int(self._columns["kept"].sum()))

    @cached_property
    def candidates(self) -> pd.DataFrame:
        """Every pair of symbols, with the same columns, and why it was kept or dropped."""
        return self._frame(None)

    @cached_property
    def rules(self) -> Rules:
        """Where each allophone occurs, with coverage, exceptions and examples."""
        return Rules(rule for default in self.phonemes for rule in self._rules_of(default))

    @cached_property
    def _defaults(self) -> dict[str, str]:
        return {phone: default for default, phones in self.phonemes.items() for phone in phones}

    def phoneme_of(self, symbol: str) -> str:
        """The default of a symbol's phoneme."""
        return self._defaults[self.symbols[require_symbol(symbol, self.symbols)]]

    def explain(self, a: str, b: str) -> str:
        """Why two symbols were joined or kept apart."""
        a, b = (self.symbols[require_symbol(symbol, self.symbols)] for symbol in (a, b))
        if a == b:
            raise PhonocoreError(f"explaining takes two different symbols, not {a} twice")
        first, second = self._columns["default"], self._columns["allophone"]
        [at] = np.flatnonzero(((first == a) & (second == b)) | ((first == b) & (second == a)))
        return explain(self, {name: one[at] for name, one in self._columns.items()}, self._rulings)

    def phonemicize(self, source: CorpusSource, **options: Unpack[ReadOptions]) -> Corpus:
        """A corpus with each allophone replaced by its default."""
        return read(source, **options).rewrite(
            {a: [b] for a, b in self._defaults.items() if a != b}
        )

    def to_frame(self) -> pd.DataFrame:
        """A row for each phoneme: its default, its members and its tokens."""
        import pandas as pd

        counts = self._material.counts
        rows = [
            (default, " ".join(members), sum(counts[member] for member in members))
            for default, members in self.phonemes.items()
        ]
        return pd.DataFrame(rows, columns=["phoneme", "members", "tokens"])

    @cached_property
    def _finder(self) -> RuleFinder:
        return RuleFinder(self._material, self.phonemes)

    def _rules_of(self, default: str) -> Rules:
        if default not in self._rules:
            members = self.phonemes[default]
            self._rules[default] = Rules(self._finder.rules(members) if members[1:] else ())
        return self._rules[default]

    def _preview(self) -> pd.DataFrame:
        return self.pairs.drop(columns=["kept", "dropped_by"])

    def _frame(self, rows: int | None) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame({name: column[:rows] for name, column in self._columns.items()})

    def __repr__(self) -> str:
        pairs = plural(int(self._columns["kept"].sum()), "pair")
        sizes = f"{plural(len(self.symbols), 'symbol')} in {plural(len(self.phonemes), 'phoneme')}"
        return f"<Allophones by {self.method!r}: {pairs}, {sizes}>"
