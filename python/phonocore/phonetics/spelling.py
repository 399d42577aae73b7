"""One spelling for each sound."""

import re
import unicodedata

from phonocore.phonetics.diacritics import ACCENTS, UNORDERED

TIE = "\u0361"

# No two ASCII characters meet here, so symbols of ARPAbet, X-SAMPA or no alphabet stay apart.
_VARIANTS = str.maketrans(
    {
        # Keyboard stand-ins, twins in Unicode, and retired letters.
        "g": "ɡ",
        ":": "ː",
        "꞉": "ː",
        "'": "ʼ",
        "’": "ʼ",
        "ˁ": "ˤ",
        "ǝ": "ə",
        "ꞵ": "β",
        "ꭓ": "χ",
        "ɩ": "ɪ",
        "ɷ": "ʊ",
        "ᶢ": "ᵍ",
        # Ligatures, and letters with a mark built in.
        "ʦ": "t͡s",
        "ʣ": "d͡z",
        "ʧ": "t͡ʃ",
        "ʤ": "d͡ʒ",
        "ʨ": "t͡ɕ",
        "ʥ": "d͡ʑ",
        "ꭧ": "ʈ͡ʂ",
        "ꭦ": "ɖ͡ʐ",
        "ɚ": "ə˞",
        "ɝ": "ɜ˞",
        **{
            whole: f"{base}\u0334"
            for whole, base in zip("ɫᵬᵭᵮᵯᵰᵱᵲᵳᵴᵵᵶ", "lbdfmnprɾstz", strict=True)
        },
        # The same mark above, below or beside its letter.
        "\u030a": "\u0325",
        "\u030d": "\u0329",
        "\u0357": "\u0339",
        "\u0351": "\u031c",
        "˔": "\u031d",
        "˕": "\u031e",
        "˖": "\u031f",
        "˗": "\u0320",
        "\u035c": TIE,
        "‿": TIE,
        # Variation selectors choose a glyph, not a sound.
        **dict.fromkeys(map(chr, range(0xFE00, 0xFE10)), ""),
    }
)

# Accents share a rank, since their order is the tune.
_RANK = {mark: rank for rank, mark in enumerate(UNORDERED)}
_RANK |= dict.fromkeys(ACCENTS, _RANK["\u031a"] + 1)
_RANK |= {mark: rank + 1 for mark, rank in _RANK.items() if not unicodedata.combining(mark)}
_MARKS = re.compile(f"[{''.join(_RANK)}]{{2,}}")


def sound_key(symbol: str) -> str:
    """A string that is equal for two spellings of one sound, such as `ʧ` and `t͡ʃ`.

    It is safe on symbols of any alphabet. It is for comparing, not for showing.
    """
    if symbol.isascii() and symbol.isalnum():
        return symbol.replace("g", "ɡ")
    return untie(symbol)[0]


def untie(symbol: str) -> tuple[str, int]:
    """The symbol's key, and the number of ties that were taken out of it."""
    text = unicodedata.normalize("NFD", symbol).translate(_VARIANTS) or symbol
    # ç is a letter of its own. An arch marks a glide above y only: elsewhere it may be a tone.
    text = text.replace("c\u0327", "ç").replace("y\u0311", "y\u032f")
    ties = text.count(TIE, 1, -1)
    if ties:
        text = text[0] + text[1:-1].replace(TIE, "") + text[-1]
    return _MARKS.sub(_in_order, text), ties


def _in_order(marks: re.Match[str]) -> str:
    return "".join(sorted(marks[0], key=_RANK.__getitem__))
