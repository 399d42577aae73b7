"""Delimited text, workbooks and DataFrames, each as rows of text cells."""

from __future__ import annotations

import csv
import io
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from phonocore.errors import PhonocoreError

if TYPE_CHECKING:
    import pandas as pd


class Grid(NamedTuple):
    rows: list[list[str]]
    lines: Sequence[int]
    """Where each row is, for errors."""
    delimiter: str | None = None
    """None if numbers were numbers, and not somebody's way of writing them."""
    has_lists: bool = False
    """Some cells were lists of symbols."""
    is_quoted: bool = True
    sheet: str | None = None


def find_delimiter(lines: Sequence[str]) -> str | None:
    """The mark that most lines have, and have equally often."""
    lines = [line for line in lines[:200] if line.strip()]

    def fitness(mark: str) -> float:
        rows = [_cells(line, mark) for line in lines]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return (
            max(widths.values(), default=0) / len(lines) if 2 * widths.total() >= len(lines) else 0
        )

    best = max("\t;,", key=fitness) if lines else None
    return best if best and fitness(best) else None


def _cells(line: str, delimiter: str) -> list[str]:
    if '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def sample_grid(lines: Sequence[str]) -> Grid:
    delimiter = find_delimiter(lines)
    rows = [_cells(line, delimiter) if delimiter else [line] for line in lines[:200]]
    return _grid(enumerate(rows, 1), delimiter)


def text_grid(text: str, delimiter: str | None) -> Grid:
    def parse(quoting: bool) -> list[tuple[int, list[str]]]:
        reader = csv.reader(
            io.StringIO(text, newline=""),
            delimiter=delimiter or "\t",
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        rows: list[tuple[int, list[str]]] = []
        line = 1
        try:
            for row in reader:
                rows.append((line, row))
                line = reader.line_num + 1
        except csv.Error as error:
            raise PhonocoreError(f"line {line}: the row is not valid CSV ({error})") from None
        return rows

    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    if delimiter in (",", ";", " "):
        return _grid(parse(quoting=True), delimiter)
    # Between tabs a quote may be a symbol, such as X-SAMPA's stress, unless it encloses a cell.
    rows = parse(quoting=False)
    opened = (
        [cell for _, row in rows for cell in row if cell.startswith('"')] if '"' in text else []
    )
    if opened and 2 * sum(len(cell) > 2 and cell.endswith('"') for cell in opened) > len(opened):
        return _grid(parse(quoting=True), delimiter or "\t")
    return _grid(rows, delimiter or "\t")._replace(is_quoted=False)


def workbook_grids(data: bytes) -> dict[str, Grid]:
    """The sheets that are not empty."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it cannot keep
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = ([_text(cell) for cell in row] for row in sheet.iter_rows(values_only=True))
                grids[sheet.title] = _grid(enumerate(rows, 1), None)._replace(sheet=sheet.title)
    except Exception as error:  # zip, XML and openpyxl each raise their own
        raise PhonocoreError(f"this is not a readable .xlsx workbook ({error})") from error
    return {name: grid for name, grid in grids.items() if grid.rows}


def frame_grid(frame: pd.DataFrame) -> Grid:
    if frame.index.dtype.kind not in "iu":
        frame = frame.rename_axis(str(frame.index.name or "word")).reset_index(
            allow_duplicates=True
        )
    cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    has_lists = any(
        isinstance(cell, list | tuple | np.ndarray) for row in cells[:99] for cell in row
    )
    header = [] if frame.columns.dtype.kind in "iu" else [(0, [*map(str, frame.columns)])]
    rows = ([_text(cell) for cell in row] for row in cells)
    return _grid([*header, *enumerate(rows, 1)], None)._replace(has_lists=has_lists)


def _text(cell: object) -> str:
    if isinstance(cell, list | tuple | np.ndarray):
        return " ".join(map(str, cell))
    return "" if cell is None else str(cell)


def _grid(rows: Iterable[tuple[int, list[str]]], delimiter: str | None) -> Grid:
    stripped = ((line, [cell.strip() for cell in row]) for line, row in rows)
    filled = [(line, row) for line, row in stripped if any(row)]
    return Grid([row for _, row in filled], [line for line, _ in filled], delimiter)
