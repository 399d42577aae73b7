"""Figures 2 to 5 of Le Calvez et al."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import FancyArrowPatch

from phonocore.allophones import Allophones
from phonocore.errors import PhonocoreError
from phonocore.plots.canvas import COLOURS, SYMBOL_STYLE, axes

if TYPE_CHECKING:
    import pandas as pd


def plot_ranks(ranks: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """What `sweep` gives, as boxes of the quartiles and whiskers to the extremes."""
    by = "rules" if ranks["rules"].nunique() > ranks["tokens"].nunique() else "tokens"
    values = sorted(ranks[by].unique())
    ax = axes(ax, max(6.5, 0.25 * len(values) + 1), 4.2)
    sides = sorted(ranks["filtered"].unique())
    for i, filtered in enumerate(sides):
        rows = ranks[ranks["filtered"] == filtered]
        line = {"color": COLOURS[int(filtered)], "linestyle": "--" if filtered and i else "-"}
        boxes = ax.boxplot(
            [rows["rank"][rows[by] == value] for value in values],
            positions=np.arange(len(values)) + (i + 0.5) * 0.7 / len(sides) - 0.35,
            widths=0.6 / len(sides),
            whis=(0, 100),
            boxprops=line,
            whiskerprops=line,
            capprops=line,
            medianprops={"color": line["color"], "linewidth": 2.5},
        )
        boxes["boxes"][0].set_label("With the Ψ filter" if filtered else "Without the filter")
    ax.set_xticks(range(len(values)), [f"{value:,}" for value in values], fontsize=9)
    ax.set(xlabel="Rules" if by == "rules" else "Segments in the corpus", yscale="log")
    ax.set(ylabel="Rank of the true pairs")
    ax.legend(frameon=False, ncols=2, loc="lower left", bbox_to_anchor=(0, 1))
    return ax


def plot_pairs(found: Allophones, ax: Axes | None = None) -> Axes:
    """Place against sonority, with kept pairs in black and dropped candidates in grey."""
    table = found._material.table
    if not table or table.scale_names[:2] != ("place", "sonority"):
        raise PhonocoreError("this plot needs each symbol's place and sonority")
    cells = defaultdict(list)
    for symbol, (place, sonority) in zip(table.symbols, table.scales()[:, :2], strict=True):
        cells[round(place), round(sonority)].append(symbol)
    spots = {}
    for (place, sonority), symbols in cells.items():  # those of one cell stand in a ring
        for i, symbol in enumerate(symbols):
            angle, radius = np.pi * (1 + 2 * i / len(symbols)), 0.33 * (len(symbols) > 1)
            spots[symbol] = place + radius * np.cos(angle), sonority + radius * np.sin(angle)

    ax = axes(ax, 11, 8)
    rows = found.candidates
    rows = rows[rows["default"].isin(spots) & rows["allophone"].isin(spots)]
    is_dropped = ~rows["kept"] & (
        rows["dropped_by"] != "z" if found.method == "kl" else rows["score"] > 0.1
    )
    ends = np.array(
        [[spots[s] for s in pair] for pair in rows[["default", "allophone"]].to_numpy()]
    )
    ax.add_collection(LineCollection(list(ends[is_dropped]), colors="#cccccc", linewidths=0.5))
    for a, b in ends[rows["kept"]]:
        bend = f"arc3,rad={0.9 if np.hypot(*(a - b)) < 0.8 else 0.1}"
        ax.add_patch(
            FancyArrowPatch(a, b, arrowstyle="-", connectionstyle=bend, lw=1.8, zorder=2.5)
        )
    backing = {"boxstyle": "round,pad=0.08", "facecolor": "white", "linewidth": 0}
    for symbol, (x, y) in spots.items():
        ax.text(x, y, symbol, ha="center", va="center", bbox=backing, fontsize=11, **SYMBOL_STYLE)
    ax.set(xlim=(0, max(x for x, _ in spots.values()) + 1), ylim=(0, 13))
    ax.set(xlabel="Place (1 is bilabial)", ylabel="Sonority (1 is a voiceless stop)")
    return ax
