"""How strongly sounds predict one another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.contrast.pair_tables import MAX_SYMBOLS, forms_of
from phonocore.counting import CountsSource, as_counts
from phonocore.counts import whole_if_possible
from phonocore.divergence import check_inventory
from phonocore.errors import check_whole
from phonocore.options import ReadOptions
from phonocore.reading import CorpusSource
from phonocore.tokens import Indices

if TYPE_CHECKING:
    import pandas as pd


def collocations(source: CountsSource, **options: Unpack[ReadOptions]) -> pd.DataFrame:
    """A row for each symbol a before each b, the boundary included: a, b, count, pmi, forward,
    backward.

    `forward` is P(b | a before it) and `backward` is P(a | b after it). `pmi` is in bits, and minus
    infinity for a pair that never occurs. The highest comes first.
    """
    import pandas as pd

    counts = as_counts(source, 2, options)
    check_inventory(counts.symbols, MAX_SYMBOLS, "measuring collocation")
    table = counts.to_numpy()
    forward, backward = table / table.sum(1, keepdims=True), table / table.sum(0)
    with np.errstate(divide="ignore"):
        pmi = np.log2(forward * table.sum() / table.sum(0))
    cells = np.argsort(-pmi.ravel()[:-1], kind="stable")  # the last is # #
    a, b = np.array(counts.labels, object)[np.array(np.divmod(cells, len(table)))]
    measures = {
        "count": whole_if_possible(table),
        "pmi": pmi,
        "forward": forward,
        "backward": backward,
    }
    return pd.DataFrame(
        {"a": a, "b": b} | {name: one.take(cells) for name, one in measures.items()}
    )


def informativity(
    source: CorpusSource, *, preceding: int | None = None, **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """A row for each symbol, the most informative first: symbol, count, informativity.

    That is its mean surprisal in bits, given all of its word before it, or so many `preceding`
    segments of the word.
    """
    import pandas as pd

    forms = forms_of(source, options)
    size, segments = len(forms.symbols), forms.tokens.segments()
    codes, lengths = segments.codes.astype(np.int64), segments.lengths
    weights = forms.weights.repeat(lengths)
    places = np.arange(len(codes)) - segments.offsets[:-1].repeat(lengths)
    reach = int(lengths.max()) if preceding is None else check_whole("preceding", preceding, 0)

    # Each round numbers the contexts of twice the length, so a very long word costs few rounds.
    def back(numbers: Indices, steps: int) -> Indices:
        return np.where(places >= steps, np.roll(numbers, steps), 0)

    contexts, known = back(codes + 1, 1) * (reach > 0), 1
    while known < min(reach, lengths.max()):
        steps = min(known, reach - known)
        pairs = contexts * (contexts.max() + 1) + back(contexts, steps)
        contexts, known = np.unique(np.append(pairs, 0), return_inverse=True)[1][:-1], known + steps

    cells, inverse = np.unique(contexts * size + codes, return_inverse=True)
    joint = np.bincount(inverse, weights)
    bits = joint * np.log2(np.bincount(contexts, weights)[cells // size] / joint)
    totals = np.bincount(codes, weights, size).astype(np.float64)
    values = (np.bincount(cells % size, bits, size) / totals).clip(0)
    table = pd.DataFrame(
        {"symbol": forms.symbols, "count": whole_if_possible(totals), "informativity": values}
    )
    return table.sort_values("informativity", ascending=False, kind="stable", ignore_index=True)
