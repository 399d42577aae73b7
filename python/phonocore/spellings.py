"""The order of symbols, and folding the spellings of one sound into one symbol."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.phonetics import sound_key

BOUNDARY = "#"
MAX_SYMBOL_LENGTH = 256
FOLDING = "Two spellings of one sound occur, so the rarer is counted as the other"


def spelled(symbol: str) -> str:
    """The form in which symbols are compared."""
    if len(symbol) > MAX_SYMBOL_LENGTH:
        raise PhonocoreError(
            f'the token "{symbol[:20]}..." has {len(symbol):,} characters, '
            f"and a symbol may have {MAX_SYMBOL_LENGTH}"
        )
    return unicodedata.normalize("NFC", symbol)


def in_order(symbols: Iterable[str]) -> tuple[str, ...]:
    """Numbered units by value, then the rest by code point."""
    symbols = sorted(symbols)
    return tuple(sorted(symbols, key=lambda s: len(s) if s.isdecimal() else MAX_SYMBOL_LENGTH + 1))


def variants(spellings: Iterable[str]) -> list[list[str]]:
    """The groups of two or more spellings of one sound."""
    groups = defaultdict(list)
    for spelling in spellings:
        groups[sound_key(spelling)].append(spelling)
    return [group for group in groups.values() if len(group) > 1]


def folding(totals: Mapping[str, float]) -> dict[str, str]:
    """Each rarer spelling, with the most frequent one of its sound; ties go to the lower."""
    folded: dict[str, str] = {}
    for group in variants(totals):
        winner = min(group, key=lambda spelling: (-totals[spelling], spelling))
        folded |= {spelling: winner for spelling in group if spelling != winner}
    return folded


def folding_notice(folded: Mapping[str, str]) -> str:
    pairs = some_of(f"{spelling} as {folded[spelling]}" for spelling in sorted(folded))
    return f"{FOLDING}: {pairs}."


def require_symbol(name: object, symbols: tuple[str, ...]) -> int:
    if (at := find_symbol(name, {symbol: i for i, symbol in enumerate(symbols)})) is None:
        raise PhonocoreError(
            f'"{name}" is not in the corpus, which has {some_of(symbols, 60, " ")}'
        )
    return at


def require_symbols(names: Iterable[object], symbols: tuple[str, ...]) -> list[int]:
    """The names are listed, or stand in one string with spaces between them."""
    listed = names.split() if isinstance(names, str) else names
    return [require_symbol(name, symbols) for name in listed]


def find_symbol(name: object, index: Mapping[str, int]) -> int | None:
    """Where a symbol stands in an inventory, under any spelling of its sound."""
    name = str(name)
    if name in index:
        return index[name]
    key = sound_key(name)
    return next((at for symbol, at in index.items() if sound_key(symbol) == key), None)
