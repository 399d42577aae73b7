"""A column of frequencies, however its numbers are written."""

import re
from collections.abc import Sequence

import numpy as np

from phonocore.corpus import MAX_WEIGHT
from phonocore.errors import PhonocoreError
from phonocore.tokens import Floats

_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(\{mark}\d{{3}})+") for mark in ".,"}
_SPACES = re.compile(r"(?<=\d)[ '’\u00a0\u202f](?=\d{3})")


def parse_frequencies(
    cells: Sequence[str], lines: Sequence[int], delimiter: str | None, decimal: str | None
) -> Floats:
    if all(cell.isdecimal() and len(cell) < 18 for cell in cells):
        return np.array([int(cell) for cell in cells], np.float64)
    decimal = decimal or _decimal_mark(cells, lines, delimiter)
    grouping = "." if decimal == "," else ","
    values = np.empty(len(cells))
    for at, cell in enumerate(cells):
        whole, mark, fraction = _SPACES.sub("", cell).partition(decimal)
        if grouping in whole and _GROUPED[grouping].fullmatch(whole):
            whole = whole.replace(grouping, "")
        try:
            value = (
                np.nan if grouping in whole else float(f"{whole}{'.' if mark else ''}{fraction}")
            )
        except ValueError:
            value = np.nan
        if not 0 <= value <= MAX_WEIGHT:
            fault = (
                "is negative" if value < 0 else "is too large" if value > 0 else "is not a number"
            )
            fault = f'"{cell}" {fault}' if cell else "is empty"
            raise PhonocoreError(
                f"line {lines[at]}: the frequency {fault}. "
                'Fix the cell, or count each entry once with weighting="type" (--weighting type).'
            )
        values[at] = value
    return values


def _decimal_mark(cells: Sequence[str], lines: Sequence[int], delimiter: str | None) -> str:
    """One cell such as 3,5 or 1.234.567 settles it for the column; 1,234 alone does not."""
    doubtful = None
    for at, cell in enumerate(cells):
        marks = re.findall(r"(?<=\d)[.,](?=\d)|^[.,](?=\d)", cell)
        if len(marks) > 1 and marks[-1] == marks[0]:
            return "." if marks[0] == "," else ","
        if marks and not _GROUPED[marks[-1]].fullmatch(cell):
            return str(marks[-1])
        # Semicolons are the delimiter of places where a point groups thousands.
        if (
            marks
            and doubtful is None
            and (delimiter == ";" or (marks == [","] and delimiter != ","))
        ):
            doubtful = at
    if doubtful is not None:
        raise PhonocoreError(
            f'line {lines[doubtful]}: the frequency "{cells[doubtful]}" could be a fraction or '
            'thousands. Name the decimal mark with decimal="." or "," (--decimal).'
        )
    return "."
