"""Binary features in the manner of Chomsky and Halle, derived from the built-in ones."""

import numpy as np
from numpy.typing import NDArray

from phonocore.phonetics.distinctive import FEATURE_NAMES
from phonocore.phonetics.table import FeatureTable

_AS_THEY_ARE = (
    *("syllabic", "consonantal", "sonorant", "continuant", "nasal", "lateral", "voice"),
    *("labial", "round", "low", "tense"),
)


def binary_features(table: FeatureTable) -> dict[str, NDArray[np.bool_]]:
    """Sixteen classic features, and as many others as it takes to tell the symbols apart."""
    plus = dict(zip(FEATURE_NAMES, table.features().T > 0, strict=True))
    vocalic = ~plus["consonantal"]
    found = {name: plus[name] for name in _AS_THEY_ARE} | {
        "coronal": plus["coronal"] | (vocalic & plus["rhotic"]),
        "anterior": plus["anterior"] | (plus["labial"] & ~plus["dorsal"]),
        "high": plus["high"] | (plus["distributed"] & ~plus["anterior"]),
        "back": plus["back"] | (vocalic & plus["dorsal"] & ~plus["front"]),
        "strident": plus["strident"] | (plus["labiodental"] & ~plus["sonorant"]),
    }

    def bundles(*others: str) -> int:
        return len(set(zip(*found.values(), *(plus[name] for name in others), strict=True)))

    while unused := [name for name in FEATURE_NAMES if name not in found]:
        if bundles(best := max(unused, key=bundles)) == bundles():
            break
        found[best] = plus[best]
    return found
