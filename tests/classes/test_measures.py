from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import phonocore as pc
import reference
from corpora import SYMBOLS, weighted_sequences
from phonocore.classes.nesting import Nestings

numberings = st.lists(st.integers(0, 3), min_size=len(SYMBOLS), max_size=len(SYMBOLS))


def groups(numbers):
    return [[s for s, n in zip(SYMBOLS, numbers) if n == number] for number in set(numbers)]


@pytest.fixture(scope="module")
def spanish():
    return pc.read(pc.example_path())


@given(
    weighted_sequences(),
    numberings,
    st.sampled_from([2, 3]),
    st.sampled_from([None, [0], [1], [0, 1]]),
    st.booleans(),
)
def test_pie_equals_the_reference(threads, drawn, numbers, order, positions, boundaries):
    sequences, weights = drawn
    table = reference.windows(sequences, SYMBOLS, order, weights, boundaries)
    assume((whole := reference.information(table)) > 1e-3)
    classes = [[SYMBOLS.index(s) for s in group] for group in groups(numbers)]
    found = pc.pie(
        pc.Corpus(sequences, weights=weights),
        groups(numbers),
        order=order,
        positions=positions,
        boundaries=boundaries,
        threads=threads,
    )
    assert found == pytest.approx(
        100 * reference.information(table, classes, positions) / whole, abs=1e-7
    )


@given(weighted_sequences(most=3), numberings)
def test_cohorts_equal_the_reference(threads, drawn, numbers):
    sequences, weights = drawn
    forms = Counter()
    for i, form in enumerate(map(tuple, sequences)):
        if form:
            forms[form] = 1 if weights is None else forms[form] + weights[i]
    assume(sum(forms.values()) > 0)
    found = pc.cohorts(pc.Corpus(sequences, weights=weights), groups(numbers), threads=threads)
    for name, value in reference.cohort_measures(forms, dict(zip(SYMBOLS, numbers))).items():
        assert getattr(found, name) == pytest.approx(value, abs=1e-9)


def test_cohorts_of_running_text_count_words_and_tones_keep_forms_apart(write):
    speech = pc.Corpus(["p a | p a | t a | a".split()])
    assert pc.cohorts(speech, ["p t"]).expected_size == (2 * 3 + 1) / 4
    assert pc.cohorts(speech, ["p t"], weighting="type").expected_size == 5 / 3
    tonal = write("one\tm a ˥\ntwo\tm a ˩\nthree\tn a ˩\n")
    assert pc.cohorts(tonal, ["m n"]).cohorts == 2


def test_classes_may_be_given_in_many_ways(spanish, write):
    vowels = ["a", "e", "i", "o", "u"]
    expected = pc.pie(spanish, [vowels])
    for classes in (
        ["aeiou"],
        ["a, e i o u"],
        ["[+syllabic]"],
        {"v": vowels},
        write("a e i o u\r\n"),
    ):
        assert pc.pie(spanish, classes) == expected
    with pytest.raises(pc.PhonocoreError, match="a is in two classes"):
        pc.pie(spanish, ["a e", "a o"])
    with pytest.raises(pc.PhonocoreError, match="none of the classes' symbols"):
        pc.pie(spanish, [["AA", "IY"]])


def test_english_manner_classes(cmudict_words):
    classes = pc.manner_classes(cmudict_words.symbols)
    assert {name: " ".join(members) for name, members in classes.items() if name != "vowels"} == {
        "nasals": "M N NG",
        "semivowels": "L R W Y",
        "strong fricatives": "CH JH S SH Z ZH",
        "stops": "B D G K P T",
        "weak fricatives": "DH F HH TH V",
    }


def test_the_preset_is_the_papers_rewriting():
    corpus = pc.Corpus([["AY", "OY", "AW", "AX", "EL", "EY"]]).rewrite("kassel-zue")
    assert [" ".join(word) for word in corpus] == ["AA IY AO IY AA UW AH IH L EY"]


def test_the_built_in_features_tell_all_english_phones_apart(cmudict_path):
    ranking = pc.rank_features(cmudict_path)
    assert (ranking["classes"].iloc[-1], ranking["pie"].iloc[-1]) == (39, pytest.approx(100))
    assert ranking["feature"][0] == "syllabic"
    assert ranking["superfluous"].any()


def test_each_feature_chosen_is_the_best_one_left(spanish):
    table = pd.DataFrame(
        np.random.default_rng(0).integers(-1, 2, (len(spanish.symbols), 4)),
        spanish.symbols,
        list("wxyz"),
    )
    table["twin"] = -table["w"]
    ranking = pc.rank_features(spanish, features=table)
    assert ranking["feature"][ranking["superfluous"]].tolist() == ["twin"]

    def pie(names):
        return pc.pie(spanish, [rows.index for _, rows in table.groupby(names)])

    for step, row in ranking.iterrows():
        earlier = ranking["feature"][:step].tolist()
        best = max(pie([*earlier, name]) for name in ranking["feature"][step:])
        assert row["pie"] == pytest.approx(best) == pie([*earlier, row["feature"]])


def test_the_comparison_agrees_with_measuring_each_partition(spanish, threads):
    vectors = pd.DataFrame(
        np.random.default_rng(0).normal(size=(len(spanish.symbols), 3)),
        spanish.symbols,
        list("xyz"),
    )
    table = pc.compare_classes(spanish, vectors=vectors, hierarchies=3, seed=4, threads=threads)
    rows = table.set_index(["scheme", "classes"])
    assert set(table["scheme"]) == {"context", "manner", "features", "acoustic", "random"}
    nestings = Nestings.at_random(len(spanish.symbols), 3, 4)
    trees = {"context": pc.find_classes(spanish), "acoustic": pc.acoustic_classes(spanish, vectors)}
    for k in (1, 2, 6, 20, len(spanish.symbols)):
        cuts = {name: [tree.cut(k)] for name, tree in trees.items()}
        cuts["random"] = [
            np.split(np.array(spanish.symbols)[leaves], np.flatnonzero(levels < k) + 1)
            for leaves, levels in zip(nestings.leaves, nestings.cuts)
        ]
        cuts |= {"manner": ["manner"]} if k == 6 else {}
        for name, partitions in cuts.items():
            row = rows.loc[name, k]
            assert row["pie"] == pytest.approx(
                np.mean([pc.pie(spanish, one) for one in partitions]), abs=1e-8
            )
            assert row["expected_size"] == pytest.approx(
                np.mean([pc.cohorts(spanish, one).expected_size for one in partitions])
            )
            if name in trees:
                assert trees[name].pie(k) == pytest.approx(row["pie"], abs=1e-5)
