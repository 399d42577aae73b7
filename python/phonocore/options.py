"""The options for reading, which `read`, `count` and every analysis take alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from phonocore.errors import check_choice

Weighting: TypeAlias = Literal["type", "token"]
Rewriting: TypeAlias = Mapping[str, str | Sequence[str]] | Literal["kassel-zue"]


class ReadOptions(TypedDict, total=False):
    """docs/formats.md says what each does. None is the same as leaving an option out."""

    format: str | None
    encoding: str | None
    threads: int | None
    # Which part of a file to read.
    column: str | int | None
    word_column: str | int | None
    frequency_column: str | int | None
    decimal: Literal[".", ","] | None
    sheet: str | None
    language: str | None
    tier: str | None
    speakers: str | Iterable[str] | None
    # How to take its tokens.
    spaced: bool | None
    multigraphs: Iterable[str] | None
    pauses: Iterable[str] | None
    stress: bool | None
    tones: bool | None
    # What to do with the corpus, in this order.
    weighting: Weighting | None
    variants: Literal["all", "first"] | None
    min_frequency: float | None
    rewrite: Rewriting | None
    project: str | Iterable[str] | None
    word_boundaries: bool | None
    collapse_repeats: bool | None
    sample: int | None
    seed: int | None


def checked(options: ReadOptions) -> ReadOptions:
    for name in options.keys() - ReadOptions.__optional_keys__:
        known = ", ".join(ReadOptions.__annotations__)
        raise TypeError(f"unexpected keyword argument {name!r}. Reading takes: {known}")
    check_choice("weighting", options.get("weighting"), [None, "type", "token"])
    check_choice("variants", options.get("variants"), [None, "all", "first"])
    check_choice("decimal", options.get("decimal"), [None, ".", ","])
    options = options.copy()
    for key in ("speakers", "multigraphs", "pauses"):  # each is used once for every file
        names: Any = options.get(key)
        if names is not None:
            options[key] = [
                *filter(None, map(str.strip, names.split(",") if isinstance(names, str) else names))
            ]
    return options
