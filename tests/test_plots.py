import io

import pytest
from matplotlib.figure import Figure

import phonocore as pc

AWKWARD = {"x": "$\\p$", "f": "<i>x", "ɲ": "_n"}


@pytest.fixture(scope="module")
def corpus():
    return pc.read(pc.example_path(), rewrite=AWKWARD)


PLOTS = {
    "tree": (lambda c, ax: pc.plot_tree(pc.find_classes(c), ax, classes=6), {"$\\p$", "n̪", "t͡ʃ"}),
    "divergence": (
        lambda c, ax: pc.plot_divergence(pc.pairwise_divergence(c), ax),
        {"$\\p$", "<i>x"},
    ),
    "contexts": (
        lambda c, ax: pc.plot_contexts(c, ["a", "$\\p$", "_n"], ax),
        {" $\\p$", " _n", "#"},
    ),
    "pairs": (lambda c, ax: pc.plot_pairs(pc.find_allophones(c, method="kl"), ax), {"β", "ɟ͡ʝ"}),
    "features": (
        lambda c, ax: pc.plot_features(pc.rank_features(c), ax),
        {"syllabic", "superfluous"},
    ),
    "comparison": (
        lambda c, ax: pc.plot_comparison(pc.compare_classes(c, hierarchies=2), ax),
        {"random"},
    ),
    "ranks": (
        lambda c, ax: pc.plot_ranks(pc.sweep(tokens=[100, 10_000], corpora=2), ax),
        {"10,000"},
    ),
}


@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_draws_on_the_axes_given_with_every_glyph(corpus, name):
    draw, expected = PLOTS[name]
    ax = Figure().add_subplot()
    assert draw(corpus, ax) is ax
    ax.figure.savefig(io.BytesIO(), format="png")  # a missing glyph would warn, and so fail
    assert expected <= {text.get_text() for text in ax.findobj(lambda x: hasattr(x, "get_text"))}
