"""Distinctive features in the order of the information that they add."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from phonocore.classes.information import Windows, mapped_positions
from phonocore.classes.nesting import Nestings
from phonocore.counting import CountsSource, as_counts
from phonocore.errors import PhonocoreError
from phonocore.notices import notify, some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource, feature_table
from phonocore.phonetics.binary import binary_features
from phonocore.phonetics.distinctive import FEATURE_NAMES
from phonocore.tokens import Indices

if TYPE_CHECKING:
    import pandas as pd


class Step(NamedTuple):
    feature: str
    pie: float
    numbers: Indices
    """Each symbol's class under the features so far."""
    is_superfluous: bool


def rank_features(
    source: CountsSource,
    *,
    features: FeatureSource = "auto",
    order: int = 3,
    positions: Iterable[int] | None = None,
    boundaries: bool = False,
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """Choose features one by one, each time the one that raises PIE the most.

    The columns are feature, pie (cumulative), gain, classes and superfluous. A superfluous feature
    tells apart nothing that the earlier ones do not. By default the features are binary ones in the
    manner of Chomsky and Halle. The rest is as for `find_classes`.
    """
    import pandas as pd

    mapped = mapped_positions(order, positions)
    counts = as_counts(source, order, options)
    steps = ranked(
        counts.symbols, features, Windows(counts, mapped, boundaries, options.get("threads"))
    )
    return pd.DataFrame(
        {
            "feature": [step.feature for step in steps],
            "pie": [step.pie for step in steps],
            "gain": np.diff([0, *(step.pie for step in steps)]),
            "classes": [step.numbers.max() + 1 for step in steps],
            "superfluous": [step.is_superfluous for step in steps],
        }
    )


def ranked(symbols: tuple[str, ...], features: FeatureSource, windows: Windows) -> list[Step]:
    left = feature_values(symbols, features)
    steps: list[Step] = []
    numbers = np.zeros(len(symbols), np.int64)
    while True:
        splits = {name: _numbered(numbers * len(symbols) + one) for name, one in left.items()}
        splits = {name: split for name, split in splits.items() if split.max() > numbers.max()}
        if not splits:
            return steps + [
                Step(name, steps[-1].pie if steps else 0.0, numbers, True) for name in left
            ]
        pies = windows.pie(Nestings.of_partitions(list(splits.values())))[:, 0]
        best = list(splits)[int(pies.round(9).argmax())]
        numbers = splits[best]
        steps.append(Step(best, float(pies.max()), numbers, False))
        del left[best]


def _numbered(values: NDArray[Any]) -> Indices:
    return np.unique(values, return_inverse=True)[1]


def feature_values(symbols: tuple[str, ...], features: FeatureSource) -> dict[str, Indices]:
    """For each feature, a number for each symbol's value."""
    table = feature_table(symbols, features) if features is not None else None
    if not table:
        raise PhonocoreError(
            f"this needs features, and there are none for {some_of(symbols, 4)}. "
            "Supply a table with features= (--features)."
        )
    columns: dict[str, NDArray[Any]] = dict(
        zip(table.feature_names, table.features().T, strict=True)
    )
    if table.feature_names == FEATURE_NAMES and table.alphabet:
        columns = binary_features(table)
    known = np.array([symbol in table for symbol in symbols])
    if not known.all():
        missing = some_of(symbol for symbol in symbols if symbol not in table)
        notify(
            f"No features for {missing}: they stay in one class. "
            "Supply a table with features= (--features)."
        )
    values = {name: np.zeros(len(symbols), np.int64) for name in columns}
    for name, column in columns.items():
        values[name][known] = _numbered(column) + (not known.all())
    return values
