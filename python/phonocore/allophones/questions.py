"""What a rule may ask about a token's surroundings, and how each question is written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phonocore.allophones.surroundings import AFTER, BEFORE, SECOND, SYLLABLE, VOWEL
from phonocore.phonetics import FeatureTable
from phonocore.rules.syntax import Sounds
from phonocore.tokens import Flags

_SHORT_NAMES: dict[tuple[str, ...], tuple[str, ...]] = {
    (): ("C", "V"),
    ("+syllabic",): ("V",),
    ("-syllabic",): ("C",),
}


class Question(NamedTuple):
    column: int
    answers: Flags
    """For each value of the column."""
    pattern: tuple[Sounds, ...]
    """Outwards from the token."""


def vowels_of(symbols: tuple[str, ...], table: FeatureTable | None) -> Flags:
    """Those that make a syllable. A user's table may call the feature syllabic, syll or syl."""
    names = (
        [name for name in table.feature_names if name.lower().startswith("syl")] if table else []
    )
    vowels = set(table.natural_class(f"+{names[0]}") if table and names else ())
    return np.array([symbol in vowels for symbol in symbols], bool)


def questions(
    symbols: tuple[str, ...],
    classes: Mapping[tuple[str, ...], Flags],
    singles: Flags,
    *,
    is_wide: bool,
) -> list[Question]:
    """About the neighbours' classes, and `singles` by name; if wide, also about syllables."""
    sounds = {Sounds((symbols[i],)): np.arange(len(symbols)) == i for i in np.flatnonzero(singles)}
    named = {flags.tobytes() for flags in sounds.values()}
    for terms, flags in classes.items():
        if flags.tobytes() not in named:
            short = _SHORT_NAMES.get(terms)
            is_short = short and set(short).isdisjoint(symbols) and ("+syllabic",) in classes
            sounds[Sounds(short) if short and is_short else Sounds(classes=(terms,))] = flags
    found: list[Question] = []
    for side in (AFTER, BEFORE):
        found += _about_a_neighbour(side, sounds, len(symbols))
        if is_wide and ("+syllabic",) in classes and ("-syllabic",) in classes:
            found += _about_syllables(side, sounds, classes["+syllabic",], classes["-syllabic",])
    return found


def neighbour_answers(members: Flags, edge: str = "") -> Flags:
    """Over the symbols and the utterance's end, then the same across a word's edge."""
    answers = np.zeros((2, len(members) + 1), bool)
    answers[:, :-1] = members
    answers[1] |= edge == "#"
    answers[:, -1] = bool(edge)
    return answers.ravel()


def _about_a_neighbour(
    column: int, sounds: Mapping[Sounds, Flags], size: int
) -> Iterator[Question]:
    for edge in (Sounds(edge="#"), Sounds(edge="##")):
        yield Question(column, neighbour_answers(np.zeros(size, bool), edge.edge), (edge,))
    for one, members in sounds.items():
        yield Question(column, neighbour_answers(members), (one,))


def _about_syllables(
    side: int, sounds: Mapping[Sounds, Flags], vowels: Flags, consonants: Flags
) -> Iterator[Question]:
    name_of = {members.tobytes(): one for one, members in sounds.items()}
    vowel, consonant = name_of[vowels.tobytes()], name_of[consonants.tobytes()]
    onset, edge = replace(consonant, repeat="*"), Sounds(edge="#")
    coda = neighbour_answers(consonants, "#")
    yield Question(side, coda, (replace(consonant, edge="#"),))
    yield Question(side + SECOND, coda, (replace(consonant, edge="#"),))
    yield Question(side + SECOND, neighbour_answers(vowels), (vowel,))
    yield Question(side + SECOND, neighbour_answers(np.zeros_like(vowels), "#"), (edge,))
    values: NDArray[np.int64] = np.arange(len(coda))
    yield Question(side + SYLLABLE, values & 1 > 0, (onset, edge))
    yield Question(side + SYLLABLE, values & 2 > 0, (onset, vowel, onset, edge))
    for one, members in sounds.items():
        if not (members & ~vowels).any():
            yield Question(side + VOWEL, neighbour_answers(members), (onset, one))
