import pytest

import phonocore as pc
from corpora import spaced

TEXT = "p a t a | m i n u\nk k i | i ɡ\n"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"project": "vowels"}, ["a a i u", "i i"]),
        ({"project": "consonants"}, ["p t m n", "k k ɡ"]),
        ({"project": "[+nasal]"}, ["m n"]),
        ({"project": "[velar -voice]"}, ["k k"]),
        ({"project": ["a", "g"]}, ["a a", "ɡ"]),
        (
            {"rewrite": {"a": "a j", "j": "x", "k": "", "g": ["ŋ", "k"]}},
            ["p a j t a j m i n u", "i i ŋ k"],
        ),
        ({"word_boundaries": True}, ["p a t a", "m i n u", "k k i", "i ɡ"]),
        ({"collapse_repeats": True}, ["p a t a m i n u", "k i ɡ"]),
        (
            {"project": "vowels", "word_boundaries": True, "collapse_repeats": True},
            ["a", "i u", "i", "i"],
        ),
        ({"sample": 5}, ["p a t a m i n u", "k k i i ɡ"]),
    ],
)
def test_an_operation_is_the_same_streamed_and_in_memory(read, options, expected):
    assert spaced(read(TEXT, **options)) == expected
    assert spaced(pc.read(read(TEXT), **options)) == expected


def test_a_sample_is_seeded():
    corpus = pc.read(pc.example_path())
    sample = corpus.sample(50, seed=1)
    assert sample.words == corpus.sample(50, seed=1).words != corpus.sample(50, seed=2).words
    assert len(set(zip(sample.words, sample)) & set(zip(corpus.words, corpus))) == 50


def test_weighting(write):
    path = write("word,ipa,freq\npa,pa,30\npi,pi,0.5\nta,ta,0\n")
    assert (pc.count(path)["p"], pc.count(path)["t"]) == (30.5, 0)
    assert pc.count(path, weighting="type") == pc.count(pc.read(path).weighted("type"))
    assert pc.count(path, weighting="type")["a"] == 2

    def evidence(source, **options):
        return pc.find_allophones(source, method="kl", **options).candidates.kl.tolist()

    assert evidence(path) == evidence(pc.read(path)) == evidence(path, weighting="type")
    assert evidence(pc.read(path, weighting="token")) == evidence(pc.count(path)) != evidence(path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"min_frequency": 2}, "needs frequencies"),
        ({"project": "[+click]"}, "no transcriptions"),
        ({"project": "[+odd]"}, 'no feature "odd"'),
        ({"sample": 0}, "at least 1"),
    ],
)
def test_refusals(write, options, cause):
    for function in (pc.read, pc.count):
        with pytest.raises(pc.PhonocoreError, match=cause):
            function(write(TEXT), **options)
