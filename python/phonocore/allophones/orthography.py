"""Whether two sounds are spelt alike. Writing systems seldom show allophony."""

from __future__ import annotations

import numpy as np

from phonocore.corpus import Corpus
from phonocore.tokens import Floats

_TOKENS = 300  # of each symbol
_REACH = np.arange(-2, 3)  # letters either way from where a segment would fall
_ROUNDS = 6
_LEAST_GAIN = 0.5
_MOST_LETTERS = 2_000


def spelling_overlap(corpus: Corpus) -> Floats | None:
    """For each two symbols, how far their letters' distributions overlap, from 0 to 1.

    None if the headwords are glosses or numbers, or for any other reason say little about the
    sounds.
    """
    if not corpus._entries.is_lexicon or not corpus.words:
        return None
    words = "\n".join(corpus.words).lower() + "\n"
    points = np.frombuffer(words.encode("utf-32-le", "replace"), np.uint32)
    present = np.bincount(points)
    letters, odds = (np.cumsum(present > 0) - 1).take(points), present[present > 0] / len(points)
    ends = np.flatnonzero(points == ord("\n"))
    starts = np.append(0, ends[:-1] + 1)
    if len(odds) > _MOST_LETTERS:
        return None

    # The sample is drawn by a hash of each word, so that the order of lines does not matter.
    segments, size = corpus._tokens.segments(), len(corpus.symbols)
    word = np.repeat(np.arange(len(segments)), segments.lengths)
    place = np.arange(len(word)) - segments.offsets[word]
    luck = np.add.reduceat((points * 0.6180339887) ** 2 % 1, starts)[word] + place * 0.7548776662
    kept = (luck % 1 * np.bincount(segments.codes)[segments.codes] < _TOKENS) & (ends > starts)[
        word
    ]
    word, symbols, halves = word[kept], segments.codes[kept].astype(np.int64), luck[kept] % 2 < 1
    centres = starts[word] + (place[kept] + 0.5) / segments.lengths[word] * (ends - starts)[word]
    near = centres.astype(np.int64)[:, None] + _REACH
    prior = np.exp(-abs(near + 0.5 - centres[:, None]))
    prior *= (near >= starts[word, None]) & (near < ends[word, None])
    seen = letters.take(near, mode="clip")
    cells = symbols[:, None] * len(odds) + seen

    def tally(shares: Floats) -> Floats:
        table = np.bincount(cells.ravel(), shares.ravel(), size * len(odds)).reshape(size, -1)
        return np.asarray(table / (table.sum(1, keepdims=True) + 1e-9))

    # Expectation-maximisation, as in IBM model 2.
    shares = prior = prior / prior.sum(1, keepdims=True)
    for _ in range(_ROUNDS - 1):
        shares = prior * (tally(shares) / np.sqrt(odds)).take(cells)
        shares /= shares.sum(1, keepdims=True)
    # What one half of the words teaches must predict the letters of the other half.
    predicted = (tally(shares * halves[:, None]).take(cells) / odds[seen] * prior).sum(1)[~halves]
    if len(predicted) < 50 or np.log((predicted + 1) / 2).mean() < _LEAST_GAIN:
        return None
    spelt = tally(shares)
    return np.array([np.minimum(row, spelt).sum(1) for row in spelt])
