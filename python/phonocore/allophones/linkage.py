"""From the odds of pairs to a partition."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np

from phonocore.tokens import Floats, Indices


def join(
    averaged: Floats,
    vetoing: Floats,
    tokens: Floats,
    threshold: float,
    same: Iterable[tuple[int, int]] = (),
) -> Indices:
    """Join the likeliest two groups until none reaches the threshold. Gives each symbol's group.

    A pair's log-odds are the sum of two parts. Between groups the first is averaged by frequency,
    so that defaults count most. Of the second, the signs of contrast, the worst pair's counts.
    """
    least = math.log(max(threshold, 1e-300) / max(1 - threshold, 1e-300))
    averaged, vetoing, sizes = averaged.copy(), vetoing.copy(), tokens.copy()
    np.fill_diagonal(vetoing, -np.inf)
    odds = averaged + vetoing
    partners = odds.argmax(1)
    groups, everyone = np.arange(len(sizes)), np.arange(len(sizes))
    forced = list(same)
    while True:
        if forced:
            a, b = groups[list(forced.pop())]
            if a == b:
                continue
        else:
            a = odds[everyone, partners].argmax()
            if odds[a, b := partners[a]] < least:
                return groups
        averaged[a] = averaged[:, a] = np.average(averaged[[a, b]], 0, sizes[[a, b]])
        vetoing[a] = vetoing[:, a] = np.minimum(vetoing[a], vetoing[b])
        vetoing[b] = vetoing[:, b] = odds[b] = odds[:, b] = -np.inf
        odds[a] = odds[:, a] = averaged[a] + vetoing[a]
        sizes[a] += sizes[b]
        groups[groups == b] = a
        # A mean and a minimum cannot exceed their parts, but their sum can.
        stale = (partners == a) | (partners == b) | (odds[a] > odds[everyone, partners])
        stale = (stale | (everyone == a)) & (groups == everyone)
        partners[stale] = odds[stale].argmax(1)
