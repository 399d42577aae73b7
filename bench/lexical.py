"""The lexical measures and the papers' experiments, beside plain Python and NumPy."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np

import corpora
import phonocore as pc
from timing import THREADS, Row, check, seconds

Words = Sequence[tuple[str, ...]]


def _plain_minimal_pairs(words: Words) -> Counter[tuple[str, str]]:
    frames = defaultdict(list)
    for word in set(words):
        for i, symbol in enumerate(word):
            frames[word[:i], word[i + 1 :]].append(symbol)
    return Counter(pair for fillers in frames.values() for pair in combinations(sorted(fillers), 2))


def contrast(folder: Path) -> Iterator[Row]:
    path = corpora.cmudict_path()
    words = list(pc.read(path))
    found = pc.minimal_pairs(path)
    counts = Counter(
        dict(zip(zip(found["a"], found["b"], strict=True), found["count"], strict=True))
    )
    check(counts == _plain_minimal_pairs(words), "minimal pairs")
    plain, from_file, from_lists, load = seconds(
        partial(_plain_minimal_pairs, words),
        partial(pc.minimal_pairs, path, threads=THREADS),
        partial(pc.minimal_pairs, words, threads=THREADS),
        partial(pc.functional_load, path, threads=THREADS),
    )
    peer = "plain Python's minimal pairs"
    yield Row("Minimal pairs of CMUdict, from its file", peer, from_file, plain, 10)
    yield Row("The same, from Python lists", peer, from_lists, plain, 10)
    yield Row("Functional load of its 741 pairs, from its file", peer, load, plain, 2)


def _plain_levels(words: Words, tree: pc.ClassTree) -> list[tuple[float, float]]:
    """Bits and expected cohort size at each level of one hierarchy, recounting each time."""

    def entropy(counts: Counter[object]) -> float:
        return (
            math.log2(counts.total())
            - sum(n * math.log2(n) for n in counts.values()) / counts.total()
        )

    triplets = Counter(word[i : i + 3] for word in words for i in range(len(word) - 2))
    forms, levels = set(words), []
    for classes in range(1, len(tree.symbols) + 1):
        number = {symbol: i for i, group in enumerate(tree.cut(classes)) for symbol in group}.get
        tables: list[Counter[object]] = [Counter() for _ in range(4)]
        for triplet, count in triplets.items():
            mapped = tuple(map(number, triplet))
            for table, key in zip(tables, (mapped, *mapped), strict=True):
                table[key] += count
        sizes = Counter(tuple(map(number, form)) for form in forms).values()
        bits = sum(map(entropy, tables[1:])) - entropy(tables[0])
        levels.append((bits, sum(size**2 for size in sizes) / len(forms)))
    return levels


def experiments(folder: Path) -> Iterator[Row]:
    corpus = pc.read(corpora.cmudict_path(), variants="first", rewrite="kassel-zue")
    plain = partial(_plain_levels, list(corpus), pc.find_classes(corpus))
    bits, sizes = np.transpose(plain())
    own = pc.compare_classes(corpus, hierarchies=0).query("scheme == 'context'")
    check(np.allclose([own["pie"], own["expected_size"]], [100 * bits / bits[-1], sizes]), "levels")
    ours, one = seconds(partial(pc.compare_classes, corpus, threads=THREADS), plain, runs=1)
    peer = "plain Python, one hierarchy × 1,001"
    yield Row("Comparing the schemes on CMUdict", peer, ours, 1001 * one, 50)

    def sweeps() -> None:
        pc.sweep(tokens=[10**power for power in range(2, 8)], threads=THREADS)
        pc.sweep(tokens=10**7, rules=range(1, 36), threads=THREADS)

    odds = pc.artificial_language().frequencies
    [drawing] = seconds(partial(np.random.default_rng(0).choice, 60, 10**7, p=odds))
    tokens = 20 * (35 * 10**7 + sum(10**power for power in range(2, 8)))
    peer = "`Generator.choice`, 10^7 × 722"
    yield Row(
        "Figures 2 and 3 of Le Calvez et al.",
        peer,
        seconds(sweeps, runs=1)[0],
        drawing * tokens / 10**7,
        1,
    )
