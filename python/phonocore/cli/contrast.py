"""`phonocore contrast` and `phonocore search`."""

import os
import sys
from functools import partial
from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit, show

_MEASURES = (
    *("minimal-pairs", "load", "segment-load", "feature-load"),
    *("predictability", "environments", "collocation", "informativity"),
)


def _files_and_symbols(arguments: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """After the first, whatever is not a file is a symbol."""
    files = 1
    while files < len(arguments) and os.path.isfile(arguments[files]):  # noqa: PTH113 - never raises
        files += 1
    return arguments[:files], arguments[files:]


@click.command(cls=options.Command)
@click.argument("arguments", nargs=-1, required=True, metavar="FILES... [A B]")
@options.output
@click.option("--measure", type=click.Choice(_MEASURES), help="One measure, in full.")
@click.option(
    "--merge", nargs=2, multiple=True, metavar="A B", help="The load of these mergers together."
)
@click.option(
    "--by", type=click.Choice(["form", "word"]), default="form", help="For minimal pairs."
)
@click.option(
    "--environment",
    "environments",
    multiple=True,
    callback=lambda ctx, param, value: value or None,
    help='For predictability, such as "_ [+high]". May be repeated.',
)
@click.option("--context", type=options.CONTEXTS, default="both", help="Or else, which neighbours.")
@options.features
@options.reading
def contrast(
    arguments: tuple[str, ...],
    output: str | None,
    as_json: bool,
    measure: str | None,
    merge: tuple[tuple[str, str], ...],
    by: Any,
    **settings: Any,
) -> None:
    """Give minimal pairs, functional load and predictability.

    For all pairs of sounds, or for A and B. With A and B, --measure minimal-pairs lists the words,
    and --measure predictability the environments.
    """
    from phonocore.contrast.summary import only
    from phonocore.counting import corpus_or_counts

    files, symbols = _files_and_symbols(arguments)
    check_output(output, files, settings["features"])
    where = {name: settings.pop(name) for name in ("environments", "context", "features")}
    source: Any = corpus_or_counts(files, settings)  # type: ignore[arg-type]
    run = {"threads": settings["threads"]}
    tables: dict[str | None, Any] = {
        None: partial(pc.contrasts, by=by, **where),
        "minimal-pairs": partial(pc.minimal_pairs, by=by),
        "load": pc.functional_load,
        "segment-load": pc.segment_load,
        "predictability": partial(pc.predictability, **where),
        "collocation": pc.collocations,
        "informativity": pc.informativity,
    }
    if merge:
        table = pc.merger_load(source, merge, **run)
    elif measure == "feature-load":
        table = pc.feature_load(source, features=where["features"], **run)
    elif measure == "environments":
        table = pc.environments(source, symbols, context=where["context"], **run)
    elif measure == "minimal-pairs" and len(symbols) == 2:
        table = pc.minimal_pair_words(source, *symbols, by=by, **run)
    elif measure == "predictability" and len(symbols) == 2:
        table = pc.predictability_by_environment(source, symbols[0], symbols[1], **where, **run)
    else:
        table = only(tables[measure](source, **run), symbols, (*source.symbols, "#"))
    emit(table, output, as_json)
    if (
        len(set(symbols)) == 2
        and not (measure or merge or output or as_json)
        and sys.stdout.isatty()
    ):
        click.echo()
        show(pc.minimal_pair_words(source, *symbols, by=by, **run), rows=15)


@click.command(cls=options.Command)
@click.argument("pattern")
@options.files
@options.output
@options.features
@options.reading
def search(
    pattern: str, files: tuple[str, ...], output: str | None, as_json: bool, **settings: Any
) -> None:
    """List the words that hold a pattern, such as "# s [stop] [+syllabic]"."""
    check_output(output, files, settings["features"])
    emit(pc.find_words(files, pattern, **settings), output, as_json)


COMMANDS = (contrast, search)
