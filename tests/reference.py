"""Slow, plain twins of the kernels, written straight from the definitions."""

from collections import Counter
from itertools import combinations

import numpy as np


def ngrams(sequences, order, weights=None):
    counts = Counter()
    for i, sequence in enumerate(sequences):
        weight = 1 if weights is None else weights[i]
        if len(sequence) == 0 or weight == 0:
            continue
        padded = ["#", *map(str, sequence)] + ["#"] * (order > 1)
        for start in range(len(padded) - order + 1):
            counts[tuple(padded[start : start + order])] += weight
    return dict(counts)


def listed(counts, order=None):
    """What `ngrams` gives, from a Counts."""
    indices, values = counts.ngrams(order)
    labels = counts.labels
    return {tuple(labels[i] for i in row): n for row, n in zip(indices.tolist(), values.tolist())}


def context_table(sequences, symbols, context, weights=None):
    cells = Counter()
    for (before, symbol, after), count in ngrams(sequences, 3, weights).items():
        key = {"preceding": before, "following": after, "both": (before, after)}[context]
        cells[symbol, key] += count
    rows = {symbol: i for i, symbol in enumerate(symbols)}
    columns = {key: i for i, key in enumerate({key: 0 for _, key in cells})}
    table = np.zeros((len(rows), len(columns)))
    for (symbol, key), count in cells.items():
        table[rows[symbol], columns[key]] = count
    return table


def divergence(table, smoothing=1.0, rows=slice(None)):
    """Eqs. 2, 4 and 3; the first two for some rows."""
    table = table / min(1, table[table > 0].min())
    totals = table.sum(1, keepdims=True)
    p = (table + smoothing) / (totals + smoothing * table.shape[1])
    log_p = np.log(p)
    kl = np.array([((p[i] - p) * (log_p[i] - log_p)).sum(1) for i in range(len(p))[rows]])
    log_f = np.log(np.where(table > 0, table / totals, 1))
    psi = np.array([(table[i] * (log_f[i] - log_p)).sum(1) for i in range(len(p))[rows]]) / np.log(
        10
    )
    return kl, psi, (p * np.log(p / (table.sum(0) / table.sum()))).sum(1)


def windows(sequences, symbols, order, weights=None, boundaries=False):
    """A dense table whose last index on each axis is the boundary."""
    index = {symbol: i for i, symbol in enumerate([*symbols, "#"])}
    table = np.zeros((len(index),) * order)
    for gram, count in ngrams(sequences, order, weights).items():
        if boundaries or "#" not in gram:
            table[tuple(index[symbol] for symbol in gram)] = count
    return table


def information(table, classes=None, positions=None):
    """In bits, with `classes` (lists of indices) applied at some positions."""
    if classes is not None:
        side = len(table)
        members = np.array([np.isin(np.arange(side), one) for one in [*classes, [side - 1]]], float)
        for axis in range(table.ndim) if positions is None else positions:
            table = np.moveaxis(np.tensordot(members, table, (1, axis)), 0, axis)
    if table.sum() == 0:
        return 0.0
    joint = table / table.sum()
    independent = np.ones(joint.shape)
    for axis in range(joint.ndim):
        others = tuple(other for other in range(joint.ndim) if other != axis)
        independent = independent * joint.sum(others, keepdims=True)
    seen = joint > 0
    return float((joint[seen] * np.log2(joint[seen] / independent[seen])).sum())


def best_merge(table, classes, positions=None):
    """The most information that any one merge keeps."""
    return max(
        information(table, [a + b, *(c for c in classes if c is not a and c is not b)], positions)
        for a, b in combinations(classes, 2)
    )


def cohort_measures(weights, class_of):
    """`weights` maps each distinct form to its weight."""
    groups = {}
    for form, weight in weights.items():
        groups.setdefault(tuple(class_of[s] for s in form), []).append(weight)
    total = sum(weights.values())
    return {
        "cohorts": len(groups),
        "mean_size": len(weights) / len(groups),
        "expected_size": sum(len(one) * sum(one) for one in groups.values()) / total,
        "unique_share": sum(one[0] for one in groups.values() if len(one) == 1) / total,
        "entropy": -sum(w * np.log2(w / sum(one)) for one in groups.values() for w in one if w)
        / total,
    }
