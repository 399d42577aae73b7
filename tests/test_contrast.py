import math
import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import phonocore as pc
import reference
from corpora import weighted_sequences

FEW = ["a", "i", "t", "d", "ts"]


def by_pair(table, column):
    return {frozenset((a, b)): value for a, b, value in zip(table["a"], table["b"], table[column])}


def entropy(weights):
    total = sum(weights)
    return -sum(w / total * math.log2(w / total) for w in weights if w)


@st.composite
def lexicons(draw):
    sequences, weights = draw(weighted_sequences(4, FEW))
    words = draw(
        st.lists(st.sampled_from("uvwxyz"), min_size=len(sequences), max_size=len(sequences))
    )
    rows = [
        (w, tuple(s), 1 if weights is None else weights[i])
        for i, (w, s) in enumerate(zip(words, sequences))
    ]
    rows = [row for row in rows if row[1] and row[2]]
    assume(len({symbol for row in rows for symbol in row[1]}) > 1)
    return pc.Corpus(sequences, weights=weights, words=words), rows


def merged_entropy(corpus, rows, mapping):
    forms = Counter()
    for _, form, weight in rows:
        forms[tuple(mapping.get(s, s) for s in form)] += weight
    return math.log2(len(forms)) if corpus.weights is None else entropy(forms.values())


@given(lexicons(), st.sampled_from(["form", "word"]))
def test_minimal_pairs_equal_comparing_every_two_words(threads, lexicon, by):
    corpus, rows = lexicon
    items = {(word if by == "word" else form, form) for word, form, _ in rows}
    expected = Counter()
    for (name, one), (other_name, other) in combinations(items, 2):
        differences = [frozenset(pair) for pair in zip(one, other) if pair[0] != pair[1]]
        if len(one) == len(other) and len(differences) == 1 and name != other_name:
            expected[differences[0]] += 1
    table = pc.minimal_pairs(corpus, by=by, threads=threads)
    assert Counter(by_pair(table, "count")) == expected
    for row in table.itertuples():
        assert row.relative == row.count / sum(row.a in form or row.b in form for _, form in items)
    top = table.iloc[0]
    listed = pc.minimal_pair_words(corpus, top["b"], top["a"], by=by)
    assert len(listed) == top["count"]
    assert all(top["b"] in text.split() for text in listed["transcription_a"])


@given(lexicons())
def test_functional_load_equals_merging_and_recounting(threads, lexicon):
    corpus, rows = lexicon
    whole = merged_entropy(corpus, rows, {})
    table = pc.functional_load(corpus, threads=threads)
    for row in table.itertuples():
        assert row.entropy_change == pytest.approx(
            whole - merged_entropy(corpus, rows, {row.a: row.b}), abs=1e-9
        )
        assert row.normalised * whole == pytest.approx(row.entropy_change, abs=1e-9)
    for row in pc.segment_load(corpus).itertuples():
        own = table[(table["a"] == row.symbol) | (table["b"] == row.symbol)]
        assert row.entropy_change == pytest.approx(own["entropy_change"].mean(), abs=1e-12)
    pairs = list(zip(table["a"], table["b"]))[:2]
    mapping = {}
    for a, b in pairs:
        old, new = mapping.get(a, a), mapping.get(b, b)
        mapping = {s: new if mapping.get(s, s) == old else mapping.get(s, s) for s in FEW}
    assert pc.merger_load(corpus, pairs)["entropy_change"][0] == pytest.approx(
        whole - merged_entropy(corpus, rows, mapping), abs=1e-9
    )


def test_a_features_load_is_that_of_its_mergers():
    corpus = pc.read(pc.example_path())
    voice = pc.feature_load(corpus).set_index("feature").loc["voice"]
    assert {"b p", "d t", "k ɡ", "s z"} <= set(voice["merged"].split(", "))
    together = pc.merger_load(corpus, voice["merged"].split(", "))
    assert voice["entropy_change"] == together["entropy_change"][0] > 0


@given(lexicons(), st.sampled_from(["preceding", "following", "both"]))
def test_predictability_equals_the_definition(lexicon, context):
    corpus, rows = lexicon
    table = reference.context_table([r[1] for r in rows], FEW, context, [r[2] for r in rows])
    found = pc.predictability(corpus, context=context)
    for row in found.itertuples():
        two = table[[FEW.index(row.a), FEW.index(row.b)]]
        expected = (
            sum(column.sum() * entropy(column) for column in two.T if column.sum()) / two.sum()
        )
        assert row.entropy == pytest.approx(expected, abs=1e-9)
    parts = pc.predictability_by_environment(corpus, row.a, row.b, context=context)
    assert parts["entropy"] @ parts["weight"] == pytest.approx(row.entropy, abs=1e-9)


@given(lexicons())
def test_collocations_and_environments_equal_plain_counts(lexicon):
    corpus, rows = lexicon
    pairs, triplets = (
        reference.ngrams([r[1] for r in rows], order, [r[2] for r in rows]) for order in (2, 3)
    )
    for row in pc.collocations(corpus).to_dict("records"):
        n = pairs.get((row["a"], row["b"]), 0)
        first, second = (
            sum(v for k, v in pairs.items() if k[i] == row[side]) for i, side in enumerate("ab")
        )
        assert (row["forward"], row["backward"]) == pytest.approx((n / first, n / second))
        assert 2 ** row["pmi"] == pytest.approx(n * sum(pairs.values()) / first / second)
    symbol = rows[0][1][0]
    listed = {(x, symbol, y): n for x, y, n in pc.environments(corpus, symbol).to_numpy()}
    assert listed == pytest.approx({k: v for k, v in triplets.items() if k[1] == symbol})


@given(lexicons(), st.sampled_from([None, 0, 1, 2, 3]))
def test_informativity_equals_the_definition(lexicon, preceding):
    corpus, rows = lexicon
    after = defaultdict(Counter)
    for _, form, weight in rows:
        for i, symbol in enumerate(form):
            after[form[0 if preceding is None else max(0, i - preceding) : i]][symbol] += weight
    for row in pc.informativity(corpus, preceding=preceding).itertuples():
        seen = [(one[row.symbol], one.total()) for one in after.values() if row.symbol in one]
        expected = sum(n * math.log2(total / n) for n, total in seen) / sum(n for n, _ in seen)
        assert row.informativity == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("pattern", "expression"),
    [
        ("# s", "^s "),
        ("V ŋ", "[aeiou] ŋ"),
        ("## V C* V #", "^[aeiou]( [^aeiou ]+)* [aeiou]$"),
        ("{r l} (a) #", r"\b[rl]( a)?$"),
        ("a", "a"),
    ],
)
def test_searching_matches_as_a_regular_expression_does(pattern, expression):
    corpus = pc.read(pc.example_path())
    expected = [
        word
        for word, phones in zip(corpus.words, corpus)
        if re.search(expression, " ".join(phones))
    ]
    assert pc.find_words(corpus, pattern)["word"].tolist() == expected != []


def test_running_text_is_measured_by_its_words():
    speech = pc.Corpus(["p a | b a | p a".split(), "p i | a".split()])
    assert pc.find_words(speech, "# p").to_numpy().tolist() == [["", "p a", 2], ["", "p i", 1]]
    assert by_pair(pc.minimal_pairs(speech), "frequency")[frozenset("pb")] == 3


def test_homophones_tones_and_tiers(write):
    english = write("not\tn ɑ t\nknot\tn ɑ t\nnote\tn oʊ t\nloan\tl oʊ n\n")
    assert [pc.minimal_pairs(english, by=by)["count"].sum() for by in ("form", "word")] == [1, 2]
    assert pc.minimal_pair_words(english, "ɑ", "oʊ").to_numpy().tolist() == [
        ["not, knot", "note", "n ɑ t", "n oʊ t"]
    ]
    assert pc.minimal_pairs(english, by="word", project="vowels")["count"].tolist() == [4]
    assert pc.minimal_pairs([["p", "a", "t", "s"], ["b", "a", "ts"]])["count"].sum() == 0
    tonal = write("one\tm a ˥\ntwo\tn a ˩\nthree\tn a ˥\n")
    assert pc.minimal_pairs(tonal)["count"].sum() == 1


def test_one_very_long_entry():
    long = ["a", "t"] * 200_000
    corpus = pc.Corpus([long, [*long[:-1], "d"], ["a"]])
    assert by_pair(pc.minimal_pairs(corpus), "count")[frozenset("td")] == 1
    assert pc.functional_load(corpus)["entropy_change"][0] == pytest.approx(math.log2(3 / 2))


@pytest.fixture
def example(data):
    return data / "reference" / "pct_example_corpus.txt"


@pytest.mark.parametrize(
    ("weighting", "entropies", "loads"),
    [
        (
            "type",
            (0.863120568566631, 0.9852281360342515, 0.9241743523004413),
            {"sʃ": 0.09953567, "mn": 0.09953567, "eo": 0},
        ),
        (
            "token",
            (0.9321115676166747, 0.9660096062568557, 0.9496532099899153),
            {"sʃ": 0.24793856814404958, "mn": 0.006908462867011522},
        ),
    ],
)
def test_the_values_of_phonological_corpustools(example, weighting, entropies, loads):
    options = {
        "environments": ["_ [+syllabic +high]", "_ [+syllabic -high]"],
        "weighting": weighting,
    }
    parts = pc.predictability_by_environment(example, "s", "ʃ", **options)["entropy"]
    mean = by_pair(pc.predictability(example, **options), "entropy")[frozenset("sʃ")]
    assert (*parts, mean) == pytest.approx(entropies, abs=1e-12)
    found = by_pair(pc.functional_load(example, weighting=weighting), "entropy_change")
    assert {pair: found[frozenset(pair)] for pair in loads} == pytest.approx(loads, abs=1e-8)
    counts = by_pair(pc.minimal_pairs(example, weighting=weighting), "count")
    assert (counts[frozenset("mn")], counts[frozenset("sʃ")]) == (1, 0)


def test_where_we_differ_from_phonological_corpustools(example, cmudict_path):
    divergence = pc.pairwise_divergence(example, context="both", weighting="type")
    entropies = dict(zip(divergence.symbols, divergence.relative_entropy))
    assert [entropies[s] for s in "sʃm"] == pytest.approx([0.169222, 0.170039, 0.146778], abs=1e-6)
    assert pc.collocations(example, weighting="type").set_index(["a", "b"])["forward"][
        "t", "ɑ"
    ] == pytest.approx(6 / 11)  # t occurs 11 times, in 10 words
    counts = by_pair(pc.minimal_pairs(cmudict_path), "count")
    assert (len(counts), counts[frozenset(("AH", "IH"))], counts[frozenset("LN")]) == (
        741,
        3132,
        2542,
    )
