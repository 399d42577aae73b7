"""Many artificial languages at once: the experiments behind Figures 2 and 3 of Le Calvez et al."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np

from phonocore.allophones import find_allophones
from phonocore.errors import check_whole
from phonocore.jobs import Executor, results
from phonocore.scoring import score
from phonocore.simulation.languages import artificial_language

if TYPE_CHECKING:
    import pandas as pd


def sweep(
    *,
    tokens: int | Iterable[int] = 100_000,
    rules: int | Iterable[int] = 10,
    corpora: int = 20,
    seed: int = 0,
    executor: Executor | None = None,
    threads: int | None = None,
    **language: Any,
) -> pd.DataFrame:
    """Rank the true pairs by KL, in `corpora` languages for each size and number of rules.

    There is a row for each true pair that occurs: tokens, rules, corpus, filtered, rank. `filtered`
    ranks are among the pairs that pass the Ψ filter. Other options go to `artificial_language`.
    """
    import pandas as pd

    check_whole("seed", seed, 0)
    sizes = [check_whole("tokens", size, 1) for size in _many(tokens)]
    numbers = [check_whole("rules", number, 1) for number in _many(rules)]
    artificial_language(rules=max(numbers, default=0), **language)  # to fail before any work
    runs = list(product(sizes, numbers, range(check_whole("corpora", corpora, 1))))
    found = results(
        executor, "Simulating", _ranks, [(*run, seed, threads, language) for run in runs]
    )
    rows = [(*run, *rank) for run, ranks in zip(runs, found, strict=True) for rank in ranks]
    return pd.DataFrame(rows, columns=["tokens", "rules", "corpus", "filtered", "rank"])


def _many(values: int | Iterable[int]) -> Iterable[int]:
    return values if isinstance(values, Iterable) else [values]


def _ranks(
    tokens: int, rules: int, corpus: int, seed: int, threads: int | None, settings: dict[str, Any]
) -> list[tuple[bool, int]]:
    own_seed = np.random.SeedSequence([seed, tokens, rules, corpus]).generate_state(1, np.uint64)
    language = artificial_language(rules=rules, seed=int(own_seed[0]), **settings)
    counts = language.counts(tokens, threads=threads)
    if len(counts.symbols) < 2:
        return []
    found = find_allophones(
        counts, method="kl", context="following", features=None, z=None, threads=threads
    )
    scored = score(found, language.key)
    return [(False, rank) for rank in scored.ranks] + [(True, rank) for rank in scored.kept_ranks]
