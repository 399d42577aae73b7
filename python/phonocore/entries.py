"""Sequences with their headwords and frequencies, kept in step."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from phonocore.tokens import Flags, Floats, Indices, Label, Tokens


@dataclass(frozen=True, eq=False)
class Words:
    """Headwords. Most analyses never look at them, so they stay one string until asked for."""

    lines: str
    rows: Indices

    @classmethod
    def of(cls, words: Sequence[str]) -> Words:
        lines = "\n".join(words)
        if lines.count("\n") >= len(words):
            lines = "\n".join(word.replace("\n", " ") for word in words)
        return cls(lines, np.arange(len(words)))

    def strings(self) -> list[str]:
        """In NFC, and without the number that marks a variant, as in `read(2)`."""
        text = re.sub(r"(?<=.)\(\d+\)$", "", self.lines, flags=re.MULTILINE)
        lines = unicodedata.normalize("NFC", text).split("\n")
        return [lines[row] for row in self.rows.tolist()]


@dataclass(frozen=True, eq=False)
class Entries:
    tokens: Tokens
    words: Words | None = None
    frequencies: Floats | None = None
    is_lexicon: bool = False
    """Whether each sequence is one lexical entry, whatever word breaks it holds."""

    @classmethod
    def join(cls, parts: Sequence[Entries]) -> Entries:
        """Headwords survive if every part has them. A sequence without a frequency has 1."""
        if len(parts) == 1:
            return parts[0]
        words = frequencies = None
        if all(part.words for part in parts):
            words = Words.of([w for part in parts if part.words for w in part.words.strings()])
        if any(part.frequencies is not None for part in parts):
            frequencies = np.concatenate(
                [np.ones(len(p)) if p.frequencies is None else p.frequencies for p in parts]
            )
        tokens = Tokens.join([part.tokens for part in parts])
        return cls(tokens, words, frequencies, all(part.is_lexicon for part in parts))

    def __len__(self) -> int:
        return len(self.tokens)

    @cached_property
    def segments(self) -> Tokens:
        return self.tokens.segments()

    def with_rows(self, tokens: Tokens, rows: Indices) -> Entries:
        """Other tokens, whose sequences stand for these rows."""
        return Entries(
            tokens,
            self.words and replace(self.words, rows=self.words.rows[rows]),
            None if self.frequencies is None else self.frequencies[rows],
            self.is_lexicon,
        )

    def take(self, rows: Indices) -> Entries:
        return self.with_rows(self.tokens.take(rows), rows)

    def relabel(self, meaning: Callable[[Label], Iterable[Label]]) -> Entries:
        return replace(self, tokens=self.tokens.rewrite(meaning))

    def split(self, at: Flags) -> Entries:
        return self.with_rows(*self.tokens.split(at))

    def without_empty(self) -> Entries:
        rows = np.flatnonzero(self.segments.lengths)
        if len(rows) == len(self):
            return self
        if np.count_nonzero(self.tokens.lengths) > len(rows):  # some hold only marks
            return self.take(rows)
        offsets = np.append(self.tokens.offsets[rows], len(self.tokens.codes))
        return self.with_rows(replace(self.tokens, offsets=offsets), rows)

    def tidy(self) -> Entries:
        """No sequence without a segment, and the labels in order."""
        entries = self.without_empty()
        tokens = entries.tokens.tidy()
        return entries if tokens is entries.tokens else replace(entries, tokens=tokens)
