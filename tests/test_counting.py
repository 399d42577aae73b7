import gzip
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
import reference
from corpora import as_text, sequences, units, weighted_sequences


@given(weighted_sequences(), st.integers(1, 8))
def test_a_corpus_is_counted_as_by_the_reference(threads, drawn, order):
    lines, weights = drawn
    counts = pc.count(pc.Corpus(lines, weights=weights), order=order, threads=threads)
    for lower in range(1, order + 1):
        expected = reference.ngrams(lines, lower, weights)
        assert reference.listed(counts, lower) == pytest.approx(expected, rel=1e-14)
        assert {gram: counts[gram] for gram in expected} == pytest.approx(expected, rel=1e-14)


@given(
    sequences().filter(any),
    st.integers(1, 8),
    st.sampled_from([" ", "  ", " | ", "\u00a0", " \t "]),
    st.sampled_from(["\n", "\r\n", "\r", " \n\n"]),
)
def test_text_is_counted_as_by_the_reference(threads, write, lines, order, space, end):
    path = write(end.join(space.join(line) for line in lines))
    counts = pc.count(path, order=order, threads=threads, format="text")
    assert reference.listed(counts) == reference.ngrams(lines, order)


@given(
    sequences(symbols=[0, 1, 2, 10, 127]),
    st.integers(1, 8),
    st.sampled_from(["i1", "u1", "i2", ">u2", "i4", "u4", "i8", "u8"]),
)
def test_arrays_are_counted_as_by_the_reference(threads, lines, order, dtype):
    counts = pc.count([np.array(line, dtype) for line in lines], order=order, threads=threads)
    assert reference.listed(counts) == reference.ngrams(lines, order)


@pytest.mark.parametrize(("symbols", "order"), [(20, 3), (60, 5), (600, 2), (3000, 3), (3000, 8)])
def test_inputs_of_many_chunks_agree(threads, write, symbols, order):
    arrays = units(symbols, 120_000)
    text = as_text(arrays)
    counts = pc.count(arrays, order=order, threads=threads)
    if threads == 1:
        assert reference.listed(counts) == reference.ngrams(arrays, order)
    for source in (
        write(text),
        write(gzip.compress(text.encode(), 1), "a.gz"),
        pc.read(write(text)),
    ):
        assert pc.count(source, order=order, threads=threads) == counts
    assert pc.count(write(as_text(arrays[::-1])), order=order, threads=3) == counts


def test_weights_in_a_dense_table(threads):
    arrays = units(12, 60_000)
    weights = np.random.default_rng(1).random(len(arrays))
    counts = pc.count(pc.Corpus([a.tolist() for a in arrays], weights=weights), threads=threads)
    assert reference.listed(counts) == pytest.approx(reference.ngrams(arrays, 3, weights))


def test_the_inventory_may_grow_all_through_a_file(threads, write):
    arrays = [array for size in (3, 30, 300, 3000) for array in units(size, 70_000, size)]
    counts = pc.count(write(as_text(arrays)), order=2, threads=threads)
    assert reference.listed(counts) == reference.ngrams(arrays, 2)


def test_sparse_counts_are_sorted_in_as_they_pile_up():
    arrays = units(3000, 200_000)
    once = pc.count(arrays).ngrams()
    many = pc.count(arrays * 40, threads=1).ngrams(), pc.count(arrays * 100, threads=16).ngrams()
    for (grams, values), times in zip(many, (40, 100)):
        assert np.array_equal(grams, once[0])
        assert np.array_equal(values, times * once[1])


@pytest.mark.parametrize("end", ["\n", "\r\n", ""])
def test_a_line_may_be_longer_than_a_chunk(threads, write, end):
    arrays = [np.concatenate(units(40, size, size)) for size in (200_000, 5, 150_000)]
    path = write(as_text(arrays).rstrip().replace("\n", end or "\r") + end)
    assert pc.count(path, order=4, threads=threads) == pc.count(arrays, order=4)
    assert [len(line) for line in pc.read(path, threads=threads)] == [200_000, 5, 150_000]


def test_counts_pass_two_to_the_32():
    array = np.tile(np.array([0, 1, 0, 0, 0, 0, 0, 0], np.uint8), 1 << 21)
    counts = pc.count([array] * 345, order=2, threads=1)
    assert counts["0", "0"] == 345 * (6 * 2**21 - 1) > 2**32


def test_weights_are_exact_however_small_or_large():
    counts = pc.count(pc.Corpus([["a"], ["a"], ["b"]], weights=[2.0**55, 1, 1e-300]))
    assert counts["a"] == 2**55 + 1
    assert counts["b"] > 0


def test_a_total_too_large_to_hold_is_refused():
    with pytest.raises(pc.PhonocoreError, match="scale the weights down"):
        pc.count(pc.Corpus([["a"] * 30], weights=[1e18]))


def test_numbers_of_any_size_keep_their_names():
    arrays = [np.array([70000, 3, 2**62]), np.array([2**63 + 1, 3], np.uint64)]
    assert pc.count(arrays).symbols == ("3", "70000", str(2**62), str(2**63 + 1))
    assert pc.count(np.array([70000, 10, 9]))["70000", "10", "9"] == 1


def test_array_layouts():
    grid = np.arange(12).reshape(3, 4)
    assert reference.listed(pc.count(grid.T)) == reference.ngrams(grid.T.tolist(), 3)
    assert pc.count(iter(grid)) == pc.count(grid.tolist())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ([np.array([3, -1])], "negative"),
        ([np.array([3, -1], np.int8)], "negative"),
        ([np.array([0.5])], "integers"),
        ([np.array([True])], "integers"),
        (np.zeros((2, 2, 2), int), "flat"),
        (7, "expected a path"),
        ([], "no files"),
    ],
)
def test_what_cannot_be_counted(source, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        pc.count(source)


@pytest.mark.parametrize("options", [{"order": 0}, {"order": 9}, {"order": 2.5}, {"threads": 0}])
def test_bad_options(options):
    with pytest.raises(pc.PhonocoreError, match="must be a whole number"):
        pc.count([np.array([1])], **options)


def test_a_misspelt_option_is_named():
    with pytest.raises(TypeError, match="'weigting'"):
        pc.count([np.array([1])], weigting="type")


def test_a_real_corpus(data):
    path = data / "speech/french.txt.gz"
    tokens = Counter(gzip.decompress(path.read_bytes()).decode().split())
    counts = pc.count(path)
    assert (counts.segments, len(counts.symbols)) == (898_159, 46)
    assert all(counts[symbol] == n for symbol, n in tokens.items() if symbol != "|")
    assert counts == pc.count(pc.read(path))
