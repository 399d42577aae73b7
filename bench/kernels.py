"""Counting, KL and merging, each checked and then timed beside its peer."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
from scipy.special import xlogy

import corpora
import peers
import phonocore as pc
from timing import THREADS, Row, check, race, seconds


def counting(folder: Path) -> Iterator[Row]:
    for symbols, exponent, order, target in ((60, 8, 3, 8), (2000, 7, 2, 3), (2000, 7, 3, 3)):
        path = corpora.write_text(folder / "text", symbols, 10**exponent)
        ours = partial(pc.count, path, order=order, threads=THREADS)
        theirs = partial(peers.polars_count, path, order)
        _check_counts(ours(), *theirs())
        job = f"{order}-grams from text, {symbols:,} symbols, 10^{exponent} tokens"
        yield race(job, "polars and NumPy", ours, theirs, target)

    arrays = np.split(np.tile(corpora.markov(60, 10**7), 10), 100)
    ours = partial(pc.count, arrays, threads=THREADS)
    table = peers.bincount(arrays, 60, 3)
    check(np.array_equal(ours().to_numpy()[:-1, :-1, :-1].ravel(), table), "counts from arrays")
    job = "3-grams from 100 arrays of 10^6 tokens"
    yield race(job, "`bincount` in chunks", ours, partial(peers.bincount, arrays, 60, 3), 3)


def _check_counts(counts: pc.Counts, symbols: list[str], keys: Any, values: Any) -> None:
    """The peer runs on from line to line, so only n-grams inside a line are compared."""
    indices, ours = counts.ngrams()
    inside = (indices < len(counts.symbols)).all(1)
    renumbered = np.array([symbols.index(label) for label in counts.labels])[indices[inside]]
    shape = (len(symbols),) * counts.order
    own_keys = np.ravel_multi_index(tuple(renumbered.T), shape)
    kept = (np.array(np.unravel_index(keys, shape)) != symbols.index("#")).all(0)
    rows = np.argsort(own_keys)
    check(
        np.array_equal([own_keys[rows], ours[inside][rows]], [keys[kept], values[kept]]), "counts"
    )


@cache
def _counts(symbols: int, order: int) -> pc.Counts:
    return pc.count(corpora.utterances(corpora.markov(symbols, 10**7)), order=order)


def _context_table(counts: pc.Counts) -> Any:
    """Symbols by the contexts that occur, as a SciPy sparse array."""
    from scipy.sparse import csr_array

    indices, values = counts.ngrams()
    kept = indices[:, -2] < len(counts.symbols)
    indices, values = indices[kept], values[kept]
    keys = indices[:, -1] + (indices[:, 0] * len(counts.labels) if counts.order == 3 else 0)
    columns = np.unique(keys, return_inverse=True)[1]
    return csr_array((values, (indices[:, -2].astype(np.int32), columns.astype(np.int32))))


def divergence(folder: Path) -> Iterator[Row]:
    def ours(symbols: int, context: Literal["following", "both"]) -> Any:
        counts = _counts(symbols, 3 if context == "both" else 2)
        return partial(pc.pairwise_divergence, counts, context=context, threads=THREADS)

    def compare(job: str, peer: str, mine: Any, theirs: Any, target: float) -> Row:
        check(np.allclose(mine().kl, theirs(), rtol=0, atol=1e-9), job)
        return race(job, peer, mine, theirs, target)

    sparse = partial(peers.sparse_kl, _context_table(_counts(2000, 3)))
    job = "KL and Ψ, 2,000 symbols, both contexts"
    yield compare(job, "scipy.sparse, KL alone", ours(2000, "both"), sparse, 5)
    dense = partial(peers.dense_kl, _context_table(_counts(2000, 2)).toarray())
    job = "KL and Ψ, 2,000 symbols, following"
    yield compare(job, "float64 BLAS, KL alone", ours(2000, "following"), dense, 2)
    for symbols in (60, 500):
        from_counts = partial(_dense_kl_from, _counts(symbols, 2))
        job = f"KL and Ψ, {symbols} symbols, following"
        peer = "the same, from `Counts`"
        yield compare(job, peer, ours(symbols, "following"), from_counts, 1)


def _dense_kl_from(counts: pc.Counts) -> Any:
    return peers.dense_kl(counts.to_numpy()[:-1])


def merging(folder: Path) -> Iterator[Row]:
    peers.brown_merging_seconds([[*"abcde"]])  # it compiles on first use
    for symbols, jobs in ((500, ((2, 30), (3, 1))), (1000, ((2, 50),))):
        # The peer's tables are dense, so it takes as long on a corpus of any size.
        lines = corpora.utterances(corpora.markov(symbols, 10**6))
        theirs, merges = peers.brown_merging_seconds(
            [[str(unit) for unit in line] for line in lines]
        )
        for order, target in jobs:
            counts = _counts(symbols, order)
            ours = partial(pc.find_classes, counts, order=order, threads=THREADS)
            _check_tree(ours(), counts)
            job = f"{'Pair' if order == 2 else 'Triplet'} merging, {symbols:,} symbols"
            peer = f"brown-clustering, pairs ({merges:.3g} s without its first table)"
            yield Row(job, peer, seconds(ours, runs=3)[0], theirs, target)


def _check_tree(tree: pc.ClassTree, counts: pc.Counts) -> None:
    """The peer smooths its counts and so builds another tree. Ours is checked by recounting."""
    indices, values = counts.ngrams()
    inside = (indices < len(counts.symbols)).all(1)
    indices, p = indices[inside], values[inside] / values[inside].sum()

    def entropy(keys: Any) -> float:
        shares = np.bincount(np.unique(keys, return_inverse=True)[1], p)
        return float(-xlogy(shares, shares).sum() / np.log(2))

    for size in (2, 50, len(counts.symbols)):
        number = {symbol: i for i, members in enumerate(tree.cut(size)) for symbol in members}
        grams = np.array([number[symbol] for symbol in counts.symbols])[indices]
        bits = sum(map(entropy, grams.T)) - entropy(grams @ size ** np.arange(counts.order))
        check(abs(bits - tree.information * tree.pie(size) / 100) < 1e-9, f"PIE at {size} classes")
