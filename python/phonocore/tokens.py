"""Sequences of segments and marks, held as two flat arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from phonocore.spellings import in_order


class Mark(NamedTuple):
    """Something in a transcription that is not a segment."""

    kind: str
    text: str


WORD_BREAK = Mark("word break", "|")
BREAK = Mark("break", "")  # a pause: it ends one sequence and begins the next
VARIANT = Mark("variant", ",")  # likewise, between two pronunciations of one entry

Label: TypeAlias = str | Mark
Codes: TypeAlias = NDArray[np.uint32]
Indices: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]


def offsets_of(lengths: Sequence[int] | NDArray[Any]) -> Indices:
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def spans(starts: Indices, lengths: Indices) -> Indices:
    """The ranges start to start + length, end to end."""
    offsets = offsets_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])


@dataclass(frozen=True, eq=False)
class Tokens:
    """Sequence i is codes[offsets[i]:offsets[i + 1]], and a code indexes `labels`."""

    labels: tuple[Label, ...]
    codes: Codes
    offsets: Indices

    @classmethod
    def join(cls, parts: Sequence[Tokens]) -> Tokens:
        if len(parts) == 1:
            return parts[0]
        index: dict[Label, int] = {}
        codes = [part.lookup(lambda x: index.setdefault(x, len(index))) for part in parts]
        lengths = np.concatenate([part.lengths for part in parts])
        return cls(tuple(index), np.concatenate(codes), offsets_of(lengths))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @property
    def lengths(self) -> Indices:
        return np.diff(self.offsets)

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(label for label in self.labels if isinstance(label, str))

    def lookup(self, number: Callable[[Label], int]) -> Codes:
        """A number for each token, asked once for each label."""
        return np.array([number(label) for label in self.labels], np.uint32).take(self.codes)

    def where(self, test: Callable[[Label], bool]) -> Flags:
        return np.array([test(label) for label in self.labels], bool).take(self.codes)

    def lines(self) -> list[str]:
        """Each sequence as spaced text."""
        names = np.array([x if isinstance(x, str) else x.text for x in self.labels], object)
        flat = names.take(self.codes).tolist()
        return [" ".join(flat[start:stop]) for start, stop in pairwise(self.offsets.tolist())]

    def tidy(self) -> Tokens:
        """Only labels in use: the spellings in order, then the marks."""
        in_use = np.zeros(len(self.labels), bool)
        in_use[self.codes] = True
        used = {self.labels[code] for code in np.flatnonzero(in_use)}
        marks = sorted(label for label in used if isinstance(label, Mark))
        spellings = in_order(label for label in used if isinstance(label, str))
        labels: tuple[Label, ...] = (*spellings, *marks)
        if labels == self.labels:
            return self
        index = {label: code for code, label in enumerate(labels)}
        return Tokens(labels, self.lookup(lambda label: index.get(label, 0)), self.offsets)

    def keep(self, kept: Flags) -> Tokens:
        """The same sequences, with only some of their tokens."""
        dropped = np.flatnonzero(~kept)
        if len(dropped) == 0:
            return self
        offsets = self.offsets - np.searchsorted(dropped, self.offsets)
        return Tokens(self.labels, self.codes[kept], offsets)

    def take(self, rows: Indices) -> Tokens:
        lengths = self.lengths[rows]
        return Tokens(
            self.labels, self.codes[spans(self.offsets[rows], lengths)], offsets_of(lengths)
        )

    def segments(self) -> Tokens:
        if len(self.spellings) == len(self.labels):
            return self
        return self.keep(self.where(lambda label: isinstance(label, str)))

    def rewrite(self, meaning: Callable[[Label], Iterable[Label]]) -> Tokens:
        """Replace each token by any number of others."""
        index: dict[Label, int] = {}
        new = [[index.setdefault(x, len(index)) for x in meaning(label)] for label in self.labels]
        flat = np.array([code for codes in new for code in codes], np.uint32)
        table = Tokens(tuple(index), flat, offsets_of([len(codes) for codes in new]))
        each = table.take(self.codes.astype(np.int64))
        return Tokens(each.labels, each.codes, each.offsets[self.offsets])

    def split(self, at: Flags) -> tuple[Tokens, Indices]:
        """Cut sequences at some tokens, which go. Also gives the sequence each piece came from."""
        cuts = np.flatnonzero(at)
        origins = np.searchsorted(self.offsets, cuts, side="right") - 1
        offsets = np.insert(self.offsets, origins + 1, cuts)
        rows = np.insert(np.arange(len(self)), origins, origins)
        return Tokens(self.labels, self.codes, offsets).keep(~at), rows
