import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonocore import _core
from phonocore.allophones.linkage import join
from phonocore.execution import execution


def code_length(rows):
    a, b = (sum(label == side for label, _ in rows) for side in (0, 1))
    return (
        math.lgamma(a + b + 1) + 2 * math.lgamma(0.5) - math.lgamma(a + 0.5) - math.lgamma(b + 0.5)
    )


def share_saved(rows, columns, answers, most):
    leaves, saved = [rows], 0
    for _ in range(most):
        splits = [
            (code_length(leaf) - sum(map(code_length, parts)), i, parts)
            for i, leaf in enumerate(leaves)
            for column, yes in zip(columns, answers)
            for parts in [[[row for row in leaf if yes[row[1][column]] == side] for side in (0, 1)]]
        ]
        saving, i, parts = max(splits, key=lambda split: split[0])
        if saving <= math.log(len(columns) + 1):
            break
        leaves[i : i + 1], saved = parts, saved + saving
    return saved and saved / code_length(rows)


@pytest.mark.parametrize("sizes", [(512, 512), (300, 70), (5, 1), (0, 9)])
def test_predictability_equals_a_plain_decision_tree(sizes, threads):
    generator = np.random.default_rng(sum(sizes))
    samples = [
        generator.choice(6, (size, 3), p=generator.dirichlet([0.7] * 6)).astype(np.uint32)
        for size in sizes
    ]
    columns, answers = (
        generator.integers(3, size=12).astype(np.uint32),
        generator.integers(2, size=(12, 6)).astype(np.uint8),
    )
    ragged = _core.Ragged(np.concatenate(samples).ravel(), np.cumsum([0, *sizes]) * 3)
    found = _core.predictability(
        ragged, 3, columns, answers, np.tile(np.uint32([0, 1]), 60), 4, execution(threads)
    )
    rows = [(side, row) for side, sample in enumerate(samples) for row in sample]
    assert found == pytest.approx(share_saved(rows, columns, answers, 4))


@given(st.integers(2, 12), st.integers(0, 1000))
def test_joining_equals_rescoring_every_two_groups(size, seed):
    generator = np.random.default_rng(seed)
    averaged, vetoing = (one + one.T for one in generator.normal(size=(2, size, size)))
    tokens = generator.integers(1, 99, size).astype(float)

    def odds(pair):
        cells = np.ix_(*pair)
        return (
            np.average(averaged[cells], weights=np.outer(tokens, tokens)[cells])
            + vetoing[cells].min()
        )

    groups = [[i] for i in range(size)]
    while len(groups) > 1 and odds(best := max(combinations(groups, 2), key=odds)) >= math.log(
        1 / 3
    ):
        groups = [one for one in groups if one not in best] + [best[0] + best[1]]
    found = join(averaged, vetoing, tokens, 0.25)
    assert {frozenset(np.flatnonzero(found == group)) for group in found} == set(
        map(frozenset, groups)
    )
