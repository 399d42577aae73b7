"""The feature table for an inventory, from whatever the caller passed as `features=`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from phonocore.errors import PhonocoreError
from phonocore.phonetics.alphabets import ALPHABETS, check_alphabet, guess_alphabet, segment_of
from phonocore.phonetics.distinctive import FEATURE_NAMES
from phonocore.phonetics.entries import Contents, Entry, built_in_entry
from phonocore.phonetics.scales import SCALE_NAMES
from phonocore.phonetics.table import FeatureTable

if TYPE_CHECKING:
    import pandas as pd

FeatureSource: TypeAlias = "str | os.PathLike[str] | pd.DataFrame | FeatureTable"

_NO_ADDITIONS = FeatureTable((), (), FEATURE_NAMES, SCALE_NAMES, extends=True)


def feature_table(
    symbols: Iterable[str], features: FeatureSource = "auto", *, alphabet: str | None = None
) -> FeatureTable:
    """The table of those symbols that have features, in the order and spelling given.

    `features` is "auto" or an alphabet's name for the built-in table, or a user's table as a path,
    a DataFrame or a FeatureTable. `alphabet` is guessed if the built-in table needs one.
    """
    if isinstance(features, str) and features.lower().replace("-", "") in ALPHABETS:
        if alphabet is not None and check_alphabet(alphabet) != check_alphabet(features):
            raise PhonocoreError(
                f'features="{features}" contradicts alphabet="{alphabet}". Give one of the two.'
            )
        features, alphabet = "auto", features
    given = _users_table(features)
    found = {symbol: given.entry(symbol) for symbol in symbols}
    if not given.extends and not any(found.values()):  # ARPAbet comes in either case
        found = {symbol: given.entry(symbol.swapcase()) for symbol in found}
    rest = [symbol for symbol, entry in found.items() if entry is None]
    read_as = None if alphabet is None else check_alphabet(alphabet)
    if not given.extends:
        read_as = given.alphabet
    elif read_as := read_as or guess_alphabet(rest):
        added_columns = (0,) * (len(given.feature_names) - len(FEATURE_NAMES))
        for symbol in rest:
            if segment := segment_of(symbol, read_as):
                entry = built_in_entry(segment)
                found[symbol] = entry._replace(features=entry.features + added_columns)
    entries: dict[str, Entry] = {symbol: entry for symbol, entry in found.items() if entry}
    return FeatureTable.of(Contents(entries, given.feature_names, given.scale_names), read_as)


def _users_table(features: FeatureSource) -> FeatureTable:
    if isinstance(features, FeatureTable):
        return features
    if isinstance(features, str | os.PathLike):
        if features == "auto":
            return _NO_ADDITIONS
        if isinstance(features, str) and features.isalpha() and not Path(features).exists():
            raise PhonocoreError(
                f'"{features}" is neither a file nor an alphabet. Give features= (--features) '
                f"the path of a table, or one of auto, {', '.join(ALPHABETS)}."
            )
        return FeatureTable.read(features)
    import pandas as pd

    if isinstance(features, pd.DataFrame):
        return FeatureTable.from_frame(features)
    raise PhonocoreError(
        f"features= cannot be of type {type(features).__name__}. "
        'Give "auto", an alphabet\'s name, a path, a DataFrame or a FeatureTable.'
    )
