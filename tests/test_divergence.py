import csv

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import phonocore as pc
import reference
from corpora import units, weighted_sequences

CONTEXTS = ["preceding", "following", "both"]


def assert_matches(found, table, smoothing=1.0):
    kl, psi, relative_entropy = reference.divergence(table, smoothing)
    np.testing.assert_allclose(found.kl, kl, rtol=1e-10, atol=1e-11)
    largest = table.sum(1).max() / min(1, table[table > 0].min())
    np.testing.assert_allclose(found.psi, psi, rtol=1e-10, atol=1e-13 * largest)
    np.testing.assert_allclose(found.relative_entropy, relative_entropy, rtol=1e-10, atol=1e-11)
    assert found.contexts == table.shape[1]


@given(weighted_sequences(), st.sampled_from(CONTEXTS), st.sampled_from([1, 0.01, 2.5]))
def test_equals_the_reference(threads, drawn, context, smoothing):
    lines, weights = drawn
    counts = pc.count(pc.Corpus(lines, weights=weights), order=4)
    assume(len(counts.symbols) > 1)
    found = pc.pairwise_divergence(counts, context=context, smoothing=smoothing, threads=threads)
    assert_matches(
        found, reference.context_table(lines, found.symbols, context, weights), smoothing
    )


@pytest.mark.parametrize("context", CONTEXTS)
def test_sparse_and_dense_contexts_together(threads, context):
    arrays = units(210, 9_000 if context == "both" else 60_000)
    found = pc.pairwise_divergence(arrays, context=context, threads=threads)
    assert_matches(found, reference.context_table(arrays, found.symbols, context))


@pytest.mark.parametrize(
    ("context", "symbols"), [("preceding", 900), ("following", 900), ("both", 90)]
)
def test_large_tables_give_the_same_bits_however_they_are_run(monkeypatch, context, symbols):
    counts = pc.count(units(symbols, 3_000_000, length=200))
    fast = pc.pairwise_divergence(counts, context=context, threads=3)
    monkeypatch.setenv("PHONOCORE_ISA", "portable")
    plain = pc.pairwise_divergence(counts, context=context, threads=1)
    assert np.array_equal(fast.kl, plain.kl)
    assert np.array_equal(fast.psi, plain.psi)

    table = counts.to_numpy(3 if context == "both" else 2)
    table = (table if context == "following" else table.swapaxes(0, 1))[:-1].reshape(symbols, -1)
    assert np.count_nonzero(table) > 2**17  # more than one slab
    kl, psi = reference.divergence(table[:, table.any(0)], rows=slice(None, None, 9))[:2]
    np.testing.assert_allclose(fast.kl[::9], kl, atol=1e-10)
    np.testing.assert_allclose(fast.psi[::9], psi, atol=1e-7)


def test_counts_below_one_are_scaled_up():
    lines, weights = [["p", "a"], ["a", "b", "a"], ["b", "i"]], np.array([40.0, 1, 9])
    whole = pc.pairwise_divergence(pc.Corpus(lines, weights=weights))
    scaled = pc.pairwise_divergence(pc.Corpus(lines, weights=weights / 1000))
    np.testing.assert_allclose(scaled.psi, whole.psi)
    assert "multiplied by 1000" in scaled.notices[-1]
    assert whole.notices == ()


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ([["a", "a"]], {}, "at least two symbols"),
        ([np.arange(10_001)], {}, "10,001 symbols.*at most 10,000"),
        ([["a", "b"]], {"context": "left"}, "context must be one of"),
        ([["a", "b"]], {"smoothing": 0}, "positive"),
        ([["a", "b"]], {"smoothing": float("nan")}, "positive"),
        (pc.count([["a", "b"]], order=2), {"context": "both"}, "order=3"),
    ],
)
def test_refusals(source, options, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        pc.pairwise_divergence(source, **options)


@pytest.fixture
def example(data):
    return pc.read(data / "reference/pct_example_corpus.txt")


def test_the_values_of_phonological_corpustools(data, example):
    with (data / "reference/pct_kl.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 270
    for row in rows:
        found = pc.pairwise_divergence(example, context=row["context"], weighting=row["weighting"])
        a, b = found.symbols.index(row["a"]), found.symbols.index(row["b"])
        assert found.kl[a, b] == pytest.approx(float(row["kl"]), abs=1e-9)


def test_relative_entropy_uses_the_corpus_frequency_of_contexts(example):
    found = pc.pairwise_divergence(example, context="both", weighting="type")
    values = [found.relative_entropy[found.symbols.index(symbol)] for symbol in "sʃm"]
    assert values == pytest.approx([0.169222, 0.170039, 0.146778], abs=1e-6)
