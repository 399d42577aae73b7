"""Minimal pairs: words that differ in exactly one segment."""

from __future__ import annotations

from collections import Counter
from itertools import product
from typing import TYPE_CHECKING, Any, Literal, Unpack

import numpy as np
from numpy.typing import NDArray

from phonocore import _core
from phonocore.contrast.pair_tables import forms_of, pair_table
from phonocore.counts import whole_if_possible
from phonocore.errors import PhonocoreError, check_choice
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.reading import CorpusSource
from phonocore.spellings import require_symbol
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd

By = Literal["form", "word"]


def minimal_pairs(
    source: CorpusSource, *, by: By = "form", **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """A row for each two symbols, the most contrastive first: a, b, count, relative.

    By "form", homophones count once; by "word", each spelling counts. `relative` is the count over
    the number of forms or words that hold either symbol. Weighted by token, there is also
    `frequency`: that of both members of each pair, summed.
    """
    forms = forms_of(source, options)
    return pair_table(forms.symbols, minimal_pair_measures(forms, by))


def minimal_pair_measures(forms: Forms, by: By) -> dict[str, NDArray[Any]]:
    check_choice("by", by, ["form", "word"])
    size, (a, b, first, second) = len(forms.symbols), forms.minimal_pairs.T
    words, each = _word_pairs(forms) if by == "word" else (None, None)
    counts = np.bincount(a * size + b, each, size**2).reshape(size, size).astype(np.int64)
    both = _core.forms_with_both(forms.ragged(words), size, forms.execution).reshape(size, size)
    found = {"count": counts, "relative": counts / (np.add.outer(*[both.diagonal()] * 2) - both)}
    if forms.is_by_token:
        weights = np.bincount(a * size + b, forms.weights[first] + forms.weights[second], size**2)
        found["frequency"] = whole_if_possible(weights.astype(np.float64)).reshape(size, size)
    return found


def _word_pairs(forms: Forms) -> tuple[Floats, Floats]:
    """How many words each form is, and how many pairs of words each pair of forms is."""
    first, second = forms.minimal_pairs[:, 2:].T
    if forms.words.words is None:
        words = np.bincount(forms.form_of) * 1.0 if forms.words.is_lexicon else np.ones(len(forms))
        return words.astype(np.float64), (words[first] * words[second]).astype(np.float64)
    headwords = forms.headwords
    words = np.array([max(len(own), 1) for own in headwords], np.float64)
    pairs = words[first] * words[second]
    # No word is a minimal pair with its own variant.
    uses = Counter(word for own in headwords for word in own)
    varies = np.array([any(uses[word] > 1 for word in own) for own in headwords])
    for at in np.flatnonzero(varies[first] & varies[second]).tolist():
        pairs[at] -= len(set(headwords[first[at]]).intersection(headwords[second[at]]))
    return words, pairs


def minimal_pair_words(
    source: CorpusSource, a: str, b: str, *, by: By = "form", **options: Unpack[ReadOptions]
) -> pd.DataFrame:
    """The minimal pairs of two symbols: word_a, word_b, transcription_a, transcription_b.

    By "form", homophones share a row. Weighted by token, the commonest pairs come first, with their
    forms' frequencies.
    """
    import pandas as pd

    check_choice("by", by, ["form", "word"])
    forms = forms_of(source, options)
    i, j = (require_symbol(symbol, forms.symbols) for symbol in (a, b))
    if i == j:
        raise PhonocoreError(f"a minimal pair takes two different symbols, not {a} twice")
    pairs = forms.minimal_pairs
    pairs = pairs[(pairs[:, :2] == sorted((i, j))).all(1)][:, [2, 3] if i < j else [3, 2]]
    rows: list[tuple[Any, ...]] = []
    for (x, y), *texts in zip(pairs.tolist(), *map(forms.transcriptions, pairs.T), strict=True):
        spelt = [forms.headwords[form] or ("",) for form in (x, y)]
        named = [(", ".join(spelt[0]), ", ".join(spelt[1]))] if by == "form" else product(*spelt)
        rows += [
            (one, other, *texts, forms.weights[x], forms.weights[y])
            for one, other in named
            if by == "form" or one != other or not one
        ]
    rows.sort(key=lambda row: (-min(row[4:]) * forms.is_by_token, row[2], row[:2]))
    columns = [f"{name}_{side}" for name in ("word", "transcription", "frequency") for side in "ab"]
    return pd.DataFrame(rows, columns=columns)[columns[: 6 if forms.is_by_token else 4]]
