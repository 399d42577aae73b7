"""What all the plots share: their axes, their type, and saving them."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from phonocore.atomic import StrPath, replacing

# Matplotlib's own font has all of the IPA. A symbol such as $p$ is text, not mathematics.
SYMBOL_STYLE: dict[str, Any] = {"fontfamily": "DejaVu Sans", "parse_math": False, "usetex": False}
COLOURS = ("#0b5394", "#b45f06", "#38761d", "#741b47", "#666666")


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(layout="constrained")[1]
        ax.set_label(_OURS)
    if ax.get_label() == _OURS and isinstance(ax.figure, Figure):
        ax.figure.set_size_inches(width, height)
        ax.spines[["top", "right"]].set_visible(False)
    return ax


_OURS = "phonocore"  # marks axes whose figure a plot may size to suit itself


def save_plot(draw: Callable[[Axes], object], path: StrPath) -> None:
    """Draw without a display, into the format that the extension names."""
    figure = Figure(layout="constrained")
    draw(figure.add_subplot(label=_OURS))
    with replacing(path) as file, warnings.catch_warnings():
        warnings.filterwarnings("once", "Glyph")
        figure.savefig(file, format=Path(path).suffix[1:].lower(), dpi=150)
