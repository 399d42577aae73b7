"""Runs transcripts through the core, into entries or into a tally."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import numpy as np

from phonocore import _core, operations
from phonocore.entries import Entries, Words
from phonocore.errors import PhonocoreError
from phonocore.execution import execution
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureTable, feature_table
from phonocore.readers import prosody
from phonocore.readers.account import Account, Place
from phonocore.readers.notation import Notation
from phonocore.readers.splitting import splitting
from phonocore.readers.style import Style, find_style
from phonocore.readers.transcript import Transcript
from phonocore.source import byte_reader, not_text
from phonocore.tokens import BREAK, VARIANT, WORD_BREAK, Label, Mark, Tokens


class Loader:
    """Lasts for one call of `read` or `count`, however many files that takes."""

    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.place = Place()
        self.execution = execution(options.get("threads"), "Reading", self.place.share_read)
        self.ids: dict[Label, int] = {BREAK: 0}
        self.account = Account()
        self._meanings: dict[tuple[Style, bool], dict[bytes, Sequence[Label]]] = {}

    def _style(self, transcript: Transcript, names: Sequence[str]) -> Style:
        spaced = self.options.get("spaced")
        style = transcript.style or find_style(
            transcript.lines,
            is_lexicon=transcript.is_lexicon,
            spaced=transcript.spaced if spaced is None else spaced,
        )
        if style.spaced is None:
            raise PhonocoreError(
                "its tokens could be single symbols or whole words. Pass spaced=True (--spaced) "
                "if each is a symbol, or spaced=False (--unspaced) to have them split."
            )
        self.account.kinds.setdefault(f"{transcript.kind}, {style}", []).extend(names)
        self.account.skipped += transcript.skipped
        self.account.are_lexicons &= transcript.is_lexicon
        self.account.remarks += transcript.notices
        if style.repeating and not self.options.get("collapse_repeats"):
            self.account.remarks.append(
                "Units often repeat, as frames do. collapse_repeats=True (--collapse-repeats) "
                "counts each run once."
            )
        return style

    def _changes(self, style: Style) -> list[operations.Meaning]:
        """The operations that can be done to each distinct token as it is read."""

        @cache
        def table_for(symbol: str) -> FeatureTable:
            return feature_table([symbol], alphabet=style.alphabet or "ipa")

        changes = []
        if mapping := self.options.get("rewrite"):
            changes.append(operations.rewriting(mapping))
        if (tier := self.options.get("project")) is not None:
            changes.append(operations.projecting(tier, table_for))
        if self.options.get("word_boundaries"):
            changes.append(lambda label: [BREAK if label == WORD_BREAK else label])
        return changes

    def _text(self, transcript: Transcript, style: Style, *, for_counting: bool) -> _core.Text:
        notation = Notation(style, transcript.is_lexicon, self.options, self.account.findings)
        known = self._meanings.setdefault((style, transcript.is_lexicon), {})
        changes = self._changes(style) if for_counting else []
        ids = self.ids

        def meaning(token: bytes) -> list[int]:
            if (labels := known.get(token)) is None:
                try:
                    labels = known[token] = notation.labels(token.decode())
                except UnicodeDecodeError as error:
                    raise PhonocoreError(not_text(error)) from None
            for change in changes:
                labels = [new for label in labels for new in change(label)]
            if for_counting:
                ends = (BREAK, VARIANT)
                labels = [
                    BREAK if x in ends else x for x in labels if isinstance(x, str) or x in ends
                ]
            else:  # there 0 is the end of a line, and nothing else
                labels = [_INNER_BREAK if label == BREAK else label for label in labels]
            return [ids.setdefault(label, len(ids)) for label in labels]

        if transcript.stream:
            source = transcript.stream.stream()
        else:
            source = byte_reader(iter(["\n".join(transcript.lines).encode()]))
        cutting = (
            None if style.spaced else splitting(style.alphabet, self.options.get("multigraphs"))
        )
        may_block = transcript.stream is not None and transcript.stream.may_block
        return _core.Text(source, meaning, transcript.layout, cutting, may_block)

    def count(self, transcript: Transcript, names: Sequence[str], tally: _core.Tally) -> None:
        text = self._text(transcript, self._style(transcript, names), for_counting=True)
        with _true_lines(transcript):
            summary = tally.add_text(text, bool(self.options.get("collapse_repeats")))
        self.account.skipped += summary.bare_heads

    def load(self, transcript: Transcript, names: Sequence[str]) -> Entries:
        text = self._text(transcript, self._style(transcript, names), for_counting=False)
        with _true_lines(transcript):
            lines = _core.read_lines(text, self.execution)
        self.account.skipped += lines.summary.bare_heads
        ends = lines.ids == 0
        offsets = np.flatnonzero(ends)
        offsets = np.append(0, offsets - np.arange(len(offsets)))
        tokens = Tokens(tuple(self.ids), lines.ids[~ends], offsets)

        words = None if transcript.words is None else Words.of(transcript.words)
        if transcript.layout.head != _core.Head.none:
            try:
                words = Words(lines.heads.decode(), np.arange(len(tokens)))
            except UnicodeDecodeError as error:
                line = lines.heads.count(b"\n", 0, error.start) + 1
                raise PhonocoreError(f"line {line}: {not_text(error)}") from None
        return self._finish(Entries(tokens, words, transcript.frequencies, transcript.is_lexicon))

    def _finish(self, entries: Entries) -> Entries:
        if VARIANT in self.ids:
            entries = _split_variants(entries)
        if self.options.get("variants") == "first":  # before pauses cut any entry in two
            entries = operations.first_variants(entries.without_empty())
        if _INNER_BREAK in self.ids:
            entries = entries.split(entries.tokens.where(lambda label: label == _INNER_BREAK))
        for option, kind in (
            (self.options.get("tones"), "tone"),
            (self.options.get("stress"), "stress"),
        ):
            if option:
                entries = replace(entries, tokens=prosody.attach(entries.tokens, kind))
        return entries


_INNER_BREAK = Mark("break", "within a line")


@contextmanager
def _true_lines(transcript: Transcript) -> Iterator[None]:
    """The core's line numbers are the file's only if it read the file itself."""
    try:
        yield
    except PhonocoreError as error:
        if transcript.stream:
            raise
        raise PhonocoreError(re.sub(r"^line \d+: ", "", str(error))) from None


def _split_variants(entries: Entries) -> Entries:
    """Each pronunciation becomes an entry, with an equal share of the frequency."""
    tokens, rows = entries.tokens.split(entries.tokens.where(lambda label: label == VARIANT))
    entries = entries.with_rows(tokens, rows)
    if entries.frequencies is None:
        return entries
    shares = np.bincount(rows, entries.segments.lengths > 0)[rows]
    return replace(entries, frequencies=entries.frequencies / np.maximum(shares, 1))
