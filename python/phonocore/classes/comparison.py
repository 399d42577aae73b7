"""Five ways of forming classes, side by side: Figure 4 of Kassel and Zue."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.classes.acoustic_tree import ward, with_vectors
from phonocore.classes.cohort_sizes import cohort_measures
from phonocore.classes.feature_ranking import ranked
from phonocore.classes.information import Windows, mapped_positions
from phonocore.classes.merging import find_classes
from phonocore.classes.nesting import Nestings
from phonocore.classes.partitions import class_numbers
from phonocore.counting import as_counts
from phonocore.errors import check_whole
from phonocore.execution import execution
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.reading import CorpusSource, read
from phonocore.symbol_inventory import features_for

if TYPE_CHECKING:
    import pandas as pd


def compare_classes(
    source: CorpusSource,
    *,
    vectors: FeatureSource | None = None,
    features: FeatureSource | None = "auto",
    hierarchies: int = 1000,
    order: int = 3,
    positions: Iterable[int] | None = None,
    boundaries: bool = False,
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """PIE and the cohort measures, for each scheme and each number of classes that it offers.

    The schemes are "context" (`find_classes`), "manner", "features" (`rank_features`), "acoustic"
    if `vectors` are given, and "random", the mean of so many `hierarchies` drawn with `seed=`.
    """
    import pandas as pd

    positions = None if positions is None else list(positions)
    mapped, threads = mapped_positions(order, positions), options.get("threads")
    check_whole("hierarchies", hierarchies, 0, 1_000_000)
    corpus = read(source, **options)._counted()
    if vectors is not None:
        corpus, vectors = with_vectors(corpus, vectors)
    counts = as_counts(corpus, order, {"threads": threads})
    symbols = counts.symbols
    tree = find_classes(
        counts, order=order, positions=positions, boundaries=boundaries, threads=threads
    )
    windows = Windows(counts, mapped, boundaries, threads)
    forms = Forms.of(corpus, execution(threads, "Measuring cohorts"))

    schemes = {"context": Nestings.of_linkage(tree.linkage)}
    if table := features_for(symbols, features, []):
        if table.natural_class("vowel"):
            schemes["manner"] = Nestings.of_partitions([class_numbers(symbols, "manner", table)])
        if steps := [s.numbers for s in ranked(symbols, table, windows) if not s.is_superfluous]:
            schemes["features"] = Nestings.of_partitions(steps)
    if vectors is not None:
        schemes["acoustic"] = Nestings.of_linkage(ward(vectors.scales(symbols)))
    if hierarchies:
        seed = check_whole("seed", options.get("seed") or 0, 0)
        schemes["random"] = Nestings.at_random(len(symbols), hierarchies, seed)

    frames = []
    for name, nestings in schemes.items():
        measures = {"pie": windows.pie(nestings), **cohort_measures(forms, nestings)}
        if nestings.levels == 1:  # separate partitions
            classes = (nestings.cuts == 0).sum(1) + 1
            columns = {measure: values[:, 0] for measure, values in measures.items()}
        else:
            classes = np.arange(1, nestings.levels + 1)
            columns = {measure: values.mean(0) for measure, values in measures.items()}
        frames.append(pd.DataFrame({"scheme": name, "classes": classes, **columns}))
    return pd.concat(frames, ignore_index=True)
