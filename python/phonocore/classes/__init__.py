"""Which symbols pattern together, and how much any classes constrain a lexicon (Kassel and Zue)."""

from phonocore.classes.acoustic_tree import acoustic_classes
from phonocore.classes.cohort_sizes import Cohorts, cohorts
from phonocore.classes.comparison import compare_classes
from phonocore.classes.feature_ranking import rank_features
from phonocore.classes.information import pie
from phonocore.classes.merging import find_classes
from phonocore.classes.partitions import manner_classes
from phonocore.classes.tree import ClassTree

__all__ = [
    "ClassTree",
    "Cohorts",
    "acoustic_classes",
    "cohorts",
    "compare_classes",
    "find_classes",
    "manner_classes",
    "pie",
    "rank_features",
]
