"""The benchmark's corpora, and fitting the default method's weights to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

import phonocore as pc
from phonocore.allophones import evidence, material_of, model
from phonocore.allophones.cues import Cues
from phonocore.allophones.material import Material
from phonocore.scoring import read_key

Floats = NDArray[np.float64]

SAMPLES = (200, 1000)
_RIDGE = 0.3
_SPLITS = ((2, "preceding"), (4, "following"), (8, "preceding"), (16, "following"))


@dataclass(frozen=True, eq=False)
class Case:
    """A corpus with its key, read in one way."""

    language: str
    source: pc.Corpus | pc.Counts
    key: dict[str, str]
    features: str | None = "auto"
    importance: float = 1.0

    @cached_property
    def material(self) -> Material:
        return material_of(self.source, self.features, {})[0]

    @cached_property
    def cues(self) -> Cues:
        return evidence.gather(self.material, True, [])

    def sampled(self, words: int, seed: int = 0) -> "Case":
        assert isinstance(self.source, pc.Corpus)
        return Case(self.language, self.source.sample(words, seed=seed), self.key, importance=0.3)

    def found(
        self, weights: model.Weights, *, spelling: bool = True, threshold: float = model.THRESHOLD
    ) -> pc.Allophones:
        """What `find_allophones` would give with these weights."""
        cues = {name: cue for name, cue in self.cues.items() if spelling or name != "spelling"}
        material, rulings = self.material, evidence.Rulings()
        phonemes, columns = evidence.judge(material, cues, weights, threshold, rulings)
        return pc.Allophones(
            material.symbols, phonemes, "evidence", threshold, (), columns, material, rulings
        )

    def score(self, found: pc.Allophones, least_tokens: int = 1) -> pc.Score:
        counts = self.material.counts
        return pc.score(found, {a: b for a, b in self.key.items() if counts[a] >= least_tokens})

    def examples(self, name: str) -> tuple[list[str], Floats, Floats, Floats]:
        """The terms' names; then for each keyed pair its terms, its answer and its weight."""
        phonemes = np.array([self.key.get(symbol, "") for symbol in self.material.symbols])
        a, b = np.nonzero(np.triu(np.outer(phonemes != "", phonemes != ""), 1))
        terms = model.terms(name, self.cues)
        values = np.column_stack([np.ones(len(a)), *(term[a, b] for term in terms.values())])
        is_true = (phonemes[a] == phonemes[b]).astype(float)
        # Scores are averaged over languages, so one with many pairs must not outweigh the rest.
        weight = self.importance * np.sqrt(10 / max(is_true.sum(), 5))
        return ["constant", *terms], values, is_true, np.full(len(a), weight)


def cases_in(folder: Path, pattern: str) -> list[Case]:
    keys = sorted(folder.glob("*.key"))
    return [
        Case(key.stem.split("_")[0], pc.read(key.with_suffix(pattern)), dict(read_key(key)))
        for key in keys
    ]


def split(case: Case, into: int, context: str, seed: int) -> Case:
    assert isinstance(case.source, pc.Corpus)
    corpus = pc.split_phonemes(case.source, into, context=context, opaque=True, seed=seed)  # type: ignore[arg-type]
    return Case(case.language, corpus, corpus.key or {}, None, importance=0.3)


def scrap(case: Case, seed: int) -> Case:
    """A few words' phones, shuffled and split at random into many symbols: no pair is true."""
    assert isinstance(case.source, pc.Corpus)
    generator = np.random.default_rng(seed)
    words = case.source.sample(100 * 2**seed, seed=seed)
    phones = generator.permutation([phone for word in words for phone in word])
    symbols = [f"{phone}_{generator.integers(8)}" for phone in phones]
    key = {symbol: symbol for symbol in symbols}
    return Case(case.language, pc.Corpus([symbols]), key, None, importance=0.1)


class Training:
    """Lexicons only. The speech corpora are never fitted on."""

    def __init__(self, lexicons: Sequence[Case], phonemic: Sequence[Case]) -> None:
        whole = [*lexicons, *phonemic]
        phonetic = whole + [case.sampled(words) for case in whole for words in SAMPLES]
        opaque = [Case(case.language, case.source, case.key, None) for case in whole]
        opaque += [split(case, *how, seed) for case in phonemic for seed, how in enumerate(_SPLITS)]
        # In a scrap of text, rare symbols share neighbours by chance. Nothing else teaches that.
        opaque += [scrap(case, seed) for case in whole for seed in range(3)]
        cases = {
            "phonetic": phonetic,
            "spelling": [case for case in phonetic if "spelling" in case.cues],
            "distribution": opaque,
        }
        self._examples = {
            name: [(case.language, case.examples(name)) for case in own]
            for name, own in cases.items()
        }
        self._fitted: dict[str | None, model.Weights] = {}

    def weights(self, without: str | None = None) -> model.Weights:
        """Fitted with every corpus of one language left out."""
        if without not in self._fitted:
            self._fitted[without] = {
                name: _regress(one for language, one in examples if language != without)
                for name, examples in self._examples.items()
            }
        return self._fitted[without]


def _regress(examples: Iterable[tuple[list[str], Floats, Floats, Floats]]) -> dict[str, float]:
    """Logistic regression by Newton's method, with a ridge on all but the constant."""
    names, *parts = zip(*examples, strict=True)
    values, is_true, weights = map(np.concatenate, parts)
    found = np.zeros(values.shape[1])
    ridge = np.diag([0, *[_RIDGE] * (len(found) - 1)])
    for _ in range(100):
        chances = expit(values @ found)
        curvature = (values.T * (weights * chances * (1 - chances))) @ values + ridge
        step = np.linalg.solve(
            curvature, values.T @ (weights * (is_true - chances)) - ridge @ found
        )
        found += step / max(1, abs(step).max() / 3)
        if abs(step).max() < 1e-6:
            return dict(zip(names[0], found.round(2).tolist(), strict=True))
    raise SystemExit("the fit did not converge")
