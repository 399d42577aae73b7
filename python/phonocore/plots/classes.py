"""Figures 2 to 4 of Kassel and Zue."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import MaxNLocator

from phonocore.classes import ClassTree
from phonocore.errors import check_choice
from phonocore.plots.canvas import COLOURS, SYMBOL_STYLE, axes

if TYPE_CHECKING:
    import pandas as pd

_MEASURES = {
    "pie": "Information extracted (%)",
    "expected_size": "Expected cohort size",
    "mean_size": "Mean cohort size",
    "unique_share": "Share of words identified uniquely",
    "entropy": "Bits still needed to identify a word",
}
_SCHEMES = {"context": "-", "features": "s--", "acoustic": "-.", "manner": "*", "random": ":"}


def plot_tree(tree: ClassTree, ax: Axes | None = None, *, classes: int | None = None) -> Axes:
    """The dendrogram. With `classes`, a dashed line cuts it into so many."""
    leaves, joins = tree.layout()
    ax = axes(ax, min(max(6.5, 0.24 * len(leaves) + 1), 60), 4.2)
    lines = [[(a, low_a), (a, top), (b, top), (b, low_b)] for a, low_a, b, low_b, top in joins]
    ax.add_collection(LineCollection(lines, colors=COLOURS[0], linewidths=1.2))
    if classes is not None:
        level = (tree.pie(classes) + (tree.pie(classes - 1) if classes > 1 else -2)) / 2
        ax.axhline(level, color=COLOURS[1], linestyle="--", linewidth=1)
    is_crowded = len(leaves) > 240 or max(map(len, leaves)) > 5
    style: dict[str, Any] = {"fontsize": min(9, 3000 / len(leaves)), "rotation": 90 * is_crowded}
    ax.set_xticks(range(len(leaves)), leaves, **style, **SYMBOL_STYLE)
    ax.tick_params(axis="x", length=0)
    ax.set(xlim=(-1, len(leaves)), ylim=(100, -2), ylabel=_MEASURES["pie"])
    return ax


def plot_features(ranking: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """What `rank_features` gives: the information so far, and each feature's part of it."""
    ax = axes(ax, max(6.5, 0.3 * len(ranking) + 1), 4.2)
    places = np.arange(len(ranking))
    earlier = np.where(ranking["superfluous"], 0, ranking["pie"] - ranking["gain"])
    ax.bar(places, earlier, color="#d0d7de")
    ax.bar(places, ranking["gain"], bottom=earlier, color=COLOURS[0])
    for place in places[ranking["superfluous"].to_numpy()]:
        ax.text(place, 3, "superfluous", rotation=90, ha="center", va="bottom", color=COLOURS[4])
    names = ranking["feature"].tolist()
    ax.set_xticks(places, names, rotation=45, ha="right", rotation_mode="anchor", **SYMBOL_STYLE)
    ax.set(ylim=(0, 101), ylabel=_MEASURES["pie"])
    return ax


def plot_comparison(
    comparison: pd.DataFrame, ax: Axes | None = None, *, measure: str = "pie"
) -> Axes:
    """One measure from `compare_classes`, such as "expected_size", against the number of
    classes."""
    check_choice("measure", measure, _MEASURES)
    ax = axes(ax, 6.5, 4.2)
    for (scheme, style), colour in zip(_SCHEMES.items(), COLOURS, strict=True):
        if len(rows := comparison[comparison["scheme"] == scheme]):
            size = 12 if len(rows) == 1 else 3
            ax.plot(
                rows["classes"], rows[measure], style, color=colour, markersize=size, label=scheme
            )
    ax.set(xlabel="Number of classes", ylabel=_MEASURES[measure])
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    if measure.endswith("size"):
        ax.set_yscale("log")
    ax.legend(frameon=False)
    return ax
