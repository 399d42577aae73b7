"""Tables with a column of transcriptions: CSV, TSV, .xlsx, CLDF and DataFrames."""

from __future__ import annotations

import ast
import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING

import numpy as np

from phonocore.entries import Words
from phonocore.errors import PhonocoreError
from phonocore.notices import plural, some_of
from phonocore.options import ReadOptions
from phonocore.readers.columns import (
    Columns,
    cells,
    find_columns,
    is_number,
    is_plainly_a_header,
    named_header,
    unnamed_header,
)
from phonocore.readers.frequencies import parse_frequencies
from phonocore.readers.grid import (
    Grid,
    find_delimiter,
    frame_grid,
    sample_grid,
    text_grid,
    workbook_grids,
)
from phonocore.readers.style import ONLY_IN_IPA, WORD_BREAKS, find_style, is_single
from phonocore.readers.titles import title_length, title_notices
from phonocore.readers.transcript import Cells, Transcript
from phonocore.source import Source
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd

_CLDF_ALIAS = re.compile(r"\S*/(?=\S)")  # a/b is b, written a in the source
_MISSING = re.compile(r"#?N/A|n/a|#(NAME\?|(REF|VALUE|NULL|NUM|DIV/0|ERROR)!)|")
_ITEM = r"""('([^'\\\0]|\\[\\'])+'|"([^"\\\0]|\\[\\"]|\\u[0-9a-f]{4})+"|0|[1-9][0-9]{0,17})"""
_LIST = re.compile(rf"\[{_ITEM}(, ?{_ITEM})*\]")  # as pandas saves a column of lists


def is_workbook(source: Source) -> bool:
    return source.head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def is_table(source: Source) -> bool:
    grid = sample_grid(source.sample)
    if not grid.rows:
        return False
    if grid.delimiter is None:
        if _delimiter(source):
            return True
        is_short = len(grid.rows[0][0].split()) == 1
        return is_short and len(grid.rows) > 1 and named_header(grid) == 0
    if named_header(grid) is not None or unnamed_header(grid) is not None:
        return True
    rows = [[cell for cell in row if cell] for row in grid.rows]
    rows = [row for row in rows if len(row) > 1]
    if not rows:
        return source.suffix == ".csv"
    is_regular = max(Counter(map(len, rows)).values()) > 0.9 * len(rows)
    if grid.delimiter != "\t":  # a comma and a space are punctuation, or part two pronunciations
        is_bare = not any(f"{grid.delimiter} " in line for line in source.sample[:20])
        return source.suffix == ".csv" or (is_regular and is_bare and len(rows) > 1)
    if any(re.search(r'(^|\t)"[^\t]+"(\t|$)', line) for line in source.sample[:200]):
        return True
    is_wide = is_regular and len(rows[0]) > 2 and not _is_aligner_lexicon(rows)
    return is_wide or _has_transcriptions_first(rows)


def _delimiter(source: Source) -> str | None:
    """Bars and spaces also part words, so they part columns only under a header."""
    if delimiter := find_delimiter(source.sample):
        return delimiter
    lines = [line for line in source.sample[:20] if line.strip()]
    for mark in "| ":
        rows = [re.findall(rf'"[^"]*"|[^{mark}]+', line) for line in lines]
        is_even = len(rows) > 1 and mark in lines[0] and len(rows[0]) == len(rows[1]) > 1
        if is_even and is_plainly_a_header(rows[0]):
            return mark
    return None


def _is_aligner_lexicon(rows: list[list[str]]) -> bool:
    """Tabs there set off probabilities, or every phone."""
    if all(is_number(cell) for row in rows for cell in row[1:-1]):
        return not all(row[1].isdecimal() and len(row) == 3 for row in rows) or all(
            row[1] == "1" for row in rows
        )
    return all(len(cell) <= 3 and " " not in cell for row in rows for cell in row[1:]) and (
        all(is_number(row[1]) for row in rows) or not all(is_number(row[-1]) for row in rows)
    )


def _has_transcriptions_first(rows: list[list[str]]) -> bool:
    """A transcription, and then its frequency or its word."""
    if any(len(row) != 2 for row in rows):
        return False
    if all(is_number(row[1]) and " " not in row[1] and not is_number(row[0]) for row in rows):
        return len(rows) > 2 or any(" " in row[0] for row in rows)
    glosses = [row[1] for row in rows]
    if (
        sum(bool(ONLY_IN_IPA.search(row[0])) for row in rows) > max(0.3 * len(rows), 1)
        and not any(map(ONLY_IN_IPA.search, glosses))
        and find_style(glosses, is_lexicon=True)[:2] == (False, "ipa")
    ):
        return True
    first, second = (
        sum(" " in cell and all(map(is_single, cell.split())) for cell in column)
        if find_style(column, is_lexicon=True).alphabet not in ("arpabet", "timit")
        else sum(" " in cell for cell in column)
        for column in zip(*rows, strict=True)
    )
    return 2 * first > len(rows) > 10 * second


def read_table(source: Source, options: ReadOptions) -> Transcript:
    if not is_workbook(source):
        return _transcript(text_grid(source.read_text(), _delimiter(source)), options)
    if not source.head.startswith(b"PK"):
        raise PhonocoreError("this is an old Office file. Save it as .xlsx, or as CSV in UTF-8.")
    grids = workbook_grids(source.read_bytes())
    if (sheet := options.get("sheet")) is None:
        headed = [
            name for name in grids if named_header(grids[name], options.get("column")) is not None
        ]
        found = headed or list(grids)
    else:
        found = [name for name in grids if name.lower() == sheet.lower()]
    if not grids:
        return Transcript("a workbook", [])
    if len(found) != 1:
        raise PhonocoreError(f"pick one of its sheets with sheet= (--sheet): {some_of(grids, 20)}")
    return _transcript(grids[found[0]], options, f'sheet "{found[0]}", ' * (len(grids) > 1))


def read_frame(frame: pd.DataFrame, options: ReadOptions) -> Transcript:
    return _transcript(frame_grid(frame), options)


def _transcript(grid: Grid, options: ReadOptions, place: str = "") -> Transcript:
    if not grid.rows:
        return Transcript("a table", [])
    notices = []
    if named_header(grid, options.get("column")) is None:
        top = ["\t".join(row) for row in grid.rows[:200]]
        notices = title_notices(top[: (length := title_length(top))])
        grid = grid._replace(rows=grid.rows[length:], lines=grid.lines[length:])
    columns = find_columns(grid, options)
    body = [at for at in range(columns.first_row, len(grid.rows)) if grid.rows[at] != columns.names]
    _check_widths(grid, body, columns)
    body = _of_one_language(grid, body, columns, options.get("language"))
    at = columns.transcription
    kept = [i for i in body if at < len(grid.rows[i]) and not _MISSING.fullmatch(grid.rows[i][at])]
    rows, numbers = [grid.rows[i] for i in kept], [grid.lines[i] for i in kept]

    lines = [" , ".join(cell.splitlines()) for cell in cells(rows, columns.transcription)]
    if has_lists := all(line == "[]" or _LIST.fullmatch(line) for line in lines):
        lines = [" ".join(map(str, ast.literal_eval(line))) for line in lines]
    if columns.is_cldf:
        lines = [_CLDF_ALIAS.sub("", line) for line in lines]
    words = None if columns.word is None else cells(rows, columns.word)
    used = [f"transcriptions in {columns.name(at)}"]
    notices += [
        f"Column {columns.name(unused)} is not taken as frequencies; "
        "frequency_column= (--frequency-column) would."
        for unused in columns.unused_numbers[:1]
    ]
    frequencies = None
    if columns.frequency is not None:
        used.append(f"frequencies in {columns.name(columns.frequency)}")
        frequencies = parse_frequencies(
            cells(rows, columns.frequency), numbers, grid.delimiter, options.get("decimal")
        )
        if words and (shared := _share_frequencies(words, lines, frequencies)):
            notices.append(f"The pronunciations of {plural(shared, 'word')} share its frequency.")

    is_spaced = (
        has_lists
        or grid.has_lists
        or (columns.is_cldf and columns.name(at).lower() == '"segments"')
    )
    return Transcript(
        f"a {'CLDF ' * columns.is_cldf}table ({place}{', '.join(used)})",
        lines,
        is_lexicon=columns.is_cldf or not _are_utterances(lines),
        words=words,
        frequencies=frequencies,
        spaced=is_spaced or None,
        skipped=len(body) - len(kept),
        notices=notices,
        cells=Cells(at, numbers, grid.delimiter or "", grid.is_quoted, grid.sheet, has_lists),
    )


def _check_widths(grid: Grid, body: list[int], columns: Columns) -> None:
    """A stray delimiter shifts every cell after it."""
    for at in body if columns.names and grid.delimiter else ():
        if any(grid.rows[at][len(columns.names) :]):
            raise PhonocoreError(
                f"line {grid.lines[at]}: there are {len(grid.rows[at])} cells under "
                f"{len(columns.names)} headings. Quote a cell that holds {grid.delimiter!r}."
            )


def _of_one_language(
    grid: Grid, body: list[int], columns: Columns, wanted: str | None
) -> list[int]:
    if columns.language is None:
        if wanted is not None:
            raise PhonocoreError("language= (--language) needs a column such as Language_ID")
        return body
    languages = cells([grid.rows[at] for at in body], columns.language)
    names = sorted(set(languages) - {""})
    if wanted is None and len(names) < 2:
        return body
    if wanted is None or wanted.lower() not in map(str.lower, names):
        raise PhonocoreError(
            f"pick one of its languages with language= (--language): {some_of(names, 30)}"
        )
    return [at for at, name in zip(body, languages, strict=True) if name.lower() == wanted.lower()]


def _share_frequencies(words: list[str], lines: list[str], frequencies: Floats) -> int:
    """Rows that repeat a word and its frequency are pronunciations of that one word."""
    words = Words.of(words).strings()
    if len(set(words)) == len(words):
        return 0
    rows = defaultdict(list)
    for at, word in enumerate(words):
        rows[word].append(at)
    shared = 0
    for word, group in rows.items():
        is_varied = word and 1 < len(group) == len({lines[at] for at in group})
        if is_varied and np.ptp(frequencies[group]) == 0:
            frequencies[group] /= len(group)
            shared += 1
    return shared


def _are_utterances(lines: list[str]) -> bool:
    rows = [line.split() for line in lines[:200] if not re.search("[,;~/]", line)]
    if (style := find_style(lines[:200], is_lexicon=True)).spaced:
        return style.numbered or 2 * sum(not WORD_BREAKS.isdisjoint(row) for row in rows) > len(
            rows
        )
    return sum(map(len, rows)) > 2 * len(rows)
