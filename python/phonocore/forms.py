"""A corpus's words and their distinct pronunciations, on which all lexical measures rest."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from phonocore import _core
from phonocore.corpus import Corpus
from phonocore.entries import Entries
from phonocore.tokens import WORD_BREAK, Flags, Floats, Indices, Mark, Tokens, offsets_of


@dataclass(frozen=True, eq=False)
class Forms:
    symbols: tuple[str, ...]
    tokens: Tokens
    """A sequence for each distinct form. Codes past the symbols are tones."""
    words: Entries
    """A lexicon's entries, or each word of running text."""
    form_of: Indices
    """For each of `words`."""
    is_by_token: bool
    execution: _core.Execution

    @classmethod
    def of(cls, corpus: Corpus, execution: _core.Execution) -> Forms:
        words = replace(corpus._entries, tokens=corpus._tokens, frequencies=corpus.weights)
        is_speech = not words.is_lexicon and WORD_BREAK in words.tokens.labels
        if is_speech:
            words = words.split(words.tokens.where(lambda label: label == WORD_BREAK))
        tokens = words.tokens
        if any(isinstance(label, Mark) and label.kind != "tone" for label in tokens.labels):
            tokens = tokens.keep(tokens.where(lambda x: isinstance(x, str) or x.kind == "tone"))
        words = replace(words, tokens=tokens, words=words.words if words.is_lexicon else None)
        words = replace(words, is_lexicon=not is_speech)
        if is_speech:
            words = words.without_empty()
        tokens = words.tokens
        firsts = _core.first_equals(_core.Ragged(tokens.codes, tokens.offsets), execution)[:, 0]
        is_first = firsts == np.arange(len(firsts))
        distinct = Tokens(
            tokens.labels,
            tokens.codes[np.repeat(is_first, lengths := tokens.lengths)],
            offsets_of(lengths[is_first]),
        )
        # In running text, how often a word occurs is its frequency.
        is_by_token = corpus.weights is not None or corpus._weighting == "token"
        is_by_token |= is_speech and corpus._weighting is None
        form_of = (np.cumsum(is_first) - 1).take(firsts)
        return cls(corpus.symbols, distinct, words, form_of, is_by_token, execution)

    def __len__(self) -> int:
        return len(self.tokens)

    @cached_property
    def weights(self) -> Floats:
        """By token, each form's frequency. By type, the number of entries that have it."""
        if not (self.is_by_token or self.words.is_lexicon):
            return np.ones(len(self))
        return np.bincount(self.form_of, self.words.frequencies, len(self)).astype(np.float64)

    def ragged(self, weights: Floats | None = None) -> _core.Ragged:
        return _core.Ragged(self.tokens.codes, self.tokens.offsets, weights)

    def weighted(self) -> _core.Ragged:
        """With their frequencies, unless each counts once."""
        return self.ragged(self.weights if self.is_by_token else None)

    @cached_property
    def minimal_pairs(self) -> Indices:
        """A row for each two forms that differ in one segment: a, b, a's form, b's form; a < b."""
        return _core.minimal_pairs(self.ragged(), len(self.symbols), self.execution).astype(
            np.int64
        )

    def transcriptions(self, forms: Indices) -> list[str]:
        return self.tokens.take(forms).lines()

    @cached_property
    def _headwords(self) -> list[str]:
        return [] if self.words.words is None else self.words.words.strings()

    @cached_property
    def headwords(self) -> list[tuple[str, ...]]:
        """For each form, the distinct words that have it; none if the corpus spells none."""
        found: list[dict[str, None]] = [{} for _ in range(len(self))]
        for form, word in zip(self.form_of.tolist(), self._headwords, strict=False):
            found[form][word] = None
        return [tuple(filter(None, words)) for words in found]

    @cached_property
    def first_words(self) -> Indices:
        return np.unique(self.form_of, return_index=True)[1]

    def are_one_word(self, first: Indices, second: Indices) -> Flags:
        """Whether two forms are only variant pronunciations of the same headword."""
        if not self._headwords:
            return np.zeros(len(first), bool)
        words = np.array(self._headwords, object)[self.first_words]
        is_alone = (np.bincount(self.form_of) == 1) & (words != "")
        return np.asarray((words[first] == words[second]) & is_alone[first] & is_alone[second])

    def quoted(self, forms: Indices) -> list[str]:
        """As examples are given: `cabo [kaβo]`."""
        needs_spaces = any(len(s) > 1 and s.isascii() and s.isalnum() for s in self.symbols)
        texts = [t if needs_spaces else t.replace(" ", "") for t in self.transcriptions(forms)]
        if not self._headwords:
            return [f"[{text}]" for text in texts]
        words = [self._headwords[row] for row in self.first_words[forms].tolist()]
        return [f"{word} [{text}]".strip() for word, text in zip(words, texts, strict=True)]
