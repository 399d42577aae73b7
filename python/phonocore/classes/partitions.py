"""From classes as callers give them to a class number for each symbol."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

import numpy as np

from phonocore.atomic import StrPath
from phonocore.errors import PhonocoreError, check_choice
from phonocore.notices import notify, some_of
from phonocore.phonetics import FeatureSource, feature_table
from phonocore.source import open_source
from phonocore.spellings import find_symbol
from phonocore.tokens import Indices

ClassSource: TypeAlias = StrPath | Iterable[Iterable[str]] | Mapping[str, Iterable[str]]

# The first that fits. Affricates count as strong fricatives, and h as a weak one.
_MANNERS = {
    "vowels": ("vowel",),
    "nasals": ("+sonorant", "+nasal", "-continuant"),
    "semivowels": ("+sonorant",),
    "strong fricatives": ("+strident",),
    "stops": ("-continuant",),
    "weak fricatives": (),
}


def manner_classes(
    symbols: Iterable[str], *, features: FeatureSource = "auto"
) -> dict[str, tuple[str, ...]]:
    """The six broad classes of Shipman and Zue, by name."""
    symbols = tuple(symbols)
    table = feature_table(symbols, features)
    if not table.natural_class("vowel") and not table.natural_class("consonant"):
        raise PhonocoreError(
            f"manner classes need the built-in features, which {some_of(symbols, 4)} lack here. "
            "Give classes of your own (--class)."
        )
    left = set(symbols)
    classes = {}
    for name, terms in _MANNERS.items():
        classes[name] = tuple(symbol for symbol in table.natural_class(*terms) if symbol in left)
        left -= set(classes[name])
    return classes


def class_numbers(
    symbols: tuple[str, ...], classes: ClassSource, features: FeatureSource
) -> Indices:
    if isinstance(classes, os.PathLike):
        classes = _read_classes(classes)
    if isinstance(classes, str):
        check_choice("classes, if not a list of groups of symbols,", classes, ["manner"])
        classes = manner_classes(symbols, features=features)
    if not isinstance(classes, Iterable):
        raise PhonocoreError(f"classes are groups of symbols, as from tree.cut(6), not {classes!r}")
    index = {symbol: i for i, symbol in enumerate(symbols)}
    numbers = -1 - np.arange(len(symbols))
    absent = []
    for number, group in enumerate(classes.values() if isinstance(classes, Mapping) else classes):
        for symbol in _members(group, index, features):
            if (at := find_symbol(symbol, index)) is None:
                absent.append(str(symbol))
            elif 0 <= numbers[at] != number:
                raise PhonocoreError(f"{symbol} is in two classes, and may be in only one")
            else:
                numbers[at] = number
    if absent and numbers.max(initial=-1) < 0:
        raise PhonocoreError(
            f"none of the classes' symbols ({some_of(absent, 4)}) is among the corpus's "
            f"({some_of(symbols, 4)})"
        )
    if absent:
        notify(f"In a class but not in the corpus: {some_of(absent)}.")
    if unlisted := [symbols[i] for i in np.flatnonzero(numbers < 0)]:
        notify(f"In no class, so each is a class of its own: {some_of(unlisted)}.")
    return numbers


def _read_classes(path: StrPath) -> list[str]:
    """A class on each line, or the table that `phonocore classes -n` writes."""
    with open_source(os.fspath(path), None) as file:
        lines = [line.strip() for line in file.read_text().splitlines() if line.strip()]
        if not lines:
            raise file.error("there are no classes in it")
        if lines[0].split("\t")[:2] == ["class", "symbols"]:
            return [line.partition("\t")[2].partition("\t")[0] for line in lines[1:]]
    return lines


def _members(group: Iterable[str], index: dict[str, int], features: FeatureSource) -> Iterable[str]:
    if not isinstance(group, str):
        return group if isinstance(group, Iterable) else [group]
    if group in index:
        return [group]
    if group.startswith("["):
        terms = group.strip("[] ").replace(",", " ").split()
        return feature_table(index, features).natural_class(*terms)
    if all(letter in index for letter in group):  # "aeiou"
        return group
    return [one if one in index else one.strip(",") for one in group.split()]
