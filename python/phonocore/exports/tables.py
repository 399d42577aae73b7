"""Any table as TSV, CSV, JSON or a workbook."""

from __future__ import annotations

import csv
import io
import json
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from phonocore.atomic import StrPath, replacing
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError

if TYPE_CHECKING:
    import pandas as pd

_BATCH = 20_000
_WORKBOOK_ROWS = 1_048_575


def _batches(table: pd.DataFrame) -> Iterator[list[tuple[Any, ...]]]:
    """Rows of plain Python values, with None for what is missing."""
    for start in range(0, len(table), _BATCH):
        columns = [column.tolist() for _, column in table.iloc[start : start + _BATCH].items()]
        yield list(zip(*([None if x != x else x for x in one] for one in columns), strict=True))


def write_tsv(table: pd.DataFrame, file: BinaryIO) -> None:
    """Exact: nothing is quoted, and a tab or line end inside a cell becomes a space."""

    def line(row: tuple[Any, ...]) -> str:
        cells = ["" if cell is None else str(cell) for cell in row]
        text = "\t".join(cells)
        if text.count("\t") >= len(cells) or "\n" in text or "\r" in text:
            text = "\t".join(" ".join(cell.split()) for cell in cells)
        return text + "\n"

    file.write(line(tuple(table.columns)).encode())
    for rows in _batches(table):
        file.write("".join(map(line, rows)).encode())


def write_csv(table: pd.DataFrame, file: BinaryIO) -> None:
    """For spreadsheets: a byte-order mark, and an apostrophe before what looks like a formula."""

    def guarded(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith((*"=+-@\t\r",)) else cell

    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(map(guarded, table.columns))
    for rows in _batches(table):
        writer.writerows(map(guarded, row) for row in rows)
    text.detach()


def write_json(table: pd.DataFrame, file: BinaryIO) -> None:
    """A list of objects, one a line."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    separator = "[\n"
    for rows in _batches(table):
        finite = ([None if cell in (math.inf, -math.inf) else cell for cell in row] for row in rows)
        objects = (encode(dict(zip(table.columns, row, strict=True))) for row in finite)
        file.write((separator + ",\n".join(objects)).encode())
        separator = ",\n"
    file.write(b"\n]\n" if len(table) else b"[]\n")


def write_xlsx(table: pd.DataFrame, file: BinaryIO) -> None:
    """Text goes into text cells, whatever it looks like."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    if len(table) > _WORKBOOK_ROWS:
        raise PhonocoreError(f"{len(table):,} rows do not fit in a worksheet. Write a .tsv file.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("phonocore")
    sheet.freeze_panes = "A2"

    def as_cell(value: object) -> object:
        if not isinstance(value, str):
            return str(value) if value in (math.inf, -math.inf) else value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    sheet.append([as_cell(name) for name in table.columns])
    for rows in _batches(table):
        for row in rows:
            sheet.append([as_cell(value) for value in row])
    book.save(file)


WRITERS: dict[str, Callable[[pd.DataFrame, BinaryIO], None]] = {
    ".tsv": write_tsv,
    ".txt": write_tsv,
    ".csv": write_csv,
    ".json": write_json,
    ".xlsx": write_xlsx,
}


def write_table(table: pd.DataFrame | Displayed, path: StrPath) -> None:
    """Save a DataFrame, or a result's `to_frame()`, in the format that the extension names."""
    if isinstance(table, Displayed):
        table = table.to_frame()
    suffix = Path(path).suffix.lower() or ".tsv"
    if suffix not in WRITERS:
        raise PhonocoreError(f"{path}: a table is saved as one of {', '.join(WRITERS)}")
    with replacing(path) as file:
        WRITERS[suffix](table, file)
