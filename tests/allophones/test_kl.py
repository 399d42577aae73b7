from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import phonocore as pc
import reference
from corpora import sequences, units

PHONES = ["a", "i", "u", "ã", "p", "b", "t", "s", "z", "k", "kʲ", "n", "ŋ", "l", "l̥"]


def pairs(found):
    return list(zip(found.pairs.default, found.pairs.allophone))


@pytest.fixture(scope="module")
def voicing():
    """Random segments among which s is voiced before a voiced stop."""
    generator = np.random.default_rng(0)
    lines = generator.choice([*"ptkbdslaiu"], (2000, 12))
    lines[:, :-1][(lines[:, :-1] == "s") & np.isin(lines[:, 1:], ["b", "d"])] = "z"
    return pc.Corpus(lines.tolist())


def test_a_planted_rule_is_found(voicing):
    found = pc.find_allophones(voicing, method="kl")
    row = found.pairs.set_index(["default", "allophone"]).loc["s", "z"]
    assert (row.context, row.kept, row.dropped_by) == ("following", True, "")
    assert found.pairs.score.is_monotonic_decreasing
    assert list(found.pairs.columns) == list(found.candidates.columns)
    assert len(found.candidates) == len(found.symbols) * (len(found.symbols) - 1) / 2
    assert ("s", "z") not in pairs(pc.find_allophones(voicing, method="kl", context="preceding"))


@pytest.mark.parametrize(
    ("switch", "stage"),
    [
        ({"z": None}, "z"),
        ({"between": False}, "between"),
        ({"assimilation": False}, "assimilation"),
        ({"reliability": False}, "reliability"),
    ],
)
def test_each_stage_can_be_switched_off(switch, stage):
    corpus = pc.read(pc.example_path()).sample(120)
    options = {"method": "kl", "context": "following", "z": 0.5}
    assert stage in set(pc.find_allophones(corpus, **options).candidates.dropped_by)
    assert stage not in set(pc.find_allophones(corpus, **options | switch).candidates.dropped_by)


def stages_by_the_paper(lines, symbols, context, literal):
    table = reference.context_table(lines, symbols, context)
    kl, psi, entropy = reference.divergence(table)
    scales = dict(zip(symbols, pc.feature_table(symbols).scales(symbols)))
    upper = kl[np.triu_indices(len(symbols), 1)]
    for i, j in combinations(range(len(symbols)), 2):
        if abs(entropy[i] - entropy[j]) < 1e-9 or upper.std() < 1e-9:
            continue
        d, a = (i, j) if entropy[i] < entropy[j] else (j, i)
        of_d, of_a = scales[symbols[d]], scales[symbols[a]]
        blocked = False
        for k, of_s in enumerate(scales.values()):
            up, down = (of_a <= of_s) & (of_s <= of_d), (of_d <= of_s) & (of_s <= of_a)
            lies_between = up.all() or down.all() if literal else (up | down).all()
            is_other = (of_s != of_a).any() and (of_s != of_d).any()
            blocked |= lies_between and is_other and (table[k] * table[a]).any()
        offsets = {"preceding": [-1], "following": [1], "both": [-1, 1]}[context]
        contexts = [
            scales[line[at + offset]]
            for line in lines
            for at, symbol in enumerate(line)
            for offset in offsets
            if symbol == symbols[a] and 0 <= at + offset < len(line)
        ]
        nearer = abs(sum(of_a - c for c in contexts)) <= abs(sum(of_d - c for c in contexts)) + 1e-6
        failed = {
            "z": (kl[i, j] - upper.mean()) / upper.std() <= -0.3,
            "reliability": min(psi[i, j], psi[j, i]) < 3 + np.log10(len(symbols) ** 2),
            "between": blocked,
            "assimilation": not np.all(nearer),
        }
        yield (symbols[d], symbols[a]), next((stage for stage in failed if failed[stage]), "")


@given(
    sequences(symbols=PHONES), st.sampled_from(["preceding", "following", "both"]), st.booleans()
)
def test_every_verdict_equals_the_equations(lines, context, literal):
    lines = lines * 6
    assume(len(pc.Corpus(lines).symbols) > 2)
    between = "literal" if literal else True
    found = pc.find_allophones(lines, method="kl", context=context, z=-0.3, between=between)
    verdicts = found.candidates.set_index(["default", "allophone"]).dropped_by.to_dict()
    expected = dict(stages_by_the_paper(lines, found.symbols, context, literal))
    assert {pair: verdicts.get(pair) for pair in expected} == expected


def test_a_pair_passes_on_either_side_and_shows_the_better(voicing):
    either = pc.find_allophones(voicing, method="kl", features=None).pairs
    best = {}
    for side in ("preceding", "following"):
        for row in pc.find_allophones(
            voicing, method="kl", features=None, context=side
        ).pairs.itertuples():
            pair = frozenset((row.default, row.allophone))
            best[pair] = max(best.get(pair, (0, "")), (row.score, side))
    assert {
        frozenset((r.default, r.allophone)): (r.score, r.context) for r in either.itertuples()
    } == best


def test_phonemes_are_a_partition_without_chains():
    found = pc.find_allophones(pc.example_path(), method="kl", features=None)
    assert sorted(s for phones in found.phonemes.values() for s in phones) == sorted(found.symbols)
    assert pairs(found)[0] == found.phonemes[pairs(found)[0][0]][:2]
    for default, (first, *allophones) in found.phonemes.items():
        assert first == default
        assert all((default, allophone) in pairs(found) for allophone in allophones)


def test_a_symbol_without_features_is_named_and_still_judged(voicing):
    found = pc.find_allophones(voicing.rewrite({"z": "☃"}), method="kl")
    assert any("No features for ☃" in notice for notice in found.notices)
    assert ("s", "☃") in pairs(found)


def test_units_are_judged_without_phonetics():
    arrays = units(30, 20_000)
    found = pc.find_allophones(arrays, method="kl")
    assert found.candidates.equals(
        pc.find_allophones(arrays, method="kl", features=None).candidates
    )
    assert "Most symbols have no features" in found.notices[-1]


def test_two_symbols_give_no_nan():
    assert pc.find_allophones([["p", "a"]], method="kl").candidates.score.tolist() == [0]


def test_spanish_voicing(data):
    assert ("s", "z") in pairs(pc.find_allophones(data / "lexicons/spa_latn_la.tsv", method="kl"))
