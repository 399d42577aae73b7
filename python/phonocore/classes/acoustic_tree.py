"""A hierarchy of sounds by how alike their vectors are."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Unpack

import numpy as np

from phonocore.classes.information import Windows, mapped_positions
from phonocore.classes.nesting import Nestings
from phonocore.classes.tree import ClassTree
from phonocore.corpus import Corpus
from phonocore.counting import as_counts
from phonocore.errors import PhonocoreError
from phonocore.notices import notify, plural, some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource, FeatureTable, feature_table
from phonocore.reading import CorpusSource, read
from phonocore.tokens import Floats


def acoustic_classes(
    source: CorpusSource,
    vectors: FeatureSource,
    *,
    order: int = 3,
    positions: Iterable[int] | None = None,
    boundaries: bool = False,
    **options: Unpack[ReadOptions],
) -> ClassTree:
    """Cluster a corpus's symbols by Ward's method, and give each level its PIE.

    `vectors` is a table with a row of numbers for each symbol, as from `acoustic_vectors`.
    Sequences that hold a symbol without one are left out. The rest is as for `find_classes`.
    """
    mapped = mapped_positions(order, positions)
    corpus, table = with_vectors(read(source, **options), vectors)
    counts = as_counts(corpus, order, {"threads": options.get("threads")})
    windows = Windows(counts, mapped, boundaries, options.get("threads"))
    linkage = ward(table.scales(counts.symbols))
    linkage[:, 2] = np.maximum.accumulate(
        100 - windows.pie(Nestings.of_linkage(linkage))[0, -2::-1]
    )
    return ClassTree._of(counts, linkage, windows.information)


def ward(vectors: Floats) -> Floats:
    from scipy.cluster.hierarchy import linkage

    return np.asarray(linkage(vectors, "ward"), np.float64)


def with_vectors(corpus: Corpus, vectors: FeatureSource) -> tuple[Corpus, FeatureTable]:
    """The part of a corpus whose symbols all have vectors, and those vectors."""
    table = feature_table(corpus.symbols, vectors)
    if missing := [symbol for symbol in corpus.symbols if symbol not in table]:
        tokens = corpus._tokens
        lacking = np.cumsum(np.append(False, tokens.where(set(missing).__contains__)))
        rows = np.flatnonzero(np.diff(lacking[tokens.offsets]) == 0)
        if len(rows) == 0:
            raise PhonocoreError(
                f"every sequence holds a symbol that has no vector: {some_of(missing)}"
            )
        left_out = plural(len(corpus) - len(rows), "sequence")
        corpus = corpus._changed(corpus._entries.take(rows))
        corpus.notices += (notify(f"No vectors for {some_of(missing)}: left out {left_out}."),)
    return corpus, table
