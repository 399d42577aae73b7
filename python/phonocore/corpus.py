"""A transcribed corpus, held in memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from phonocore import operations
from phonocore.display import Displayed
from phonocore.entries import Entries, Words
from phonocore.errors import PhonocoreError, check_choice
from phonocore.notices import notify, plural
from phonocore.options import Rewriting, Weighting
from phonocore.phonetics import FeatureSource, feature_table
from phonocore.spellings import BOUNDARY, folding, folding_notice, spelled, variants
from phonocore.tokens import WORD_BREAK, Floats, Label, Tokens, offsets_of

if TYPE_CHECKING:
    import pandas as pd

MAX_WEIGHT = 1e18


class Corpus(Displayed):
    """Sequences of symbols: the utterances of running speech, or the entries of a lexicon.

    Symbols are taken as given, never split or joined, except that "|" and "#" are word breaks.
    `weights` are frequencies, and `words` the spellings of a lexicon's entries. Iterating gives a
    tuple of symbols for each sequence; one without any is left out.
    """

    symbols: tuple[str, ...]
    """The inventory, without the boundary."""
    notices: tuple[str, ...]
    """What was read, skipped and folded."""
    key: dict[str, str] | None = None
    """Each symbol's phoneme, in a corpus made by rules."""

    def __init__(
        self,
        sequences: Iterable[Sequence[str]],
        *,
        weights: ArrayLike | None = None,
        words: Iterable[str] | None = None,
    ) -> None:
        tokens = _encode(sequences)
        entries = Entries(
            tokens,
            words=None if words is None else _check_words(words, len(tokens)),
            frequencies=None if weights is None else _check_weights(weights, len(tokens)),
            is_lexicon=words is not None,
        )
        self._adopt(entries, None if weights is None else "token", ())

    @classmethod
    def _from_entries(
        cls, entries: Entries, weighting: Weighting | None, notices: Iterable[str]
    ) -> Corpus:
        corpus = cls.__new__(cls)
        corpus._adopt(entries, weighting, notices)
        return corpus

    def _adopt(self, entries: Entries, weighting: Weighting | None, notices: Iterable[str]) -> None:
        check_choice("weighting", weighting, [None, "type", "token"])
        self._entries = entries.tidy()
        self._weighting = weighting  # None until somebody asks for one
        self.notices = tuple(notices)
        # Tokens keep their spellings, so that the counts of two corpora fold as their sum would.
        spellings = self._entries.tokens.spellings
        self._folded = folding(self._spelling_totals()) if variants(spellings) else {}
        self.symbols = tuple(s for s in spellings if s not in self._folded)
        if self._folded and folding_notice(self._folded) not in self.notices:
            self.notices += (notify(folding_notice(self._folded)),)

    def _spelling_totals(self) -> dict[str, float]:
        segments = self._entries.segments
        weights = None if self.weights is None else np.repeat(self.weights, segments.lengths)
        totals = np.bincount(segments.codes, weights, len(segments.spellings))
        return dict(zip(segments.spellings, totals.tolist(), strict=True))

    @property
    def weighting(self) -> Weighting:
        """ "token" if sequences count by their frequencies, "type" if each counts once."""
        return "type" if self.weights is None else "token"

    @property
    def weights(self) -> Floats | None:
        """What each sequence counts for, or None if each counts once."""
        return None if self._weighting == "type" else self._entries.frequencies

    @cached_property
    def words(self) -> tuple[str, ...] | None:
        """Each entry's headword, or each utterance's id; None if there are none."""
        words = self._entries.words
        return None if words is None else tuple(words.strings())

    def weighted(self, weighting: Weighting | None) -> Corpus:
        """The same corpus, counted by "type" or by "token"."""
        if weighting is None or weighting == self._weighting:
            return self
        return self._changed(self._entries, weighting)

    def _changed(self, entries: Entries, weighting: Weighting | None = None) -> Corpus:
        corpus = Corpus._from_entries(entries, weighting or self._weighting, self.notices)
        if self.key is not None and self.key.keys() >= set(corpus.symbols):
            corpus.key = self.key
        return corpus

    @cached_property
    def _tokens(self) -> Tokens:
        """With spellings folded, so that the labels are the symbols and then the marks."""
        tokens = self._entries.tokens
        if not self._folded:
            return tokens
        labels = tuple(self._folded.get(x, x) if isinstance(x, str) else x for x in tokens.labels)
        return Tokens(labels, tokens.codes, tokens.offsets).tidy()

    def _counted(self) -> Corpus:
        """Without the sequences of weight 0, so that its symbols are those of its counts."""
        if self.weights is None or self.weights.all():
            return self
        return self._changed(self._entries.take(np.flatnonzero(self.weights)))

    def first_variants(self) -> Corpus:
        """Only the first pronunciation of each headword, with the frequency of them all."""
        return self._changed(operations.first_variants(self._entries))

    def with_min_frequency(self, least: float) -> Corpus:
        """Only the words whose frequency is at least this."""
        return self._changed(operations.with_min_frequency(self._entries, least))

    def rewrite(self, mapping: Rewriting) -> Corpus:
        """Replace symbols at once: `{"AY": "AA IY", "Q": ""}`, or the preset "kassel-zue"."""
        return self._changed(self._entries.relabel(operations.rewriting(mapping)))

    def project(self, tier: str | Iterable[str], *, features: FeatureSource = "auto") -> Corpus:
        """Only one tier: "vowels", "consonants", a class like "[+nasal]", or a list of symbols."""
        table = feature_table(self.symbols, features)
        return self._changed(self._entries.relabel(operations.projecting(tier, lambda _: table)))

    def split_words(self) -> Corpus:
        """Each word as a sequence of its own, so that no context crosses a word break."""
        entries = self._entries
        return self._changed(entries.split(entries.tokens.where(lambda x: x == WORD_BREAK)))

    def collapse_repeats(self) -> Corpus:
        """Each run of one symbol as a single token, as frame-level speech units need."""
        return self._changed(operations.collapse_repeats(self._entries))

    def sample(self, size: int, *, seed: int = 0) -> Corpus:
        """So many sequences, drawn without replacement and kept in order; all, if too few."""
        return self._changed(operations.sample(self._entries, size, seed))

    def to_frame(self) -> pd.DataFrame:
        """A row for each sequence: its transcription, and its word and frequency if it has them."""
        import pandas as pd

        columns = {
            "word": self.words,
            "transcription": self._tokens.lines(),
            "frequency": self._entries.frequencies,
        }
        return pd.DataFrame({name: one for name, one in columns.items() if one is not None})

    def _preview(self) -> pd.DataFrame:
        frame = self._changed(self._entries.take(np.arange(min(len(self), 10)))).to_frame()
        return frame.assign(transcription=frame["transcription"].str[:200])

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        segments = self._entries.segments
        names = np.array([self._folded.get(s, s) for s in segments.spellings], object)
        for first in range(0, len(self), 4096):
            offsets = segments.offsets[first : first + 4097]
            flat = tuple(names.take(segments.codes[offsets[0] : offsets[-1]]).tolist())
            for start, stop in pairwise((offsets - offsets[0]).tolist()):
                yield flat[start:stop]

    def __repr__(self) -> str:
        sequences = plural(len(self), "entry" if self._entries.is_lexicon else "sequence")
        segments = plural(len(self._entries.segments.codes), "segment")
        return f"<Corpus: {sequences}, {segments}, {plural(len(self.symbols), 'symbol')}>"


def _encode(sequences: Iterable[Sequence[str]]) -> Tokens:
    flat: list[str] = []
    lengths = []
    try:
        for sequence in sequences:
            if isinstance(sequence, str | bytes):
                raise PhonocoreError(
                    f"each sequence must be a list of symbols, not the string {sequence[:40]!r}. "
                    "Split it first, or read a file with phonocore.read."
                )
            before = len(flat)
            flat.extend(sequence)
            lengths.append(len(flat) - before)
        index = {symbol: code for code, symbol in enumerate(dict.fromkeys(flat))}
    except TypeError as error:
        raise PhonocoreError(f"a corpus is made of lists of symbols: {error}") from None
    codes = np.fromiter(map(index.__getitem__, flat), np.uint32, len(flat))
    return Tokens(tuple(map(_label, index)), codes, offsets_of(lengths))


def _label(symbol: object) -> Label:
    if not isinstance(symbol, str | int | np.integer) or not str(symbol).strip():
        raise PhonocoreError(f"a symbol must be some text or a unit's number, not {symbol!r}")
    return WORD_BREAK if symbol in (BOUNDARY, WORD_BREAK.text) else spelled(str(symbol))


def _check_words(words: Iterable[str], sequences: int) -> Words:
    listed = [str(word) for word in words]
    if len(listed) != sequences:
        raise PhonocoreError(f"{plural(len(listed), 'word')} for {plural(sequences, 'sequence')}")
    return Words.of(listed)


def _check_weights(weights: ArrayLike, sequences: int) -> Floats:
    try:
        values = np.array(weights, np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise PhonocoreError(f"weights must be numbers: {error}") from None
    if values.shape != (sequences,):
        raise PhonocoreError(f"{plural(values.size, 'weight')} for {plural(sequences, 'sequence')}")
    for at in np.flatnonzero(~((values >= 0) & (values <= MAX_WEIGHT)))[:1]:
        raise PhonocoreError(f"weights[{at}] is {values[at]}, not a number from 0 to {MAX_WEIGHT}")
    values.flags.writeable = False
    return values
