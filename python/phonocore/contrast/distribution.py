"""Where sounds occur, and how far that decides between two of them (Hall's predictability)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, Unpack, get_args

import numpy as np

from phonocore.contrast.pair_tables import MAX_SYMBOLS, pair_table
from phonocore.counting import CountsSource, as_counts, corpus_or_counts
from phonocore.counts import Counts, whole_if_possible
from phonocore.divergence import Context, check_inventory
from phonocore.errors import PhonocoreError, check_choice
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.rules.matching import Matcher
from phonocore.rules.parser import parse_environments
from phonocore.spellings import require_symbols
from phonocore.stream import Stream
from phonocore.tokens import Floats, Indices, spans

if TYPE_CHECKING:
    import pandas as pd

Environments: TypeAlias = str | Iterable[str]


class _Cells(NamedTuple):
    """How often each symbol occurs in each environment, without the zeros."""

    symbols: tuple[str, ...]
    symbol: Indices
    environment: Indices
    counts: Floats
    names: list[str] | None
    """Those of the caller's own environments. Otherwise a number stands for the neighbours."""

    def wide(self, chosen: Iterable[str]) -> tuple[Indices, dict[str, Floats]]:
        """The environments of some symbols, and a column of counts for each symbol."""
        codes = list(dict.fromkeys(require_symbols(chosen, self.symbols)))
        rows = np.unique(self.environment[np.isin(self.symbol, codes)])
        rows = rows if self.names is None else np.arange(len(self.names))
        columns = {self.symbols[code]: np.zeros(len(rows)) for code in codes}
        for code, column in zip(codes, columns.values(), strict=True):
            own = self.symbol == code
            column[np.searchsorted(rows, self.environment[own])] = self.counts[own]
        return rows, columns

    def neighbours(self, rows: Indices, context: Context) -> dict[str, list[str]]:
        labels = np.array([*self.symbols, "#"], object)
        sides = dict(zip(("preceding", "following"), np.divmod(rows, len(labels)), strict=True))
        return {
            side: labels[at].tolist() for side, at in sides.items() if context in (side, "both")
        }


def _by_neighbours(source: CountsSource, context: Context, options: ReadOptions) -> _Cells:
    check_choice("context", context, get_args(Context))
    counts = as_counts(source, 3 if context == "both" else 2, options)
    grams, weights = counts.ngrams()
    side = len(counts.labels)
    symbol = grams[:, 0 if context == "following" else 1]
    environment = grams[:, 0] * side * (context != "following") + grams[:, -1] * (
        context != "preceding"
    )
    kept = symbol < side - 1
    return _Cells(counts.symbols, symbol[kept], environment[kept], weights[kept], None)


def _by_rules(
    source: CountsSource, given: Environments, features: FeatureSource | None, options: ReadOptions
) -> _Cells:
    texts = [given] if isinstance(given, str) else list(given)
    parsed = [parse_environments(text) for text in texts]
    if not parsed:
        raise PhonocoreError(
            'environments= is empty. Give some, such as "_ [+high]", or leave it out.'
        )
    if isinstance(corpus := corpus_or_counts(source, options), Counts):
        raise PhonocoreError("environments of your own need the corpus itself, not its counts")
    matcher = Matcher(stream := Stream.of(corpus), features)
    first = np.full(len(stream.codes), len(parsed))
    for number in reversed(range(len(parsed))):
        first[matcher.holds(parsed[number])] = number
    matcher.notices()
    size = len(corpus.symbols)
    table = np.bincount(first * size + stream.codes, stream.weights, (len(parsed) + 1) * size)
    environment, symbol = np.nonzero(table := table.reshape(-1, size)[:-1])
    names = [", ".join(map(str, one)) for one in parsed]
    return _Cells(
        corpus.symbols, symbol, environment, table[environment, symbol].astype(float), names
    )


def _cells(
    source: CountsSource,
    given: Environments | None,
    context: Context,
    features: FeatureSource | None,
    options: ReadOptions,
) -> _Cells:
    if given is None:
        return _by_neighbours(source, context, options)
    return _by_rules(source, given, features, options)


def _choice_bits(a: Floats, b: Floats) -> Floats:
    """The entropy of the choice between two counts, times their sum."""
    total = a + b
    return np.asarray(
        sum(x * np.log2(np.divide(total, x, np.ones(len(x)), where=x > 0)) for x in (a, b))
    )


def predictability(
    source: CountsSource,
    *,
    environments: Environments | None = None,
    context: Context = "both",
    features: FeatureSource | None = "auto",
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """A row for each two symbols: a, b, entropy.

    The entropy is that of the choice between them, averaged over environments by frequency: 0 bits
    in complementary distribution, and 1 in full overlap. `environments` are in the syntax of rules,
    as in `["_ [+high]", "_ [-high]"]`; a token counts in the first that fits, if any does. By
    default they are the neighbouring segments, on the sides that `context` names.
    """
    cells = _cells(source, environments, context, features, options)
    check_inventory(cells.symbols, MAX_SYMBOLS, "measuring contrast")
    size = len(cells.symbols)
    order = np.lexsort((cells.symbol, cells.environment))
    symbol, environment, counts = cells.symbol[order], cells.environment[order], cells.counts[order]
    later = np.searchsorted(environment, environment, "right") - np.arange(1, len(order) + 1)
    bits = np.zeros((size, size))
    runs = np.split(
        np.argsort(symbol, kind="stable"), np.bincount(symbol, minlength=size).cumsum()[:-1]
    )
    for row, own in zip(bits, runs, strict=True):  # only shared environments have any entropy
        others = spans(own + 1, later[own])
        row += np.bincount(
            symbol[others], _choice_bits(counts[own].repeat(later[own]), counts[others]), size
        )
    totals = np.add.outer(*[np.bincount(symbol, counts, size)] * 2)
    return pair_table(cells.symbols, {"entropy": bits / np.where(totals > 0, totals, 1)})


def predictability_by_environment(
    source: CountsSource,
    a: str,
    b: str,
    *,
    environments: Environments | None = None,
    context: Context = "both",
    features: FeatureSource | None = "auto",
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """A row for each environment of two symbols: environment, count_a, count_b, entropy, weight.

    The sum of entropy × weight is what `predictability` gives.
    """
    import pandas as pd

    cells = _cells(source, environments, context, features, options)
    rows, columns = cells.wide([a, b])
    if len(columns) < 2:
        raise PhonocoreError(f"a choice takes two different symbols, not {a} twice")
    first, second = columns.values()
    totals, sides = first + second, cells.neighbours(rows, context)
    around = zip(
        *(sides.get(side, [""] * len(rows)) for side in ("preceding", "following")), strict=True
    )
    table = pd.DataFrame(
        {
            "environment": cells.names or [f"{x} _ {y}".strip() for x, y in around],
            "count_a": whole_if_possible(first),
            "count_b": whole_if_possible(second),
            "entropy": _choice_bits(first, second) / np.where(totals > 0, totals, 1),
            "weight": totals / (totals.sum() or 1),
        }
    )
    if cells.names:
        return table
    return table.sort_values("weight", ascending=False, kind="stable", ignore_index=True)


def environments(
    source: CountsSource,
    symbols: str | Iterable[str],
    *,
    context: Context = "both",
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """What precedes and follows some symbols, commonest first, with a column of counts for each."""
    import pandas as pd

    cells = _by_neighbours(source, context, options)
    rows, columns = cells.wide(symbols)
    if not columns:
        raise PhonocoreError("name at least one symbol whose environments are wanted")
    order = np.argsort(-np.sum(list(columns.values()), axis=0), kind="stable")
    counts = {symbol: whole_if_possible(column[order]) for symbol, column in columns.items()}
    return pd.DataFrame({**cells.neighbours(rows[order], context), **counts})
