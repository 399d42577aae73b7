"""A corpus's symbols, with what is known of each and which may be slips."""

from __future__ import annotations

import logging
import unicodedata
from collections import defaultdict
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.counting import CountsSource, as_counts
from phonocore.counts import whole_if_possible
from phonocore.notices import notify, some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource, FeatureTable, feature_table

if TYPE_CHECKING:
    import pandas as pd

# Characters of other scripts, and of the keyboard, that pass for IPA letters.
_LOOK_ALIKES = str.maketrans(
    dict(zip("аеорсхуіјѕәзεγαφϕυνοιλδßı?՚`´‘ʻ;", "aeopcxyijsəɜɛɣɑɸɸʊvoɪʎðβɪʔʼʼʼʼʼː", strict=True))
)


def inventory(
    source: CountsSource, *, features: FeatureSource | None = "auto", **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """A row for each symbol, most frequent first: symbol, count, description and note.

    The note marks likely typos: symbols that are very rare, or that look like a commoner one.
    """
    import pandas as pd

    counts = as_counts(source, 1, options)
    totals = counts.to_numpy()[:-1]
    table = None if features is None else feature_table(counts.symbols, features)
    # Rare among many: a sound of the language would turn up more often than this.
    rare = min(3 * min(totals.min(initial=1), 1), totals.sum() / max(len(totals), 1) / 30)
    seen: dict[str, list[str]] = defaultdict(list)
    rows = []
    order = np.argsort(-totals, kind="stable")
    for i in order.tolist():
        symbol = counts.symbols[i]
        twins = seen[_appearance(symbol, table)]
        notes = ["rare"] * bool(totals[i] <= rare) + [f"looks like {twin}" for twin in twins[:1]]
        twins.append(symbol)
        description = (table.description(symbol) if table else None) or ""
        notes += ["no features"] * bool(table and symbol not in table)
        rows.append((symbol, description, "; ".join(notes)))
    frame = pd.DataFrame(rows, columns=["symbol", "description", "note"])
    frame.insert(1, "count", whole_if_possible(totals[order]))
    return frame


def _appearance(symbol: str, table: FeatureTable | None) -> str:
    text = unicodedata.normalize("NFD", symbol).translate(_LOOK_ALIKES)
    return text if table and table.alphabet == "xsampa" else text.lower()


def features_for(
    symbols: tuple[str, ...], features: FeatureSource | None, notices: list[str]
) -> FeatureTable | None:
    """The table that an analysis works with, and a notice of what it lacks."""
    if features is None:
        return None
    table = feature_table(symbols, features)
    missing = [symbol for symbol in symbols if symbol not in table]
    fix = "Supply a table with features= (--features)."
    if table.alphabet is None and table.symbols:
        fix = 'Add them to the table, or give it a column "like" to extend the built-in one.'
    if isinstance(features, str) and features == "auto" and 2 * len(missing) > len(symbols):
        notices.append(
            notify(f"Most symbols have no features ({some_of(missing)}), so none are used. {fix}")
        )
        return None
    if missing:
        notices.append(
            notify(f"No features for {some_of(missing, 20)}: judged without phonetics. {fix}")
        )
    if table.alphabet not in (None, "ipa"):
        notices.append(notify(f"Features are read as {table.alphabet}.", logging.INFO))
    return table
