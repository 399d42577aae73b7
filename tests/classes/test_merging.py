import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.cluster import hierarchy

import phonocore as pc
import reference
from corpora import units, weighted_sequences


def replay(tree, table, positions=None, checked=None):
    """Each merge must keep as much information as any other could, and say how much."""
    assert tree.information == pytest.approx(reference.information(table), abs=1e-10)
    size = len(tree.symbols)
    classes = {i: [i] for i in range(size)}
    for step, (a, b, height, members) in enumerate(tree.linkage):
        before = list(classes.values())
        classes[size + step] = classes.pop(int(a)) + classes.pop(int(b))
        kept = reference.information(table, list(classes.values()), positions)
        assert members == len(classes[size + step])
        assert (100 - height) / 100 * tree.information == pytest.approx(kept, abs=1e-10)
        if checked is None or len(before) in checked:
            assert kept >= reference.best_merge(table, before, positions) - 1e-10


@given(weighted_sequences(), st.integers(2, 3), st.booleans(), st.data())
def test_every_merge_is_a_global_optimum(threads, drawn, order, boundaries, data):
    lines, weights = drawn
    positions = data.draw(st.none() | st.sets(st.integers(0, order - 1), min_size=1))
    counts = pc.count(pc.Corpus(lines, weights=weights))
    table = reference.windows(lines, counts.symbols, order, weights, boundaries)
    assume(len(counts.symbols) > 1 and reference.information(table) > 1e-6)
    tree = pc.find_classes(
        counts, order=order, boundaries=boundaries, positions=positions, threads=threads
    )
    replay(tree, table, positions)


@pytest.mark.parametrize(("order", "symbols", "tokens"), [(2, 230, 40_000), (3, 45, 250_000)])
@pytest.mark.parametrize("weight", [1, 0.37])
def test_larger_trees_are_exact_and_the_same_however_they_are_run(
    monkeypatch, order, symbols, tokens, weight
):
    lines = [array.tolist() for array in units(symbols, tokens)]
    counts = pc.count(pc.Corpus(lines, weights=[weight] * len(lines)))
    tree = pc.find_classes(counts, order=order, threads=2)
    table = counts.to_numpy(order)
    for axis in range(order):
        np.moveaxis(table, axis, 0)[-1] = 0
    replay(tree, table, checked={24, 12, 5})
    assert np.array_equal(
        pc.find_classes(lines[::-1], order=order, threads=5).linkage[:, :2],
        pc.find_classes(lines, order=order).linkage[:, :2],
    )
    monkeypatch.setenv("PHONOCORE_ISA", "portable")
    assert np.array_equal(pc.find_classes(counts, order=order, threads=1).linkage, tree.linkage)


@pytest.fixture(scope="module")
def tree():
    return pc.find_classes(pc.example_path())


def test_cuts(tree):
    assert hierarchy.is_valid_linkage(tree.linkage)
    assert hierarchy.is_monotonic(tree.linkage)
    assert ("a", "e", "i", "o", "u") in tree.cut(6)
    assert tree.cut(1) == tree.cut(pie=0) == (tree.symbols,)
    assert (tree.pie(1), tree.pie(len(tree.symbols))) == (0, 100)
    assert tree.cut(pie=tree.pie(6)) == tree.cut(6)
    assert tree.cut(pie=tree.pie(6) + 0.01) == tree.cut(7)
    labels = hierarchy.fcluster(tree.linkage, 6, "maxclust")
    groups = {tuple(np.array(tree.symbols)[labels == label]) for label in labels}
    assert groups == set(tree.cut(6))


@pytest.mark.parametrize(
    "cut", [{}, {"classes": 0}, {"classes": 99}, {"pie": 101}, {"classes": 2, "pie": 5}]
)
def test_impossible_cuts(tree, cut):
    with pytest.raises(pc.PhonocoreError):
        tree.cut(**cut)


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ([["a"], ["b", "a"]], {}, "at least 3 segments.*order=2"),
        ([["a", "b"]] * 3, {"order": 2}, "no information"),
        ([["a"] * 4], {}, "at least two symbols"),
        ([np.arange(3000)], {}, "3,000 symbols.*at most 2,048"),
        ([["a", "b"]], {"order": 4}, "from 2 to 3"),
        ([["a", "b"]], {"positions": [3]}, "from 0 to 2"),
    ],
)
def test_refusals(source, options, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        pc.find_classes(source, **options)


@pytest.mark.parametrize(
    ("order", "information", "pies"),
    [(2, 0.8330, [33.5, 57.2, 72.8, 90.5]), (3, 1.9883, [27.7, 52.3, 64.1, 85.1])],
)
def test_cmudict(cmudict_words, order, information, pies):
    assert (len(cmudict_words), len(cmudict_words.symbols)) == (117_493, 36)
    tree = pc.find_classes(cmudict_words, order=order)
    assert round(tree.information, 4) == information
    assert [round(tree.pie(classes), 1) for classes in (2, 6, 10, 20)] == pies
    assert tuple(s for s in tree.symbols if s[0] in "AEIOU") in tree.cut(2)
