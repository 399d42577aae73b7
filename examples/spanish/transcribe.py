"""Derive the bundled Spanish example from words.txt: python examples/spanish/transcribe.py

The accent is general Latin American (seseo, yeísmo). The rules cover the words in the list, not
loans, names or prefix boundaries such as the one in "subrayar".
"""

import re
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORDS = HERE / "words.txt"
OUTPUT = HERE.parents[1] / "python" / "phonocore" / "data" / "spanish.tsv"

# Both tables are (pattern, replacement) pairs, applied in order. A segment is one character
# until the end, when these stand-ins are spelled out.
IPA = {"C": "t͡ʃ", "J": "ɟ͡ʝ", "N": "n̪"}

SPELLING = [
    ("ch", "C"),
    ("x", "ks"),
    ("j|g(?=[eéií])", "x"),
    ("gu(?=[eéií])|g", "ɡ"),
    ("ü", "u"),
    ("z|s?c(?=[eéií])", "s"),  # Seseo; "sc" and "xc" keep a single s.
    ("qu|c", "k"),
    ("ll|y(?=[aeiouáéíóú])|^hi(?=[eé])", "ʝ"),  # Yeísmo.
    ("y", "i"),
    ("h", ""),
    ("v", "b"),
    ("ñ", "ɲ"),
    ("(?<=[^nlsr])r(?!r)", "ɾ"),  # The trill is initial, doubled, or after n, l or s.
    ("rr", "r"),
]

ALLOPHONY = [
    # A high vowel beside another vowel is stressed only if it has a written accent. Onglides
    # come first, so that "iu" and "ui" rise: ciudad, cuidar.
    ("i(?=[aeouáéóú])", "j"),
    ("u(?=[aeioáéíó])", "w"),
    ("(?<=[aeoáéó])i", "j"),
    ("(?<=[aeoáéó])u", "w"),
    ("(?<=[^mnɲ])b", "β"),
    ("(?<=[^mnɲl])d", "ð"),
    ("(?<=[^mnɲ])ɡ", "ɣ"),
    ("(?<![^mnɲ])ʝ", "J"),  # Initially or after a nasal.
    ("s(?=[βðɣʝmnɲlr])", "z"),
    ("n(?=[pbm])", "m"),
    ("n(?=f)", "ɱ"),
    ("n(?=[td])", "N"),
    ("n(?=[kɡx])", "ŋ"),
]

UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def rewrite(form: str, rules: list[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        form = re.sub(pattern, replacement, form)
    return form


def transcribe(word: str) -> str:
    """Return the phones of a lower-case word, separated by spaces."""
    phonemes = rewrite(unicodedata.normalize("NFC", word), SPELLING)
    phones = rewrite(phonemes, ALLOPHONY).translate(UNSTRESSED)
    return " ".join(IPA.get(phone, phone) for phone in phones)


def lexicon() -> bytes:
    """Return the contents of spanish.tsv."""
    words = WORDS.read_text(encoding="utf-8").split()
    return "".join(f"{word}\t{transcribe(word)}\n" for word in words).encode()


if __name__ == "__main__":
    OUTPUT.write_bytes(lexicon())
