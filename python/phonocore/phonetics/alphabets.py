"""Which alphabet an inventory is written in, and the way from each alphabet to IPA."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, get_args

from phonocore.errors import PhonocoreError
from phonocore.phonetics.arpabet import VOWELS, from_arpabet, from_timit
from phonocore.phonetics.segments import Segment, parse
from phonocore.phonetics.xsampa import from_xsampa

Alphabet = Literal["ipa", "arpabet", "timit", "xsampa"]
ALPHABETS: tuple[Alphabet, ...] = get_args(Alphabet)

_CONVERTERS: dict[str, Callable[[str], str | None]] = {
    "ipa": str,
    "arpabet": from_arpabet,
    "timit": from_timit,
    "xsampa": from_xsampa,
}

# Pauses, noises and boundaries say nothing about the alphabet around them.
_NOT_SPEECH = re.compile(r"(?i:sil[be]?|sp|spn|nsn|pau|epi|h#|brth|unk)|<.+>|\[.+\]|\+.+\+|[#|]|")
# Numbered symbols (a1, u_7, 17) are tones, variants or units, though X-SAMPA could read some.
_NUMBERED = re.compile(r"[A-Za-z]+_?[1-57-9]|\d\d+")
# Where these occur, y and j have their English values, not the IPA's.
_ROMANIZED = frozenset(("sh", "ch", "zh", "ng", "ny", "ky", "gy", "ry"))
# The share of an inventory that an alphabet must read. X-SAMPA reads almost any ASCII.
_LEAST_SHARE: dict[Alphabet, float] = {"ipa": 0.5, "arpabet": 0.65, "timit": 0.65, "xsampa": 0.75}
_SAMPLE = 1000


def check_alphabet(name: str) -> Alphabet:
    for alphabet in ALPHABETS:
        if alphabet == name.lower().replace("-", ""):
            return alphabet
    raise PhonocoreError(f'there is no alphabet "{name}". Choose one of {", ".join(ALPHABETS)}.')


@lru_cache(maxsize=16384)
def to_ipa(symbol: str, alphabet: str) -> str | None:
    """The symbol in IPA, in NFC; None unless it is one segment of that alphabet."""
    ipa = _CONVERTERS[check_alphabet(alphabet)](symbol)
    return unicodedata.normalize("NFC", ipa) if ipa and parse(ipa) else None


@lru_cache(maxsize=16384)
def segment_of(symbol: str, alphabet: str) -> Segment | None:
    ipa = _CONVERTERS[check_alphabet(alphabet)](symbol)
    return parse(ipa) if ipa else None


def guess_alphabet(symbols: Iterable[str]) -> Alphabet | None:
    """The alphabet that reads most of an inventory; None for speech units or an unknown one."""
    inventory = sorted(set(symbols))
    sample = inventory[:: len(inventory) // _SAMPLE + 1]
    sample = [symbol for symbol in sample if not _NOT_SPEECH.fullmatch(symbol)]
    if 2 * sum(symbol.isdigit() for symbol in sample) >= len(sample):
        return None
    read = {alphabet: _readable(sample, alphabet) for alphabet in ALPHABETS}
    # Of equals the first wins. IPA could read "b ay t", but has no words without plain vowels.
    order = ALPHABETS
    if any(symbol in VOWELS for symbol in sample):
        order = ("arpabet", "timit", "ipa", "xsampa")
    best = max(order, key=read.__getitem__)
    if read[best] < _LEAST_SHARE[best] * len(sample):
        return None
    romanized = len(_ROMANIZED.intersection(sample)) > 1 and all(map(str.isascii, sample))
    return None if romanized and best in ("ipa", "xsampa") else best


def _readable(sample: list[str], alphabet: Alphabet) -> int:
    known = [symbol for symbol in sample if segment_of(symbol, alphabet)]
    if alphabet == "xsampa":
        if all(symbol.isalnum() and not any(map(str.islower, symbol)) for symbol in known):
            return 0  # A B C are names
        return sum(not _NUMBERED.fullmatch(symbol) for symbol in known)
    if alphabet != "ipa":
        # ARPAbet keeps to one case, which is how "s S n N" is told from it.
        return max(sum(map(str.isupper, known)), sum(map(str.islower, known)))
    return len(known)
