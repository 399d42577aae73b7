"""`phonocore report` and `phonocore demo`."""

import sys
from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit_text, show


@click.command(cls=options.Command)
@options.files
@click.option("-o", "--output", metavar="FILE", help="The page to write, such as report.html.")
@click.option("--title", help="What the page calls the corpus; the file's name by default.")
@options.judgement
@options.reading
def report(files: tuple[str, ...], output: str | None, **settings: Any) -> None:
    """Write everything about a corpus as one offline web page."""
    if output is None and sys.stdout.isatty():
        raise click.UsageError("name the page to write, as in -o report.html")
    check_output(output, files, settings["features"])
    emit_text(pc.report(files, **settings), output)


@click.command()
@click.option("-o", "--output", metavar="FILE", help="Also write the report, such as report.html.")
def demo(output: str | None) -> None:
    """Run both analyses on a bundled Spanish word list."""
    check_output(output, [str(pc.example_path())])
    click.echo("The example is a model-written list of Spanish words, transcribed by rule.")
    corpus = pc.read(pc.example_path())
    click.secho("\nAllophones (phonocore allophones FILE --rules)\n", bold=True)
    show(pc.find_allophones(corpus).rules.to_frame()[["rule", "tokens", "examples"]])
    click.secho("\nSix classes (phonocore classes FILE -n 6)\n", bold=True)
    show(pc.find_classes(corpus).to_frame(6))
    if output:
        pc.report(corpus, output, title="Spanish")
        click.echo(f"\nThe report is in {output} (phonocore report FILE -o {output}).")


COMMANDS = (report, demo)
