"""What a feature table holds: an entry for each symbol, under named columns."""

from collections.abc import Mapping
from typing import NamedTuple

from phonocore.phonetics.descriptions import class_words, name
from phonocore.phonetics.distinctive import feature_values
from phonocore.phonetics.scales import scale_values
from phonocore.phonetics.segments import Segment


class Entry(NamedTuple):
    description: str
    classes: frozenset[str]
    features: tuple[float, ...]
    scales: tuple[float, ...]


class Contents(NamedTuple):
    entries: Mapping[str, Entry]
    feature_names: tuple[str, ...]
    scale_names: tuple[str, ...]
    extends: bool = False


def built_in_entry(segment: Segment) -> Entry:
    return Entry(
        name(segment), class_words(segment), feature_values(segment), scale_values(segment)
    )
