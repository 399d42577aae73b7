"""`phonocore classes`."""

from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("-n", "--classes", "number", type=int, help="Cut the tree into so many classes.")
@click.option("--pie", type=float, help="Cut it into the fewest that extract this percentage.")
@click.option("--order", type=int, default=3, show_default=True, help="2: pairs. 3: triplets.")
@click.option(
    "--position",
    "positions",
    type=int,
    multiple=True,
    callback=lambda ctx, param, value: value or None,
    help="Use classes only at this position of the window, from 0. May be repeated.",
)
@click.option("--boundaries", is_flag=True, help="Take in the windows at the edges.")
@options.reading
def classes(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    number: int | None,
    pie: float | None,
    **settings: Any,
) -> None:
    """Find the sounds that pattern together.

    Without a cut, each row splits one class in two, and gives the percentage of information
    extracted (PIE) by the classes so far.
    """
    check_output(output, files)
    emit(pc.find_classes(files, **settings).to_frame(number, pie=pie), output, as_json)


COMMANDS = (classes,)
