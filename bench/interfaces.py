"""What users meet before any kernel runs: reading files, importing, and starting a command."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import corpora
import phonocore as pc
from timing import THREADS, Row, check, race, seconds


def reading(folder: Path) -> Iterator[Row]:
    from praatio import textgrid

    def split_lines() -> list[list[str]]:
        with corpora.cmudict_path().open(encoding="utf-8") as file:
            return [line.split()[1:] for line in file]

    ours = partial(pc.read, corpora.cmudict_path(), threads=THREADS)
    expected = [tuple(phone.rstrip("012") for phone in line) for line in split_lines()]
    check(all(a == b[: len(a)] for a, b in zip(ours(), expected, strict=True)), "CMUdict")
    del expected
    yield race("Reading CMUdict", "`line.split()[1:]`", ours, split_lines, 2)

    grids = corpora.write_textgrids(folder / "grids", 2000)

    def praatio_labels() -> list[tuple[str, ...]]:
        opened = (textgrid.openTextgrid(str(path), False) for path in sorted(grids.iterdir()))
        return [tuple(entry.label for entry in one.getTier("phones").entries) for one in opened]

    ours = partial(pc.read, grids, threads=THREADS)
    check(list(ours()) == praatio_labels(), "TextGrids")
    yield race("Reading 2,000 TextGrids", "praatio's `openTextgrid`", ours, praatio_labels, None)


def _process(*arguments: str | Path) -> Callable[[], object]:
    return partial(subprocess.run, arguments, check=True, capture_output=True)


def starting(folder: Path) -> Iterator[Row]:
    command = Path(sys.executable).with_name("phonocore")
    words = corpora.write_lexicon(folder / "words.tsv", 20_000)
    for job, ours, library, most in (
        ("`import phonocore`", (sys.executable, "-c", "import phonocore"), "numpy", 1.5),
        ("`phonocore --help`", (command, "--help"), "numpy", 2.5),
        ("`phonocore allophones`, 20,000 words", (command, "allophones", words), "pandas", 3),
    ):
        theirs = _process(sys.executable, "-c", f"import {library}")
        yield race(job, f"`import {library}`", _process(*ours), theirs, 1 / most)

    timed = "from time import time; start = time(); import pandas; print(time() - start)"
    imports = [float(subprocess.check_output([sys.executable, "-c", timed])) for _ in range(5)]
    [call] = seconds(partial(pc.find_allophones, words, threads=THREADS))
    yield Row(
        "`find_allophones`, 20,000 words", "`import pandas`, in process", call, median(imports), 1
    )
