"""What the measures share: the way in, and a table with a row for each two symbols."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from phonocore.divergence import check_inventory
from phonocore.execution import execution
from phonocore.forms import Forms
from phonocore.options import ReadOptions
from phonocore.reading import CorpusSource, read

if TYPE_CHECKING:
    import pandas as pd

MAX_SYMBOLS = 5_000


def forms_of(source: CorpusSource, options: ReadOptions) -> Forms:
    corpus = read(source, **options)._counted()
    check_inventory(corpus.symbols, MAX_SYMBOLS, "measuring contrast")
    return Forms.of(corpus, execution(options.get("threads")))


def pair_table(symbols: tuple[str, ...], matrices: dict[str, NDArray[Any]]) -> pd.DataFrame:
    """From the matrices' upper triangles, with the highest of the first measure on top."""
    import pandas as pd

    a, b = np.triu_indices(len(symbols), 1)
    rows = np.argsort(-next(iter(matrices.values()))[a, b], kind="stable")
    a, b, names = a[rows], b[rows], np.array(symbols, object)
    return pd.DataFrame({"a": names[a], "b": names[b]} | {k: v[a, b] for k, v in matrices.items()})
