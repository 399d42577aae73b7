"""The commands about classes: `classes`, `pie`, `features`, `cohorts`, `compare`, `acoustic`."""

from pathlib import Path
from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit, emit_text

_EXPORTS = {".nwk": "newick", ".newick": "newick", ".hed": "htk", ".yaml": "mfa", ".yml": "mfa"}

_windows = options.together(
    click.option("--order", type=int, default=3, show_default=True, help="2: pairs. 3: triplets."),
    click.option(
        "--position",
        "positions",
        type=int,
        multiple=True,
        callback=lambda ctx, param, value: value or None,
        help="Use classes only at this position of the window, from 0. May be repeated.",
    ),
    click.option("--boundaries", is_flag=True, help="Take in the windows at the edges."),
)
_vectors = click.option(
    "--vectors", metavar="TABLE", help="A row of numbers for each symbol, as from `acoustic`."
)
_partition = options.together(
    click.option(
        "--class",
        "groups",
        multiple=True,
        metavar="SYMBOLS",
        help='One class, as "p t k" or "[+nasal]". May be repeated.',
    ),
    click.option(
        "--classes",
        "-n",
        "scheme",
        metavar="N|FILE",
        help="So many classes of the corpus's own tree, or a file with a class on each line. "
        "By default, the six manner classes.",
    ),
    options.features,
)


def _chosen(source: Any, groups: tuple[str, ...], scheme: str | None, **tree: Any) -> Any:
    if groups and scheme:
        raise click.UsageError("give --class or --classes, not both")
    if scheme is None or scheme == "manner":
        return groups or "manner"
    if scheme.isdecimal():
        return pc.find_classes(source, **tree).cut(int(scheme))
    return Path(scheme)


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("-n", "--classes", "number", type=int, help="Cut the tree into so many classes.")
@click.option("--pie", type=float, help="Cut it into the fewest that extract this percentage.")
@click.option(
    "--export",
    type=click.Choice(["newick", "linkage", "paths", "kaldi", "htk", "mfa"]),
    help="Write the classes for another tool. -o NAME.nwk, .hed or .yaml implies it.",
)
@_vectors
@_windows
@options.reading
def classes(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    number: int | None,
    pie: float | None,
    export: str | None,
    vectors: str | None,
    **settings: Any,
) -> None:
    """Find the sounds that pattern together.

    Without a cut, each row splits one class in two, and gives the percentage of information
    extracted (PIE) by the classes so far. With --vectors, the tree is by those and not by context.
    """
    check_output(output, files, vectors)
    tree = (
        pc.acoustic_classes(files, vectors, **settings)
        if vectors
        else pc.find_classes(files, **settings)
    )
    if export := export or _EXPORTS.get(Path(output or "").suffix.lower()):
        return emit_text(
            pc.export_classes(tree, export, number, pie=pie).removesuffix("\n"), output
        )
    table = tree.to_frame(number, pie=pie)
    cut = None if number is None and pie is None else len(table)
    return emit(table, output, as_json, lambda ax: pc.plot_tree(tree, ax, classes=cut))


@click.command(cls=options.Command)
@options.files
@options.output
@_partition
@_windows
@options.reading
def pie(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    groups: tuple[str, ...],
    scheme: str | None,
    features: str | None,
    **settings: Any,
) -> None:
    """Give the percentage of information that some classes extract."""
    import pandas as pd

    check_output(output, files, scheme, features)
    window = {name: settings.pop(name) for name in ("order", "positions", "boundaries")}
    counts = pc.count(files, order=window["order"], **settings)
    chosen = _chosen(counts, groups, scheme, **window)
    value = pc.pie(counts, chosen, features=features or "auto", **window)
    emit(pd.DataFrame({"pie": [value]}), output, as_json)


@click.command(cls=options.Command)
@options.files
@options.output
@options.features
@_windows
@options.reading
def features(files: tuple[str, ...], output: str | None, as_json: bool, **settings: Any) -> None:
    """Rank distinctive features by the information that they add."""
    check_output(output, files, settings["features"])
    ranking = pc.rank_features(files, **settings)
    emit(ranking, output, as_json, lambda ax: pc.plot_features(ranking, ax))


@click.command(cls=options.Command)
@options.files
@options.output
@_partition
@options.reading
def cohorts(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    groups: tuple[str, ...],
    scheme: str | None,
    features: str | None,
    **settings: Any,
) -> None:
    """Measure how well some classes tell words apart."""
    check_output(output, files, scheme, features)
    corpus, threads = pc.read(files, **settings), settings["threads"]
    chosen = _chosen(corpus, groups, scheme, threads=threads)
    found = pc.cohorts(corpus, chosen, features=features or "auto", threads=threads)
    emit(found.to_frame(), output, as_json)


@click.command(cls=options.Command)
@options.files
@options.output
@_vectors
@options.features
@click.option("--hierarchies", default=1000, show_default=True, help="How many random ones.")
@click.option(
    "--measure", default="pie", metavar="COLUMN", help="What a plot shows; pie by default."
)
@_windows
@options.reading
def compare(
    files: tuple[str, ...], output: str | None, as_json: bool, measure: str, **settings: Any
) -> None:
    """Compare five ways of forming classes, by PIE and by cohorts."""
    check_output(output, files, settings["features"], settings["vectors"])
    table = pc.compare_classes(files, **settings)
    emit(table, output, as_json, lambda ax: pc.plot_comparison(table, ax, measure=measure))


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("--audio", metavar="PATH", help="The WAV files' folder, if not the alignments'.")
@click.option("--bands", default=40, show_default=True, help="How many mel bands.")
@options.reading
def acoustic(files: tuple[str, ...], output: str | None, as_json: bool, **settings: Any) -> None:
    """Give each phone's mean spectrum, from alignments and WAV files."""
    check_output(output, files, settings["audio"])
    emit(pc.acoustic_vectors(files, **settings).reset_index(), output, as_json)


COMMANDS = (classes, pie, features, cohorts, compare, acoustic)
