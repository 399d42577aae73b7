"""Plots of what stands next to each symbol."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from matplotlib.axes import Axes

from phonocore.counting import CountsSource, as_counts
from phonocore.divergence import Divergence
from phonocore.errors import check_choice
from phonocore.plots.canvas import COLOURS, SYMBOL_STYLE, axes
from phonocore.spellings import require_symbol

_MOST_CONTEXTS = 60
_MOST_LABELS = 150


def plot_contexts(
    source: CountsSource,
    symbols: Sequence[str],
    ax: Axes | None = None,
    *,
    context: Literal["preceding", "following"] = "following",
) -> Axes:
    """The distribution of some symbols' neighbours: Figure 1 of Kassel and Zue."""
    check_choice("context", context, ["preceding", "following"])
    counts = as_counts(source, 2, {})
    symbols = symbols.split() if isinstance(symbols, str) else symbols
    table = counts.to_numpy() if context == "following" else counts.to_numpy().T
    rows = table[[require_symbol(symbol, counts.symbols) for symbol in symbols]]
    shares = 100 * rows / rows.sum(1, keepdims=True)
    shown = np.argsort(-shares.max(0), kind="stable")[: min(_MOST_CONTEXTS, shares.any(0).sum())]
    ax = axes(ax, max(6.5, 0.24 * len(shown) + 1), 3.6)
    width = 0.8 / len(symbols)
    for i, symbol in enumerate(symbols):
        places = np.arange(len(shown)) + (i + 0.5) * width - 0.4
        style: dict[str, Any] = {
            "color": COLOURS[i % 5],
            "hatch": ["", "////", "....", "xxxx", "----"][i % 5],
        }
        ax.bar(
            places, shares[i, shown], width, label=f" {symbol}", edgecolor="white", lw=0, **style
        )
    ax.set_xticks(range(len(shown)), [counts.labels[i] for i in shown], fontsize=9, **SYMBOL_STYLE)
    ax.set(
        xlabel=f"{context.capitalize()} symbol", ylabel="Share of tokens (%)", xlim=(-1, len(shown))
    )
    for text in ax.legend(frameon=False).get_texts():
        text.set(**SYMBOL_STYLE)
    return ax


def plot_divergence(divergence: Divergence, ax: Axes | None = None) -> Axes:
    """A heat map of KL, with symbols of like distribution next to each other."""
    order = divergence.seriation()
    side = min(max(5.5, 0.15 * len(order) + 1.5), 24)
    ax = axes(ax, side + 1, side)
    image = ax.imshow(divergence.kl[np.ix_(order, order)], cmap="Blues", interpolation="nearest")
    ax.figure.colorbar(image, ax=ax, shrink=0.7, label=f"KL, {divergence.context} context (nats)")
    places = range(0, len(order), len(order) // _MOST_LABELS + 1)
    names = [divergence.symbols[order[place]] for place in places]
    turned = 90 * (max(map(len, names)) > 1 and all(map(str.isascii, names)))
    ax.set_xticks(places, names, fontsize=8, rotation=turned, **SYMBOL_STYLE)
    ax.set_yticks(places, names, fontsize=8, **SYMBOL_STYLE)
    ax.tick_params(length=0)
    return ax
