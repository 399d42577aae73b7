"""A user's file or DataFrame as cells of text: the columns' names, and a row for each symbol."""

from __future__ import annotations

import codecs
import csv
import os
import re
from pathlib import Path
from statistics import mode
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import webencodings

from phonocore.errors import PhonocoreError
from phonocore.notices import notify, plural

if TYPE_CHECKING:
    import pandas as pd

_VALUE = re.compile(r"[-+−–]|[-+−–]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
_LINE_END = re.compile(r"\r\n|\r|\n")
_SYMBOL_COLUMNS = ("symbol", "segment", "phone", "phoneme")
_NOTE_COLUMN = re.compile(r"(note|comment|remark|example)s?")


class Row(NamedTuple):
    where: str
    """How an error names it: `features.tsv, line 3`."""
    cells: list[str]


class Sheet(NamedTuple):
    header: Row
    """The names of the columns after the symbols'."""
    rows: list[Row]
    """Each is a symbol, then one cell for each name."""


def is_value(cell: str) -> bool:
    return _VALUE.fullmatch(cell) is not None


def sheet_from_file(path: str | os.PathLike[str], encoding: str | None) -> Sheet:
    name = os.fspath(path)
    rows = split_rows(name, _LINE_END.split(_text(name, encoding)))
    titles = _count_titles(rows)
    if titles:
        notify(f"{name}: skipped {plural(titles, 'line')} above the features' names.")
    if len(rows) < titles + 2:
        raise PhonocoreError(
            f"{name}: there is no feature table here. "
            "It needs a line of feature names, then a line for each symbol."
        )
    header, *rows = rows[titles:]
    while not any(row.cells[0] for row in (header, *rows)):
        header, *rows = (Row(row.where, row.cells[1:]) for row in (header, *rows))
    _check_is_header(header)
    width = mode(len(row.cells) for row in rows)
    first = header.cells[0].lower()
    no_corner = first == "like" or (first not in ("", "symbol") and width == len(header.cells) + 1)
    return _sheet(Row(header.where, ["", *header.cells]) if no_corner else header, rows)


def sheet_from_frame(frame: pd.DataFrame) -> Sheet:
    import pandas as pd

    if frame.empty:
        raise PhonocoreError("the DataFrame of features is empty. Give it a row for each symbol.")
    names = [str(name).strip() for name in frame.columns]
    grid = [
        ["" if blank else _cell_text(cell) for cell, blank in zip(cells, blanks, strict=True)]
        for cells, blanks in zip(frame.to_numpy(object), frame.isna().to_numpy(), strict=True)
    ]
    in_a_column = any(name.lower() in _SYMBOL_COLUMNS for name in names) or (
        pd.api.types.is_integer_dtype(frame.index)
        and names[0].lower() not in ("like", "description")
        and not all(is_value(cells[0]) for cells in grid if cells[0])
    )
    if not in_a_column:
        names.insert(0, "")
        for cells, label, blank in zip(grid, frame.index, frame.index.isna(), strict=True):
            cells.insert(0, "" if blank else _cell_text(label))
    rows = [Row(f"the DataFrame of features, row {n}", cells) for n, cells in enumerate(grid, 1)]
    return _sheet(Row("the DataFrame of features", names), rows)


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool | np.bool_):
        return "+" if cell else "-"
    return str(cell).strip()


def _text(name: str, encoding: str | None) -> str:
    try:
        codec = webencodings.Encoding(encoding or "UTF-8", codecs.lookup(encoding or "utf-8"))
        text: str = webencodings.decode(Path(name).read_bytes(), codec, errors="strict")[0]
    except OSError as error:
        raise PhonocoreError(
            f"{name}: cannot read the feature table ({error.strerror}). Check the path."
        ) from None
    except LookupError:
        raise PhonocoreError(
            f'there is no encoding "{encoding}". Give a Python codec name, such as "latin-1".'
        ) from None
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise PhonocoreError(
            f"{name}, line {line}: this is not {error.encoding} text. Save the table as UTF-8 "
            "text, or name its encoding with FeatureTable.read(path, encoding=)."
        ) from None
    if "\0" in text:
        raise PhonocoreError(f"{name}: this is not a text file. Save the table as UTF-8 text.")
    return text


def split_rows(name: str, lines: list[str]) -> list[Row]:
    """The rows that are not blank, without their trailing empty cells."""
    filled = [line for line in lines if line.strip()]
    uses = {mark: sum(mark in line for line in filled) for mark in "\t;,"}
    delimiter = next((mark for mark in uses if 2 * uses[mark] >= len(filled)), None)
    rows = []
    for number, line in enumerate(lines, 1):
        cells = [cell.strip() for cell in _cells(line, delimiter)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(f"{name}, line {number}", cells))
    return rows


def _cells(line: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return line.split()
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)  # a quote that opens nothing is a symbol


def _count_titles(rows: list[Row]) -> int:
    """How many leading rows are too short to be the header, and are not followed by values."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    least = max(2, mode(filled or [0]) - 1)
    for titles, following in enumerate(rows[1:]):
        named_like = "like" in map(str.lower, rows[titles].cells)
        if filled[titles] >= least or named_like or _holds_values(following):
            return titles
    return 0


def _holds_values(row: Row) -> bool:
    return len(row.cells) > 1 and all(map(is_value, row.cells[1:]))


def _check_is_header(header: Row) -> None:
    corner, *names = header.cells
    # pandas names the columns of an array 0, 1, 2, ...
    counted = names == [str(n) for n in range(len(names))] and len(names) > 2
    if _holds_values(header) and corner.lower() not in ("", *_SYMBOL_COLUMNS) and not counted:
        raise PhonocoreError(
            f"{header.where}: found values where the features' names should be. "
            "Add a first line that names each column."
        )


def _sheet(header: Row, rows: list[Row]) -> Sheet:
    """Pad short rows, bring the symbols' column to the front, and leave out notes."""
    width = len(header.cells)
    for row in rows:
        if len(row.cells) > width:
            raise PhonocoreError(
                f"{row.where}: {plural(len(row.cells) - 1, 'value')} for "
                f"{plural(width - 1, 'column')}. Remove the extra cells, or name their columns."
            )
        row.cells.extend([""] * (width - len(row.cells)))
    lowered = [name.lower() for name in header.cells]
    first = next((n for n, name in enumerate(lowered) if name in _SYMBOL_COLUMNS), 0)
    notes = [n for n in range(width) if n != first and _NOTE_COLUMN.fullmatch(lowered[n])]
    for n in notes:
        notify(f'{header.where}: the column "{header.cells[n]}" is taken as notes, not features.')
    others = [n for n in range(width) if n != first and n not in notes]
    # A column with no name is padding if it is empty, or the row numbers that pandas writes.
    others = [n for n in others if lowered[n] or (n and any(row.cells[n] for row in rows))]
    return Sheet(
        Row(header.where, [header.cells[n] for n in others]),
        [Row(row.where, [row.cells[n] for n in (first, *others)]) for row in rows],
    )
