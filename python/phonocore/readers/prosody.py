"""Moving stress and tone from their own tier into the symbols."""

import numpy as np

from phonocore.phonetics import feature_table
from phonocore.spellings import spelled
from phonocore.tokens import WORD_BREAK, Label, Mark, Tokens


def attach(tokens: Tokens, kind: str) -> Tokens:
    """Stress goes on the next syllabic segment of its word, and a tone on the last one before it.

    Where the word has none, the neighbouring segment takes the mark.
    """
    is_mark = tokens.where(lambda label: isinstance(label, Mark) and label.kind == kind)
    marks = np.flatnonzero(is_mark)
    if len(marks) == 0:
        return tokens
    starts = tokens.where(lambda label: label == WORD_BREAK)
    starts[tokens.offsets[:-1][tokens.lengths > 0]] = True
    word = np.cumsum(starts)
    table = feature_table(tokens.spellings)
    syllabic = set(table.natural_class("+syllabic"))

    bearers = np.full(len(marks), -1)
    for group in (set(tokens.spellings), syllabic):
        places = np.flatnonzero(tokens.where(group.__contains__))
        if len(places):
            after = np.searchsorted(places, marks)
            nearest = places[np.clip(after - (kind == "tone"), 0, len(places) - 1)]
            fits = (word[nearest] == word[marks]) & ((nearest < marks) == (kind == "tone"))
            bearers = np.where(fits, nearest, bearers)

    index: dict[Label, int] = {label: code for code, label in enumerate(tokens.labels)}
    labels, codes = list(tokens.labels), tokens.codes.copy()
    for mark, bearer in zip(marks.tolist(), bearers.tolist(), strict=True):
        if bearer >= 0:
            symbol, text = labels[codes[bearer]], labels[codes[mark]][1]
            marked = spelled(f"{symbol}{text}" if kind == "tone" else f"{text}{symbol}")
            if marked not in index:
                index[marked] = len(labels)
                labels.append(marked)
            codes[bearer] = index[marked]
    return Tokens(tuple(labels), codes, tokens.offsets).keep(~is_mark)
