"""The phonemes, laid out as the IPA's charts are."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from phonocore.allophones import Allophones
from phonocore.phonetics.alphabets import segment_of
from phonocore.phonetics.chart import LETTERS, Phone
from phonocore.phonetics.segments import nucleus

Phoneme: TypeAlias = tuple[str, ...]
"""The default, then its allophones."""

_MANNERS = (
    *("stop", "implosive", "click", "affricate", "nasal", "trill", "tap", "fricative"),
    *("lateral affricate", "lateral fricative", "approximant", "lateral"),
)
_BACKNESS = {"near-front": "front", "near-back": "back"}
_PLACES = ("bilabial", "linguo-labial", *(phone.place for phone in LETTERS.values()))
_HEIGHTS = tuple(phone.height for phone in LETTERS.values())


class Chart(NamedTuple):
    name: str
    columns: list[str]
    rows: dict[str, list[list[Phoneme]]]


def charts(found: Allophones) -> tuple[list[Chart], dict[str, list[Phoneme]]]:
    """The consonants and the vowels; and by heading, the phonemes that fit neither chart."""
    table = found._material.table
    placed: dict[bool, dict[Phoneme, Phone]] = {False: {}, True: {}}
    others = defaultdict(list)
    for default, members in found.phonemes.items():
        segment = segment_of(default, table.alphabet or "ipa") if table else None
        if segment and len(segment) == 1:
            placed[segment[0].is_vowel][members] = segment[0]
        elif segment and nucleus(segment).is_vowel:
            others["Diphthongs"].append(members)
        else:
            others["Other symbols" if table else "Symbols"].append(members)
    both = [
        _chart("Consonants", placed[False], _manner, _MANNERS),
        _chart("Vowels", placed[True], lambda phone: phone.height, _HEIGHTS),
    ]
    return [chart for chart in both if chart.rows], dict(sorted(others.items()))


def _manner(phone: Phone) -> str:
    if not phone.lateral or phone.manner == "click":
        return phone.manner
    return f"lateral {phone.manner}" if phone.is_obstruent else "lateral"


def _chart(
    name: str,
    phones: Mapping[Phoneme, Phone],
    row_of: Callable[[Phone], str],
    order: tuple[str, ...],
) -> Chart:
    cells = defaultdict(list)
    for members in sorted(phones, key=lambda m: (phones[m].voiced, phones[m].rounded, len(m[0]))):
        phone = phones[members]
        cells[row_of(phone), _BACKNESS.get(phone.place, phone.place)].append(members)
    columns = sorted({place for _, place in cells}, key=_PLACES.index)
    rows = sorted({row for row, _ in cells}, key=lambda row: (*order, row).index(row))
    return Chart(name, columns, {row: [cells[row, column] for column in columns] for row in rows})
