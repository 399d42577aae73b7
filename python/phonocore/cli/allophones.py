"""`phonocore allophones` and `phonocore divergence`."""

from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit

_BETWEEN = {"on": True, "literal": "literal", "off": False}


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("--method", type=click.Choice(["kl"]), default="kl", help="The paper's method.")
@click.option("--all", "show_all", is_flag=True, help="Every pair, with the stage that dropped it.")
@options.features
@click.option("--context", type=options.CONTEXTS, help="One context, in place of either side.")
@click.option("--z", type=float, default=1.0, help="The Z-score to exceed: 1, or -inf for none.")
@click.option(
    "--default",
    type=click.Choice(["entropy", "frequency"]),
    default="entropy",
    help="What makes one of a pair the default; entropy is the paper's.",
)
@click.option("--reliability/--no-reliability", default=True, help="The Ψ filter.")
@click.option(
    "--between",
    type=click.Choice(list(_BETWEEN)),
    default="on",
    callback=lambda ctx, param, value: _BETWEEN[value],
    help="The filter against a segment that lies between the two.",
)
@click.option("--assimilation/--no-assimilation", default=True, help="The filter of that name.")
@options.smoothing
@options.reading
def allophones(
    files: tuple[str, ...], output: str | None, as_json: bool, show_all: bool, **settings: Any
) -> None:
    """Find the sounds that are variants of one phoneme."""
    check_output(output, files, settings["features"])
    found = pc.find_allophones(files, **settings)
    emit(found.candidates if show_all else found.pairs, output, as_json)


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("--context", type=options.CONTEXTS, default="following", show_default=True)
@options.smoothing
@options.reading
def divergence(files: tuple[str, ...], output: str | None, as_json: bool, **settings: Any) -> None:
    """Give KL and Ψ for every pair of symbols."""
    check_output(output, files)
    found = pc.pairwise_divergence(files, **settings)
    emit(found.to_frame(), output, as_json, lambda ax: pc.plot_divergence(found, ax))


COMMANDS = (allophones, divergence)
