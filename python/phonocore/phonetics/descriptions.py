"""Names of segments, in the manner of the Cross-Linguistic Transcription Systems (CLTS)."""

from phonocore.phonetics.alphabets import segment_of
from phonocore.phonetics.chart import Phone
from phonocore.phonetics.segments import Segment, nucleus


def describe(symbol: str, *, alphabet: str = "ipa") -> str | None:
    """A name such as "voiceless palatalized velar stop consonant"; None for an unknown symbol."""
    segment = segment_of(symbol, alphabet)
    return name(segment) if segment else None


def name(segment: Segment) -> str:
    parts = [" ".join(_words(phone)) for phone in segment]
    start = parts[0] if len(parts) == 1 else "from " + " to ".join(parts)
    return f"{start} {_kind(segment)}"


def class_words(segment: Segment) -> frozenset[str]:
    """The words that name its classes. A diphthong is in those of its peak."""
    peak = nucleus(segment)
    words = {*_words(peak), _kind(segment), "vowel" if peak.is_vowel else "consonant"}
    words.add("voiced" if peak.voiced else "voiceless")
    words.add("obstruent" if peak.is_obstruent else "sonorant")
    if peak.is_glide:
        words.add("glide")
    return frozenset(words)


def _kind(segment: Segment) -> str:
    if nucleus(segment).is_vowel:
        return ("vowel", "diphthong", "triphthong")[len(segment) - 1]
    return "consonant" if len(segment) == 1 else "cluster"


def _words(phone: Phone) -> list[str]:
    marks = [_repeated(mark, phone.marks.count(mark)) for mark in dict.fromkeys(phone.marks)]
    if phone.is_vowel:
        lips = "rounded" if phone.rounded else "unrounded"
        return ["voiceless"] * (not phone.voiced) + [*marks, lips, phone.height, phone.place]
    airflow = ["lateral"] * phone.lateral + ["sibilant"] * phone.sibilant
    return ["voiced" if phone.voiced else "voiceless", *marks, phone.place, *airflow, phone.manner]


def _repeated(mark: str, times: int) -> str:
    if times == 1:
        return mark
    if times == 2:
        return "ultra-long" if mark == "long" else f"doubly-{mark}"
    return f"{times}-times-{mark}"
