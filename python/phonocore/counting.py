"""From whatever the caller has to Counts."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from phonocore import _core
from phonocore.corpus import Corpus
from phonocore.counts import Counts
from phonocore.errors import PhonocoreError, check_whole
from phonocore.execution import execution
from phonocore.jobs import Executor, results
from phonocore.notices import notify, some_of
from phonocore.options import ReadOptions, Weighting, checked
from phonocore.readers.account import Account
from phonocore.readers.loader import Loader
from phonocore.readers.paths import expand
from phonocore.readers.shards import Shard, shards
from phonocore.readers.transcript import Transcript
from phonocore.reading import (
    each_file,
    is_paths,
    listed,
    nothing_in,
    operate,
    read,
    read_corpus,
)
from phonocore.source import STANDARD_INPUT, shown_name
from phonocore.tokens import Indices

if TYPE_CHECKING:
    from phonocore.reading import CorpusSource

Integers: TypeAlias = NDArray[np.integer[Any]]
CountsSource: TypeAlias = "Counts | Iterable[Counts] | CorpusSource | Integers | Iterable[Integers]"

_NEED_THE_WHOLE = ("min_frequency", "sample", "stress", "tones")
_CHANGE_COUNTS = (
    *_NEED_THE_WHOLE,
    "weighting",
    "rewrite",
    "project",
    "word_boundaries",
    "collapse_repeats",
)


def count(
    source: CountsSource,
    *,
    order: int = 3,
    executor: Executor | None = None,
    **options: Unpack[ReadOptions],
) -> Counts:
    """Count n-grams of up to `order` symbols, from 1 to 8.

    `source` is anything that `read` takes, saved counts, or integer arrays, one for each utterance.
    Running text and lexicons are streamed, so their size does not matter. With an `executor`, files
    and ranges of large ones are counted as jobs on it; its workers must see the same paths. The
    options are those of `ReadOptions`.
    """
    return as_counts(
        source, check_whole("order", order, 1, _core.MAX_ORDER), options, executor=executor
    )


def as_counts(
    source: CountsSource,
    order: int | None,
    options: ReadOptions,
    *,
    lexicon_weighting: Weighting | None = None,
    executor: Executor | None = None,
) -> Counts:
    """The one way into every analysis. Without an order, saved counts keep theirs."""
    options, given = checked(options), listed(source)
    if isinstance(given, Counts):
        return _saved(given, order, options)
    if isinstance(given, list) and given and all(isinstance(part, Counts) for part in given):
        return Counts.sum(_saved(part, order, options) for part in given)
    if (arrays := _integer_arrays(given)) is not None:
        if not _given(options, _CHANGE_COUNTS):
            return _count_arrays(arrays, order or 3, options.get("threads"))
        given = Corpus(array.tolist() for array in arrays)
    needs_whole = options.get("variants") == "first" or bool(_given(options, _NEED_THE_WHOLE))
    if is_paths(given) and not needs_whole:
        return _count_files(given, order, options, lexicon_weighting, executor)
    if executor is not None and is_paths(given):
        notify("These options need the whole corpus in one place, so the executor is not used.")
    if is_paths(given) and any(os.fspath(path).endswith(".counts") for path in given):
        _check_applies_to_counts(options)
    return _count_corpus(read(given, **options), order or 3, options, lexicon_weighting)


def corpus_or_counts(
    source: CountsSource, options: ReadOptions, lexicon_weighting: Weighting | None = None
) -> Corpus | Counts:
    """The corpus itself if the source holds it, and otherwise its counts."""
    options, given = checked(options), listed(source)
    is_counted = isinstance(given, list) and any(isinstance(part, Counts) for part in given)
    if isinstance(given, Counts) or is_counted or _integer_arrays(given) is not None:
        return as_counts(given, None, options)
    saved: list[Counts] = []
    corpus = read_corpus(given, options, saved)
    if corpus is not None:
        corpus = _weighted(corpus, lexicon_weighting)
        if not saved:
            return corpus._counted()
    parts = [] if corpus is None else [_count_corpus(corpus, saved[0].order, options, None)]
    return Counts.sum([as_counts(saved, None, options), *parts])


def _weighted(corpus: Corpus, lexicon_weighting: Weighting | None) -> Corpus:
    is_open = corpus._entries.is_lexicon and corpus._weighting is None
    return corpus.weighted(lexicon_weighting) if is_open else corpus


def _given(options: ReadOptions, names: Iterable[str]) -> list[str]:
    values = {name: options.get(name) for name in names}
    return [
        name for name, value in values.items() if value is not False and value not in (None, {})
    ]


def _check_applies_to_counts(options: ReadOptions) -> None:
    for name in _given(options, _CHANGE_COUNTS):
        raise PhonocoreError(
            f"{name}= (--{name.replace('_', '-')}) cannot be applied to counts. "
            "Give it when the corpus is counted."
        )


def _saved(counts: Counts, order: int | None, options: ReadOptions) -> Counts:
    _check_applies_to_counts(options)
    return counts.shortened(order or counts.order)


def _count_corpus(
    corpus: Corpus, order: int, options: ReadOptions, lexicon_weighting: Weighting | None
) -> Counts:
    corpus = _weighted(corpus, lexicon_weighting)
    segments = corpus._entries.segments
    tally = _core.Tally(order, execution(options.get("threads"), "Counting"))
    tally.add_ragged(_core.Ragged(segments.codes, segments.offsets, corpus.weights))
    return Counts._from_tally(tally, dict(enumerate(segments.spellings, 1)), corpus.notices)


def _integer_arrays(source: object) -> list[Integers] | None:
    if isinstance(source, np.ndarray) and source.dtype.kind not in "OU":
        source = list(source) if source.ndim == 2 else [source]
    if not isinstance(source, list) or not any(
        isinstance(item, np.ndarray) and item.dtype.kind not in "OU" for item in source
    ):
        return None
    arrays = []
    for array in map(np.asarray, source):
        if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
            raise PhonocoreError(
                "each utterance must be a flat array of integers, "
                f"not {array.dtype} of shape {array.shape}"
            )
        if array.size:
            is_ready = array.flags.c_contiguous and array.flags.aligned and array.dtype.isnative
            arrays.append(array if is_ready else array.astype(array.dtype.newbyteorder("=")))
    return arrays


def _count_arrays(arrays: list[Integers], order: int, threads: int | None) -> Counts:
    tally = _core.Tally(order, execution(threads, "Counting"))
    if tally.add_arrays(arrays):
        return Counts._from_tally(tally, None)
    if (least := min(array.min() for array in arrays)) < 0:
        raise PhonocoreError(f"a unit's number cannot be negative, as {least} is. Remove padding.")
    # The numbers are too large to index by, so their ranks are counted.
    values, ranks = np.unique(
        np.concatenate(arrays, dtype=np.uint64, casting="unsafe"), return_inverse=True
    )
    tally = _core.Tally(order, execution(threads, "Counting"))
    tally.add_ragged(_core.Ragged(ranks.astype(np.uint32), np.cumsum([0, *map(len, arrays)])))
    return Counts._from_tally(tally, dict(enumerate(map(str, values.tolist()), 1)))


def _count_files(
    paths: list[str],
    order: int | None,
    options: ReadOptions,
    lexicon_weighting: Weighting | None,
    executor: Executor | None,
) -> Counts:
    account = Account()
    names = expand(paths, account.remarks)
    settings = order, options, lexicon_weighting
    if executor is None or STANDARD_INPUT in names:
        tallied: Iterable[_Tallied] = [_tally(Shard(names), *settings)]
    else:
        settings = order, options | {"threads": options.get("threads") or 1}, lexicon_weighting
        jobs = [(shard, *settings) for shard in shards(names, options, account.remarks)]
        tallied = results(executor, "Counting", _tally, jobs)
    parts: list[Counts] = []
    sizes = np.zeros(2, np.int64)
    for part in tallied:
        parts = [Counts.sum(parts)] if len(parts) >= 16 else parts
        parts += part.counts
        sizes += part.sizes
        account.absorb(part.account)
    if not parts:
        raise nothing_in(some_of(map(shown_name, names), 3), account.all_remarks())
    counts = parts[0] if len(parts) == 1 else Counts.sum(parts)
    notices = account.notices(int(sizes[0]), int(sizes[1]), len(counts.symbols))
    return Counts(counts._contents, dict.fromkeys((*notices, *counts.notices)))


class _Tallied(NamedTuple):
    counts: list[Counts]
    """None of them empty."""
    account: Account
    sizes: Indices
    """The sequences and segments read, before any weighting."""


def _tally(
    shard: Shard, order: int | None, options: ReadOptions, lexicon_weighting: Weighting | None
) -> _Tallied:
    loader = Loader(options)
    tally = _core.Tally(order or 3, loader.execution)
    parts: list[Counts] = []
    sizes = np.zeros(2, np.int64)

    def take(transcript: Transcript, names: Sequence[str]) -> None:
        if transcript.frequencies is None:
            with shard.narrowing(transcript.stream):
                loader.count(transcript, names, tally)
        else:
            corpus = operate(
                Corpus._from_entries(loader.load(transcript, names), None, ()), options
            )
            sizes[:] += len(corpus), len(corpus._entries.segments.codes)
            parts.append(_count_corpus(corpus, order or 3, options, lexicon_weighting))

    each_file(shard.names, loader, take, lambda c: parts.append(_saved(c, order, options)))
    names = {i: label for label, i in loader.ids.items() if isinstance(label, str)}
    parts.append(streamed := Counts._from_tally(tally, names))
    sizes[:] += int(streamed["#"]), int(streamed.segments)
    return _Tallied([part for part in parts if part.symbols], loader.account, sizes)
