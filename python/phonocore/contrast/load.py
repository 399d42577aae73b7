"""Functional load: the entropy that the words lose when sounds merge."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore import _core
from phonocore.classes.feature_ranking import feature_values
from phonocore.classes.nesting import Nestings
from phonocore.contrast.pair_tables import forms_of, pair_table
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.reading import CorpusSource
from phonocore.spellings import require_symbols
from phonocore.tokens import Floats, Indices

if TYPE_CHECKING:
    import pandas as pd


def functional_load(source: CorpusSource, **options: Unpack[ReadOptions]) -> pd.DataFrame:
    """A row for each two symbols, the heaviest first: a, b, entropy_change, normalised.

    The change is in bits; normalised, it is a share of the words' entropy. By type, the distinct
    forms are equally likely, before the merger and after.
    """
    forms = forms_of(source, options)
    return pair_table(forms.symbols, load_measures(forms))


def load_measures(forms: Forms) -> dict[str, Floats]:
    size = len(forms.symbols)
    gains = _core.merger_gains(forms.weighted(), size, forms.execution)
    return _in_bits(forms, gains.reshape(size, size))


def _in_bits(forms: Forms, gains: Floats) -> dict[str, Floats]:
    """By token, from rises in Σ w ln w. By type, from the numbers of forms lost."""
    if forms.is_by_token:
        total = forms.weights.sum()
        entropy = -(forms.weights / total) @ np.log2(forms.weights / total)
        changes = (gains / (total * np.log(2))).clip(0)
    else:
        entropy, changes = np.log2(len(forms)), np.log2(len(forms) / (len(forms) - gains))
    return {"entropy_change": changes, "normalised": changes / (entropy or 1)}


def segment_load(source: CorpusSource, **options: Unpack[ReadOptions]) -> pd.DataFrame:
    """A row for each symbol: its mean load, over its mergers with every other."""
    import pandas as pd

    forms = forms_of(source, options)
    means = {
        name: (loads.sum(0) + loads.sum(1)) / (len(forms.symbols) - 1)
        for name, loads in load_measures(forms).items()
    }
    return _heaviest_first(pd.DataFrame({"symbol": forms.symbols, **means}))


def merger_load(
    source: CorpusSource, groups: Iterable[Iterable[str]], **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """One row: the load of several mergers at once, such as `[("p", "b"), ("t", "d")]`."""
    forms = forms_of(source, options)
    numbers = np.arange(len(forms.symbols))
    for group in groups:
        members = numbers[require_symbols(group, forms.symbols)]
        numbers[np.isin(numbers, members)] = members.min(initial=len(numbers))
    return _loads(forms, [numbers])


def feature_load(
    source: CorpusSource, *, features: FeatureSource = "auto", **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """A row for each feature: the load of merging the symbols that differ in it alone.

    The features are those of `rank_features`.
    """
    forms = forms_of(source, options)
    values = feature_values(forms.symbols, features)
    bundles = np.column_stack(list(values.values()))
    whole = np.unique(bundles, axis=0, return_inverse=True)[1].ravel()
    partitions = []
    for column in range(len(values)):
        rest = np.unique(np.delete(bundles, column, 1), axis=0, return_inverse=True)[1].ravel()
        # Symbols that no feature tells apart stay apart, unless this one's loss draws them in.
        merges = np.bincount(rest)[rest] > np.bincount(whole)[whole]
        partitions.append(np.where(merges, rest, -1 - np.arange(len(rest))))
    table = _loads(forms, partitions)
    table.insert(0, "feature", list(values))
    return _heaviest_first(table)


def _loads(forms: Forms, partitions: list[Indices]) -> pd.DataFrame:
    import pandas as pd

    nestings = Nestings.of_partitions([np.arange(len(forms.symbols)), *partitions])
    sums = nestings.sums(forms.weighted(), len(forms.tokens.labels), forms.execution)
    gains = len(forms) - sums.cohorts
    if forms.is_by_token:
        gains = (gains > 0) * (sums.weight_log_weight - sums.weight_log_weight[0])
    names = np.array(forms.symbols, object)
    merged = [
        ", ".join(sorted(" ".join(names[one == n]) for n in set(one) if (one == n).sum() > 1))
        for one in partitions
    ]
    return pd.DataFrame({**_in_bits(forms, gains[1:, 0]), "merged": merged})


def _heaviest_first(table: pd.DataFrame) -> pd.DataFrame:
    return table.sort_values("entropy_change", ascending=False, kind="stable", ignore_index=True)
