"""From cues to log-odds: three logistic models, whose weights bench/accuracy.py fits."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from phonocore.allophones.cues import Cues
from phonocore.tokens import Floats

Weights: TypeAlias = dict[str, dict[str, float]]

WEIGHTS_PATH = Path(__file__).parents[1] / "data" / "weights.json"
THRESHOLD = 0.25

# Between two groups, the worst pair speaks for these. The others are averaged.
_SIGNS_OF_CONTRAST = ("consonant minimal pairs", "vowel minimal pairs", "conditioning overlap")


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_PATH.read_text(encoding="utf-8"))
    return weights


def model_for(cues: Cues) -> str:
    return (
        "spelling" if "spelling" in cues else "phonetic" if "distance" in cues else "distribution"
    )


def terms(model: str, cues: Cues) -> dict[str, Floats]:
    """What a model's weights multiply."""
    if model == "distribution":
        return {
            "conditioning overlap": np.log(cues["conditioning_overlap"] + 0.02),
            "other overlap": cues["other_overlap"],
            "other attraction": cues["other_attraction"],
            "chance overlap": cues["other_overlap"] * np.log(30 / cues["tokens"].clip(1, 30)),
        }
    vowels = cues["both_vowels"]
    # A diacritic is easily left off, so a pair that rests on one counts for less.
    minimal_pairs = np.log1p(cues["minimal_pairs"]) * (1 - cues["same_letter"] / 2)
    found = {
        "distance": cues["distance"],
        "nearer sounds": np.log1p(cues["nearer_sounds"]),
        "vowels": vowels,
        "same consonant letter": cues["same_letter"] * (1 - vowels),
        "same vowel letter": cues["same_letter"] * vowels,
        "predictability": cues["predictability"],
        "no exceptions": (10 * cues["predictability"] - 9).clip(0),
        "parallel pairs": cues["parallel_pairs"],
        "assimilation": cues["assimilation"],
        "consonant minimal pairs": minimal_pairs * (1 - vowels),
        "vowel minimal pairs": minimal_pairs * vowels,
        "following overlap": cues["following_overlap"],
        "alike on one side": np.maximum(cues["following_overlap"], cues["shared_stems"] / 1.5),
        "frequency": np.log(cues["frequency"]),
        "few environments": np.log(100 / cues["environments"].clip(1, 100)),
    }
    return found | {"spelling": cues["spelling"]} if model == "spelling" else found


def log_odds(model: str, cues: Cues, weights: Weights) -> tuple[Floats, Floats]:
    """In the two parts that `linkage.join` takes."""
    values, own = terms(model, cues), weights[model]
    averaged, vetoing = np.zeros((2, *next(iter(values.values())).shape))
    averaged += own["constant"]
    for name, value in values.items():
        part = vetoing if name in _SIGNS_OF_CONTRAST else averaged
        part += own[name] * value
    if "minimal_share" in cues:
        # Not fitted: in the lexicons no allophone has over 3.3% of its tokens in minimal pairs.
        # In a short list chosen to show contrasts, many sounds do.
        vetoing -= (100 * (cues["minimal_share"] - 0.035)).clip(0, 8)
    return averaged, vetoing
