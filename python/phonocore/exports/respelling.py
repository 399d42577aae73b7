"""A file again, with its allophones replaced and all else as it was."""

from __future__ import annotations

import codecs
import csv
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Unpack

from phonocore import _core
from phonocore.allophones import Allophones
from phonocore.atomic import StrPath
from phonocore.errors import PhonocoreError
from phonocore.exports.corpora import compressing
from phonocore.options import ReadOptions, checked
from phonocore.readers import transcribe
from phonocore.readers.notation import Findings, Notation
from phonocore.readers.paths import check_not_input
from phonocore.readers.splitting import splitting
from phonocore.readers.style import find_style
from phonocore.readers.transcript import Cells, Transcript
from phonocore.source import open_source
from phonocore.spellings import find_symbol

Respell = Callable[[str], str]

_HEADS = {_core.Head.none: "", _core.Head.token: r"\s*\S*", _core.Head.field: r"[^\t]*\t|\s*\S*"}


class CannotRespellError(PhonocoreError):
    """The file is fine, but cannot be written back as it came."""


def phonemicize_file(
    found: Allophones, source: StrPath, output: StrPath, **options: Unpack[ReadOptions]
) -> None:
    """Copy a lexicon, a table or running text, with each allophone replaced by its default.

    Headwords, stress marks, comments and other columns stay. The copy is in UTF-8.
    """
    check_not_input(output, [os.fspath(source)])
    data = phonemicized(found, source, options)
    with compressing(output) as file:
        file.write(data)


def phonemicized(found: Allophones, path: StrPath, options: ReadOptions) -> bytes:
    options = checked(options)
    if any(options.get(name) for name in ("stress", "tones", "rewrite")):
        raise CannotRespellError(
            "stress=, tones= and rewrite= make symbols that the file does not hold"
        )
    with open_source(os.fspath(path), options.get("encoding")) as source:
        transcript, title = transcribe(source, options), source.title_lines
    if not (transcript.cells or transcript.stream):
        raise CannotRespellError(f"{transcript.kind} cannot be written back in its own format")
    respell = _respeller(found, transcript, options)
    with open_source(os.fspath(path), options.get("encoding")) as source:
        if transcript.cells and transcript.cells.sheet:
            return _workbook(source.read_bytes(), transcript.cells, respell)
        has_mark = source.head.startswith(
            (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        )
        lines = io.StringIO(source.read_text(), newline="").readlines()
    if transcript.cells:
        changed = _table(lines, transcript.cells, respell)
    else:
        changed = (
            line if n < title else _line(line, transcript, respell) for n, line in enumerate(lines)
        )
    return "".join(changed).encode("utf-8-sig" if has_mark else "utf-8")


def _respeller(found: Allophones, transcript: Transcript, options: ReadOptions) -> Respell:
    spaced = transcript.spaced if options.get("spaced") is None else options.get("spaced")
    style = transcript.style or find_style(
        transcript.lines, is_lexicon=transcript.is_lexicon, spaced=spaced
    )
    notation = Notation(style, transcript.is_lexicon, options, Findings())
    cutting = splitting(style.alphabet, options.get("multigraphs"))
    index = {symbol: i for i, symbol in enumerate(found.symbols)}

    @cache
    def token(text: str) -> str:
        for symbol in notation.labels(text):
            at = find_symbol(symbol, index) if isinstance(symbol, str) else None
            if (
                at is not None
                and (default := found.phoneme_of(found.symbols[at])) != found.symbols[at]
            ):
                bare = "".join(c for c in text if unicodedata.category(c) != "Cf")
                head, own, tail = unicodedata.normalize("NFC", bare).rpartition(str(symbol))
                return head + default + tail if own else default
        return text

    def word(match: re.Match[str]) -> str:
        if style.spaced:
            return token(match[0])
        pieces = _core.split(match[0], cutting).split()
        changed = list(map(token, pieces))
        return match[0] if changed == pieces else "".join(changed)

    # Quotes and brackets belong to a column of lists, as pandas saves them.
    is_listed = transcript.cells and transcript.cells.are_lists
    pattern = r"[^\s'\",\[\]]+" if is_listed else r"[^\s.]+" if style.dotted else r"\S+"
    if "CLDF" in transcript.kind:
        pattern = r"[^\s/]+(?!\S)"
    return lambda text: re.sub(pattern, word, text)


def _line(line: str, transcript: Transcript, respell: Respell) -> str:
    layout = transcript.layout
    if layout.head != _core.Head.none and line.startswith(";;;"):
        return line
    comment = re.search(r"(?<!\S)#", line) if layout.hash_comments else None
    end = comment.start() if comment else len(line)
    head = re.match(_HEADS[layout.head], line[:end])
    start = head.end() if head else 0
    return line[:start] + respell(line[start:end]) + line[end:]


def _table(lines: list[str], cells: Cells, respell: Respell) -> Iterator[str]:
    """Only the rows that change are written anew."""
    wanted, at = set(cells.lines), 0
    quoting: Any = csv.QUOTE_MINIMAL if cells.is_quoted else csv.QUOTE_NONE
    reader = csv.reader(
        lines, delimiter=cells.delimiter, quoting=quoting, skipinitialspace=cells.is_quoted
    )
    for row in reader:
        text, is_entry, at = "".join(lines[at : reader.line_num]), at + 1 in wanted, reader.line_num
        if is_entry and (new := respell(row[cells.column])) != row[cells.column]:
            row[cells.column] = new
            ending = text[len(text.rstrip("\r\n")) :]
            text = cells.delimiter.join(_quoted(cell, cells, text) for cell in row) + ending
        yield text


def _quoted(cell: str, cells: Cells, original: str) -> str:
    quoted = '"' + cell.replace('"', '""') + '"'
    needs_it = quoted in original or any(mark in cell for mark in f'{cells.delimiter}"\r\n')
    return quoted if needs_it and cells.is_quoted else cell


def _workbook(data: bytes, cells: Cells, respell: Respell) -> bytes:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data))
    for line in cells.lines:
        cell = book[str(cells.sheet)].cell(line, cells.column + 1)
        if cell.data_type == "f":
            raise CannotRespellError(f"cell {cell.coordinate} holds a formula")
        if (new := respell(str(cell.value))) != str(cell.value):
            cell.value = new
            cell.data_type = "s"
    book.save(saved := io.BytesIO())
    return saved.getvalue()
