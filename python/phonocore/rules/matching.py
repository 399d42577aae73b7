"""Where in a corpus an environment holds. Each position of it costs one pass over the corpus."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from phonocore.errors import PhonocoreError
from phonocore.notices import notify, some_of
from phonocore.phonetics import FeatureSource, FeatureTable, feature_table
from phonocore.rules.syntax import Environment, Sounds
from phonocore.spellings import find_symbol
from phonocore.stream import UTTERANCE_EDGE, WORD_EDGE, Stream
from phonocore.tokens import Flags

_SHORTHANDS = {"V": "+syllabic", "C": "-syllabic"}
_EDGES = {"#": WORD_EDGE, "##": UTTERANCE_EDGE}


class Matcher:
    def __init__(self, stream: Stream, features: FeatureSource | None) -> None:
        self.stream = stream
        self._features = features
        self._index = {symbol: i for i, symbol in enumerate(stream.symbols)}
        self._absent: dict[str, None] = {}
        self._shadowed: dict[str, None] = {}

    @cached_property
    def table(self) -> FeatureTable:
        table = (
            feature_table(self.stream.symbols, self._features)
            if self._features is not None
            else None
        )
        if not table:
            raise PhonocoreError(
                "a class in brackets needs features, and these symbols have none. "
                "List the symbols in braces, or supply a table with features= (--features)."
            )
        return table

    def members(self, sounds: Sounds) -> Flags:
        """For each symbol, whether it is one of these sounds."""
        found = np.zeros(len(self._index), bool)
        classes = list(sounds.classes)
        for symbol in sounds.symbols:
            if (at := find_symbol(symbol, self._index)) is not None:
                found[at] = True
                if symbol in _SHORTHANDS:
                    self._shadowed[symbol] = None
            elif symbol in _SHORTHANDS:
                classes.append((_SHORTHANDS[symbol],))
            else:
                self._absent[symbol] = None
        for terms in classes:
            symbols = self.table.natural_class(*terms) if terms else self.stream.symbols
            found[[self._index[symbol] for symbol in symbols]] = True
            if not symbols:
                self._absent[str(Sounds(classes=(terms,)))] = None
        return found

    def holds(self, environments: Iterable[Environment]) -> Flags:
        """For each segment, whether it stands in any of the environments."""
        found = np.zeros(len(self.stream.codes), bool)
        for one in environments:
            before = self.reaches(one.before[::-1], backwards=True)[::-1]
            found |= before[:-1] & self.reaches(one.after)[1:]
        return found

    def reaches(self, positions: Sequence[Sounds], *, backwards: bool = False) -> Flags:
        """For each gap between segments, whether the positions can be read off from there."""
        codes, edges = self.stream.codes, self.stream.edges
        if backwards:
            codes, edges = codes[::-1], edges[::-1]
        matches = np.ones(len(edges), bool)
        for sounds in reversed(positions):
            members = np.append(self.members(sounds), False)  # a code past the symbols is a blank
            steps = np.append(members.take(codes), False) & (edges != UTTERANCE_EDGE)
            if sounds.repeat == "*":
                matches = _next_true(matches) <= _next_true(~steps)
                continue
            stays = (edges >= _EDGES.get(sounds.edge, 255)) | (sounds.repeat == "?")
            matches = (steps & np.roll(matches, -1)) | (stays & matches)
        return matches

    def notices(self) -> list[str]:
        found = [
            f"{name} is a symbol of this corpus. For the class, write [{_SHORTHANDS[name]}]."
            for name in self._shadowed
        ]
        if self._absent:
            found.append(f"Nothing in the corpus matches {some_of(self._absent)}.")
        return list(map(notify, found))


def _next_true(flags: Flags) -> np.typing.NDArray[np.intp]:
    places = np.where(flags, np.arange(len(flags)), len(flags))
    return np.minimum.accumulate(places[::-1])[::-1]
