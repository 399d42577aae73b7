"""What each character does in unspaced text. The core does the cutting."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from phonocore import _core
from phonocore._core import Role
from phonocore.phonetics import Alphabet, describe

STRESS_MARKS = "ˈˌ"
TONE_LETTERS = "˥˦˧˨˩꜒꜓꜔꜕꜖⁰¹²³⁴⁵⁶⁷⁸⁹"
# Syllable and morpheme breaks, brackets, links and intonation.
SILENT_MARKS = ".·-+=/[]⟨⟩‹›()‿↗↘"
PUNCTUATION = ",;!…“”„«»–—¡¿"


@cache
def _ipa_role(code_point: int) -> Role:
    character = chr(code_point)
    category = unicodedata.category(character)
    if character.isspace():
        return Role.space
    if character == "(":
        return Role.opener
    if character in "\u0361\u035c":
        return Role.tie
    if character in "ⁿᵐᵑᶬᶮᶯᶰ":
        return Role.either
    if character in f"{STRESS_MARKS}{SILENT_MARKS}{PUNCTUATION}~|‖#_":
        return Role.alone
    if category in ("Mn", "Mc", "Me", "Lm", "Sk", "Cf") or character in f"{TONE_LETTERS}:'’⁻":
        return Role.left
    if character in "0123456789":  # tone numbers
        return Role.left
    return Role.vowel if (describe(character) or "").endswith("vowel") else Role.base


def _xsampa_role(code_point: int) -> Role:
    character = chr(code_point)
    if character == "_":
        return Role.tie
    if character in "\\`:~='":
        return Role.left
    return Role.alone if character in '"%.-+/[],;|#' else Role.base


def splitting(alphabet: Alphabet | None, multigraphs: Iterable[str] | None) -> _core.Splitting:
    forms = {unicodedata.normalize(form, m) for m in multigraphs or () for form in ("NFC", "NFD")}
    return _core.Splitting(_xsampa_role if alphabet == "xsampa" else _ipa_role, sorted(forms))


def split(text: str, alphabet: Alphabet | None = "ipa") -> list[str]:
    """The tokens of some unspaced text, with | between its words."""
    return _core.split(text, splitting(alphabet, None)).split()
