"""From files to a Corpus."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

import numpy as np

from phonocore import counts_file
from phonocore.atomic import StrPath
from phonocore.corpus import Corpus
from phonocore.counts import Counts
from phonocore.entries import Entries
from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions, checked
from phonocore.readers import transcribe
from phonocore.readers.loader import Loader
from phonocore.readers.paths import expand
from phonocore.readers.tables import read_frame
from phonocore.readers.transcript import Transcript
from phonocore.source import blaming, open_source, shown_name

if TYPE_CHECKING:
    import pandas as pd

Paths: TypeAlias = StrPath | Iterable[StrPath]
CorpusSource: TypeAlias = "Corpus | Paths | pd.DataFrame | Iterable[Sequence[str]]"

_BATCH_LINES = 50_000


def example_path() -> Path:
    """A bundled lexicon of common Spanish words, model-written and transcribed by rule."""
    return Path(__file__).with_name("data") / "spanish.tsv"


def read(source: CorpusSource, **options: Unpack[ReadOptions]) -> Corpus:
    """Read a file, a folder, a pattern, a list of these, "-" for standard input, or a DataFrame.

    The format is found for each file, and stated in `Corpus.notices` with whatever was skipped.
    The options are those of `ReadOptions`. Given a Corpus, this only applies them.
    """
    corpus = read_corpus(listed(source), checked(options))
    assert corpus is not None
    return corpus


def read_corpus(
    source: Any, options: ReadOptions, saved: list[Counts] | None = None
) -> Corpus | None:
    """Files of counts go into `saved`, if that is given. None if there is nothing else."""
    if isinstance(source, Counts):
        raise PhonocoreError("this needs the corpus itself: its counts are not enough")
    if not is_frame(source) and not is_paths(source):
        corpus = source if isinstance(source, Corpus) else Corpus(source)
        if options.get("variants") == "first":
            corpus = corpus.first_variants()
        return operate(corpus, options)

    loader = Loader(options)
    parts: list[Entries] = []
    take_counts = None if saved is None else saved.append
    name = each_transcript(
        source, loader, lambda *found: parts.append(loader.load(*found)), take_counts
    )
    if saved and not parts:
        return None
    entries = Entries.join(parts).tidy() if parts else None
    if not entries:
        raise nothing_in(name, loader.account.all_remarks())
    corpus = Corpus._from_entries(entries, None, ())
    sizes = len(corpus), len(corpus._entries.segments.codes), len(corpus.symbols)
    corpus.notices = (*loader.account.notices(*sizes), *corpus.notices)
    return operate(corpus, options)


def operate(corpus: Corpus, options: ReadOptions) -> Corpus:
    had_sequences = len(corpus) > 0
    corpus = corpus.weighted(options.get("weighting"))
    if (least := options.get("min_frequency")) is not None:
        corpus = corpus.with_min_frequency(least)
    if mapping := options.get("rewrite"):
        corpus = corpus.rewrite(mapping)
    if (tier := options.get("project")) is not None:
        corpus = corpus.project(tier)
    if options.get("word_boundaries"):
        corpus = corpus.split_words()
    if options.get("collapse_repeats"):
        corpus = corpus.collapse_repeats()
    if (size := options.get("sample")) is not None:
        corpus = corpus.sample(size, seed=options.get("seed") or 0)
    if had_sequences and not corpus:
        raise nothing_in("what the options leave of the corpus")
    return corpus


def nothing_in(name: str, remarks: Sequence[str] = ()) -> PhonocoreError:
    return PhonocoreError(" ".join([f"there are no transcriptions in {name}.", *remarks[-1:]]))


def is_frame(source: object) -> bool:
    return "pandas" in sys.modules and isinstance(source, sys.modules["pandas"].DataFrame)


def is_paths(source: object) -> bool:
    return isinstance(source, list) and all(isinstance(s, str | os.PathLike) for s in source)


def listed(source: object) -> Any:
    """One path as a list of one, and any other iterable as a list, which can be looked at twice."""
    if isinstance(source, str | os.PathLike):
        return [source]
    if isinstance(source, Corpus | Counts | np.ndarray) or is_frame(source):
        return source
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise PhonocoreError(f"expected a path, a Corpus or sequences, not {type(source).__name__}")
    if hasattr(source, "read"):
        raise PhonocoreError('expected a path, or "-" for standard input, not an open file')
    return list(source)


def each_transcript(
    source: Any,
    loader: Loader,
    take: Callable[[Transcript, Sequence[str]], None],
    take_counts: Callable[[Counts], None] | None = None,
) -> str:
    """Hands over each file's transcript while the file is open. Returns a name for them all."""
    if is_frame(source):
        with blaming("the DataFrame"):
            take(read_frame(source, loader.options), ["the DataFrame"])
        return "the DataFrame"
    names = expand(source, loader.account.remarks)
    each_file(names, loader, take, take_counts)
    return some_of(map(shown_name, names), 3)


def each_file(
    names: Sequence[str],
    loader: Loader,
    take: Callable[[Transcript, Sequence[str]], None],
    take_counts: Callable[[Counts], None] | None,
) -> None:
    batch: list[tuple[Transcript, str]] = []
    held = 0

    def flush() -> None:
        if batch:
            lines = [line for transcript, _ in batch for line in transcript.lines]
            notices = [notice for transcript, _ in batch for notice in transcript.notices]
            skipped = sum(transcript.skipped for transcript, _ in batch)
            joined = replace(batch[0][0], lines=lines, notices=notices, skipped=skipped)
            with blaming(some_of([name for _, name in batch], 1)):
                take(joined, [name for _, name in batch])
            batch.clear()

    for number, name in enumerate(names):
        with open_source(name, loader.options.get("encoding")) as file:
            loader.place.move_to(file, number, len(names))
            name = file.name
            if not file.head and len(names) > 1:
                loader.account.remarks.append(f"{name} is empty.")
            elif file.head.startswith(counts_file.MAGIC) or file.suffix == ".counts":
                if take_counts is None:
                    raise file.error("these are saved counts, and this needs the corpus itself")
                take_counts(Counts._from_bytes(file.read_bytes()))
            else:
                transcript = transcribe(file, loader.options)
                # Alignments come a sentence to a file: together they cost less and show more.
                is_small = not (
                    transcript.stream
                    or transcript.is_lexicon
                    or transcript.words
                    or transcript.frequencies is not None
                )
                if (
                    not is_small
                    or held > _BATCH_LINES
                    or (batch and batch[0][0].kind != transcript.kind)
                ):
                    flush()
                    held = 0
                if is_small:
                    batch.append((replace(transcript, alignments=()), name))
                    held += len(transcript.lines)
                else:
                    take(transcript, [name])
    flush()
