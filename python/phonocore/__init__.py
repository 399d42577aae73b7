"""Find allophones and phoneme classes in transcribed corpora."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from phonocore.allophones import Allophones as Allophones
    from phonocore.allophones import find_allophones as find_allophones
    from phonocore.classes import ClassTree as ClassTree
    from phonocore.classes import find_classes as find_classes
    from phonocore.corpus import Corpus as Corpus
    from phonocore.counting import count as count
    from phonocore.counts import Counts as Counts
    from phonocore.divergence import Divergence as Divergence
    from phonocore.divergence import pairwise_divergence as pairwise_divergence
    from phonocore.errors import PhonocoreError as PhonocoreError
    from phonocore.phonetics import FeatureTable as FeatureTable
    from phonocore.phonetics import describe as describe
    from phonocore.phonetics import feature_table as feature_table
    from phonocore.reading import example_path as example_path
    from phonocore.reading import read as read
    from phonocore.symbol_inventory import inventory as inventory

__version__ = "0.1.0"

# Modules load on first use, so that importing the package and `phonocore --help` are instant.
_NAMES = {
    "allophones": ["Allophones", "find_allophones"],
    "classes": ["ClassTree", "find_classes"],
    "corpus": ["Corpus"],
    "counting": ["count"],
    "counts": ["Counts"],
    "divergence": ["Divergence", "pairwise_divergence"],
    "errors": ["PhonocoreError"],
    "phonetics": ["FeatureTable", "describe", "feature_table"],
    "reading": ["example_path", "read"],
    "symbol_inventory": ["inventory"],
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> Any:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'phonocore' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"phonocore.{_MODULE_OF[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
