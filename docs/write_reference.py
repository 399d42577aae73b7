"""Write reference.md from the commands' help and the package's docstrings."""

import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import click

import phonocore as pc
from phonocore.cli import phonocore as commands
from phonocore.cli.options import ReadingOption

PATH = Path(__file__).with_name("reference.md")


def command(name: str, one: click.Command) -> Iterator[str]:
    context = click.Context(one)
    usage = " ".join(one.collect_usage_pieces(context)[1:])
    yield f"### phonocore {name} {usage}".strip() + f"\n\n{inspect.cleandoc(one.help or '')}\n"
    yield "| Option | |\n|---|---|"
    for option in one.params:
        if not isinstance(option, ReadingOption) and (record := option.get_help_record(context)):
            flags, text = (part.replace("|", r"\|") for part in record)
            yield f"| `{flags}` | {text.replace('  [', ' [')} |"
    yield ""


def signature(function: Any) -> str:
    parameters = inspect.signature(function).parameters.values()
    bare = [one.replace(annotation=one.empty) for one in parameters if one.name != "self"]
    return str(inspect.Signature(bare)).replace("'", '"')


def summary(thing: Any) -> str:
    return " ".join((inspect.getdoc(thing) or "").split("\n\n")[0].split())


def name(title: str, thing: Any) -> Iterator[str]:
    yield f"### {title}\n"
    if inspect.isfunction(thing) or thing is pc.Corpus:
        yield f"`{title}{signature(thing)}`\n"
    if not re.match(rf"{title}\(", text := inspect.getdoc(thing) or f"{title}("):
        yield f"{text}\n"
    if inspect.isclass(thing):
        fields = [f"`{field}`" for field in inspect.get_annotations(thing) if field[0] != "_"]
        lines = [f"- Attributes: {', '.join(fields)}."] if fields else []
        for key, member in vars(thing).items():
            if key[0] != "_" and isinstance(member, property | cached_property):
                lines.append(f"- `{key}` {summary(member)}".strip())
            elif key[0] != "_" and callable(method := getattr(thing, key)):
                lines.append(f"- `{key}{signature(method)}` {summary(method)}".strip())
        yield from [*lines, ""] if lines else ()


def page() -> str:
    lines = [
        "# Reference\n",
        "Every command that reads files, and every function with `**options`, also takes the\n"
        "[reading options](formats.md#options). A file may be `-`, for standard input.\n",
        "## Commands\n",
    ]
    for key, one in commands.commands.items():
        lines += command(key, one)
    lines.append("## Python\n")
    for key in sorted((key for key in dir(pc) if key[0] != "_"), key=str.lower):
        lines += name(key, getattr(pc, key))
    return "\n".join(lines)


if __name__ == "__main__":
    PATH.write_text(page(), "utf-8")
