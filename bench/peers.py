"""The same jobs done with the fastest tools on PyPI, each as well as we know how."""

import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def packed(ids: NDArray[Any], side: int, order: int) -> NDArray[Any]:
    keys: NDArray[Any] = ids[: len(ids) - order + 1].astype("i4" if side**order < 2**31 else "i8")
    for k in range(1, order):
        keys *= side
        keys += ids[k : len(ids) - order + 1 + k]
    return keys


def polars_count(path: Path, order: int) -> tuple[list[str], NDArray[Any], NDArray[Any]]:
    """The symbols, and the n-grams that occur as keys in base len(symbols), with their counts."""
    import polars as pl

    categories = pl.Categories.random()
    lines = pl.scan_csv(
        path, has_header=False, separator="\x01", quote_char=None, schema={"line": pl.String}
    )
    tokens = (pl.col("line") + " #").str.split(" ").explode().cast(pl.Categorical(categories))
    column = lines.select(tokens).collect(engine="streaming").to_series()
    ids = column.to_physical().to_numpy().view(np.int32)
    symbols = [str(categories[i]) for i in range(int(ids.max()) + 1)]
    if len(symbols) ** order > 10**8:
        return symbols, *np.unique(packed(ids, len(symbols), order), return_counts=True)
    table = bincount([ids], len(symbols), order)
    keys = np.flatnonzero(table)
    return symbols, keys, table[keys]


def bincount(arrays: list[NDArray[Any]], side: int, order: int) -> NDArray[np.int64]:
    """In chunks that stay in cache, or are at least as large as the table."""
    table = np.zeros(side**order, np.int64)
    chunk = max(1 << 20, 4 * len(table))
    for array in arrays:
        for start in range(0, len(array) - order + 1, chunk):
            keys = packed(array[start : start + chunk + order - 1], side, order)
            table += np.bincount(keys, minlength=len(table))
    return table


def sparse_kl(table: Any) -> Floats:
    """Symmetric KL from a SciPy table of symbols by contexts, without ever making it dense."""
    logs = table.log1p()
    totals = table.sum(axis=1) + table.shape[1]
    return _symmetric(((table @ logs.T).toarray() + logs.sum(axis=1)) / totals[:, None])


def dense_kl(table: Floats) -> Floats:
    p = (table + 1) / (table.sum(axis=1, keepdims=True) + table.shape[1])
    return _symmetric(p @ np.log(p).T)


def _symmetric(cross: Floats) -> Floats:
    one_way: Floats = cross.diagonal()[:, None] - cross
    return one_way + one_way.T


def brown_merging_seconds(lines: list[list[str]]) -> tuple[float, float]:
    """brown-clustering's `train`, from counts to a whole tree, and its merges alone."""
    from brown_clustering import BigramCorpus, BrownClustering

    corpus = BigramCorpus(lines)
    clustering = BrownClustering(corpus, len(corpus.vocabulary))
    start = time.perf_counter()
    for word, _ in corpus.ranks():
        clustering.helper.append_cluster([word])
    middle = time.perf_counter()
    for _ in range(len(corpus.vocabulary) - 1):
        clustering.merge_best()
    return time.perf_counter() - start, time.perf_counter() - middle
