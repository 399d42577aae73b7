"""Distinctive features: +1, -1, or 0 where a feature does not apply."""

from phonocore.phonetics.chart import LETTERS, Phone
from phonocore.phonetics.diacritics import pitches, raised_letter
from phonocore.phonetics.segments import Segment, nucleus

FEATURE_NAMES = (
    *("syllabic", "consonantal", "sonorant", "continuant", "delayed_release", "approximant"),
    *("nasal", "lateral", "strident", "tap", "trill", "rhotic", "click", "unreleased"),
    *("voice", "spread_glottis", "constricted_glottis", "fortis"),
    *("labial", "round", "labiodental", "coronal", "anterior", "distributed"),
    *("dorsal", "high", "low", "front", "back", "tense", "reduced", "pharyngeal"),
    *("long", "diphthong", "onglide", "front_glide", "back_glide"),
    *("stress", "high_tone", "low_tone", "rising_tone"),
)

_Values = dict[str, bool]
"""The features that apply to a segment."""


def _values(text: str) -> _Values:
    return {term[1:]: term[0] == "+" for term in text.split()}


_PALATAL = "+dorsal +high -low +front -back"
_VELAR = "+dorsal +high -low -front +back"
_UVULAR = "+dorsal -high -low -front +back"
_ROUND = "+labial +round"

_UNMARKED = _values(
    "-labial -round -coronal -dorsal -pharyngeal -spread_glottis -constricted_glottis -fortis "
    "-unreleased -long -diphthong -stress"
)

_PLACES = {
    "bilabial": "+labial -labiodental",
    "linguo-labial": "+labial -labiodental +coronal +anterior -distributed",
    "labio-dental": "+labial +labiodental",
    "dental": "+coronal +anterior +distributed",
    "alveolar": "+coronal +anterior -distributed",
    "post-alveolar": "+coronal -anterior +distributed",
    "retroflex": "+coronal -anterior -distributed",
    "alveolo-palatal": f"+coronal +anterior +distributed {_PALATAL}",
    "palatal": f"+coronal -anterior +distributed {_PALATAL}",
    "labio-palatal": f"+labial -labiodental {_PALATAL}",
    "palatal-velar": f"+coronal -anterior +distributed {_VELAR}",
    "velar": _VELAR,
    "labio-velar": f"+labial -labiodental {_VELAR}",
    "uvular": _UVULAR,
    "pharyngeal": "+pharyngeal -high +low -front +back",
    "epiglottal": "+pharyngeal -high +low -front +back +constricted_glottis",
    "glottal": "-consonantal",
}

_MARKS = {
    "palatalized": _PALATAL,
    "labio-palatalized": f"{_PALATAL} {_ROUND}",
    "velarized": _VELAR,
    "velarized-or-pharyngealized": _VELAR,
    "uvularized": f"{_UVULAR} +pharyngeal",
    "uvular": _UVULAR,
    "pharyngealized": "+pharyngeal",
    "retracted-tongue-root": "+pharyngeal",
    "advanced-tongue-root": "+tense",
    "labialized": _ROUND,
    "pre-labialized": _ROUND,
    "with-lip-rounding": _ROUND,
    "more-rounded": _ROUND,
    "compressed": "+labial -round",
    "nasalized": "+nasal",
    "pre-nasalized": "+nasal",
    "with-nasal-release": "+nasal",
    "denasalized": "-nasal",
    "with-lateral-release": "+lateral",
    "aspirated": "+spread_glottis",
    "pre-aspirated": "+spread_glottis",
    "breathy": "+spread_glottis",
    "breathy-aspirated": "+spread_glottis",
    "pre-breathy-aspirated": "+spread_glottis",
    "creaky": "+constricted_glottis",
    "ejective": "+constricted_glottis",
    "glottalized": "+constricted_glottis",
    "pre-glottalized": "+constricted_glottis",
    "strong": "+fortis",
    "rhotacized": "+rhotic",
    "unreleased": "+unreleased",
    "ultra-short": "+reduced",
    "long": "+long",
    "mid-long": "+long",
    "geminate": "+long",
    "primary-stressed": "+stress",
    "secondary-stressed": "+stress",
}
_CORONAL_MARKS = {"apical": "-distributed", "laminal": "+distributed", "retracted": "-anterior"}
# A vowel's own height and backness outrank those of a secondary articulation.
_TONGUE_BODY = ("high", "low", "front", "back")
# Written on any part of a diphthong, these hold for all of it.
_SHARED = ("long", "nasal", "stress", "rhotic", "spread_glottis", "constricted_glottis")


def feature_values(segment: Segment) -> tuple[int, ...]:
    """One value for each of FEATURE_NAMES. A diphthong has its peak's, and its glide's position."""
    peak = nucleus(segment)
    values = _of_phone(peak)
    if len(segment) > 1:
        parts = [_of_phone(phone) for phone in segment]
        values |= {name: any(part[name] for part in parts) for name in _SHARED}
        if peak.is_vowel:
            glide = parts[0] if segment[-1] is peak else parts[-1]
            values["diphthong"], values["onglide"] = True, segment[0] is not peak
            values["front_glide"], values["back_glide"] = glide["front"], glide["back"]
        elif values["continuant"] and not parts[0]["continuant"]:
            values |= _values("-continuant -sonorant -approximant +consonantal +delayed_release")
            values["voice"] = parts[0]["voice"]
    tune = [pitch for phone in segment for mark in phone.marks for pitch in pitches(mark)]
    if tune:
        values["high_tone"], values["low_tone"] = max(tune) > 3, min(tune) < 3
        values["rising_tone"] = tune[-1] > tune[0]
    return tuple((1 if values[name] else -1) if name in values else 0 for name in FEATURE_NAMES)


def _of_phone(phone: Phone) -> _Values:
    values = _UNMARKED | _manner(phone)
    own = _vowel(phone) if phone.is_vowel else _consonant(phone)
    values |= own
    for mark in phone.marks:
        values |= _values(_MARKS.get(mark, ""))
        if values["coronal"]:
            values |= _values(_CORONAL_MARKS.get(mark, ""))
        release = raised_letter(mark, "release")
        if release and phone.manner == "stop" and LETTERS[release].manner == "fricative":
            values["delayed_release"] = True
    if phone.is_vowel:
        values |= {name: own[name] for name in _TONGUE_BODY}
    return values


def _manner(phone: Phone) -> _Values:
    manner = phone.manner
    fricative_trill = manner == "trill" and "raised" in phone.marks  # Czech r̝
    sonorant = not (phone.is_obstruent or fricative_trill)
    values = {
        "syllabic": phone.is_syllabic,
        "consonantal": not (phone.is_vowel or (manner == "approximant" and not phone.lateral)),
        "sonorant": sonorant,
        "continuant": manner in ("vowel", "approximant", "fricative", "trill", "tap"),
        "approximant": sonorant and manner != "nasal",
        "nasal": manner == "nasal",
        "lateral": phone.lateral,
        "strident": phone.sibilant,
        "tap": manner == "tap",
        "trill": manner == "trill",
        "click": manner == "click",
        "rhotic": False,
        "voice": phone.voiced,
        "round": phone.rounded,
    }
    if not sonorant:
        values["delayed_release"] = manner in ("affricate", "fricative", "trill")
    return values


def _vowel(phone: Phone) -> _Values:
    central = "centralized" in phone.marks
    return {
        "labial": phone.rounded,
        "dorsal": True,
        "high": phone.height in ("close", "near-close"),
        "low": phone.height in ("open", "near-open"),
        # The letter a is mostly used for a central vowel, and seldom patterns with i and e.
        "front": phone.place.endswith("front") and phone.height != "open" and not central,
        "back": phone.place.endswith("back") and not central,
        "tense": phone.height in ("close", "close-mid", "open"),
        "reduced": (phone.height, phone.place) == ("mid", "central"),
    }


def _consonant(phone: Phone) -> _Values:
    values = _values(_PLACES[phone.place])
    if phone.is_glide:
        values = {name: values[name] for name in values.keys() - {"anterior", "distributed"}}
        values |= _values("-coronal +tense")  # as i and u, but for syllabicity
    elif phone.manner == "approximant":
        # Liquids and weakened fricatives pattern with consonants, not with glides.
        values.setdefault("consonantal", True)
    if phone.manner == "implosive" or (phone.place, phone.manner) == ("glottal", "stop"):
        values["constricted_glottis"] = True
    elif phone.place == "glottal":
        values["spread_glottis"] = True
    if phone.place == "velar" and "advanced" in phone.marks:
        values |= _values(_PALATAL)
    values["rhotic"] = _is_rhotic(phone)
    return values


def _is_rhotic(phone: Phone) -> bool:
    if phone.lateral or phone.sibilant:
        return False
    if phone.manner in ("trill", "tap"):
        return phone.place not in ("bilabial", "labio-dental")
    if phone.manner not in ("approximant", "fricative"):
        return False
    if phone.place == "uvular":
        return phone.voiced or "devoiced" in phone.marks
    return phone.place in ("alveolar", "retroflex")
