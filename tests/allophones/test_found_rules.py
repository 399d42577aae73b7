import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
from phonocore.allophones import material_of
from phonocore.allophones.induction import _written
from phonocore.allophones.questions import questions
from phonocore.phonetics.natural_classes import natural_classes
from phonocore.rules.matching import Matcher


@pytest.fixture(scope="module")
def phonemic():
    corpus = pc.read(pc.example_path())
    return corpus.rewrite(
        {"β": "b", "ð": "d", "ɣ": "ɡ", "ŋ": "n", "n̪": "n", "ɱ": "n", "z": "s", "ɟ͡ʝ": "ʝ"}
    )


def flat(corpus):
    return np.array([symbol for line in corpus for symbol in line])


@pytest.mark.parametrize(
    "rule",
    [
        "n → ŋ / _ [velar]",
        "t → tʰ / # _",
        "a → ə / _ #",
        "s → z / V _ V",
        "l → ɫ / _ {C #}",
        "e → ɛ / _ C* V C* #",
        "o → ʊ / _ C* [+syllabic +high]",
        "a → ã / _ [+nasal], [+nasal] _",
        "e → ẽ / _ [+nasal] {C #}",
    ],
)
def test_a_rule_is_recovered(phonemic, rule):
    [parsed] = pc.parse_rules([rule])
    surface = pc.apply_rules(phonemic, parsed)
    pair = parsed.target.symbols + parsed.output.symbols
    [found] = pc.find_allophones(surface, same=[pair], threshold=1).rules
    assert (found.coverage, found.regularity, found.exceptions, found.counterexamples) == (
        1,
        1,
        0,
        (),
    )
    assert list(pc.apply_rules(phonemic, str(found))) == list(surface)
    assert len(str(found)) <= len(rule) + 12
    assert all(found.allophone in example for example in found.examples)


def test_free_variation_is_called_that(phonemic):
    generator = np.random.default_rng(0)
    surface = [
        [s + "ʰ" if s == "t" and generator.random() < 0.3 else s for s in word] for word in phonemic
    ]
    [rule] = pc.find_allophones(surface, same=[("t", "tʰ")], threshold=1).rules
    assert str(rule) == "t ~ tʰ (free variation)"
    assert list(pc.apply_rules(phonemic, str(rule))) == list(phonemic)


def test_exceptions_are_counted_and_shown(phonemic):
    surface = pc.apply_rules(phonemic, "t -> tʰ / # _")
    corpus = pc.Corpus(
        [*surface, ["t", "u"], ["a", "tʰ", "a"]], words=[*surface.words, "tú", "ata"]
    )
    [rule] = pc.find_allophones(corpus, same=[("t", "tʰ")], threshold=1).rules
    assert (str(rule), rule.exceptions) == ("t → tʰ / # _", 2)
    assert set(rule.counterexamples) == {"tú [tu]", "ata [atʰa]"}


@given(
    st.lists(st.lists(st.sampled_from("a i t n k |".split()), max_size=9), min_size=1, max_size=6)
)
def test_every_question_means_what_its_pattern_does(lines):
    material, _ = material_of([*lines, ["a", "t"]], "auto", {})
    around, matcher = material.surroundings, Matcher(material.stream, "auto")
    classes = natural_classes(material.table, material.symbols, 1, 100)
    for question in questions(material.symbols, classes, material.known, is_wide=True):
        holds = matcher.holds([_written((question,))])
        answers = question.answers[around.rows[:, question.column]]
        if question.column % 4 == 2:  # the second neighbour is only ever asked about beyond a first
            answers &= around.neighbours(question.column - 1) != around.size
        assert answers.tolist() == holds[around.first_tokens].tolist()
        assert around.weights @ answers == holds.sum()


@pytest.mark.parametrize("language", ["french", "japanese"])
def test_the_rules_reproduce_speech(data, language):
    corpus = pc.read(data / "speech" / f"{language}.txt.gz")
    found = pc.find_allophones(corpus)
    before, after = flat(corpus), flat(pc.apply_rules(found.phonemicize(corpus), str(found.rules)))
    assert len(found.rules) >= 10
    assert (before == after)[~np.isin(before, list(found.phonemes))].mean() >= 0.99
