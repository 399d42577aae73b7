"""The six scales of Le Calvez, Peperkamp and Dupoux, on which eqs. 5 and 6 run.

A diacritic moves only the scale that it is about, and by less than the step to the next letter.
So eq. 5 finds no plain letter between k and kʲ, and eq. 6 judges l̥ on its voicing alone.
"""

from phonocore.phonetics.chart import Phone
from phonocore.phonetics.segments import Segment, nucleus

SCALE_NAMES = ("place", "sonority", "voicing", "nasality", "rounding", "length")

# Vowels lie where the tongue's body is, so that j and i, or k and u, share a place.
_PLACE = {
    "bilabial": 1,
    "linguo-labial": 1.5,
    "labio-dental": 2,
    "dental": 3,
    "alveolar": 4,
    "post-alveolar": 5,
    "retroflex": 6,
    "alveolo-palatal": 7,
    **dict.fromkeys(("palatal", "labio-palatal", "front"), 8),
    "near-front": 9,
    **dict.fromkeys(("central", "palatal-velar"), 10),
    "near-back": 11,
    **dict.fromkeys(("velar", "labio-velar", "back"), 12),
    "uvular": 13,
    "pharyngeal": 14,
    "epiglottal": 14.5,
    "glottal": 15,
}

# The place towards which a mark draws its segment, and how far.
_PULL = {
    "palatalized": ("palatal", 0.5),
    "labio-palatalized": ("palatal", 0.5),
    "velarized": ("velar", 0.5),
    "velarized-or-pharyngealized": ("velar", 0.5),
    "uvularized": ("uvular", 0.5),
    "pharyngealized": ("pharyngeal", 0.5),
    "rhotacized": ("retroflex", 0.5),
    "centralized": ("central", 0.75),
    "mid-centralized": ("central", 0.5),
    "advanced": ("bilabial", 0.25),
    "retracted": ("glottal", 0.25),
    "advanced-tongue-root": ("palatal", 0.25),
    "retracted-tongue-root": ("pharyngeal", 0.25),
}

# Voice has a scale of its own and is not counted again here. If it were, then wherever d stood,
# eq. 5 or eq. 6 would refuse the paper's own example, s → z before a voiced stop.
_MANNER = {
    **dict.fromkeys(("stop", "implosive", "click"), 1),
    "affricate": 2,
    "fricative": 3,
    "nasal": 5,
    "trill": 6.5,
    "tap": 7,
    "approximant": 7.5,
}
_LATERAL, _GLIDE = 6, 8
_HEIGHT = {
    "close": 9,
    "near-close": 9.5,
    "close-mid": 10,
    "mid": 10.5,
    "open-mid": 11,
    "near-open": 11.5,
    "open": 12,
}
_OPENING = {"raised": -0.25, "extra-raised": -0.25, "lowered": 0.25, "extra-lowered": 0.25}

_ROUNDING = {
    **dict.fromkeys(("labialized", "labio-palatalized", "with-lip-rounding"), 1.0),
    **dict.fromkeys(("more-rounded", "pre-labialized"), 0.5),
    **dict.fromkeys(("less-rounded", "with-spread-lips"), -0.5),
}
_PARTLY_NASAL = frozenset(("pre-nasalized", "with-nasal-release", "denasalized"))
_LENGTH = {"long": 1, "geminate": 1, "mid-long": 0.5, "ultra-short": -0.5}


def scale_values(segment: Segment) -> tuple[float, ...]:
    """A diphthong takes the mean of its parts, its peak counted twice, and their summed length."""
    length = sum(_LENGTH.get(mark, 0) for phone in segment for mark in phone.marks)
    parts = [_five_scales(phone) for phone in segment]
    if len(parts) == 1:
        return (*parts[0], length)
    parts.append(_five_scales(nucleus(segment)))
    return (*(sum(scale) / len(parts) for scale in zip(*parts, strict=True)), length)


def _five_scales(phone: Phone) -> tuple[float, ...]:
    return _place(phone), _sonority(phone), float(phone.voiced), _nasality(phone), _rounding(phone)


def _towards(value: float, target: float, step: float) -> float:
    return value + max(-step, min(step, target - value))


def _place(phone: Phone) -> float:
    place: float = _PLACE[phone.place]
    if (phone.height, phone.place) == ("open", "front"):
        place = _PLACE["near-front"]  # the front edge of the vowel space slants back
    if phone.place == "labio-velar" and not phone.rounded:
        place -= 0.5  # k͡p closes the lips without rounding them
    for mark in phone.marks:
        if mark in _PULL:
            target, step = _PULL[mark]
            place = _towards(place, _PLACE[target], step)
    return place


def _sonority(phone: Phone) -> float:
    shift = sum(_OPENING.get(mark, 0) for mark in phone.marks)
    if phone.is_vowel:
        height = _HEIGHT[phone.height] + shift
        if "mid-centralized" in phone.marks:
            height = _towards(height, _HEIGHT["mid"], 0.25)
        height = min(height, _HEIGHT["open"])
        return height if phone.is_syllabic else _GLIDE + (height - _HEIGHT["close"]) / 4
    sonority = _MANNER[phone.manner]
    if phone.manner == "approximant" and phone.lateral:
        sonority = _LATERAL
    elif phone.is_glide:
        sonority = _GLIDE
    if phone.manner == "approximant" and "lowered" in phone.marks:
        return _MANNER["approximant"]  # β̞ ð̞ ɣ̞: the mark has done its work, and they are one series
    return max(1, sonority + shift + 0.5 * phone.is_syllabic)


def _nasality(phone: Phone) -> float:
    if not _PARTLY_NASAL.isdisjoint(phone.marks):
        return 0.5
    return float(phone.manner == "nasal" or "nasalized" in phone.marks)


def _rounding(phone: Phone) -> float:
    if "compressed" in phone.marks:
        return 0.5
    return min(1, max(0, phone.rounded + sum(_ROUNDING.get(mark, 0) for mark in phone.marks)))
