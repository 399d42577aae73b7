"""Cohorts: the pronunciations that share a pattern of classes."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Unpack

import numpy as np

from phonocore.classes.nesting import Nestings
from phonocore.classes.partitions import ClassSource, class_numbers
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError
from phonocore.execution import execution
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.reading import CorpusSource, read
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Cohorts(Displayed):
    """What `cohorts` returns."""

    forms: int
    """Distinct pronunciations."""
    cohorts: int
    mean_size: float
    expected_size: float
    """The size of the cohort of a word drawn at random, by frequency if there is one."""
    unique_share: float
    """The chance, from 0 to 1, that such a word is alone in its cohort."""
    entropy: float
    """Carter's measure: the bits still needed to identify a word once its cohort is known."""
    entropy_extracted: float
    """The percentage of the words' entropy that knowing the cohort removes."""

    def _caption(self) -> str:
        return "Cohorts"

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame([asdict(self)])


def cohorts(
    source: CorpusSource,
    classes: ClassSource,
    *,
    features: FeatureSource = "auto",
    **options: Unpack[ReadOptions],
) -> Cohorts:
    """How far words can be told apart when only their segments' classes are known.

    `classes` are as for `pie`.
    """
    corpus = read(source, **options)
    nestings = Nestings.of_partitions([class_numbers(corpus.symbols, classes, features)])
    forms = Forms.of(corpus, execution(options.get("threads")))
    found = {name: values.item() for name, values in cohort_measures(forms, nestings).items()}
    return Cohorts(len(forms), round(found.pop("cohorts")), **found)


def cohort_measures(forms: Forms, nestings: Nestings) -> dict[str, Floats]:
    """The measures of `Cohorts`, for each hierarchy at each level."""
    weights = forms.weights if forms.is_by_token else np.ones(len(forms))
    if not (total := weights.sum()):
        raise PhonocoreError("there are no words with a weight above 0")
    sums = nestings.sums(forms.weighted(), len(forms.tokens.labels), forms.execution)
    apart = (weights * np.log(np.where(weights > 0, weights, 1))).sum()
    whole = np.log2(total) - apart / total / np.log(2)
    left = ((sums.weight_log_weight - apart) / total / np.log(2)).round(12).clip(0) + 0.0
    return {
        "cohorts": sums.cohorts,
        "mean_size": len(forms) / sums.cohorts,
        "expected_size": sums.size_by_weight / total,
        "unique_share": (sums.weight_alone / total).clip(0, 1),
        "entropy": left,
        "entropy_extracted": (100 - 100 * left / max(whole, 1e-12)).clip(0, 100),
    }
