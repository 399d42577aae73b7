"""The distinct surroundings of each symbol: all that a rule can see of a token."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from phonocore import _core
from phonocore.corpus import Corpus
from phonocore.counts import Counts
from phonocore.stream import Stream
from phonocore.tokens import Codes, Flags, Floats, Indices, offsets_of

# Columns, as in the core's `Surroundings`. A side's first column is followed by its other three.
SYMBOL, BEFORE, AFTER = 0, 1, 5
SECOND, VOWEL, SYLLABLE = 1, 2, 3
WIDTH = 9


@dataclass(frozen=True, eq=False)
class Surroundings:
    size: int
    """The number of symbols, which also stands for the end of an utterance."""
    rows: Codes
    weights: Floats
    hashes: NDArray[np.uint64]
    first_tokens: Indices | None
    """Where in the corpus each row first occurs. None if the rows come from counts, which know only
    the nearest neighbours."""

    @classmethod
    def of_corpus(
        cls, corpus: Corpus, stream: Stream, vowels: Flags, run: _core.Execution
    ) -> Surroundings:
        offsets = corpus._entries.segments.offsets
        utterances = _core.Ragged(stream.codes, offsets, corpus.weights)
        rows, weights, firsts, hashes = _core.distinct_surroundings(
            utterances, stream.edges, vowels.view(np.uint8), run
        )
        return cls(len(vowels), rows, weights[:, 0], hashes[:, 0], firsts[:, 0])

    @classmethod
    def of_counts(cls, counts: Counts) -> Surroundings:
        size = len(counts.symbols)
        grams, weights = counts.ngrams(3)
        rows = np.zeros((len(grams), WIDTH), np.uint32)
        rows[:, [BEFORE, SYMBOL, AFTER]] = np.where(grams == size, 2 * size + 1, grams)
        return cls(
            size, rows, weights, np.random.default_rng(0).bit_generator.random_raw(len(rows)), None
        )

    def neighbours(self, column: int) -> Indices:
        """Whatever word edges lie between."""
        return np.tile(np.arange(self.size + 1), 2).take(self.rows[:, column])

    @cached_property
    def tokens(self) -> Floats:
        return np.bincount(self.rows[:, SYMBOL], self.weights, self.size).astype(np.float64)

    def table(self, column: int) -> Floats:
        """[symbol, neighbour]: in how many distinct surroundings the two meet."""
        cells = self.rows[:, SYMBOL].astype(np.int64) * (self.size + 1) + self.neighbours(column)
        counts = np.bincount(cells, minlength=self.size * (self.size + 1))
        return counts.reshape(self.size, -1).astype(np.float64)

    def sample(self, most: int) -> tuple[Indices, Indices]:
        """Up to so many rows for each symbol in turn, drawn by weight, and where each run
        begins."""
        symbols = self.rows[:, SYMBOL]
        waits = -np.log((self.hashes + 1.0) / 2.0**64) / (self.weights / self.weights.mean())
        order = np.argsort(symbols + waits / (waits + 1.001))
        sizes = np.bincount(symbols, minlength=self.size)
        places = np.arange(len(order)) - np.repeat(offsets_of(sizes)[:-1], sizes)
        return order[places < most], offsets_of(np.minimum(sizes, most))
