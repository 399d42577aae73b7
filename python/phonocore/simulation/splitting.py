"""Giving each phoneme of a real corpus made-up allophones."""

from __future__ import annotations

from typing import Literal, Unpack

import numpy as np

from phonocore.corpus import Corpus
from phonocore.errors import check_choice, check_whole
from phonocore.options import ReadOptions
from phonocore.reading import CorpusSource, read
from phonocore.stream import Stream, respelled


def split_phonemes(
    source: CorpusSource,
    into: int,
    *,
    context: Literal["preceding", "following"] = "following",
    opaque: bool = False,
    **options: Unpack[ReadOptions],
) -> Corpus:
    """Split each phoneme into so many variants, with the answer in the result's `key`.

    Each phoneme deals the possible neighbours, the boundary among them, at random among its
    variants. These are named a_1, a_2, ..., or with `opaque` by shuffled numbers. `seed=` sets
    both.
    """
    check_choice("context", context, ["preceding", "following"])
    corpus = read(source, **options)
    stream, size = Stream.of(corpus), len(corpus.symbols)
    check_whole("the number of variants", into, 1, size + 1)
    generator = np.random.default_rng(check_whole("seed", options.get("seed") or 0, 0))
    cells = stream.codes * np.int64(size + 1) + stream.neighbours(
        1 if context == "following" else -1
    )
    dealt = generator.permuted(
        np.tile(np.arange(size + 1, dtype=np.uint32) % into, (size, 1)), axis=1
    )
    names = [f"{symbol}_{variant}" for symbol in corpus.symbols for variant in range(1, into + 1)]
    if opaque:
        names = list(map(str, generator.permutation(len(names))))
    return respelled(corpus, names, stream.codes * np.uint32(into) + dealt.take(cells))
