"""Finding the words that match a pattern."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.counts import whole_if_possible
from phonocore.execution import execution
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.reading import CorpusSource, read
from phonocore.rules.matching import Matcher
from phonocore.rules.parser import parse_pattern
from phonocore.stream import UTTERANCE_EDGE, WORD_EDGE, Stream

if TYPE_CHECKING:
    import pandas as pd


def find_words(
    source: CorpusSource,
    pattern: str,
    *,
    features: FeatureSource | None = "auto",
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """The words that hold a pattern in the syntax of rules, such as `# s [stop]` or `V ŋ #`.

    The columns are word and transcription; weighted by token, also frequency, the highest first.
    """
    import pandas as pd

    positions = [replace(one, edge="#") if one.edge else one for one in parse_pattern(pattern)]
    forms = Forms.of(read(source, **options), execution(options.get("threads")))
    # With a blank before each word, a match can begin at the word's start.
    segments = forms.tokens.segments()
    codes = np.insert(segments.codes, segments.offsets[:-1], len(forms.symbols))
    blanks = segments.offsets + np.arange(len(forms) + 1)
    edges = np.zeros(len(codes) + 1, np.uint8)
    edges[blanks[:-1] + 1], edges[blanks] = WORD_EDGE, UTTERANCE_EDGE
    matcher = Matcher(Stream(forms.symbols, codes, edges), features)
    matches = np.logical_or.reduceat(matcher.reaches(positions)[1:], blanks[:-1])
    matcher.notices()

    if forms.words.is_lexicon:
        rows = np.flatnonzero(matches[forms.form_of])
        chosen, frequencies = forms.form_of[rows], forms.words.frequencies
        weights = np.ones(len(rows)) if frequencies is None else frequencies[rows]
        words = np.array(forms.words.words.strings(), object)[rows] if forms.words.words else ""
    else:
        chosen, words = np.flatnonzero(matches), ""
        weights = forms.weights[chosen]
    table = pd.DataFrame({"word": words, "transcription": forms.transcriptions(chosen)})
    if not forms.is_by_token:
        return table
    table["frequency"] = whole_if_possible(weights)
    return table.sort_values("frequency", ascending=False, kind="stable", ignore_index=True)
