"""The two linguistic filters of Le Calvez et al., eqs. 5 and 6."""

import numpy as np

from phonocore.counts import Counts
from phonocore.divergence import Context
from phonocore.phonetics import FeatureTable
from phonocore.tokens import Flags, Floats, Indices

_TOLERANCE = 1e-9
_MOST_MEASURED_SCALES = 12


def scales_of(table: FeatureTable) -> tuple[tuple[str, ...], Floats]:
    """The scales' names and values. Spectra are first reduced to six principal components, since
    on dozens of dimensions eq. 5 blocks no pair and eq. 6 blocks them all."""
    values = table.scales()
    if values.shape[1] <= _MOST_MEASURED_SCALES or (values == values.round()).all():
        return table.scale_names, values
    directions, spreads, _ = np.linalg.svd(values - values.mean(0), full_matrices=False)
    components = (directions * spreads)[:, :6]
    return tuple(f"component {i + 1}" for i in range(components.shape[1])), components


class LinguisticFilters:
    """Both filters for one kind of context. Symbols are indices into `counts.symbols`."""

    def __init__(self, counts: Counts, context: Context, table: FeatureTable) -> None:
        side = len(counts.labels)
        self.known: Flags = np.array([symbol in table for symbol in counts.symbols] + [False])
        scales = scales_of(table)[1]
        self._scales = np.zeros((side, scales.shape[1]))
        self._scales[self.known] = scales

        grams, weights = counts.ngrams(3 if context == "both" else 2)
        position = 0 if context == "following" else 1
        kept = self.known[grams[:, position]]
        grams, weights = grams[kept], weights[kept]
        targets, neighbours = grams[:, position], np.delete(grams, position, axis=1)

        contexts = np.unique(
            neighbours @ side ** np.arange(neighbours.shape[1]), return_inverse=True
        )[1]
        self._shares_context = _overlaps(targets, contexts, side)
        # Eq. 6 needs only the mean of each scale over a symbol's context tokens.
        tokens, sums = np.zeros(side), np.zeros_like(self._scales)
        for column in neighbours.T:
            tokens += np.bincount(targets, weights * self.known[column], side)
            np.add.at(sums, targets, weights[:, None] * self._scales[column])
        self._has_contexts = tokens > 0
        self._mean_context = sums / np.where(tokens > 0, tokens, 1)[:, None]

    def intermediate(self, defaults: Indices, allophones: Indices, *, literal: bool) -> Indices:
        """Eq. 5: for each pair, a segment that lies between the two, or -1."""
        found = np.full(len(defaults), -1)
        others = np.flatnonzero(self.known)
        step = max(1, (1 << 22) // max(self._scales[others].size, 1))
        for start in range(0, len(defaults) if len(others) else 0, step):
            d, a = defaults[start : start + step], allophones[start : start + step]
            from_default = self._scales[others] - self._scales[d][:, None]
            to_allophone = self._scales[a][:, None] - self._scales[others]
            rising = (from_default >= 0) & (to_allophone >= 0)
            falling = (from_default <= 0) & (to_allophone <= 0)
            between = rising.all(2) | falling.all(2) if literal else (rising | falling).all(2)
            blocks = between & from_default.any(2) & to_allophone.any(2)
            blocks &= (
                self._shares_context[np.ix_(a, others)] & (self.known[d] & self.known[a])[:, None]
            )
            found[start : start + step] = np.where(blocks.any(1), others[blocks.argmax(1)], -1)
        return found

    def unassimilated(self, defaults: Indices, allophones: Indices) -> Indices:
        """Eq. 6: for each pair, a scale on which the default is nearer the contexts, or -1."""
        contexts: Floats = self._mean_context[allophones]
        farther = abs(self._scales[allophones] - contexts) > (
            abs(self._scales[defaults] - contexts) + _TOLERANCE
        )
        farther &= (self.known[defaults] & self._has_contexts[allophones])[:, None]
        return np.where(farther.any(1), farther.argmax(1), -1)


def _overlaps(targets: Indices, contexts: Indices, side: int) -> Flags:
    """Whether each two symbols occur in some context in common."""
    shared = np.zeros((side, side), bool)
    step = max(1, (1 << 24) // side)
    for first in range(0, contexts.max(initial=-1) + 1, step):
        here = (contexts >= first) & (contexts < first + step)
        occurs = np.zeros((side, contexts[here].max() - first + 1), np.float32)
        occurs[targets[here], contexts[here] - first] = 1
        shared |= occurs @ occurs.T > 0
    return shared
