"""A corpus as spaced text, which `read` takes back."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

import numpy as np

from phonocore.atomic import StrPath, replacing
from phonocore.corpus import Corpus
from phonocore.exports.tables import write_table
from phonocore.tokens import WORD_BREAK

_PACKINGS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_BATCH = 50_000


def write_corpus(corpus: Corpus, path: StrPath) -> None:
    """Save a line for each sequence, after its word and a tab if it has one.

    With frequencies, or in a .csv, .json or .xlsx file, it is a table with a header.
    """
    if Path(path).suffix.lower() in (".csv", ".json", ".xlsx"):
        return write_table(corpus.to_frame(), path)
    with compressing(path) as file:
        return write_lines(corpus, file)


@contextmanager
def compressing(path: StrPath) -> Iterator[BinaryIO]:
    """As `replacing`, but packed if the name ends in .gz, .bz2 or .xz."""
    with replacing(path) as file:
        if packing := _PACKINGS.get(Path(path).suffix.lower()):
            with import_module(packing).open(file, "wb") as packed:
                yield packed
        else:
            yield file


def write_lines(corpus: Corpus, file: BinaryIO) -> None:
    tokens = corpus._tokens
    is_break = tokens.where(lambda label: label == WORD_BREAK)
    follows_break = np.roll(is_break, 1)
    follows_break[tokens.offsets[:-1]] = True
    tokens = tokens.keep(~(is_break & follows_break))
    frequencies = corpus._entries.frequencies
    if frequencies is not None:
        file.write(b"word\t" * (corpus.words is not None) + b"transcription\tfrequency\n")
    for first in range(0, len(corpus), _BATCH):
        rows = slice(first, first + _BATCH)
        columns = [
            [line.removesuffix(" |") for line in tokens.take(np.arange(len(corpus))[rows]).lines()]
        ]
        if corpus.words is not None:
            columns.insert(0, [word.replace("\t", " ") for word in corpus.words[rows]])
        if frequencies is not None:
            columns.append([repr(value).removesuffix(".0") for value in frequencies[rows].tolist()])
        file.write("".join("\t".join(row) + "\n" for row in zip(*columns, strict=True)).encode())
