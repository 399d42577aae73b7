"""The geometry of the page's two drawings. The template turns it into SVG."""

from __future__ import annotations

from typing import Any

import numpy as np

from phonocore.classes import ClassTree
from phonocore.divergence import Divergence
from phonocore.notices import some_of
from phonocore.tokens import Floats

_MOST_IN_HEAT_MAP = 80
_MOST_LEAVES = 70
_SHADES = 12


def heat_map(divergence: Divergence, frequencies: Floats) -> dict[str, Any]:
    """The commonest symbols, with one path of unit squares for each shade."""
    common = set(np.argsort(-frequencies, kind="stable")[:_MOST_IN_HEAT_MAP].tolist())
    order = [i for i in divergence.seriation() if i in common]
    values = divergence.kl[np.ix_(order, order)].clip(0)
    top = float(values.max()) or 1.0
    shades = np.minimum(values / top * _SHADES, _SHADES - 1).astype(int)
    paths = [
        "".join(f"M{x} {y}h1v1h-1z" for y, x in np.argwhere(shades == shade).tolist())
        for shade in range(_SHADES)
    ]
    return {
        "symbols": [divergence.symbols[i] for i in order],
        "paths": paths,
        "top": top,
        "kl": values.round(2).tolist(),
    }


def dendrogram(tree: ClassTree) -> dict[str, Any]:
    """The top of the tree, growing rightwards. x is the PIE, and y counts the leaves."""
    size = min(len(tree.symbols), _MOST_LEAVES)
    symbols = tree.layout()[0]
    place = {symbol: i for i, symbol in enumerate(symbols)}
    leaves = sorted(tree.cut(size), key=lambda members: place[members[0]])
    nodes = {frozenset(members): (100.0, float(y)) for y, members in enumerate(leaves)}
    leaf_of = {symbol: y for y, members in enumerate(leaves) for symbol in members}
    path, cuts = "", []
    for classes, halves in zip(range(size - 1, 0, -1), [*tree.merges()][1 - size :], strict=True):
        (x1, y1), (x2, y2) = (nodes.pop(frozenset(half)) for half in halves)
        x = max(tree.pie(classes), 0)
        nodes[frozenset(halves[0] + halves[1])] = x, (y1 + y2) / 2
        path += f"M{x1:.2f} {y1:.2f}H{x:.2f}V{y2:.2f}H{x2:.2f}"
        cuts.append(max(min(leaf_of[symbol] for symbol in half) for half in halves))
    frequency = dict(zip(tree.symbols, tree.frequencies, strict=True))
    leaves = [tuple(sorted(members, key=lambda s: -frequency[s])) for members in leaves]
    return {
        "path": path,
        "labels": [some_of(members, 3, " ") for members in leaves],
        "leaves": leaves,
        # With k classes, a class begins at each of the first k - 1 of these leaves.
        "cuts": cuts[::-1],
        "pie": [round(tree.pie(classes), 2) for classes in range(1, size + 1)],
    }
