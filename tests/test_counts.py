import pickle
from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
from corpora import SYMBOLS, weighted_sequences


@pytest.fixture
def counts():
    return pc.count(pc.Corpus([["p", "a"], ["b", "a"]], weights=[3, 1]))


def test_lookups(counts):
    assert counts.symbols == ("a", "b", "p")
    assert (counts["#", "p", "a"], counts["p", "a"], counts["a"], counts["#"]) == (3, 3, 4, 4)
    assert counts["a", "#"] == 4
    assert counts["a", "#", "p"] == counts["a", "#", "#"] == counts["#", "#"] == counts["x"] == 0
    assert ("p", "a") in counts
    assert ("a", "p") not in counts
    with pytest.raises(pc.PhonocoreError, match="order=4"):
        counts["#", "p", "a", "#"]
    with pytest.raises(TypeError):
        list(counts)


def test_tables(counts):
    assert counts.labels == ("a", "b", "p", "#")
    assert counts.to_numpy(1).tolist() == [4, 1, 3, 4]
    assert counts.to_numpy(2).tolist() == [[0, 0, 0, 4], [1, 0, 0, 0], [3, 0, 0, 0], [0, 1, 3, 0]]
    for order in (1, 2, 3):
        assert np.array_equal(
            counts.to_sparse(order).toarray(), counts.to_numpy(order).reshape(4, -1)
        )
    assert counts.to_frame(2).iloc[0].tolist() == ["a", "#", 4]


def test_a_dense_table_that_would_not_fit_is_refused():
    with pytest.raises(pc.PhonocoreError, match="to_sparse"):
        pc.count([np.arange(2000)]).to_numpy()


@given(
    weighted_sequences(symbols=[*SYMBOLS, "g", "ɡ", "tʃ", "ʧ"]),
    st.integers(0, 25),
    st.integers(0, 25),
)
def test_shards_add_up_to_the_whole_in_any_order(drawn, one, other):
    lines, weights = drawn
    cuts = [0, *sorted((one, other)), None]
    shards = [
        pc.count(pc.Corpus(lines[a:b], weights=weights and weights[a:b])) for a, b in pairwise(cuts)
    ]
    whole = pc.count(pc.Corpus(lines, weights=weights))
    for ordered in permutations(shards):
        assert sum(pickle.loads(pickle.dumps(shard)) for shard in ordered) == whole


def test_spellings_fold_again_when_counts_are_added():
    few, many = pc.count([["g", "g", "ɡ"]]), pc.count([["ɡ", "ɡ"]])
    assert (few.symbols, (few + many).symbols) == (("g",), ("ɡ",))
    assert (few + many)["g"] == (few + many)["ɡ"] == 5
    assert pc.count([["ɡ", "g"]]).symbols == ("g",)


def test_comparing(counts):
    same = pc.count([["b", "a"], *[["p", "a"]] * 3])
    assert counts == same
    assert hash(counts) == hash(same)
    assert counts != counts + counts
    assert counts != counts.shortened(2)
    assert counts != pc.count(pc.Corpus([["t", "a"], ["b", "a"]], weights=[3, 1]))


def test_different_orders_do_not_add(counts):
    with pytest.raises(pc.PhonocoreError, match="orders 2 and 3"):
        counts + counts.shortened(2)


def test_counts_cannot_be_weighted_again(counts):
    with pytest.raises(pc.PhonocoreError, match="when the corpus is counted"):
        pc.find_classes(counts, weighting="type")
