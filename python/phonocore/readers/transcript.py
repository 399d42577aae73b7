"""What every reader turns its file into: lines of transcription that the core can tokenise."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from phonocore import _core
from phonocore.options import ReadOptions
from phonocore.source import Source
from phonocore.tokens import Floats

if TYPE_CHECKING:
    from phonocore.readers.style import Style


class Alignment(NamedTuple):
    recording: str
    """Its name, if the file gives one."""
    intervals: Sequence[tuple[float, float, str]]
    is_in_seconds: bool = True


class Cells(NamedTuple):
    """Where in a table's file its transcriptions are."""

    column: int
    lines: Sequence[int]
    delimiter: str
    is_quoted: bool
    sheet: str | None
    are_lists: bool


@dataclass(frozen=True)
class Transcript:
    kind: str
    """Completes "Read FILE as ...", such as "a lexicon"."""
    lines: Sequence[str]
    """One for each sequence. With `stream`, only a sample of them."""
    stream: Source | None = None
    """A file that the core reads itself, as `layout` says."""
    layout: _core.Layout = field(default_factory=_core.Layout)
    is_lexicon: bool = False
    words: Sequence[str] | None = None
    frequencies: Floats | None = None
    spaced: bool | None = None
    """Set where the format settles it."""
    style: Style | None = None
    """Set if telling the format has already worked it out."""
    skipped: int = 0
    """Entries left out for having no transcription."""
    notices: Sequence[str] = ()
    alignments: Sequence[Alignment] = ()
    """The labels' times, where the format has them."""
    cells: Cells | None = None


Reader: TypeAlias = Callable[[Source, ReadOptions], Transcript]
