"""What a reading has met so far, and how far it has come."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field

from phonocore.notices import notify, plural, some_of
from phonocore.progress import listener_for
from phonocore.readers.notation import Findings
from phonocore.source import Source


@dataclass
class Account:
    kinds: dict[str, list[str]] = field(default_factory=dict)
    """The files read as each kind."""
    remarks: list[str] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    skipped: int = 0
    are_lexicons: bool = True

    def absorb(self, other: Account) -> None:
        for kind, names in other.kinds.items():
            self.kinds.setdefault(kind, []).extend(names)
        self.remarks += other.remarks
        self.findings.absorb(other.findings)
        self.skipped += other.skipped
        self.are_lexicons &= other.are_lexicons

    def notices(self, sequences: float, segments: float, symbols: int) -> Iterator[str]:
        """Logs what was read, and everything that was set aside."""
        parts = [
            f"{names[0] if len(set(names)) == 1 else plural(len(set(names)), 'file')} as {kind}"
            for kind, names in self.kinds.items()
        ]
        if parts:
            noun = "entry" if self.are_lexicons else "sequence"
            sizes = f"{plural(sequences, noun)}, {plural(segments, 'segment')}"
            message = f"Read {some_of(parts, 4, '; ')}: {sizes}, {plural(symbols, 'symbol')}."
            yield notify(message, logging.INFO)
        if self.skipped:
            yield notify(f"Skipped {plural(self.skipped, 'entry')} with no transcription.")
        yield from map(notify, self.all_remarks())

    def all_remarks(self) -> list[str]:
        return list(dict.fromkeys([*self.remarks, *self.findings.notices()]))


class Place:
    """Which of the files is being read."""

    _file: Source | None = None
    _number, _files = 0, 1

    def move_to(self, file: Source, number: int, files: int) -> None:
        self._file, self._number, self._files = file, number, files
        if number and (listener := listener_for("Reading")):
            listener(number / files)

    def share_read(self) -> float:
        return (self._number + (self._file.share_read() if self._file else 0)) / self._files
