"""Reading one IPA segment: its letters, their marks, and the ways in which letters join."""

import re
from functools import lru_cache

from phonocore.phonetics.chart import LETTERS, Phone
from phonocore.phonetics.diacritics import (
    TONE_DIGITS,
    TONE_LETTERS,
    TONE_NUMBERS,
    name_after,
    name_before,
    pitches,
)
from phonocore.phonetics.spelling import untie

Segment = tuple[Phone, ...]
"""One phone, or the two or three of a diphthong or of a tied cluster."""

_MOST_LETTERS = 4  # ŋ͡mɡ͡b
_MOST_CHARACTERS = 32
_TONE_OR_CHARACTER = re.compile(f"([{TONE_LETTERS}{TONE_DIGITS}]+)|(.)", re.DOTALL)

# The places of closure that go with each place of release; the first is the usual spelling.
_CLOSURES = {
    "labio-dental": ("bilabial", "labio-dental"),
    "dental": ("alveolar",),
    "post-alveolar": ("alveolar", "retroflex"),
    "retroflex": ("retroflex", "alveolar"),
    "alveolo-palatal": ("alveolar", "alveolo-palatal", "palatal"),
    "palatal": ("palatal", "alveolar"),
    "labio-velar": ("labio-velar", "velar", "bilabial"),
    "uvular": ("uvular", "velar"),
}


def is_segment(token: str) -> bool:
    """Whether a token is one IPA segment, be it a diphthong, an affricate or a complex stop."""
    return parse(token) is not None


@lru_cache(maxsize=8192)
def parse(symbol: str) -> Segment | None:
    """The segment that an IPA symbol spells; None if any part of it is not understood."""
    if len(symbol) > _MOST_CHARACTERS:
        return None
    text, ties = untie(symbol)
    letters = _split(text)
    if not letters or len(letters) > _MOST_LETTERS:
        return None
    if joined := _join(letters):
        letters = [joined]
    elif not (_is_diphthong(letters) or _is_tied_cluster(letters, ties)):
        return None
    return tuple(map(_apply_marks, letters)) if all(map(_can_bear_marks, letters)) else None


def nucleus(segment: Segment) -> Phone:
    """The part that stands for the whole: a diphthong's peak, or the end of a cluster."""
    vowels = [phone for phone in segment if phone.is_vowel]
    peaks = [vowel for vowel in vowels if vowel.is_syllabic] or vowels
    if len(peaks) == 3 and "close" in peaks[0].height and peaks[1].height != "close":
        return peaks[1]
    return peaks[0] if peaks else segment[-1]


def _split(text: str) -> list[Phone] | None:
    """Each letter with the names of its marks."""
    letters: list[Phone] = []
    leading: list[str] = []
    for tone, character in _TONE_OR_CHARACTER.findall(text):
        if character in LETTERS:
            letters.append(LETTERS[character].marked(*leading))
            leading = []
        elif not letters:
            if tone or not (name := name_before(character)):
                return None
            leading.append(name)
        else:
            name = f"with-tone-{tone.translate(TONE_NUMBERS)}" if tone else name_after(character)
            if not name:
                return None
            letters[-1] = letters[-1].marked(name)
    return letters


def _join(letters: list[Phone]) -> Phone | None:
    """The one phone that the letters spell together, if there is one."""
    if len(letters) == 1:
        return letters[0]
    for cut in range(1, len(letters)):
        first, second = _join(letters[:cut]), _join(letters[cut:])
        if first and second and (pair := _join_pair(first, second)):
            return pair
    return None


def _join_pair(first: Phone, second: Phone) -> Phone | None:
    if "geminate" in first.marks + second.marks or (first.is_syllabic and not first.is_vowel):
        return None
    both = second.marked(*(mark for mark in first.marks if mark not in second.marks))
    if first._replace(marks=()) == second._replace(marks=()):
        # Two vowels with different marks (aa̯, áà) are a diphthong.
        return None if first.is_vowel and first != second else both.marked("geminate")
    if first.manner not in ("stop", "nasal") or "pre-nasalized" in second.marks:
        return None
    if second.manner == "click" and first.place in ("velar", "uvular"):
        marks = ["nasalized"] * (first.manner == "nasal") + ["uvular"] * (first.place == "uvular")
        return both._replace(voiced=first.voiced).marked(*marks)
    alike = first.voiced == second.voiced
    if (first.place, second.place) == ("velar", "bilabial") and first.manner == second.manner:
        return both._replace(place="labio-velar") if alike else None
    closures = _CLOSURES.get(second.place, (second.place,))
    if first.place not in closures:
        return None
    if first.place != closures[0]:
        both = both.marked(f"with-{first.place}-closure")
    if first.manner == "nasal":
        # ns and mf are clusters far more often than they are single sounds.
        fits = second.is_obstruent and (second.voiced or second.manner != "fricative")
        return both.marked("pre-nasalized") if fits else None
    if alike and second.manner == "fricative":
        return both._replace(manner="affricate")
    return both.marked("geminate") if alike and second.manner == "affricate" else None


def _is_diphthong(letters: list[Phone]) -> bool:
    shape = "".join("V" if one.is_vowel else "G" if one.is_glide else "C" for one in letters)
    return shape in ("VV", "VG", "GV", "VVV", "GVV", "VVG", "GVG")


def _is_tied_cluster(letters: list[Phone], ties: int) -> bool:
    return ties >= len(letters) - 1 and not any(letter.is_vowel for letter in letters)


def _can_bear_marks(letter: Phone) -> bool:
    """False for what only looks like IPA: š, ć and ñ are not s, c and n with a tone or a tilde."""
    if letter.is_vowel:
        return "ejective" not in letter.marks
    if letter == LETTERS["n"].marked("nasalized"):
        return False
    accented = any(mark.endswith("-tone") and pitches(mark) for mark in letter.marks)
    return not (accented and letter.is_obstruent and not letter.is_syllabic)


def _apply_marks(phone: Phone) -> Phone:
    """Let the marks that change voicing, place or manner do so."""
    kept: list[str] = []
    for mark in phone.marks:
        phone, name = _apply(phone, mark)
        if name:
            kept.append(name)
    return phone._replace(marks=tuple(kept))


def _apply(phone: Phone, mark: str) -> tuple[Phone, str | None]:
    """The changed phone, and the name still needed to tell it from a plain letter (b̥ from p)."""
    match mark:
        case "devoiced" if phone.voiced:
            return phone._replace(voiced=False), mark if phone.is_obstruent else None
        case "revoiced" if not phone.voiced:
            return phone._replace(voiced=True), mark
        case "dentalized" if phone.place == "alveolar":
            return phone._replace(place="dental"), None
        case "dentalized" if phone.place == "bilabial":
            return phone._replace(place="labio-dental"), mark
        case "linguo-labial" if phone.place in ("bilabial", "dental", "alveolar"):
            return phone._replace(place=mark), None
        case "lowered" if phone.manner == "fricative" and phone.voiced and not phone.sibilant:
            return phone._replace(manner="approximant"), mark
        case "raised" if phone.manner == "approximant":
            return phone._replace(manner="fricative"), mark
        case "with-[ɡ]-onset" if phone.manner == "click":
            return phone._replace(voiced=True), None
        case "pre-nasalized" if phone.manner == "click":
            return phone._replace(voiced=True), "nasalized"
        case "devoiced" | "revoiced":
            return phone, f"extra-{mark}"
        case "lowered" if phone.manner == "approximant":
            return phone, "extra-lowered"
        case "raised" if phone.manner == "fricative":
            return phone, "extra-raised"
    return phone, mark
