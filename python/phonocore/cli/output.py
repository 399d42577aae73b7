"""Where a command's result goes, and in what form."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from phonocore.atomic import replacing
from phonocore.cli.progress_bar import clear_bar
from phonocore.errors import PhonocoreError
from phonocore.exports.tables import write_json, write_table, write_tsv

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from phonocore.corpus import Corpus

_TERMINAL_ROWS = 500
_PLOTS = (".svg", ".png", ".pdf")


def check_output(output: str | None, inputs: Sequence[str], *others: str | None) -> None:
    """Before any work is done: the output can be written, and is none of the inputs."""
    from phonocore.readers.paths import check_not_input

    if output is not None and output != "-":
        check_not_input(output, inputs, *others)


def emit_text(text: str, output: str | None) -> None:
    clear_bar()
    if output is None or output == "-":
        return print(text)
    if (suffix := Path(output).suffix.lower()) in (".csv", ".xlsx", ".docx", *_PLOTS):
        raise PhonocoreError(f"{output}: this result cannot be written as {suffix}")
    with replacing(output) as file:
        file.write(f"{text}\n".encode())
    return None


def emit_corpus(corpus: Corpus, output: str | None) -> None:
    from phonocore.exports.corpora import write_corpus, write_lines

    clear_bar()
    if output is None or output == "-":
        return write_lines(corpus, sys.stdout.buffer)
    return write_corpus(corpus, output)


def emit(
    table: pd.DataFrame,
    output: str | None = None,
    as_json: bool = False,
    plot: Callable[[Axes], object] | None = None,
) -> None:
    clear_bar()
    if output is not None and output != "-":
        if plot and Path(output).suffix.lower() in _PLOTS:
            from phonocore.plots.canvas import save_plot

            return save_plot(plot, output)
        if not as_json:
            return write_table(table, output)
        with replacing(output) as file:
            return write_json(table, file)
    if sys.stdout.isatty() and not as_json:
        return show(table)
    sys.stdout.flush()
    return (write_json if as_json else write_tsv)(table, sys.stdout.buffer)


def show(table: pd.DataFrame, rows: int = _TERMINAL_ROWS) -> None:
    """For reading: rounded, aligned, and without the columns that say nothing."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    clear_bar()
    head = table.head(rows)
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    columns = []
    for name, column in head.items():
        values = column.tolist()
        if values and all(value == "" or (value is True and name == "kept") for value in values):
            continue
        grid.add_column(
            Text(str(name)),
            justify="right" if column.dtype.kind in "iuf" else "left",
            overflow="fold",
        )
        columns.append([Text(_readable(value)) for value in values])
    for row in zip(*columns, strict=True):
        grid.add_row(*row)
    console = Console(highlight=False)
    console.print(grid)
    if len(table) > len(head):
        console.print(f"... and {len(table) - len(head):,} more rows: use -o FILE, or a pipe.")
    elif len(table) == 0:
        console.print("(none)")


def _readable(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return (
            "" if value != value else f"{value:.2g}" if 0 < abs(value) < 0.01 else f"{value:,.2f}"
        )
    if isinstance(value, int):
        return f"{value:,}"
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value))
