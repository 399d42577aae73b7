"""`phonocore demo`."""

import click

import phonocore as pc
from phonocore.cli.output import show


@click.command()
def demo() -> None:
    """Run both analyses on a bundled Spanish word list."""
    click.echo("The example is a model-written list of Spanish words, transcribed by rule.")
    corpus = pc.read(pc.example_path())
    click.secho("\nAllophones (phonocore allophones FILE)\n", bold=True)
    show(pc.find_allophones(corpus).pairs)
    click.secho("\nSix classes (phonocore classes FILE -n 6)\n", bold=True)
    show(pc.find_classes(corpus).to_frame(6))


COMMANDS = (demo,)
