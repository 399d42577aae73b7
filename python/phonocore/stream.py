"""A corpus as one row of segments with edges between them, and the way back to a corpus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from phonocore.corpus import Corpus
from phonocore.tokens import WORD_BREAK, Codes, Floats, Label, Tokens

WORD_EDGE, UTTERANCE_EDGE = 1, 2


@dataclass(frozen=True, eq=False)
class Stream:
    symbols: tuple[str, ...]
    codes: Codes
    edges: NDArray[np.uint8]
    """What comes before each segment, and after the last: 0, WORD_EDGE or UTTERANCE_EDGE."""
    weights: Floats | None = None
    """One for each segment, or None if each counts once."""

    @classmethod
    def of(cls, corpus: Corpus) -> Stream:
        tokens = corpus._tokens
        segments = tokens.segments()
        edges = np.zeros(len(segments.codes) + 1, np.uint8)
        if WORD_BREAK in tokens.labels:
            marks = np.flatnonzero(tokens.codes >= len(corpus.symbols))
            is_break = tokens.codes[marks] == tokens.labels.index(WORD_BREAK)
            edges[(marks - np.arange(len(marks)))[is_break]] = WORD_EDGE
        edges[segments.offsets] = UTTERANCE_EDGE
        weights = None if corpus.weights is None else np.repeat(corpus.weights, segments.lengths)
        return cls(corpus.symbols, segments.codes, edges, weights)

    def neighbours(self, step: int, edge: int = UTTERANCE_EDGE) -> Codes:
        """The segment before (-1) or after (+1) each; at an edge, the number of symbols."""
        found = np.roll(self.codes, -step)
        found[(self.edges[1:] if step > 0 else self.edges[:-1]) >= edge] = len(self.symbols)
        return found

    def excerpt(self, token: int, reach: int = 4) -> str:
        """A token with some of its utterance around it."""
        first, last = token, token + 1
        while token - first < reach and self.edges[first] != UTTERANCE_EDGE:
            first -= 1
        while last - token <= reach and self.edges[last] != UTTERANCE_EDGE:
            last += 1
        parts = (
            "| " * bool(i > first and self.edges[i]) + self.symbols[self.codes[i]]
            for i in range(first, last)
        )
        return f"[{' '.join(parts)}]"


def respelled(corpus: Corpus, names: Sequence[str | None], codes: Codes) -> Corpus:
    """The corpus with its i-th segment now `names[codes[i]]`, or gone if that is None.

    In the result's key, each new symbol belongs to the old one that most of its tokens were.
    """
    tokens, size = corpus._tokens, len(corpus.symbols)
    is_segment = tokens.codes < size
    labels: list[Label] = [*tokens.labels, *(name or "" for name in names)]
    new = tokens.codes.copy()
    new[is_segment] = codes + len(tokens.labels)
    changed = Tokens(tuple(labels), new, tokens.offsets)
    changed = changed.keep(changed.where(bool)) if None in names else changed
    result = corpus._changed(replace(corpus._entries, tokens=changed))

    distinct = {name: i for i, name in enumerate(dict.fromkeys(names))}
    named = np.array([distinct[name] for name in names], np.int64).take(codes)
    cells, counts = np.unique(named * size + tokens.codes[is_segment], return_counts=True)
    origins, spellings = {}, list(distinct)
    for cell in cells[np.argsort(counts, kind="stable")].tolist():
        origins[spellings[cell // size]] = corpus.symbols[cell % size]
    earlier = corpus.key or {}
    result.key = {s: earlier.get(origins[s], origins[s]) for s in result.symbols}
    return result
