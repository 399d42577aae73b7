"""The table of pairs, before pandas is needed."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Columns: TypeAlias = dict[str, NDArray[Any]]
"""A row for each pair, those kept first. Every method has default, allophone, score, kept and
dropped_by."""
