"""All the natural classes of an inventory, each under its simplest name."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from phonocore.phonetics.table import FeatureTable

# Where these pick out the same symbols as a feature does, they are the clearer name.
_WORDS = (
    *("bilabial", "labio-dental", "dental", "alveolar", "post-alveolar", "retroflex", "palatal"),
    *("velar", "uvular", "glottal", "stop", "affricate", "fricative", "glide"),
)
_FIRST = ("syllabic", "voice", "nasal", "sonorant", "continuant", "front", "back", "high", "round")


def natural_classes(
    table: FeatureTable, symbols: tuple[str, ...], most_terms: int, most_classes: int
) -> dict[tuple[str, ...], NDArray[np.bool_]]:
    """Which of `symbols` are in each class. Classes of fewer terms come first."""
    bits = {symbol: 1 << i for i, symbol in enumerate(symbols)}
    terms: dict[int, str] = {}
    for term in _terms(table):
        terms.setdefault(sum(bits.get(symbol, 0) for symbol in table.natural_class(term)), term)
    terms.pop(0, None)
    found: dict[int, tuple[str, ...]] = {members: (term,) for members, term in terms.items()}
    if (everything := sum(bits.get(symbol, 0) for symbol in table.symbols)) and len(found) > 1:
        found[everything] = ()
    for _ in range(most_terms - 1):
        for members, name in list(found.items()):
            for others, term in terms.items() if len(found) < most_classes else ():
                if members & others:
                    found.setdefault(members & others, (*name, term))
    width = len(symbols) // 8 + 1
    packed = np.frombuffer(
        b"".join(members.to_bytes(width, "little") for members in found), np.uint8
    )
    flags = np.unpackbits(packed.reshape(-1, width), axis=1, count=len(symbols), bitorder="little")
    return dict(zip(found.values(), flags.view(bool), strict=True))


def _terms(table: FeatureTable) -> Iterator[str]:
    columns = zip(table.feature_names, table.features().T, strict=True)
    names = [name for name, values in columns if set(values) <= {-1, 0, 1}]
    names = [name for name in names if not set(name) & set(" ,[]")]
    yield from (sign + name for name in _FIRST if name in names for sign in "+-")
    yield from _WORDS
    yield from (sign + name for name in names if name not in _FIRST for sign in "+-")
