"""How differently each two symbols are distributed: eqs. 2 to 4 of Le Calvez et al."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias, Unpack, get_args

import numpy as np

from phonocore import _core
from phonocore.counting import CountsSource, as_counts
from phonocore.counts import Counts
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError, check_choice
from phonocore.execution import execution
from phonocore.notices import notify, plural
from phonocore.options import ReadOptions
from phonocore.tokens import Floats

if TYPE_CHECKING:
    import pandas as pd

Context: TypeAlias = Literal["preceding", "following", "both"]


@dataclass(frozen=True, eq=False, repr=False)
class Divergence(Displayed):
    """What `pairwise_divergence` returns. `kl` and `psi` are square arrays over `symbols`."""

    symbols: tuple[str, ...]
    kl: Floats
    """Eq. 2: symmetric Kullback-Leibler divergence, in nats."""
    psi: Floats
    """Eq. 4: `psi[i, j]` is Ψ(s_i, s_j), base 10."""
    relative_entropy: Floats
    """Eq. 3: how far each symbol's contexts are from those of the whole corpus, in nats."""
    context: Context
    smoothing: float
    contexts: int
    """N, the number of distinct contexts."""
    notices: tuple[str, ...]

    def to_frame(self) -> pd.DataFrame:
        """A row for each pair, the most divergent first: a, b, kl, psi_ab, psi_ba."""
        import pandas as pd

        a, b = np.triu_indices(len(self.symbols), 1)
        rows = np.argsort(-self.kl[a, b], kind="stable")
        a, b, names = a[rows], b[rows], np.array(self.symbols, object)
        values = {"kl": self.kl[a, b], "psi_ab": self.psi[a, b], "psi_ba": self.psi[b, a]}
        return pd.DataFrame({"a": names[a], "b": names[b], **values})

    def seriation(self) -> list[int]:
        """The symbols' indices, in an order that puts those of like distribution together."""
        from scipy.cluster.hierarchy import leaves_list, linkage

        distances = self.kl[np.triu_indices(len(self.symbols), 1)].clip(0)
        return [int(i) for i in leaves_list(linkage(distances, "average"))]

    def __repr__(self) -> str:
        return f"<Divergence: {plural(len(self.symbols), 'symbol')}, context={self.context!r}>"


def pairwise_divergence(
    source: CountsSource,
    *,
    context: Context = "following",
    smoothing: float = 1.0,
    **options: Unpack[ReadOptions],
) -> Divergence:
    """KL and Ψ for all pairs of symbols.

    `context` is the "preceding" or the "following" symbol, or "both" as a joint pair. `smoothing`
    is added to each count. `source` and the options are as for `count`.
    """
    check_choice("context", context, get_args(Context))
    counts = as_counts(source, 3 if context == "both" else 2, options)
    check_inventory(counts.symbols, _core.MAX_DIVERGENCE_SYMBOLS, "comparing all pairs")
    return divergence_of(counts, context, smoothing, options.get("threads"))


def divergence_of(
    counts: Counts, context: Context, smoothing: float, threads: int | None
) -> Divergence:
    found = _core.pairwise_divergence(
        counts._table, _core.Context[context], smoothing, execution(threads, "Comparing pairs")
    )
    notices = counts.notices
    if found.scale != 1:
        notices += (
            notify(
                "Smoothing and Ψ assume real counts, and some are below 1, so those of the "
                f"{context} context were multiplied by {found.scale:.6g}."
            ),
        )
    return Divergence(
        symbols=counts.symbols,
        kl=found.kl,
        psi=found.psi,
        relative_entropy=np.array(found.relative_entropy),
        context=context,
        smoothing=smoothing,
        contexts=found.contexts,
        notices=notices,
    )


def check_inventory(symbols: tuple[str, ...], most: int, work: str) -> None:
    if len(symbols) < 2:
        found = f"only {symbols[0]}" if symbols else "none with a weight above 0"
        raise PhonocoreError(f"{work} needs at least two symbols, and the corpus has {found}")
    if len(symbols) > most:
        raise PhonocoreError(
            f"the corpus has {len(symbols):,} symbols, and {work} takes at most {most:,}. "
            "If they are whole words, pass spaced=False (--unspaced)."
        )
