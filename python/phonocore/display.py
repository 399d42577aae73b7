"""How results look in a notebook."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

_ROWS = 40


class Displayed:
    """Shows its repr, over the top of its table."""

    def to_frame(self) -> pd.DataFrame:
        raise NotImplementedError

    def _preview(self) -> pd.DataFrame:
        return self.to_frame()

    def _caption(self) -> str:
        return repr(self).removeprefix("<").removesuffix(">")

    def _repr_html_(self) -> str:
        frame = self._preview()
        table = frame.head(_ROWS).to_html(
            index=False, border=0, float_format="{:.3g}".format, na_rep=""
        )
        more = f"<p>Only the first {_ROWS} rows are shown.</p>" * (len(frame) > _ROWS)
        # These classes keep MathJax from reading a symbol such as $ as mathematics.
        caption = f"<p><b>{escape(self._caption())}</b></p>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{caption}{table}{more}</div>'
