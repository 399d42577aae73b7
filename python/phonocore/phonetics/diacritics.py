"""The IPA's diacritics, by name."""

import unicodedata

from phonocore.phonetics.chart import LETTERS

# Marks whose order after a letter means nothing. Spellings are compared with them in this order.
UNORDERED = {
    "\u0334": "velarized-or-pharyngealized",
    "\u032a": "dentalized",
    "\u0346": "dento-labial",
    "\u033c": "linguo-labial",
    "\u0347": "alveolarized",
    "\u033a": "apical",
    "\u033b": "laminal",
    "\u031f": "advanced",
    "\u0320": "retracted",
    "\u0308": "centralized",
    "\u033d": "mid-centralized",
    "\u031d": "raised",
    "\u031e": "lowered",
    "\u0318": "advanced-tongue-root",
    "\u0319": "retracted-tongue-root",
    "\u0339": "more-rounded",
    "\u031c": "less-rounded",
    "\u032b": "with-lip-rounding",
    "\u034d": "with-spread-lips",
    "\u0325": "devoiced",
    "\u032c": "revoiced",
    "\u0324": "breathy",
    "\u0330": "creaky",
    "\u0348": "strong",
    "\u0349": "weak",
    "\u0353": "with-friction",
    "\u034e": "whistled",
    "\u0329": "syllabic",
    "\u032f": "non-syllabic",
    "\u0303": "nasalized",
    "\u034a": "denasalized",
    "\u0306": "ultra-short",
    "\u031a": "unreleased",
    "˞": "rhotacized",
    "ʲ": "palatalized",
    "ᶣ": "labio-palatalized",
    "ʷ": "labialized",
    "ᵝ": "compressed",
    "ˠ": "velarized",
    "ʶ": "uvularized",
    "ˤ": "pharyngealized",
    "ˀ": "glottalized",
    "ʼ": "ejective",
    "ʰ": "aspirated",
    "ʱ": "breathy-aspirated",
    "˭": "unaspirated",
    "ː": "long",
    "ˑ": "mid-long",
}

# Each accent's name, and its pitches from 1 (lowest) to 5.
ACCENTS = {
    "\u030b": ("with-extra-high-tone", (5,)),
    "\u0301": ("with-high-tone", (4,)),
    "\u0304": ("with-mid-tone", (3,)),
    "\u0300": ("with-low-tone", (2,)),
    "\u030f": ("with-extra-low-tone", (1,)),
    "\u030c": ("with-rising-tone", (1, 5)),
    "\u0302": ("with-falling-tone", (5, 1)),
    "\u1dc4": ("with-high-rising-tone", (3, 5)),
    "\u1dc5": ("with-low-rising-tone", (1, 3)),
    "\u1dc7": ("with-high-falling-tone", (5, 3)),
    "\u1dc6": ("with-low-falling-tone", (3, 1)),
    "\u1dc8": ("with-rising-falling-tone", (2, 4, 2)),
    "\u1dc9": ("with-falling-rising-tone", (4, 2, 4)),
}
_PITCHES = dict(ACCENTS.values())

TONE_LETTERS = "˩˨˧˦˥"
TONE_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
TONE_NUMBERS = str.maketrans(TONE_LETTERS + TONE_DIGITS, "123450123456789")

_AFTER = {
    **UNORDERED,
    **{accent: name for accent, (name, _) in ACCENTS.items()},
    "ⁿ": "with-nasal-release",
    "ˡ": "with-lateral-release",
    "ᵊ": "with-mid-central-vowel-release",
}

_BEFORE = {
    "ˈ": "primary-stressed",
    "ˌ": "secondary-stressed",
    "ꜛ": "with-upstep",
    "ꜜ": "with-downstep",
    "ʰ": "pre-aspirated",
    "ʱ": "pre-breathy-aspirated",
    "ˀ": "pre-glottalized",
    "ʷ": "pre-labialized",
    "ʲ": "pre-palatalized",
    **dict.fromkeys("ᵐᶬⁿᶯᶮᵑᶰ", "pre-nasalized"),
}


def name_after(mark: str) -> str | None:
    """What a mark means after its letter. Any other raised letter is a release into that sound."""
    return _AFTER.get(mark) or _raised(mark, "release")


def name_before(mark: str) -> str | None:
    """What a mark means before its letter. Any other raised letter is an onset."""
    return _BEFORE.get(mark) or _raised(mark, "onset")


def _raised(mark: str, role: str) -> str | None:
    if unicodedata.category(mark) != "Lm" or "<super>" not in unicodedata.decomposition(mark):
        return None
    letter = unicodedata.normalize("NFKC", mark).replace("g", "ɡ")
    return f"with-[{letter}]-{role}" if letter in LETTERS else None


def raised_letter(name: str, role: str) -> str | None:
    """The letter in a name such as `with-[s]-release`."""
    return name[6] if name.endswith(f"]-{role}") else None


def pitches(name: str) -> tuple[int, ...]:
    """The pitches of a tone mark, from 1 to 5; nothing for any other mark."""
    if name.startswith("with-tone-"):
        return tuple(map(int, name.removeprefix("with-tone-")))
    return _PITCHES.get(name, ())
