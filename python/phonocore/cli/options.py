"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeAlias

import click

Decorator: TypeAlias = Callable[[Any], Any]


class ReadingOption(click.Option):
    """Listed under a heading of its own."""


class Command(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, is_reading in (("Options", False), ("Reading", True)):
            options = [
                p for p in self.get_params(ctx) if isinstance(p, ReadingOption) == is_reading
            ]
            if records := [record for p in options if (record := p.get_help_record(ctx))]:
                with formatter.section(heading):
                    formatter.write_dl(records)


def together(*decorators: Decorator) -> Decorator:
    def decorate(function: Any) -> Any:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _reading(*names: str, help: str, **settings: Any) -> Decorator:
    return click.option(*names, cls=ReadingOption, help=help, **{"default": None, **settings})


def _mapping(
    ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str] | str:
    if pairs == ("kassel-zue",):
        return pairs[0]
    for pair in pairs:
        if "=" not in pair[1:]:
            raise click.BadParameter(f'"{pair}" is not of the form OLD=NEW')
    return {pair[:cut].strip(): pair[cut + 1 :] for pair in pairs for cut in [pair.index("=", 1)]}


def none_or(ctx: click.Context, param: click.Parameter, value: str) -> str | None:
    return None if value.lower() == "none" else value


files = click.argument("files", nargs=-1, required=True)

output = together(
    click.option(
        "-o",
        "--output",
        metavar="FILE",
        help="Write a .tsv, .csv, .json or .xlsx file; or any plot, as .svg, .png or .pdf.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Give JSON."),
)

features = click.option(
    "--features",
    default="auto",
    callback=none_or,
    metavar="TABLE",
    help="A feature table's path, or auto, none, ipa, arpabet, timit or xsampa.",
)

judgement = together(
    click.option(
        "--method",
        type=click.Choice(["evidence", "kl"]),
        default="evidence",
        help="kl is the method of Le Calvez et al.",
    ),
    click.option("--threshold", type=float, help="The probability that joins two sounds; 0.25."),
    click.option("--same", nargs=2, multiple=True, metavar="A B", help="Make B an allophone of A."),
    click.option("--distinct", nargs=2, multiple=True, metavar="A B", help="Keep A and B apart."),
    click.option("--spelling/--no-spelling", default=True, help="Weigh the headwords' spelling."),
    features,
)


def _connect(ctx: click.Context, param: click.Parameter, address: str | None) -> object:
    if address is None:
        return None
    try:
        from distributed import Client
    except ImportError:
        raise click.BadParameter("it needs Dask: install phonocore with its dask extra") from None
    try:
        client = ctx.with_resource(Client(address))  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise click.BadParameter(f"no scheduler answers at {address} ({error})") from None
    return client.get_executor(pure=False)


scheduler = click.option(
    "--scheduler",
    "executor",
    callback=_connect,
    metavar="ADDRESS",
    help="Share the work among the workers of this Dask scheduler.",
)

smoothing = click.option(
    "--smoothing", type=float, default=1.0, show_default=True, help="Added to every count."
)

CONTEXTS = click.Choice(["preceding", "following", "both"])

reading = together(
    _reading("--format", metavar="NAME", help="Such as text, lexicon, table, textgrid or ctm."),
    _reading("--encoding", metavar="NAME", help="If the file is not UTF-8, such as latin-1."),
    _reading("--column", metavar="NAME", help="A table's transcriptions: a name, or 1, 2, ..."),
    _reading("--word-column", metavar="NAME", help="A table's words."),
    _reading("--frequency-column", metavar="NAME", help="A table's frequencies."),
    _reading("--decimal", type=click.Choice([".", ","]), help="The frequencies' decimal mark."),
    _reading("--sheet", metavar="NAME", help="A workbook's sheet."),
    _reading("--language", metavar="ID", help="One language of a CLDF table."),
    _reading("--tier", metavar="NAME", help="A TextGrid's tier, or pho or mod in CHAT."),
    _reading("--speakers", metavar="LIST", help="Only these speakers, such as CHI,MOT."),
    _reading("--spaced/--unspaced", help="Whether spaces stand between segments or words."),
    _reading("--multigraphs", metavar="LIST", help="Letters that make one segment, such as ts,dz."),
    _reading(
        "--pauses", metavar="LIST", help="Labels of pauses, in place of sil, sp and the like."
    ),
    _reading("--stress", is_flag=True, help="Keep stress in the symbols."),
    _reading("--tones", is_flag=True, help="Keep tone letters in the symbols."),
    _reading(
        "--weighting", type=click.Choice(["type", "token"]), help="Once each, or by frequency."
    ),
    _reading("--variants", type=click.Choice(["all", "first"]), help="Which pronunciations."),
    _reading("--min-frequency", type=float, metavar="N", help="Leave out rarer words."),
    _reading(
        "--rewrite",
        multiple=True,
        callback=_mapping,
        metavar="OLD=NEW",
        help='Replace a symbol, as in "AY=AA IY". May be repeated. Or kassel-zue, a preset.',
    ),
    _reading(
        "--project", metavar="TIER", help='Keep only vowels, consonants, "[+nasal]", "a i u".'
    ),
    _reading("--word-boundaries", is_flag=True, help="Let no context cross a word break."),
    _reading("--collapse-repeats", is_flag=True, help="Count a run of one symbol once."),
    _reading("--sample", type=int, metavar="N", help="Use so many sequences, drawn at random."),
    _reading(
        "--seed", type=int, metavar="N", help="For whatever is drawn at random; 0 by default."
    ),
    _reading("--threads", type=int, metavar="N", help="All usable cores by default."),
)
