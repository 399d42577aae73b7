"""`phonocore allophones` and `phonocore divergence`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

import phonocore as pc
from phonocore.cli import options
from phonocore.cli.output import check_output, emit, emit_corpus, emit_text
from phonocore.notices import notify

_BETWEEN = {"on": True, "literal": "literal", "off": False}


@click.command(cls=options.Command)
@options.files
@options.output
@click.option("--all", "show_all", is_flag=True, help="Every pair, with why it was dropped.")
@click.option("--phonemes", is_flag=True, help="Each phoneme with its members.")
@click.option("--rules", is_flag=True, help="Where each allophone occurs.")
@click.option("--explain", nargs=2, metavar="A B", help="Why two sounds are joined or kept apart.")
@click.option("--phonemicize", is_flag=True, help="The corpus itself, written in phonemes.")
@click.option("--key", metavar="FILE", help="Score the result against phones and their phonemes.")
@options.judgement
@click.option("--context", type=options.CONTEXTS, help="kl: one context, in place of either side.")
@click.option(
    "--z", type=float, default=1.0, help="kl: the Z-score to exceed: 1, or -inf for none."
)
@click.option(
    "--default",
    type=click.Choice(["entropy", "frequency"]),
    default="entropy",
    help="kl: what makes one of a pair the default; entropy is the paper's.",
)
@click.option("--reliability/--no-reliability", default=True, help="kl: the Ψ filter.")
@click.option(
    "--between",
    type=click.Choice(list(_BETWEEN)),
    default="on",
    callback=lambda ctx, param, value: _BETWEEN[value],
    help="kl: the filter against a segment that lies between the two.",
)
@click.option("--assimilation/--no-assimilation", default=True, help="kl: the filter of that name.")
@options.smoothing
@options.reading
def allophones(
    files: tuple[str, ...],
    output: str | None,
    as_json: bool,
    show_all: bool,
    phonemes: bool,
    rules: bool,
    explain: tuple[str, str] | None,
    phonemicize: bool,
    key: str | None,
    **settings: Any,
) -> None:
    """Find the sounds that are variants of one phoneme."""
    if sum(map(bool, (show_all, phonemes, rules, explain, phonemicize, key))) > 1:
        raise click.UsageError(
            "give only one of --all, --phonemes, --rules, --explain, --phonemicize and --key"
        )
    check_output(output, files, settings["features"], key)
    found = pc.find_allophones(files, **settings)
    if explain:
        text = found.explain(*explain)
        emit_text(
            json.dumps({"explanation": text}, ensure_ascii=False) if as_json else text, output
        )
    elif phonemicize:
        _emit_phonemes(found, files, output, settings)
    elif key:
        emit(pc.score(found, key).to_frame(), output, as_json)
    elif rules:
        emit(found.rules.to_frame(), output, as_json)
    elif phonemes:
        emit(found.to_frame(), output, as_json)
    else:
        table = found.candidates if show_all else found.pairs
        emit(table, output, as_json, lambda ax: pc.plot_pairs(found, ax))


def _emit_phonemes(
    found: "pc.Allophones", files: tuple[str, ...], output: str | None, settings: dict[str, Any]
) -> None:
    """In the input's own format where that can be done, and otherwise as spaced text."""
    from phonocore.exports.corpora import compressing
    from phonocore.exports.respelling import CannotRespellError, phonemicized
    from phonocore.options import ReadOptions
    from phonocore.source import suffix_of

    reading: Any = {name: settings.get(name) for name in ReadOptions.__annotations__}
    suffixes = {suffix_of(files[0]), suffix_of(output or files[0])}
    is_converted = len(suffixes) > 1 and suffixes & {".csv", ".json", ".xlsx"}
    is_binary = suffixes == {".xlsx"} and output is None
    cause = "the input is not one file"
    if is_converted or is_binary:
        cause = "the output is not in the input's format"
    elif len(files) == 1 and Path(files[0]).is_file():
        try:
            data = phonemicized(found, files[0], reading)
        except CannotRespellError as error:
            cause = str(error)
        else:
            piped = nullcontext(sys.stdout.buffer)
            with piped if output in (None, "-") else compressing(output) as file:
                file.write(data)
            return
    notify(f"Writing only the words, spaced transcriptions and frequencies, since {cause}.")
    emit_corpus(found.phonemicize(found._material.corpus or files), output)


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
