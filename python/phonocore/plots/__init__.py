"""Matplotlib plots. Each takes an `Axes`, or makes one, and returns it."""

from phonocore.plots.classes import plot_comparison, plot_features, plot_tree
from phonocore.plots.distributions import plot_contexts, plot_divergence
from phonocore.plots.pairs import plot_pairs, plot_ranks

__all__ = [
    "plot_comparison",
    "plot_contexts",
    "plot_divergence",
    "plot_features",
    "plot_pairs",
    "plot_ranks",
    "plot_tree",
]
