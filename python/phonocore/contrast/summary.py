"""The three main measures side by side."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

from phonocore.contrast.distribution import Environments, predictability
from phonocore.contrast.load import load_measures
from phonocore.contrast.minimal import By, minimal_pair_measures
from phonocore.contrast.pair_tables import forms_of, pair_table
from phonocore.divergence import Context
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.reading import CorpusSource, read
from phonocore.spellings import require_symbols

if TYPE_CHECKING:
    import pandas as pd


def contrasts(
    source: CorpusSource,
    symbols: Iterable[str] = (),
    *,
    by: By = "form",
    environments: Environments | None = None,
    context: Context = "both",
    features: FeatureSource | None = "auto",
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """The columns of `minimal_pairs`, `functional_load` and `predictability` in one table.

    Given one symbol, only its pairs are kept; given several, only the pairs among them.
    """
    corpus, threads = read(source, **options), options.get("threads")
    forms = forms_of(corpus, {"threads": threads})
    table = pair_table(forms.symbols, minimal_pair_measures(forms, by) | load_measures(forms))
    entropies = predictability(
        corpus, environments=environments, context=context, features=features, threads=threads
    )
    table = table.merge(entropies, on=["a", "b"]).rename(columns={"count": "minimal_pairs"})
    return only(table, symbols, forms.symbols)


def only(table: pd.DataFrame, chosen: Iterable[str], symbols: tuple[str, ...]) -> pd.DataFrame:
    """The rows of a table of pairs or of symbols that are about some symbols; all, given none."""
    if not (names := {symbols[at] for at in require_symbols(chosen, symbols)}):
        return table
    is_about = table.filter(["a", "b", "symbol"]).isin(names)
    return table[is_about.all(axis=1) if len(names) > 1 else is_about.any(axis=1)].reset_index(
        drop=True
    )
