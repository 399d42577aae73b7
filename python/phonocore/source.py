"""A file or standard input, unpacked and decoded."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import webencodings

from phonocore import _core
from phonocore.errors import PhonocoreError

STANDARD_INPUT = "-"
_HEAD_BYTES = 1 << 16
_COMPRESSED = re.compile(rb"\x1f\x8b|BZh\d(1AY|\x17)|\xfd7zXZ|\x28\xb5\x2f\xfd")
_SUFFIX = re.compile(r"(\.\w+)(\.(gz|bz2|xz|zst))?$")


class FileError(PhonocoreError):
    """An error whose message already names the file."""


def shown_name(name: str) -> str:
    return "standard input" if name == STANDARD_INPUT else name


def suffix_of(name: str) -> str:
    """The extension in lower case, apart from any compression."""
    match = _SUFFIX.search(name.lower())
    return match[1] if match else ""


def not_text(error: UnicodeDecodeError) -> str:
    return (
        f"the byte 0x{error.object[error.start]:02x} is not {error.encoding.upper()} text. Save "
        'it as UTF-8, or name its encoding, as in encoding="latin-1" (--encoding latin-1).'
    )


class Source:
    """One input. Its start can be looked at any number of times, and the whole of it read once."""

    def __init__(
        self, name: str, file: io.BufferedIOBase, encoding: str | None, path: Path | None
    ) -> None:
        self.name = name
        self._file = file
        self._encoding = encoding
        self._path = path  # only if the core can read the same bytes there
        self.head = self._read(_HEAD_BYTES)
        self.is_short = len(self.head) < _HEAD_BYTES
        self.may_block = False
        self.on_disk: BinaryIO | None = None
        self.byte_range = 0, sys.maxsize
        self._range: _core.FileRange | None = None
        self.title_lines = 0

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    def error(self, message: str, line: int | None = None) -> FileError:
        return FileError(f"{self.name}{'' if line is None else f', line {line}'}: {message}")

    def _read(self, size: int, *, in_full: bool = True) -> bytes:
        try:
            return self._file.read(size) if in_full else self._file.read1(size)
        except Exception as error:  # each decompressor has errors of its own
            if isinstance(error, MemoryError):
                raise
            raise self.error(f"the file is damaged or cut short ({error})") from error

    def _blocks(self) -> Iterator[bytes]:
        yield self.head
        # Python sees Ctrl-C only between calls, so no call waits on a pipe for more than it has.
        while not self.is_short and (block := self._read(1 << 18, in_full=not self.may_block)):
            yield block

    def _decoder(self) -> Any:
        if self._encoding is None:
            return webencodings.IncrementalDecoder("utf-8", errors="strict")
        try:
            "".encode(self._encoding)  # refuses codecs that are not for text
            return codecs.getincrementaldecoder(self._encoding)()
        except LookupError:
            raise PhonocoreError(f"{self._encoding!r} is not the name of an encoding") from None

    def _decoded(self, blocks: Iterator[bytes], *, whole: bool = True) -> Iterator[str]:
        decoder, line = self._decoder(), 1
        try:
            for number, block in enumerate(blocks):
                text = decoder.decode(block)
                line += text.count("\n")
                yield text if number else text.removeprefix("\ufeff")
            yield decoder.decode(b"", whole)
        except UnicodeDecodeError as error:
            line += len((error.object[: error.start] + b".").splitlines()) - 1
            raise self.error(not_text(error), line) from None
        except UnicodeError as error:
            raise self.error(str(error)) from None

    @cached_property
    def sample(self) -> list[str]:
        """The first lines, enough to tell the format by."""
        if b"\0" in self.head and not self._encoding and self._is_utf8:
            raise self.error(
                "this is binary data, not text. If it is UTF-16 text, pass "
                'encoding="utf-16-le" (--encoding utf-16-le).'
            )
        text = "".join(self._decoded(iter([self.head]), whole=self.is_short))
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        if not self.is_short:  # the last line is cut off, perhaps in a token
            lines = lines[:-1] if len(lines) > 1 else [text.rpartition(" ")[0] or text]
        return lines

    @cached_property
    def _is_utf8(self) -> bool:
        if self._encoding:
            self._decoder()
            return codecs.lookup(self._encoding).name in ("utf-8", "utf-8-sig")
        return bool(webencodings.decode(self.head[:3], "utf-8")[1].name == "utf-8")

    def blank(self, lines: int) -> None:
        """Take the first lines of the sample as empty. The others keep their numbers."""
        self.title_lines = lines
        self.sample[:lines] = [""] * lines

    def _texts(self) -> Iterator[str]:
        texts = self._decoded(self._blocks())
        if self.title_lines:
            yield (
                "\n" * self.title_lines
                + re.split(r"\r\n?|\n", next(texts), maxsplit=self.title_lines)[-1]
            )
        yield from texts

    def read_bytes(self) -> bytes:
        return b"".join(self._blocks())

    def read_text(self) -> str:
        return "".join(self._texts())

    @property
    def can_be_split(self) -> bool:
        """Whether the core can read any range of it straight from the disk."""
        return bool(self._path) and self._is_utf8 and not self.is_short and not self.title_lines

    def stream(self) -> _core.FileRange | Callable[[int], bytes]:
        """The text as UTF-8, in the form that the core reads fastest."""
        if self.title_lines or not self._is_utf8:
            return byte_reader(text.encode() for text in self._texts())
        skipped = len(codecs.BOM_UTF8) if self.head.startswith(codecs.BOM_UTF8) else 0
        if self._path and self.can_be_split:
            begin, end = self.byte_range
            self._range = _core.FileRange(self._path, max(begin, skipped), end)
            return self._range
        read = byte_reader(self._blocks())
        read(skipped)
        return read

    def share_read(self) -> float:
        """From 0 to 1; for a pipe, always 0."""
        if self.on_disk is None or self.on_disk.closed:
            return 0.0
        reached = self._range.reached if self._range else self.on_disk.tell()
        return min(reached / max(os.fstat(self.on_disk.fileno()).st_size, 1), 1.0)


def byte_reader(blocks: Iterator[bytes]) -> Callable[[int], bytes]:
    current = io.BytesIO()

    def read(size: int) -> bytes:
        nonlocal current
        while size and not (data := current.read(size)):
            if (block := next(blocks, None)) is None:
                return b""
            current = io.BytesIO(block)
        return data if size else b""

    return read


@contextmanager
def open_source(name: str, encoding: str | None) -> Iterator[Source]:
    """Errors raised while the source is open come to name it."""
    with ExitStack() as stack:
        path = None
        file: Any = getattr(sys.stdin, "buffer", None)
        try:
            if name == STANDARD_INPUT:
                name = shown_name(name)
                if file is None:
                    raise FileError("there is no standard input to read")
            else:
                path = Path(name).expanduser()
                file = stack.enter_context(path.open("rb"))
            is_plain = is_file = path is not None and path.is_file()
            on_disk = file if is_file else None
            if hasattr(file, "peek") and _COMPRESSED.match(file.peek(8)):
                from xopen import xopen

                file, is_plain = stack.enter_context(xopen(file, "rb", threads=0)), False
        except OSError as error:
            raise FileError(f"{name} cannot be read: {error.strerror or error}") from error
        source = Source(name, file, encoding, path if is_plain else None)
        source.may_block, source.on_disk = not is_file, on_disk
        with blaming(name):
            yield source


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except PhonocoreError as error:
        separator = "," if str(error).startswith("line ") else ":"
        raise FileError(f"{name}{separator} {error}") from None
