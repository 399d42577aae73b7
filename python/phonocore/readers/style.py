"""How a file writes its transcriptions, judged from a sample: spaced or not, and in what."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from phonocore.phonetics import Alphabet, guess_alphabet, is_segment, to_ipa
from phonocore.readers.splitting import SILENT_MARKS, STRESS_MARKS, TONE_LETTERS, split

WORD_BREAKS = frozenset(("|", "#", ";eword", "‖", "||"))
PAUSE = re.compile(
    r"(?i:sil[be]?|sp|spn|nsn|pau|epi|h#|<(p:?|sil|unk|nib|usb|eps)>|\{(pause|s[lp])\})"
)
POSITION_SUFFIX = re.compile(r"(.+)_([BIES])")  # Kaldi's: beginning, inside, end, single
ONLY_IN_IPA = re.compile(r"[\u0250-\u02ff\u0300-\u036fθðβχŋæ/\[@{]")

_MARKS = str.maketrans("", "", f"{STRESS_MARKS}{SILENT_MARKS}{TONE_LETTERS},~")
_SAMPLE_TOKENS = 4000
_NAMES = {"ipa": "IPA", "arpabet": "ARPAbet", "timit": "TIMIT labels", "xsampa": "X-SAMPA"}


class Style(NamedTuple):
    spaced: bool | None
    """None if the sample leaves it open."""
    alphabet: Alphabet | None
    dotted: bool = False
    """Dots stand between segments, as in t.uw1."""
    suffixed: bool = False
    numbered: bool = False
    """Speech units."""
    repeating: bool = False
    """Units that look like frames."""

    def __str__(self) -> str:
        name = "units" if self.numbered else _NAMES.get(self.alphabet or "", "symbols")
        return f"{'dotted' if self.dotted else 'spaced' if self.spaced else 'unspaced'} {name}"


@lru_cache(maxsize=4096)
def bare(token: str) -> str:
    """The token without what is no part of a segment; empty if that is all of it."""
    if token in WORD_BREAKS or token == ";esyll" or PAUSE.fullmatch(token):
        return ""
    return token.translate(_MARKS)


def find_style(lines: Sequence[str], *, is_lexicon: bool, spaced: bool | None = None) -> Style:
    rows = list(_sample(lines))
    tokens = Counter(token for row in rows for token in row)
    suffixed = _share(tokens, filter(POSITION_SUFFIX.fullmatch, tokens)) > 0.7
    if spaced is None and (dotted := _dotted_alphabet(tokens)):
        return Style(True, dotted, dotted=True)

    symbols: Counter[str] = Counter()
    for token, count in tokens.items():
        symbols[bare(POSITION_SUFFIX.sub(r"\1", token) if suffixed else token)] += count
    del symbols[""]
    if symbols and _share(symbols, filter(str.isdecimal, symbols)) > 0.9 and spaced is not False:
        repeats = sum(a == b for row in rows for a, b in pairwise(row))
        return Style(True, None, numbered=True, repeating=repeats > 0.2 * tokens.total())

    common = Counter(dict(symbols.most_common(300)))
    alphabet = _alphabet(frozenset(common))
    if spaced is None:
        is_ascii = alphabet in ("arpabet", "timit", "xsampa")
        spaced = suffixed or is_ascii or _is_spaced(rows, common, is_lexicon)
    if spaced is False:
        alphabet = _unspaced_alphabet(" ".join(islice(tokens, 300)))
    return Style(spaced, alphabet, suffixed=suffixed)


def _sample(lines: Sequence[str]) -> Iterable[list[str]]:
    """Lines from all through, since a sorted lexicon's first are all alike."""
    room = _SAMPLE_TOKENS
    for line in lines[:: len(lines) // 500 + 1]:
        if row := line[: 1 << 14].split():
            yield row
            if (room := room - len(row)) < 0:
                return


_alphabet = lru_cache(maxsize=256)(guess_alphabet)


def _share(tokens: Counter[str], some: Iterable[str]) -> float:
    return sum(tokens[token] for token in some) / max(tokens.total(), 1)


def _dotted_alphabet(tokens: Iterable[str]) -> Alphabet | None:
    if not any("." in token.strip(".") for token in tokens):
        return None
    pieces = frozenset(bare(piece) for token in tokens for piece in token.split(".")) - {""}
    alphabet = _alphabet(pieces)
    return alphabet if alphabet and all(to_ipa(piece, alphabet) for piece in pieces) else None


@lru_cache(maxsize=4096)
def is_single(token: str) -> bool:
    """One segment, diphthong or affricate; or one character with marks, known or not."""
    return len(token) == 1 or is_segment(token) or len(split(token)) == 1


def _is_spaced(rows: list[list[str]], tokens: Counter[str], is_lexicon: bool) -> bool | None:
    longer = [token for token in tokens if not is_single(token)]
    singles = 1 - _share(tokens, longer)
    if is_lexicon and all(len(row) == 1 for row in rows):
        return not longer
    if singles >= 0.9 or _are_names(longer, tokens):
        return True
    if singles >= 0.4 and any(token in WORD_BREAKS for row in rows for token in row):
        return True
    # A phone set is soon used up, while new words keep coming.
    once = [token for token, count in tokens.items() if count == 1]
    is_closed = (
        len(set(map(tuple, rows))) >= 20 and _share(tokens, once) < 0.02 and len(tokens) < 300
    )
    are_digraphs = all(token.isascii() and len(token) <= 4 for token in longer)
    if singles > 0.5:
        return True if is_closed or are_digraphs else None
    if is_closed and are_digraphs and max(map(len, longer)) <= 3:
        return True if singles > 0.25 else None
    return False


def _are_names(longer: list[str], tokens: Counter[str]) -> bool:
    """Whether tokens such as u17, a_3 or AB are labels, and no transcription at all."""
    numbered = [token for token in longer if any(map(str.isdigit, token))]
    stems = {re.sub(r"\d", "", token) for token in numbered}
    names = {token for token in longer if re.fullmatch(r"\w+_\d+|\w_\w|[A-Z]{2,3}\d*|<.+>", token)}
    if len(stems) <= 2 < len(numbered) or len(stems) == 1:
        names.update(numbered)
    return _share(tokens, names) > 0.5 * _share(tokens, longer)


def _unspaced_alphabet(text: str) -> Alphabet | None:
    is_sampa = text.isascii() and re.search(r"[a-z][A-Z]|[@{}\\`]|\w_\w", text)
    alphabet: Alphabet = "xsampa" if is_sampa else "ipa"
    pieces = {bare(piece) for piece in split(text, alphabet)} - {""}
    if not is_sampa:
        pieces = {piece.rstrip("0123456789") for piece in pieces}
    known = sum(to_ipa(piece, alphabet) is not None for piece in pieces)
    return alphabet if 2 * known >= len(pieces) else None
