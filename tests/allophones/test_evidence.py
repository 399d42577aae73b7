import pickle
import random
import runpy
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import phonocore as pc
from corpora import noticed
from phonocore.allophones.model import fitted_weights


@pytest.fixture(scope="module")
def spanish():
    return pc.read(pc.example_path())


@pytest.fixture(scope="module")
def found(spanish):
    return pc.find_allophones(spanish)


def joined(found, a, b):
    return found.phoneme_of(a) == found.phoneme_of(b)


@pytest.mark.parametrize("spelling", [True, False])
def test_spanish_spirants_belong_to_their_stops(spanish, spelling):
    found = pc.find_allophones(spanish, spelling=spelling)
    assert [found.phonemes[stop] for stop in "bdɡ"] == [("b", "β"), ("d", "ð"), ("ɡ", "ɣ")]
    assert found.phonemes["p"] == ("p",)
    assert ("spelling" in found.pairs) == spelling == noticed(found, "headwords")


def test_the_tables_agree_with_the_partition(found):
    assert sorted(s for members in found.phonemes.values() for s in members) == sorted(
        found.symbols
    )
    expected = {
        (default, other) for default, members in found.phonemes.items() for other in members[1:]
    }
    assert set(zip(found.pairs["default"], found.pairs["allophone"])) == expected
    rows = found.candidates
    assert rows[rows["kept"]].equals(found.pairs)
    assert len(rows) == 32 * 31 / 2
    assert rows["score"].between(0, 1).all()
    assert found.pairs["score"].is_monotonic_decreasing
    assert ((rows["dropped_by"] == "") == rows["kept"]).all()


def test_glosses_are_not_taken_for_spelling(spanish):
    glosses = list(spanish.words)
    random.Random(0).shuffle(glosses)
    glossed = pc.find_allophones(pc.Corpus(spanish, words=glosses))
    assert "spelling" not in glossed.pairs
    assert glossed.phonemes == pc.find_allophones(spanish, spelling=False).phonemes


def test_the_order_of_lines_and_the_threads_change_nothing(spanish, found, threads):
    rows = list(zip(spanish.words, spanish))
    random.Random(0).shuffle(rows)
    again = pc.find_allophones(
        pc.Corpus([r[1] for r in rows], words=[r[0] for r in rows]), threads=threads
    )
    assert again.phonemes == found.phonemes
    assert str(again.rules) == str(found.rules)
    np.testing.assert_allclose(again.candidates["score"], found.candidates["score"], rtol=1e-9)


def test_the_linguist_has_the_last_word(spanish):
    found = pc.find_allophones(spanish, same=[("u", "w"), ("f", "x")], distinct=[("b", "β"), "n ŋ"])
    assert (found.phonemes["u"], found.phonemes["f"], found.phonemes["β"]) == (
        ("u", "w"),
        ("f", "x"),
        ("β",),
    )
    assert not joined(found, "n", "ŋ")
    assert "as you asked" in found.explain("β", "b")
    assert "as you asked" in found.explain("w", "u")
    assert joined(pc.find_allophones(spanish, same=("g", "k")), "ɡ", "k")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"same": [("a", "e"), ("e", "i")], "distinct": [("a", "i")]}, "distinct= parts them"),
        ({"same": [("a", "q")]}, '"q" is not in the corpus'),
        ({"distinct": [("a",)]}, "takes pairs"),
        ({"threshold": 25}, "from 0 to 1"),
        ({"context": "both"}, 'needs method="kl"'),
        ({"method": "kl", "threshold": 0.5}, "do not apply"),
    ],
)
def test_options_that_cannot_hold(spanish, options, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        pc.find_allophones(spanish, **options)


def test_a_higher_threshold_joins_less(spanish):
    sizes = [
        len(pc.find_allophones(spanish, threshold=t).phonemes) for t in (0, 0.02, 0.25, 0.85, 1)
    ]
    assert sizes == sorted(set(sizes))
    assert (sizes[0], sizes[-1]) == (1, 32)


def test_explanations(found):
    assert "were joined" in found.explain("β", "b")
    assert "no minimal pair" in found.explain("b", "β")
    assert "were kept apart" in found.explain("p", "t")
    assert "perro [pero]" in found.explain("r", "ɾ")
    published = pc.find_allophones(pc.example_path(), method="kl")
    for row in published.candidates.drop_duplicates("dropped_by").itertuples():
        assert ("kept apart" in published.explain(row.default, row.allophone)) != row.kept


def test_variants_of_one_word_are_no_contrast():
    corpus = pc.Corpus(
        [list("pat"), list("bat"), list("pit"), list("bit")], words=["x", "x", "y", "z"]
    )
    assert "1 minimal pair: " in pc.find_allophones(corpus).explain("p", "b")


def test_a_word_that_varies_with_the_next_is_no_contrast():
    def pairs(*lines):
        return pc.find_allophones([line.split() for line in lines]).explain("s", "z")

    assert "no minimal pair" in pairs("l a s | t a", "l a z | d a")
    assert "1 minimal pair" in pairs("l a s | t a", "l a z | d a", "l a z | t a")


def test_counts_and_saved_counts_are_enough(spanish, tmp_path):
    counts = pc.count(spanish)
    counts.save(tmp_path / "es.counts")
    found = pc.find_allophones(counts)
    assert joined(found, "n", "ŋ")
    assert "n → ŋ / _ [velar]" in str(found.rules)
    assert "ɱ / _ f" in str(found.rules)
    assert pc.find_allophones(tmp_path / "es.counts").candidates.equals(found.candidates)


def test_a_symbol_without_features_stays_a_candidate(spanish):
    found = pc.find_allophones(spanish.rewrite({"x": "☃"}))
    rows = found.candidates.query("default == '☃' or allophone == '☃'")
    assert (len(rows), rows["score"].isna().sum(), rows["distance"].notna().sum()) == (31, 0, 0)
    assert joined(found, "b", "β")
    assert "overlap" in found.explain("☃", "a")


def test_a_table_of_ones_own(spanish):
    table = pc.feature_table(spanish.symbols).to_frame().iloc[:, 1:31].add_suffix("ness")
    opaque = {symbol: f"U{i}x" for i, symbol in enumerate(spanish.symbols)}
    found = pc.find_allophones(spanish.rewrite(opaque), features=table.rename(index=opaque))
    assert joined(found, opaque["d"], opaque["ð"])
    assert not joined(found, opaque["p"], opaque["t"])


@pytest.mark.parametrize("context", ["preceding", "following"])
def test_opaque_variants_are_found_by_distribution(cmudict_words, context):
    corpus = pc.split_phonemes(cmudict_words, 4, context=context, opaque=True)
    found = pc.find_allophones(corpus)
    assert pc.score(found, corpus).f1 > 0.85
    assert np.mean([rule.coverage for rule in found.rules]) > 0.95


@pytest.mark.parametrize(
    "sequences",
    [[["a"], ["b"]], [["a", "b"]], [["t", "d", "t"]] * 3, [["1", "2"], ["3"]], [["a", "☃"], ["i"]]],
)
def test_tiny_corpora_give_numbers(sequences):
    found = pc.find_allophones(sequences, threshold=0)
    assert np.isfinite(found.candidates["score"]).all()
    assert len(found.rules) == len(found.symbols) - 1
    assert found.explain(*found.symbols[:2])


def test_weights_of_any_scale_give_the_same(spanish):
    weights = np.random.default_rng(0).integers(0, 50, len(spanish))
    a, b = (
        pc.find_allophones(pc.Corpus(spanish, weights=weights * scale)) for scale in (1, 2**-10)
    )
    pd.testing.assert_frame_equal(a.candidates, b.candidates)


def test_a_result_pickles(found):
    found.rules  # noqa: B018 - fills the caches
    assert pickle.loads(pickle.dumps(found)).explain("b", "β") == found.explain("b", "β")


def test_it_beats_the_published_method_on_real_lexicons(data):
    keys = sorted(data.glob("lexicons/*.key"))
    f1 = {
        method: np.mean(
            [
                pc.score(pc.find_allophones(key.with_suffix(".tsv"), method=method), key).f1
                for key in keys
            ]
        )
        for method in ("evidence", "kl")
    }
    assert f1["evidence"] > 0.7 > 2 * f1["kl"]


def test_the_weights_are_those_that_the_script_fits(data):
    fitting = runpy.run_path(Path(__file__).parents[2] / "bench" / "fitting.py")
    cases = (fitting["cases_in"](data / name, ".tsv") for name in ("lexicons", "phonemic"))
    for name, weights in fitting["Training"](*cases).weights().items():
        assert fitted_weights()[name] == pytest.approx(weights, abs=0.03)


@pytest.mark.parametrize(
    "words",
    [["p a", "pʰ a", "p i", "pʰ i"], ["s e", "s i", "t a"], ["m á", "m à", "m a", "t á p", "k à"]],
    ids=["aspiration", "vowels", "tones"],
)
def test_a_short_list_of_minimal_pairs_keeps_its_contrasts(words):
    found = pc.find_allophones([word.split() for word in words])
    assert found.pairs.empty
    assert noticed(found, "very small")


def test_tones_are_never_joined(data):
    found = pc.find_allophones(data / "lexicons" / "hau_latn.tsv")
    for members in found.phonemes.values():
        assert (
            len(
                {
                    frozenset(unicodedata.normalize("NFD", s)) & set("\u0300\u0301\u0302")
                    for s in members
                }
            )
            == 1
        )
