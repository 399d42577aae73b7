"""Seeded corpora for tests."""

import numpy as np
from hypothesis import strategies as st

SYMBOLS = ["a", "i", "u", "p", "t", "kʰ", "t͡ʃ", "ŋ", "t̪͡s̪ʼː"]
WEIGHTS = st.sampled_from([0, 1, 2, 7, 0.5, 0.001, 1 / 3, 1e6, 2.0**40])


def sequences(most=12, symbols=SYMBOLS):
    return st.lists(st.lists(st.sampled_from(symbols), max_size=most), min_size=1, max_size=25)


@st.composite
def weighted_sequences(draw, most=12, symbols=SYMBOLS):
    drawn = draw(sequences(most, symbols))
    return drawn, draw(st.none() | st.lists(WEIGHTS, min_size=len(drawn), max_size=len(drawn)))


def units(symbols, tokens, seed=0, length=20):
    """Utterances of Zipfian units, each of which depends on the one before."""
    generator = np.random.default_rng(seed)
    odds = 1 / np.arange(1, symbols + 1)
    flat = generator.choice(symbols, tokens, p=odds / odds.sum())
    follows = np.flatnonzero(generator.random(tokens - 1) < 0.4)
    flat[follows + 1] = (flat[follows] * 7 + 3) % symbols
    return np.split(flat, np.unique(generator.integers(1, tokens, tokens // length)))


def as_text(sequences):
    return "".join(" ".join(map(str, sequence)) + "\n" for sequence in sequences)


def spaced(corpus):
    """A corpus as a list of strings, to compare at a glance."""
    return [" ".join(sequence) for sequence in corpus]


def noticed(result, words):
    return any(words in notice for notice in result.notices)
