"""Which row of a table is its header, and which columns hold what."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.readers.grid import Grid
from phonocore.readers.style import ONLY_IN_IPA, bare, find_style, is_single

# Matched against a name in lower case, with single spaces between its words.
_TRANSCRIPTION = re.compile(
    r".*\b(transcri\w+|ipa|pronun\w+|prononciation|prons?|phon(es?|emes?|etics?|emic|ology)?|"
    r"segments|x?sampa|arpabet|aussprache|narrow|broad)\b.*"
)
_WORD = re.compile(
    r"(head ?)?words?( ?forms?)?|spelling|ortho\w*|lemma|lexeme|entry|form|graphemes?|"
    r"wort|mot|palabra"
)
_FREQUENCY = re.compile(
    r"(?!.*(log|lg|rank))(.*fr[eé][qc].*|(\w+ )?counts?|weight|occurrences|häufigkeit|n)"
)
_LANGUAGE = re.compile(r"language( id)?|doculect")
_NUMBER = re.compile(r"[-+]?([\d.,']|[ \u00a0\u202f](?=\d{3}))*\d([eE][-+]?\d+)?")
_HEADER_WITHIN = 15  # rows


class Columns(NamedTuple):
    first_row: int
    names: list[str]
    """Empty if there is no header."""
    transcription: int
    word: int | None
    frequency: int | None
    language: int | None
    is_cldf: bool
    unused_numbers: list[int]

    def name(self, column: int) -> str:
        return f'"{self.names[column]}"' if column < len(self.names) else str(column + 1)


def plain_name(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"([a-z])([A-Z])", r"\1 \2", name).lower()))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def named_header(grid: Grid, column: str | int | None = None) -> int | None:
    """The row that names a column of transcriptions."""
    rows = grid.rows[:_HEADER_WITHIN]
    for at, row in enumerate(rows):
        names = [plain_name(cell) for cell in row if cell]
        below = [sum(map(bool, other)) for other in rows[at + 1 : at + 4]]
        if len(names) == 1 and max(below, default=0) > 1 and (row[0] or len(row) != 2):
            continue  # a title
        if isinstance(column, str) and not column.isdigit() and plain_name(column) in names:
            return at
        named = [name for name in names if _TRANSCRIPTION.fullmatch(name) and name.count(" ") < 3]
        # In a lexicon, "phone" is a headword beside its transcription.
        is_entry = len(row) > 1 and named == names[:1] and _is_transcribed(row[1])
        if (named and not is_entry and not any(map(is_number, row))) or {"language id", "form"} <= {
            *names
        }:
            return at
    return None


def is_plainly_a_header(row: Sequence[str]) -> bool:
    """It names transcriptions, and words or frequencies too."""
    names = [plain_name(cell) for cell in row]
    return any(map(_TRANSCRIPTION.fullmatch, names)) and any(
        _WORD.fullmatch(name) or (len(name) > 1 and _FREQUENCY.fullmatch(name)) for name in names
    )


def _is_transcribed(cell: str) -> bool:
    tokens = cell.split()
    return bool(ONLY_IN_IPA.search(cell)) or (len(tokens) > 1 and all(len(t) <= 3 for t in tokens))


def unnamed_header(grid: Grid) -> int | None:
    """A first full row that is unlike those below it, whatever it calls the columns."""
    rows = grid.rows[:200]
    at = next((i for i, row in enumerate(rows[:_HEADER_WITHIN]) if sum(map(bool, row)) > 1), 0)
    if len(rows) < at + 3 or any(map(is_number, rows[at])):
        return None
    for index, name in enumerate(rows[at]):
        below = [cell for cell in cells(rows[at + 1 :], index) if cell]
        is_name = name.replace("_", "").isalpha() and len(name) > 3 and not ONLY_IN_IPA.search(name)
        if is_name and below and all(map(is_number, below)):
            return at
        is_spaced = 2 * sum(" " in cell for cell in below) > len(below)
        if is_name and index and is_spaced and not is_single(name):
            tokens = [bare(token) for cell in below for token in cell.split()]
            if name not in tokens and sum(len(t) <= 3 for t in tokens) > 0.9 * len(tokens):
                return at
    return None


def cells(rows: Sequence[list[str]], column: int) -> list[str]:
    return [row[column] if column < len(row) else "" for row in rows]


def find_columns(grid: Grid, options: ReadOptions) -> Columns:
    header = named_header(grid, options.get("column"))
    header = unnamed_header(grid) if header is None else header
    names = [] if header is None else grid.rows[header]
    first_row = 0 if header is None else header + 1
    sample = grid.rows[first_row :: len(grid.rows) // 200 + 1]
    width = max(map(len, [names, *sample]))
    filled = [[cell for cell in cells(sample, index) if cell] for index in range(width)]
    numeric = [i for i in range(width) if 2 * sum(map(is_number, filled[i])) > len(filled[i])]
    textual = [i for i in range(width) if filled[i] and i not in numeric]
    plain = [plain_name(name) for name in names]
    listing = some_of([name for name in names if name] or map(str, range(1, width + 1)), 20)

    def choose(asked: str | int | None, option: str, found: Sequence[int]) -> int | None:
        flag = f"{option}= (--{option.replace('_', '-')})"
        if asked is None and len(found) > 1:
            which = some_of(names[i] if i < len(names) else str(i + 1) for i in found)
            raise PhonocoreError(f"the columns {which} could each be meant. Pick one with {flag}.")
        if asked is None:
            return found[0] if found else None
        if asked in names or plain_name(str(asked)) in plain:
            return (
                names.index(str(asked)) if asked in names else plain.index(plain_name(str(asked)))
            )
        if str(asked).isdecimal() and 1 <= int(asked) <= width:
            return int(asked) - 1
        raise PhonocoreError(f'{flag}: there is no column "{asked}", only {listing}')

    def named(pattern: re.Pattern[str]) -> list[int]:
        return [i for i, name in enumerate(plain) if pattern.fullmatch(name)]

    is_cldf = {"language id", "form"} <= {*plain}
    if is_cldf:
        found = [i for name in ("segments", "form") for i in named(re.compile(name)) if filled[i]][
            :1
        ]
    else:
        found = [i for i in named(_TRANSCRIPTION) if i not in numeric]
        found = found or _likeliest(filled, textual, has_header=bool(names))
    transcription = choose(options.get("column"), "column", found)
    if transcription is None:
        raise PhonocoreError(f"no column holds transcriptions. Pick one of {listing} with column=.")

    others = [i for i in textual if i != transcription and i not in named(_TRANSCRIPTION)]
    words = [i for i in named(_WORD) if i != transcription] or others
    numeric = [
        i
        for i in numeric
        if i != transcription and not _counts_rows(cells(grid.rows[first_row:][:200], i))
    ]
    frequencies = named(_FREQUENCY) if names else numeric
    frequency = None
    if options.get("weighting") != "type" or options.get("min_frequency") is not None:
        frequency = choose(options.get("frequency_column"), "frequency_column", frequencies)
    return Columns(
        first_row,
        names,
        transcription,
        choose(options.get("word_column"), "word_column", words[:1]),
        frequency,
        next(iter(named(_LANGUAGE)), None),
        is_cldf,
        [] if frequencies or frequency is not None or is_cldf else numeric,
    )


def _counts_rows(column: list[str]) -> bool:
    """An index: 1, 2, 3 and so on."""
    numbers = [int(cell) for cell in column if cell.isdecimal()]
    return len(numbers) > 3 and numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _likeliest(filled: list[list[str]], textual: list[int], *, has_header: bool) -> list[int]:
    """The columns whose cells look most like transcriptions."""

    def likeness(column: list[str]) -> float:
        if find_style(column, is_lexicon=True).spaced:
            return sum(map(_is_transcribed, column)) / len(column)
        return sum(bool(ONLY_IN_IPA.search(cell)) for cell in column) / len(column)

    scores = {i: likeness(filled[i]) for i in textual}
    best = [i for i in textual if scores[i] >= max(scores.values()) / 3]
    return best[1:] if len(best) == len(textual) == 2 and not has_header else best
