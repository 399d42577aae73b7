"""The IPA's letters, each as the articulation it stands for."""

from collections.abc import Iterator
from typing import NamedTuple


class Phone(NamedTuple):
    """One articulation. A vowel's manner is "vowel", and its place is its backness."""

    manner: str
    place: str
    voiced: bool = True
    height: str = ""
    rounded: bool = False
    lateral: bool = False
    sibilant: bool = False
    marks: tuple[str, ...] = ()
    """What its diacritics add, by name."""

    @property
    def is_vowel(self) -> bool:
        return self.manner == "vowel"

    @property
    def is_glide(self) -> bool:
        places = ("palatal", "labio-palatal", "velar", "labio-velar")
        central = self.manner == "approximant" and not self.lateral
        # ɣ̞ is a weakened fricative, and patterns with β̞ and ð̞.
        return central and self.place in places and "lowered" not in self.marks

    @property
    def is_obstruent(self) -> bool:
        return self.manner in ("stop", "affricate", "fricative", "implosive", "click")

    @property
    def is_syllabic(self) -> bool:
        return "non-syllabic" not in self.marks if self.is_vowel else "syllabic" in self.marks

    def marked(self, *marks: str) -> "Phone":
        return self._replace(marks=self.marks + marks)


# Each cell is the voiceless letter, then the voiced one; a dot is a gap in the chart.
_CONSONANTS = {
    "bilabial": {"stop": "pb", "nasal": ".m", "trill": ".ʙ", "fricative": "ɸβ", "implosive": "ƥɓ"},
    "labio-dental": {
        "stop": "ȹȸ",
        "nasal": ".ɱ",
        "tap": ".ⱱ",
        "fricative": "fv",
        "approximant": ".ʋ",
    },
    "dental": {"fricative": "θð", "click": "ǀ."},
    "alveolar": {
        "stop": "td",
        "nasal": ".n",
        "trill": ".r",
        "tap": ".ɾ",
        "sibilant fricative": "sz",
        "approximant": ".ɹ",
        "lateral fricative": "ɬɮ",
        "lateral approximant": ".l",
        "lateral tap": ".ɺ",
        "implosive": "ƭɗ",
        "click": "ǃ.",
        "lateral click": "ǁ.",
    },
    "post-alveolar": {"sibilant fricative": "ʃʒ"},
    "retroflex": {
        "stop": "ʈɖ",
        "nasal": ".ɳ",
        "tap": ".ɽ",
        "sibilant fricative": "ʂʐ",
        "approximant": ".ɻ",
        "lateral fricative": "ꞎ𝼅",
        "lateral approximant": ".ɭ",
        "lateral tap": ".𝼈",
        "implosive": ".ᶑ",
        "click": "𝼊.",
    },
    "alveolo-palatal": {
        "stop": "ȶȡ",
        "nasal": ".ȵ",
        "sibilant fricative": "ɕʑ",
        "lateral approximant": ".ȴ",
    },
    "palatal": {
        "stop": "cɟ",
        "nasal": ".ɲ",
        "fricative": "çʝ",
        "approximant": ".j",
        "lateral fricative": "𝼆.",
        "lateral approximant": ".ʎ",
        "implosive": "ƈʄ",
        "click": "ǂ.",
    },
    "labio-palatal": {"approximant": ".ɥ"},
    "palatal-velar": {"fricative": "ɧ."},
    "velar": {
        "stop": "kɡ",
        "nasal": ".ŋ",
        "fricative": "xɣ",
        "approximant": ".ɰ",
        "lateral fricative": "𝼄.",
        "lateral approximant": ".ʟ",
        "implosive": "ƙɠ",
    },
    "labio-velar": {"fricative": "ʍ.", "approximant": ".w"},
    "uvular": {"stop": "qɢ", "nasal": ".ɴ", "trill": ".ʀ", "fricative": "χʁ", "implosive": "ʠʛ"},
    "pharyngeal": {"fricative": "ħʕ"},
    "epiglottal": {"stop": "ʡ.", "fricative": "ʜʢ"},
    "glottal": {"stop": "ʔ.", "fricative": "hɦ"},
}

# Each cell is the unrounded letter, then the rounded one.
_VOWELS = {
    "close": {"front": "iy", "central": "ɨʉ", "back": "ɯu"},
    "near-close": {"near-front": "ɪʏ", "central": "ᵻᵿ", "near-back": ".ʊ"},
    "close-mid": {"front": "eø", "central": "ɘɵ", "back": "ɤo"},
    "mid": {"front": "ᴇ.", "central": "ə."},
    "open-mid": {"front": "ɛœ", "central": "ɜɞ", "back": "ʌɔ"},
    "near-open": {"front": "æ.", "central": "ɐ."},
    "open": {"front": "aɶ", "central": "ᴀ.", "back": "ɑɒ"},
}


def _cell(letters: str) -> Iterator[tuple[str, bool]]:
    return ((letter, bool(side)) for side, letter in enumerate(letters) if letter != ".")


def _letters() -> Iterator[tuple[str, Phone]]:
    for place, column in _CONSONANTS.items():
        for row, cell in column.items():
            kind, _, manner = row.rpartition(" ")
            rounded = place in ("labio-palatal", "labio-velar")
            lateral, sibilant = kind == "lateral", kind == "sibilant"
            for letter, voiced in _cell(cell):
                yield letter, Phone(manner, place, voiced, "", rounded, lateral, sibilant)
    yield "ʘ", Phone("click", "bilabial", voiced=False)
    for height, line in _VOWELS.items():
        for backness, cell in line.items():
            for letter, rounded in _cell(cell):
                yield letter, Phone("vowel", backness, height=height, rounded=rounded)
    # The apical vowels of Chinese linguistics.
    for cell, marks in (("ɿʮ", ("apical",)), ("ʅʯ", ("apical", "rhotacized"))):
        for letter, rounded in _cell(cell):
            yield letter, Phone("vowel", "central", height="close", rounded=rounded, marks=marks)


LETTERS = dict(_letters())
