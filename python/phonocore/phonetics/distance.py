"""How large a change it takes to turn one sound into another.

A step that allophones commonly take, such as lenition or place assimilation in a nasal, costs about
1. Steps that languages mostly keep for contrast, such as length or tone, cost more.
"""

import numpy as np
from numpy.typing import NDArray

from phonocore.phonetics.alphabets import to_ipa
from phonocore.phonetics.chart import LETTERS
from phonocore.phonetics.diacritics import ACCENTS, TONE_DIGITS, TONE_LETTERS
from phonocore.phonetics.distinctive import FEATURE_NAMES
from phonocore.phonetics.scales import SCALE_NAMES
from phonocore.phonetics.segments import parse
from phonocore.phonetics.spelling import sound_key
from phonocore.phonetics.table import FeatureTable

Matrix = NDArray[np.float64]
Flags = NDArray[np.bool_]

FAR = 8.0
_SUPRASEGMENTAL = frozenset(["ː", *ACCENTS, *TONE_LETTERS, *TONE_DIGITS])
_PLAIN_HEIGHTS = ("", "close", "close-mid", "open")


def is_built_in(table: FeatureTable) -> bool:
    """Whether it has the built-in columns, whatever the user added or changed."""
    return table.scale_names == SCALE_NAMES and set(FEATURE_NAMES) <= set(table.feature_names)


def distances(table: FeatureTable) -> Matrix:
    found = _Sounds(table).distances() if is_built_in(table) else _by_any_features(table)
    return np.minimum(found, FAR)


def share_letters(table: FeatureTable) -> Flags:
    """Whether two symbols differ only in diacritics other than length and tone."""
    letters = []
    for symbol in table.symbols:
        key = sound_key(to_ipa(symbol, table.alphabet or "ipa") or "")
        letters.append("".join(c for c in key if c in LETTERS or c in _SUPRASEGMENTAL) or symbol)
    numbers = np.unique(letters, return_inverse=True)[1]
    return np.equal.outer(numbers, numbers)


def markedness(ipa: str) -> float:
    """Much for each diacritic; less for an affricate, or a vowel off the corners of the chart."""
    segment = parse(ipa) or ()
    marks = [mark for phone in segment for mark in phone.marks]
    is_devoiced = "\u0325" in sound_key(ipa) and "devoiced" not in marks
    is_lesser = any(
        one.manner == "affricate" or one.height not in _PLAIN_HEIGHTS for one in segment
    )
    return 4 * (len(marks) + is_devoiced) + 2 * is_lesser


def _by_any_features(table: FeatureTable) -> Matrix:
    """Scaled so that half of all pairs are within half of FAR, as with the built-in features."""
    found = np.zeros((len(table), len(table)))
    for column in table.features().T:
        found += _apart(column) / (np.ptp(column) or 1)
    return found * (FAR / 2 / float(np.median(found) or 1))


def _apart(values: Matrix) -> Matrix:
    return np.abs(np.subtract.outer(values, values))


def _both(flags: Flags) -> Flags:
    return np.logical_and.outer(flags, flags)


def _either(flags: Flags) -> Flags:
    return np.logical_or.outer(flags, flags)


def _one_each(first: Flags, second: Flags) -> Flags:
    return np.logical_and.outer(first, second) | np.logical_and.outer(second, first)


class _Sounds:
    def __init__(self, table: FeatureTable) -> None:
        self._values = table.features()
        self._has = dict(zip(table.feature_names, self._values.T > 0, strict=True))
        self._place, self._sonority, *_, self._length = table.scales().T
        self._is_vocalic = self._sonority >= 8
        self._is_glottal = self._place >= 15
        self._is_stop = ~self._has["continuant"] & ~self._has["sonorant"]
        self._is_flapping = _one_each(self._is_stop, self._has["tap"])

    def _differ(self, *names: str) -> Flags:
        found: Flags = np.any([np.not_equal.outer(*[self._has[name]] * 2) for name in names], 0)
        return found

    def distances(self) -> Matrix:
        plus = (self._values > 0).astype(float)
        found: Matrix = (
            np.where(_both(self._is_vocalic), self._between_vowels(), self._between_others())
            + 2 * np.minimum(_apart(self._length), 1)
            + 5 * self._differ("high_tone", "low_tone", "rising_tone")
            + 2 * self._differ("diphthong")
            + 2 * (self._differ("constricted_glottis") & ~_either(self._is_glottal))
            + 1.5 * self._differ("syllabic")
            + 0.75 * (self._differ("voice") & ~self._is_flapping)
            + 0.75 * (self._differ("spread_glottis") & ~_either(self._is_glottal))
            + 0.5 * self._differ("round")
            + 0.02 * (plus @ (1 - plus.T) + (1 - plus) @ plus.T)  # whatever else differs
        )
        return found

    def _between_vowels(self) -> Matrix:
        space = np.hypot(_apart(self._sonority), _apart(self._place) / 3)
        return np.asarray(space + self._differ("round") + 0.75 * self._differ("nasal"))

    def _between_others(self) -> Matrix:
        has, place = self._has, self._place_steps()
        glide = self._is_vocalic & ~has["syllabic"]
        soft = has["continuant"] & has["voice"] & ~has["lateral"] & ~has["rhotic"]
        at_the_lips = _one_each(glide & has["round"], self._place < 3)
        hardening = np.where(at_the_lips, 0.5, place) + 1 + self._differ("strident")
        mixed = np.where(_one_each(glide, soft & ~self._is_vocalic), hardening, 5)
        return np.where(_either(self._is_vocalic), mixed, place + self._manner_steps())

    def _place_steps(self) -> Matrix:
        place = self._place
        one_articulator = (
            _both(place < 3) | _both((place >= 3) & (place <= 8.5)) | _both(place >= 7.5)
        )
        steps = np.where(one_articulator, np.minimum(_apart(place) / 2, 1.25), 3)
        # h and ʔ are what any fricative or stop leaves when it loses its place.
        loses_place = _one_each(self._is_glottal, ~self._is_glottal)
        steps = np.where(loses_place, np.where(self._differ("continuant"), 3, 1.25), steps)
        # A plain coronal nasal takes any place more readily than the others do.
        is_ready = _either((place >= 3) & (place <= 4)) & ~_either(place <= 1)
        return np.where(_both(self._has["nasal"]), np.minimum(steps, 1.75 - is_ready), steps)

    def _manner_steps(self) -> Matrix:
        opening = _apart(self._sonority)
        steps = (
            0.5 * np.minimum(opening / 2, 1)
            + 2.5 * self._differ("nasal")
            + 1.5 * self._differ("lateral")
            + 1.0 * (self._differ("rhotic") & ~self._is_flapping)
            + 1.0 * (self._differ("strident") & ~_both(self._is_stop))
            + 0.5 * (self._differ("continuant") & self._differ("sonorant"))
        )
        return np.where(_both(self._has["rhotic"]), 0.5 * np.minimum(opening, 1), steps)
