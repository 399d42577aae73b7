"""Running text and lexicons: files of one sequence a line, which the core reads as they stand."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from phonocore._core import Head, Layout
from phonocore.options import ReadOptions
from phonocore.phonetics import to_ipa
from phonocore.readers.style import ONLY_IN_IPA, WORD_BREAKS, Style, bare, find_style
from phonocore.readers.titles import title_length, title_notices
from phonocore.readers.transcript import Transcript
from phonocore.source import Source

_NUMBER = re.compile(r"(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_COMMENT = re.compile(r"(^|\s)#.*")
_SEPARATOR = re.compile(r"^[-–—=|] +")  # cat - kʰæt
# As speech synthesis lists its recordings: LJ001-0001|text, or a.wav|speaker number|text.
_RECORDING = re.compile(
    r"([^|]+\.(?:wav|flac|mp3)|(?:[\w/-]+[-_]|[A-Z]+|u|utt)\d+)\|(?:\d+\|)?", re.ASCII
)
_NOT_READ = {
    "XML or HTML": re.compile(r"(?i)\s*<(\?xml|!doctype|html)"),
    "RTF": re.compile(r"\{\\rtf"),
    "a Toolbox database": re.compile(r"\\(_sh|lx|ref|id) "),
}


def read_text(source: Source, options: ReadOptions) -> Transcript:
    return Transcript("running text", source.sample, source)


def read_utterances(source: Source, options: ReadOptions) -> Transcript:
    return _Columns(source, options).transcript(is_lexicon=False)


def read_lexicon(source: Source, options: ReadOptions) -> Transcript:
    notices = _pass_over_title(source)
    return replace(_Columns(source, options).transcript(is_lexicon=True), notices=notices)


def read_plain(source: Source, options: ReadOptions) -> Transcript:
    """Whichever of the three the file is."""
    for kind, start in _NOT_READ.items():
        if start.match(source.sample[0]):
            raise source.error(
                f"this is {kind}, which is not read. Export it as plain text, CSV or a TextGrid."
            )
    notices = _pass_over_title(source)
    lines = [line for line in source.sample[:200] if line.strip()]
    if lines and all(map(_RECORDING.match, lines)):
        return replace(_read_recordings(source), notices=notices)
    if _end_in_counts(lines):
        notices.append(
            "Every line ends in a number, which is read as part of its transcription. "
            "If it is a frequency, separate the columns with tabs or commas."
        )
    columns = _Columns(source, options)
    if not columns.has_heads():
        return replace(read_text(source, options), notices=notices)
    return replace(columns.transcript(is_lexicon=not columns.heads_are_ids()), notices=notices)


def _pass_over_title(source: Source) -> list[str]:
    notices = title_notices(source.sample[: (length := title_length(source.sample))])
    if notices:
        source.blank(length)
    return notices


def _read_recordings(source: Source) -> Transcript:
    ids, lines = [], []
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if match := _RECORDING.match(line):
            ids.append(match[1])
            lines.append(line[match.end() :])
        elif line.strip():
            raise source.error("this line has no recording's name and |, unlike the others", number)
    return Transcript("running text with utterance ids", lines, words=ids, skipped=lines.count(""))


def _end_in_counts(lines: Sequence[str]) -> bool:
    rows = (line.rsplit(None, 2) for line in lines)
    return len(lines) > 2 and all(
        len(row) > 1 and _NUMBER.fullmatch(row[-1]) and not _NUMBER.fullmatch(row[-2])
        for row in rows
    )


class _Columns:
    """A sample of a file, seen as a head and a transcription on each line."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self._source = source
        lines = [line.rstrip() for line in source.sample if not line.startswith(";;;")]
        lines = [line for line in lines[:: len(lines) // 500 + 1] if len(line.split(None, 1)) == 2]
        fields = [re.split(r"\t[\t ]*", line) for line in lines]
        self._has_tab = sum(len(row) == 2 for row in fields) > 0.9 * len(fields)
        rows = [line.split(None, 5) for line in lines]
        self._probabilities = _probability_columns(rows)
        self._is_field = self._has_tab and self._probabilities is None
        if self._is_field:
            self._heads = [row[0].strip() for row in fields if len(row) > 1]
            self._rests = [row[1] for row in fields if len(row) > 1]
        else:
            self._heads = [row[0] for row in rows]
            self._rests = [self._transcription(row) for row in rows]
        spaced = options.get("spaced")
        uncommented = [_COMMENT.sub("", rest) if "#" in rest else rest for rest in self._rests]
        uncommented = [r for h, r in zip(self._heads, uncommented, strict=True) if h != "#"]
        self._style = find_style(uncommented, is_lexicon=True, spaced=spaced)
        self._has_comments = self._style.alphabet in ("arpabet", "timit")
        if not self._has_comments and uncommented != self._rests:
            self._style = find_style(self._rests, is_lexicon=True, spaced=spaced)

    def _transcription(self, row: list[str]) -> str:
        start = 1
        while self._probabilities is not None and start < min(len(row), 5):
            if not _is_probability(row[start], start <= self._probabilities):
                break
            start += 1
        return " ".join(row[start:])

    def transcript(self, *, is_lexicon: bool) -> Transcript:
        head = Head.field if self._is_field else Head.token
        layout = Layout(head, self._probabilities, self._has_comments and is_lexicon)
        kind = "a lexicon" if is_lexicon else "running text with utterance ids"
        if self._probabilities is not None:
            kind += " with probabilities"
        style = self._style if is_lexicon else None
        return Transcript(kind, self._rests, self._source, layout, is_lexicon, style=style)

    def has_heads(self) -> bool:
        if not self._heads:
            return False
        if self._has_tab or self._probabilities is not None or self._style.dotted:
            return True
        tokens = Counter(token for rest in self._rests for token in rest.split()[:1000])
        if self._style.spaced and self._style.alphabet:
            return _mostly([_is_word(head, tokens, self._style) for head in self._heads], 0.5)
        if self._style.spaced:
            return self._heads_stand_out(tokens)
        if _are_ids(self._heads) and not _mostly([_has_digit(token) for token in tokens], 0.5):
            return True
        return self._is_word_and_transcription()

    def _heads_stand_out(self, tokens: Counter[str]) -> bool:
        """In an unknown alphabet: the first tokens are new, which the others rarely are."""
        if not _mostly([head not in tokens and bool(bare(head)) for head in self._heads], 0.8):
            return False
        shapes = {_shape(token) for token in tokens}
        if _mostly([len(head) > 1 and _shape(head) not in shapes for head in self._heads], 0.8):
            return len(self._heads) > 1 or self._style.numbered
        once = sum(count == 1 for count in tokens.values())
        return len(set(self._heads)) >= max(10, len(self._heads) / 3) and once < tokens.total() / 3

    def _is_word_and_transcription(self) -> bool:
        """Unspaced: `cat kʰæt` is an entry, but `ðə kʰæt` is two words."""
        are_single = [" " not in _SEPARATOR.sub("", rest) for rest in self._rests]
        if len(self._heads) < 2 or not _mostly(are_single, 0.9):
            return False
        spelt, transcribed = (
            sum(bool(ONLY_IN_IPA.search(text)) for text in column) / len(column)
            for column in (self._heads, self._rests)
        )
        is_foreign = not set("".join(self._heads).lower()) & set("".join(self._rests))
        if (is_foreign and len(self._heads) >= 5) or (
            transcribed >= 0.3 and spelt <= transcribed / 5
        ):
            return True
        if len(set(self._heads)) >= 5 and spelt < 0.3:
            raise self._source.error(
                "every line has two words. If they are a spelling and its transcription, pass "
                'format="lexicon" (--format lexicon); if both are speech, format="text".'
            )
        return False

    def heads_are_ids(self) -> bool:
        if self._probabilities is not None or not _are_ids(self._heads):
            return False
        rows = [rest.split() for rest in self._rests]
        if not self._style.spaced:
            return any(len(row) > 1 for row in rows)
        has_breaks = any(not WORD_BREAKS.isdisjoint(row) for row in rows)
        return has_breaks or not self._has_tab or sum(map(len, rows)) > 15 * len(rows)


def _mostly(flags: Sequence[bool], share: float) -> bool:
    return sum(flags) > share * len(flags)


def _has_digit(token: str) -> bool:
    return bool(re.search(r"\d", re.sub(r"\(\d+\)$", "", token)))


def _are_ids(heads: Sequence[str]) -> bool:
    return _mostly([_has_digit(head) or ("_" in head and len(heads) > 2) for head in heads], 0.9)


def _shape(token: str) -> str:
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "a", token))


def _is_word(head: str, tokens: Counter[str], style: Style) -> bool:
    symbol = bare(head.rpartition("_")[0] or head if style.suffixed else head)
    is_symbol = head in tokens or to_ipa(symbol, style.alphabet or "ipa") is not None
    if style.alphabet in ("arpabet", "timit"):  # "a" and "i" are words; so is "b" among capitals
        is_symbol = head in tokens or (is_symbol and head.islower() == next(iter(tokens)).islower())
    return not is_symbol and any(map(str.isalnum, symbol)) and head[0] != "<"


def _is_probability(token: str, is_expected: bool) -> bool:
    return bool(_NUMBER.fullmatch(token)) and (
        is_expected or (len(token) > 2 and not token.isdigit())
    )


def _probability_columns(rows: list[list[str]]) -> int | None:
    """How many numbers follow every head; None if the file has no probabilities at all."""
    if not any(_is_probability(row[1], False) for row in rows):
        is_all_ones = all(row[1] == "1" and len(row) > 2 for row in rows) and len(rows) > 2
        return 1 if is_all_ones and not any(row[0].isdigit() for row in rows) else None
    if all(_NUMBER.fullmatch(row[0]) for row in rows):
        return None
    for column in range(1, 5):
        if not all(len(row) > column + 1 and _NUMBER.fullmatch(row[column]) for row in rows):
            return column - 1
        if all(row[column].isdigit() for row in rows) and any(int(row[column]) > 1 for row in rows):
            return column - 1
    return 4
