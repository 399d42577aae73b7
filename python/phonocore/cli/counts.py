"""`phonocore count` and `phonocore merge`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit
from phonocore.exports.tables import WRITERS

_shared = options.together(
    options.files,
    click.option(
        "-o",
        "--output",
        metavar="FILE",
        help="Save the counts, as NAME.counts; or the table, as .tsv, .csv, .json or .xlsx.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Give JSON."),
    click.option("--ngrams", is_flag=True, help="List the n-grams, in place of the inventory."),
    options.features,
)


def _saves_counts(output: str | None, as_json: bool, ngrams: bool) -> bool:
    is_table = output in (None, "-") or Path(output or "").suffix.lower() in WRITERS
    return not (is_table or as_json or ngrams)


def _deliver(
    counts: pc.Counts, output: str | None, as_json: bool, ngrams: bool, features: str | None
) -> None:
    if output and _saves_counts(output, as_json, ngrams):
        counts.save(output)
    else:
        emit(
            counts.to_frame() if ngrams else pc.inventory(counts, features=features),
            output,
            as_json,
        )


@click.command(cls=options.Command)
@_shared
@click.option("--order", type=int, help="The longest n-gram, from 1 to 8; 3 by default.")
@options.scheduler
@options.reading
def count(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    ngrams: bool,
    features: str | None,
    order: int | None,
    **settings: Any,
) -> None:
    """Show a corpus's inventory, or save its n-gram counts.

    The inventory gives each symbol's count and description, and marks likely typos.
    """
    check_output(output, files, features)
    if order is None:
        order = 3 if ngrams or _saves_counts(output, as_json, ngrams) else 1
    _deliver(pc.count(files, order=order, **settings), output, as_json, ngrams, features)


@click.command(cls=options.Command)
@_shared
@click.option("--order", type=int, help="Lower all the counts to this order first.")
def merge(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    ngrams: bool,
    features: str | None,
    order: int | None,
) -> None:
    """Add up saved counts."""
    from phonocore.readers.paths import expand

    check_output(output, files, features)
    parts = (pc.Counts.load(name) for name in expand(files, []))
    total = pc.Counts.sum(part if order is None else part.shortened(order) for part in parts)
    _deliver(total, output, as_json, ngrams, features)


COMMANDS = (count, merge)
