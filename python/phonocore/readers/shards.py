"""Dividing files into jobs: batches of small ones, and byte ranges of large ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

from phonocore import counts_file
from phonocore.errors import PhonocoreError
from phonocore.options import ReadOptions
from phonocore.readers import transcribe
from phonocore.source import Source, open_source

LEAST_BYTES, MOST_BYTES = 1 << 24, 1 << 30
_JOBS = 64  # enough to balance a few dozen workers
_MOST_FILES = 250


class Shard(NamedTuple):
    names: Sequence[str]
    byte_range: tuple[int, int] | None = None
    """Whole lines of one file. Its format is still told from its start, so all shards agree."""

    @contextmanager
    def narrowing(self, source: Source | None) -> Iterator[None]:
        """Inside, the source streams only the range, and errors keep the file's line numbers."""
        if source and self.byte_range:
            source.byte_range = self.byte_range
        try:
            yield
        except PhonocoreError as error:
            line = re.match(r"line (\d+)(.*)", str(error), re.DOTALL)
            if not (line and source and source.on_disk and self.byte_range):
                raise
            earlier = _lines_before(source.on_disk, self.byte_range[0])
            raise PhonocoreError(f"line {earlier + int(line[1])}{line[2]}") from None


def shards(names: Sequence[str], options: ReadOptions, remarks: list[str]) -> Iterator[Shard]:
    paths = [Path(name).expanduser().absolute() for name in names]  # workers may start elsewhere
    sizes = [path.stat().st_size if path.is_file() else 0 for path in paths]
    piece = min(max(sum(sizes) // _JOBS, LEAST_BYTES), MOST_BYTES)
    batch: list[str] = []
    held = 0
    for path, size in zip(map(str, paths), sizes, strict=True):
        if size == 0 and len(paths) > 1 and Path(path).is_file():
            remarks.append(f"{path} is empty.")
        elif size > piece * 3 // 2 and (cuts := _cuts(path, size, piece, options)):
            yield from (Shard([path], span) for span in pairwise(cuts))
        else:
            batch.append(path)
            if (held := held + size) >= piece or len(batch) == _MOST_FILES:
                yield Shard(batch)
                batch, held = [], 0
    if batch:
        yield Shard(batch)


def _cuts(path: str, size: int, piece: int, options: ReadOptions) -> list[int]:
    """Where the ranges begin and end; nothing if the file must be read whole."""
    with open_source(path, options.get("encoding")) as source:
        if source.head.startswith(counts_file.MAGIC) or not source.can_be_split:
            return []
        if not transcribe(source, options).stream or not source.can_be_split or not source.on_disk:
            return []
        cuts = [0]
        while cuts[-1] < size:
            cuts.append(_line_start(source.on_disk, cuts[-1] + piece, size))
        return cuts


def _line_start(file: BinaryIO, place: int, size: int) -> int:
    file.seek(place)
    while block := file.read(1 << 16):
        if end := re.search(rb"\r\n?|\n", block + file.read(1) if block.endswith(b"\r") else block):
            return place + end.end()
        place += len(block)
    return size


def _lines_before(file: BinaryIO, place: int) -> int:
    file.seek(0)
    lines, last = 0, b""
    while block := file.read(min(1 << 20, place - file.tell())):
        lines += block.count(b"\n") + block.count(b"\r") - (last + block).count(b"\r\n")
        last = block[-1:]
    return lines
