"""What each part of the report shows. Long tables are cut, so that the page stays small."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from phonocore.allophones import Allophones
from phonocore.classes import find_classes, rank_features
from phonocore.corpus import Corpus
from phonocore.counting import count
from phonocore.counts import Counts
from phonocore.divergence import pairwise_divergence
from phonocore.errors import PhonocoreError
from phonocore.reporting import figures
from phonocore.reporting.charts import charts

_MOST_PAIRS = 1500
_MOST_RULES = 150
_MOST_DOUBTS = 8
_MOST_FOR_TRIPLETS = 250  # symbols
_DOUBTFUL = (0.1, 0.6)

_HEADINGS = {
    "default": "Sound",
    "allophone": "Other sound",
    "score": "Probability",
    "kl": "KL",
    "psi": "Ψ",
    "distance": "Phonetic distance",
    "spelling": "Spelt alike",
    "dropped_by": "Verdict",
}
_VERDICTS = {"": "joined", "both allophones": "joined", "threshold": "apart"}


def about_allophones(found: Allophones) -> dict[str, Any]:
    counts = found._material.counts
    rules: list[Any] = []
    for default in sorted(found.phonemes, key=lambda symbol: -counts[symbol]):
        rules += found._rules_of(default) if len(rules) < _MOST_RULES else ()
    placed, others = charts(found)
    return {
        "counts": counts,
        "corpus": found._material.corpus,
        "charts": placed,
        "others": others,
        "is_rare": {symbol: counts[symbol] * 10_000 < counts.segments for symbol in found.symbols},
        "rules": sorted(rules, key=lambda rule: rule.is_free),
        "doubts": _doubts(found),
        "pairs": _pairs(found),
    }


def _doubts(found: Allophones) -> list[list[str]]:
    """The explanations of the commonest pairs that could have gone either way."""
    if found.threshold is None:
        return []
    rows, counts = found.candidates, found._material.counts
    rows = rows[rows["score"].between(*_DOUBTFUL) & (rows["dropped_by"] != "both allophones")]
    # An allophone with a sure home raises no doubt by resembling something else.
    settled = set(found.pairs["allophone"][found.pairs["score"] > _DOUBTFUL[1]])
    rows = rows[~rows["default"].isin(settled) & ~rows["allophone"].isin(settled)].head(_MOST_PAIRS)
    pairs = sorted(
        zip(rows["default"], rows["allophone"], rows["score"], strict=True),
        key=lambda row: -row[2] * (1 - row[2]) * min(counts[row[0]], counts[row[1]], 100),
    )
    return [found.explain(a, b).split("\n- ") for a, b, _ in pairs[:_MOST_DOUBTS]]


def _pairs(found: Allophones) -> dict[str, Any]:
    table = found.candidates.head(_MOST_PAIRS).drop(columns="kept").dropna(axis=1, how="all")
    table["dropped_by"] = [_VERDICTS.get(one, f"apart ({one})") for one in table["dropped_by"]]
    table = table[[*table.columns[:3], "dropped_by", *table.columns[3:].drop("dropped_by")]]
    headings = _HEADINGS | ({"score": "Z-score"} if found.method == "kl" else {})
    return {
        "columns": [
            (
                headings.get(str(name), str(name).replace("_", " ").capitalize()),
                column.dtype.kind in "if",
            )
            for name, column in table.items()
        ],
        "rows": [[_cell(value) for value in row] for row in table.to_numpy(object).tolist()],
        "total": len(found.candidates),
    }


def _cell(value: object) -> str:
    if isinstance(value, float):
        return "" if value != value else f"{round(value, 2) + 0:.2f}"
    return str(value)


def about_classes(given: Corpus | Counts, found: Allophones, threads: int | None) -> dict[str, Any]:
    most = given.order if isinstance(given, Counts) else 3
    order = min(most, 3 if len(given.symbols) <= _MOST_FOR_TRIPLETS else 2)
    counts = count(given, order=order, threads=threads)
    divergence = pairwise_divergence(counts, threads=threads)
    parts: dict[str, Any] = {
        "heat_map": figures.heat_map(divergence, counts.to_numpy(1)[:-1]),
        "windows": "triplets" if order == 3 else "pairs",
        "tree": None,
        "ranking": [],
        "no_tree": "",
    }
    try:
        parts["tree"] = figures.dendrogram(find_classes(counts, order=order, threads=threads))
    except PhonocoreError as error:
        return parts | {"no_tree": str(error)}
    if table := found._material.table:
        ranking = rank_features(counts, features=table, order=order, threads=threads)
        parts["ranking"] = ranking.to_dict("records")
    return parts


def settings(given: Mapping[str, Any]) -> dict[str, str]:
    """Those that were set, in words."""

    def written(value: object) -> str:
        if isinstance(value, list | tuple):
            return ("; " if any(isinstance(v, list | tuple) for v in value) else " ").join(
                map(written, value)
            )
        is_plain = value is None or isinstance(value, str | float | int | dict | os.PathLike)
        return str(value) if is_plain else "a table"

    texts = {
        name: written(value)
        for name, value in given.items()
        if value is not None or name == "features"
    }
    return {
        name: text for name, text in texts.items() if text not in ("", "{}") and name != "threads"
    }
