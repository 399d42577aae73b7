"""Making corpora whose phonemes are known: `rules`, `split`, `simulate` and `sweep`."""

from __future__ import annotations

from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit, emit_corpus

_corpus_output = options.together(
    click.option("-o", "--output", metavar="FILE", help="Write the corpus to a file."),
    click.option("--key", metavar="FILE", help="Write the answer key, for `allophones --key`."),
)
_language = options.together(
    click.option("--segments", default=60, show_default=True, help="Before the rules."),
    click.option("--ratio", default=1000.0, show_default=True, help="Highest to lowest frequency."),
    click.option(
        "--context-share",
        default=0.5,
        show_default=True,
        help="Of the segments that trigger a rule.",
    ),
    click.option(
        "--shared/--no-shared", default=True, help="Whether rules may share an allophone."
    ),
    click.option("--noise", default=0.0, show_default=True, help="How often a rule goes wrong."),
    click.option("--seed", default=0, show_default=True),
)


def size(text: str) -> int:
    """A whole number, also as 1e7 or 10,000."""
    number = float(str(text).replace(",", ""))
    if not number.is_integer():
        raise ValueError(f"{text} is not a whole number")
    return int(number)


def _check_outputs(
    output: str | None, key: str | None, files: tuple[str, ...], *others: str | None
) -> None:
    if key is not None and key == (output or "-"):
        raise click.UsageError("the corpus and the key need a file each")
    for path in (output, key):
        check_output(path, files, *others)


def _deliver(corpus: pc.Corpus, output: str | None, key: str | None) -> None:
    if key:
        pc.write_key(corpus, key)
    emit_corpus(corpus, output)


@click.command(cls=options.Command)
@options.files
@_corpus_output
@click.option(
    "-r", "--rule", "given", multiple=True, help='Such as "n -> ŋ / _ [velar]". May be repeated.'
)
@click.option("--rules", "path", metavar="FILE", help="A file with a rule on each line.")
@options.features
@options.reading
def rules(
    files: tuple[str, ...],
    output: str | None,
    key: str | None,
    given: tuple[str, ...],
    path: str | None,
    **settings: Any,
) -> None:
    """Apply allophonic rules to a corpus."""
    from pathlib import Path

    if not given and not path:
        raise click.UsageError("give a --rule, or a file of --rules")
    _check_outputs(output, key, files, path, settings["features"])
    parsed = pc.parse_rules(given) + (pc.parse_rules(Path(path)) if path else ())
    _deliver(pc.apply_rules(files, parsed, **settings), output, key)


@click.command(cls=options.Command)
@options.files
@_corpus_output
@click.option("--into", type=int, required=True, help="How many variants each phoneme gets.")
@click.option("--context", type=click.Choice(["preceding", "following"]), default="following")
@click.option("--opaque", is_flag=True, help="Name the variants by shuffled numbers.")
@options.reading
def split(files: tuple[str, ...], output: str | None, key: str | None, **settings: Any) -> None:
    """Split each phoneme into made-up variants, by context."""
    _check_outputs(output, key, files)
    _deliver(pc.split_phonemes(files, **settings), output, key)


@click.command()
@_corpus_output
@click.option("--tokens", type=size, default=100_000, show_default=True, help="The corpus's size.")
@click.option("--rules", default=10, show_default=True, help="How many.")
@click.option("--utterance-length", type=int, help="By default there is one long utterance.")
@_language
def simulate(
    output: str | None, key: str | None, tokens: int, utterance_length: int | None, **settings: Any
) -> None:
    """Make up a language, and a corpus of it.

    With -o NAME.counts only the counts are kept, so the corpus may be of any size.
    """
    _check_outputs(output, key, ())
    language = pc.artificial_language(**settings)
    if output and output.endswith(".counts"):
        language.counts(tokens, order=3, utterance_length=utterance_length).save(output)
    else:
        emit_corpus(language.corpus(tokens, utterance_length=utterance_length), output)
    if key:
        pc.write_key(language.key, key)


@click.command()
@options.output
@click.option(
    "--tokens", type=size, multiple=True, default=[100_000], help="A size. May be repeated."
)
@click.option("--rules", type=int, multiple=True, default=[10], help="How many. May be repeated.")
@click.option("--corpora", default=20, show_default=True, help="For each size and number of rules.")
@_language
@click.option("--threads", type=int, metavar="N", help="All usable cores by default.")
@options.scheduler
def sweep(output: str | None, as_json: bool, **settings: Any) -> None:
    """Rank the true pairs by KL in many made-up languages."""
    check_output(output, ())
    ranks = pc.sweep(**settings)
    emit(ranks, output, as_json, lambda ax: pc.plot_ranks(ranks, ax))


COMMANDS = (rules, split, simulate, sweep)
