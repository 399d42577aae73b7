from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

import phonocore as pc


@pytest.mark.parametrize("length", [None, 1, 7, 50_000])
@pytest.mark.parametrize("order", [1, 2, 3])
def test_counting_directly_equals_counting_the_corpus(length, order, threads):
    language = pc.artificial_language(noise=0.1, seed=3)
    direct = language.counts(300_000, order=order, utterance_length=length, threads=threads)
    assert direct == pc.count(language.corpus(300_000, utterance_length=length), order=order)


def test_speech_is_what_the_rules_make_of_independent_segments():
    language = pc.artificial_language(shared=False, seed=1)
    surface = language.corpus(400_000, utterance_length=9)
    underlying = surface.rewrite(surface.key)
    assert list(pc.apply_rules(underlying, language.rules)) == list(surface)
    assert language.frequencies[0] / language.frequencies[-1] == pytest.approx(1000)
    pairs = pc.count(underlying, order=2).to_numpy()[:-1, :-1]
    expected = pairs.sum() * np.outer(language.frequencies, language.frequencies)
    common = expected > 50
    assert ((pairs - expected) ** 2 / expected)[common].mean() == pytest.approx(1, abs=0.2)


def test_noise_is_how_often_a_rule_goes_wrong():
    clean, noisy = (
        pc.artificial_language(segments=4, ratio=1, rules=4, noise=noise) for noise in (0, 0.2)
    )
    [a], [b] = clean.corpus(50_000), noisy.corpus(50_000)
    assert np.mean(np.array(a) != np.array(b)) == pytest.approx(0.2, abs=0.01)


def test_the_seed_decides_the_language():
    assert pc.artificial_language(seed=1) == pc.artificial_language(seed=1)
    assert pc.artificial_language(seed=1).rules != pc.artificial_language(seed=2).rules


@pytest.mark.parametrize(("shared", "fewer"), [(True, True), (False, False)])
def test_rules_may_share_allophones(shared, fewer):
    rules = pc.artificial_language(rules=30, shared=shared).rules
    assert (len({rule.output for rule in rules}) < 30) == fewer


@pytest.mark.parametrize(
    "bad", [{"rules": 61}, {"noise": 2}, {"ratio": float("nan")}, {"seed": -1}]
)
def test_bad_settings(bad):
    with pytest.raises(pc.PhonocoreError, match=next(iter(bad))):
        pc.artificial_language(**bad)


def test_a_sweep_is_the_same_on_an_executor():
    serial = pc.sweep(tokens=[1000, 1_000_000], rules=2, corpora=3, ratio=2)
    with ThreadPoolExecutor(2) as pool:
        assert pc.sweep(
            tokens=[1000, 1_000_000], rules=2, corpora=3, ratio=2, executor=pool
        ).equals(serial)
    large = serial[serial["tokens"] == 1_000_000]
    assert len(large) == 12
    assert large["rank"].median() <= 3


@pytest.mark.parametrize("opaque", [False, True])
def test_splitting_phonemes(opaque):
    corpus = pc.read(pc.example_path())
    split = pc.split_phonemes(corpus, 3, opaque=opaque, seed=5)
    assert list(split.rewrite(split.key)) == list(corpus)
    assert max(Counter(split.key.values()).values()) == 3
    variants = defaultdict(set)
    for word in split:
        for this, following in pairwise([*word, "#"]):
            variants[split.key[this], split.key.get(following)].add(this)
    assert {len(found) for found in variants.values()} == {1}
    assert all(symbol.isdigit() == opaque for symbol in split.symbols)
