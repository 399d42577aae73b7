"""What a corpus, or its counts, has to say about allophones. Each part is made when first
needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from phonocore import _core
from phonocore.allophones.questions import vowels_of
from phonocore.allophones.surroundings import Surroundings
from phonocore.corpus import Corpus
from phonocore.counts import Counts
from phonocore.execution import execution
from phonocore.forms import Forms
from phonocore.phonetics import FeatureTable
from phonocore.stream import Stream
from phonocore.tokens import Flags, Indices


@dataclass(frozen=True, eq=False)
class Material:
    counts: Counts
    corpus: Corpus | None
    """With the same symbols as the counts."""
    table: FeatureTable | None
    threads: int | None

    @property
    def symbols(self) -> tuple[str, ...]:
        return self.counts.symbols

    @property
    def execution(self) -> _core.Execution:
        return execution(self.threads)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @cached_property
    def known(self) -> Flags:
        """Which symbols have features."""
        return np.array([self.table is not None and s in self.table for s in self.symbols])

    @cached_property
    def vowels(self) -> Flags:
        return vowels_of(self.symbols, self.table)

    @cached_property
    def stream(self) -> Stream | None:
        return None if self.corpus is None else Stream.of(self.corpus)

    @cached_property
    def surroundings(self) -> Surroundings:
        if self.corpus is None or self.stream is None:
            return Surroundings.of_counts(self.counts)
        return Surroundings.of_corpus(self.corpus, self.stream, self.vowels, self.execution)

    @cached_property
    def forms(self) -> Forms | None:
        return None if self.corpus is None else Forms.of(self.corpus, self.execution)

    @cached_property
    def word_starts(self) -> Indices:
        """The first token of each of `forms.words`."""
        assert self.stream
        assert self.forms
        return np.flatnonzero(self.stream.edges[:-1] > self.forms.words.is_lexicon)

    @cached_property
    def contrasts(self) -> Indices:
        """The minimal pairs that show a contrast, as rows of `Forms.minimal_pairs`."""
        if (forms := self.forms) is None:
            return np.zeros((0, 4), np.int64)
        pairs = forms.minimal_pairs
        if forms.words.is_lexicon:
            return pairs[~forms.are_one_word(pairs[:, 2], pairs[:, 3])]
        return pairs[self._meet(pairs, -1) & self._meet(pairs, +1)]

    def _meet(self, pairs: Indices, step: int) -> Flags:
        """In speech a word's edge may vary with the next word, so two forms that differ there must
        also occur beside one and the same segment."""
        forms, stream = self.forms, self.stream
        assert stream
        assert forms
        ends = np.append(self.word_starts[1:], len(stream.codes)) - 1
        beside = stream.neighbours(step)[self.word_starts if step < 0 else ends]
        sets = np.zeros((len(forms), len(self.symbols) // 64 + 1), np.uint64)
        np.bitwise_or.at(sets, (forms.form_of, beside // 64), np.uint64(1) << beside % 64)
        segments = forms.tokens.segments()
        outermost = segments.codes[segments.offsets[:-1] if step < 0 else segments.offsets[1:] - 1]
        a, b = pairs[:, 2], pairs[:, 3]
        return np.asarray((outermost[a] == outermost[b]) | (sets[a] & sets[b]).any(1))

    def quoted(self, tokens: Indices, most: int) -> tuple[str, ...]:
        """Some short words that hold these tokens; in speech, each token with its neighbours."""
        forms, stream = self.forms, self.stream
        assert stream
        assert forms
        words = np.searchsorted(self.word_starts, tokens, "right") - 1
        lengths = np.diff(forms.words.tokens.offsets[[words, words + 1]], axis=0)[0]
        order = np.argsort(abs(lengths - 5) // 2, kind="stable")[: 10 * most]
        if forms.words.is_lexicon and (forms.words.words or lengths.max(initial=0) < 25):
            quoted = forms.quoted(forms.form_of[words[order]])
        else:
            quoted = [stream.excerpt(token) for token in tokens[order].tolist()]
        return tuple(dict.fromkeys(quoted))[:most]
