"""The evidence on each two symbols. Every cue is a symmetric matrix."""

from __future__ import annotations

from collections import defaultdict
from typing import TypeAlias

import numpy as np

from phonocore import _core
from phonocore.allophones.material import Material
from phonocore.allophones.questions import questions
from phonocore.allophones.surroundings import AFTER, BEFORE, SECOND, SYMBOL, WIDTH, Surroundings
from phonocore.phonetics import FeatureTable
from phonocore.phonetics.distance import FAR, distances, is_built_in, share_letters
from phonocore.phonetics.natural_classes import natural_classes
from phonocore.tokens import Flags, Floats

Cues: TypeAlias = dict[str, Floats]

NEAR = 5.0
"""Sounds further apart are too unlike for their environments to be worth a search."""
_QUESTIONS = 4
_SPREADING = (
    *("nasal", "voice", "continuant", "lateral", "labial", "labiodental", "round", "coronal"),
    *("anterior", "distributed", "dorsal", "high", "low", "front", "back", "pharyngeal"),
)


def distribution_cues(material: Material) -> Cues:
    """Variants keep apart on the side that conditions them, and are alike on the other."""
    # Square roots keep a few frequent words from speaking for the whole language.
    counts = material.counts.to_numpy(2)
    counts /= min(1, counts[counts > 0].min())
    table = np.sqrt(counts)
    sides = table[:-1], table.T[:-1]
    following, preceding = map(_overlap, sides)
    attraction = np.where(following > preceding, *map(_attraction, sides))
    return {
        "conditioning_overlap": np.minimum(following, preceding),
        "other_overlap": np.maximum(following, preceding),
        "other_attraction": attraction,
        "tokens": np.minimum.outer(*[counts.sum(1)[:-1]] * 2),
    }


def _overlap(table: Floats) -> Floats:
    """Bhattacharyya's coefficient of each two rows."""
    roots = np.sqrt(table / table.sum(1, keepdims=True).clip(1e-300))
    return np.asarray(roots @ roots.T).round(12)


def _attraction(table: Floats) -> Floats:
    """Log of how often two rows share a column, over what chance would give."""
    scaled, totals = table / np.sqrt(table.sum(0).clip(1e-300)), table.sum(1)
    expected = np.outer(totals, totals / totals.sum())
    ratios: Floats = (scaled @ scaled.T + 0.1 + 0.02 * expected) / (0.1 + 1.02 * expected)
    return np.log(ratios).round(12)


def phonetic_cues(material: Material, table: FeatureTable) -> Cues:
    size, known, around = len(material.symbols), material.known, material.surroundings
    tokens = around.tokens / min(1, around.weights.min())
    is_regular = known & (tokens >= min(10, tokens.mean() / 10))
    distance, same_letter = np.full((size, size), FAR), np.zeros((size, size))
    distance[np.ix_(known, known)] = distances(table)
    same_letter[np.ix_(known, known)] = share_letters(table)
    plus = np.zeros((size + 1, len(table.feature_names)))
    plus[:-1][known] = table.features() > (0 if is_built_in(table) else table.features().mean(0))
    spreading = [name in _SPREADING or not is_built_in(table) for name in table.feature_names]

    following = around.table(AFTER)
    predictability = _predictability(material, table, distance < NEAR, is_regular)
    pairs = material.contrasts
    minimal = np.bincount(pairs[:, 0] * size + pairs[:, 1], minlength=size**2).reshape(size, size)
    return {
        "distance": distance,
        "nearer_sounds": _nearer_sounds(distance, tokens, is_regular),
        "same_letter": same_letter,
        "predictability": predictability,
        "parallel_pairs": _parallel(
            plus[:-1], (distance < 3) & np.outer(is_regular, is_regular), predictability
        ),
        "minimal_pairs": (minimal + minimal.T).astype(np.float64),
        "minimal_share": (minimal + minimal.T) / np.minimum.outer(tokens, tokens),
        "assimilation": _assimilation(following, plus[:, spreading]),
        "following_overlap": _overlap(following),
        "shared_stems": _shared_stems(around, material.vowels),
        "frequency": np.minimum.outer(tokens, tokens)
        / tokens[is_regular | ~is_regular.any()].mean(),
        "both_vowels": np.outer(material.vowels, material.vowels).astype(np.float64),
        "environments": np.minimum.outer(*[following.sum(1)] * 2),
    }


def _nearer_sounds(distance: Floats, tokens: Floats, is_regular: Flags) -> Floats:
    """How many sounds of this language are nearer to the rarer of the two than the other is."""
    rivals = np.sort(distance[:, is_regular], axis=1)
    nearer = np.array([np.searchsorted(a, b - 1e-9) for a, b in zip(rivals, distance, strict=True)])
    nearer = (nearer - is_regular[:, None]).clip(0)
    order = np.sign(np.subtract.outer(tokens, tokens))
    return np.asarray((nearer * (1 - order) + nearer.T * (1 + order)) / 2)


def _predictability(
    material: Material, table: FeatureTable, is_near: Flags, is_regular: Flags
) -> Floats:
    around = material.surroundings
    classes = natural_classes(table, material.symbols, 2, 300)
    asked = questions(
        material.symbols, classes, is_regular, is_wide=around.first_tokens is not None
    )
    rows, offsets = around.sample(_core.MAX_SAMPLE)
    pairs = np.ascontiguousarray(np.argwhere(np.triu(is_near, 1)), np.uint32)
    found = np.zeros(is_near.shape)
    found[tuple(pairs.T)] = _core.predictability(
        _core.Ragged(around.rows[rows].ravel(), offsets * WIDTH),
        WIDTH,
        np.array([question.column for question in asked], np.uint32),
        np.array([question.answers for question in asked], np.uint8),
        pairs,
        _QUESTIONS,
        material.execution,
    )[:, 0]
    return found + found.T


def _parallel(plus: Floats, is_candidate: Flags, predictability: Floats) -> Floats:
    """Whether other pairs that differ by the same features are predictable, as d/ð is for b/β."""
    series = defaultdict(list)
    for a, b in np.argwhere(np.triu(is_candidate, 1)).tolist():
        if (change := plus[a] - plus[b]).any():
            series[(change * change[change.nonzero()[0][0]] + 1).tobytes()].append((a, b))
    found = np.zeros(predictability.shape)
    for pairs in series.values():
        cells = tuple(np.transpose(pairs))
        support = predictability[cells] - 0.4
        found[cells] = (support.sum() - support) / len(pairs)
    return found + found.T


def _assimilation(neighbours: Floats, plus: Floats) -> Floats:
    """The most that a feature in which two sounds differ goes with the same in the next sound."""
    shares = neighbours @ plus / (neighbours.sum(1, keepdims=True) + 2)
    found = np.zeros((len(shares), len(shares)))
    for own, theirs in zip(plus[:-1].T, shares.T, strict=True):
        found = np.maximum(found, np.subtract.outer(own, own) * np.subtract.outer(theirs, theirs))
    return found


def _shared_stems(around: Surroundings, vowels: Flags) -> Floats:
    """How often two sounds end the same run of four segments, over chance: a stem that
    alternates."""
    size = around.size
    if around.first_tokens is None:
        return np.ones((size, size))
    columns = (BEFORE + SECOND, BEFORE, SYMBOL, AFTER, AFTER + SECOND)
    *stem, last = map(around.neighbours, columns)
    stems = np.ravel_multi_index(stem, (size + 1,) * 4)
    cells = np.unique((stems * size + last)[(stem[1] != size) & (last != size)])
    stems, last = np.divmod(cells, size)
    shared = np.zeros(size**2)
    for step in range(1, size):
        if not (same := np.flatnonzero(stems[step:] == stems[:-step])).size:
            break
        shared += np.bincount(last[same] * size + last[same + step], minlength=size**2)
    peers = np.equal.outer(vowels, vowels) & ~np.eye(size, dtype=bool)
    observed = shared.reshape(size, size) + shared.reshape(size, size).T
    # Chance is the product of one factor for each sound, fitted to the totals among its peers.
    totals, factors = (observed * peers).sum(1), np.ones(size)
    for _ in range(30):
        factors = np.sqrt(factors * totals / (peers @ factors).clip(1e-9))
    expected = np.outer(factors, factors) * np.where(peers, 1, 0.1)
    return np.minimum((observed + 0.5) / (expected + 0.5), 1.5)
