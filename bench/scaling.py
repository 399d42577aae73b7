"""How time and memory grow with tokens and with symbols. Prints Markdown. Needs Linux."""

import multiprocessing
import re
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import corpora
import phonocore as pc
from timing import THREADS, seconds


def _measure(work: Callable[[], object], runs: int) -> tuple[float, float]:
    [taken] = seconds(work, runs=runs)
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return taken, int(peak) * 1024 / 1e6


def measured(work: Callable[[], object], runs: int = 3) -> str:
    """Seconds and peak megabytes, in a process of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        taken, peak = pool.submit(_measure, work, runs).result()
    return f"{taken:.3g} s, {peak:,.0f} MB"


def just_read(path: Path) -> float:
    start, buffer = time.perf_counter(), bytearray(1 << 17)
    with path.open("rb", buffering=0) as file:
        while file.readinto(buffer):
            pass
    return time.perf_counter() - start


def by_tokens(folder: Path) -> None:
    print("| Tokens | Two threads | One thread | Only reading the file |\n|---|--:|--:|--:|")
    for power in range(6, 10):
        path = corpora.write_text(folder / "text", 60, 10**power)
        two, one = (measured(partial(pc.count, path, threads=threads)) for threads in (THREADS, 1))
        print(f"| 10^{power} | {two} | {one} | {just_read(path):.2g} s |", flush=True)


def by_symbols(folder: Path) -> None:
    print("\n| Symbols | Counting pairs | KL and Ψ | Pair merging |\n|---|--:|--:|--:|")
    for symbols in (100, 500, 1000, 2000, 5000):
        path, saved = corpora.write_text(folder / "text", symbols, 10**7), folder / "a.counts"
        pc.count(path, order=2).save(saved)
        jobs = (
            measured(partial(pc.count, path, order=2, threads=THREADS)),
            measured(partial(pc.pairwise_divergence, saved, threads=THREADS)),
            measured(partial(pc.find_classes, saved, order=2, threads=THREADS), runs=1),
        )
        print(f"| {symbols:,} | {' | '.join(jobs)} |", flush=True)


def by_words(folder: Path) -> None:
    print("\n| Words | Allophones | Minimal pairs | Functional load |\n|---|--:|--:|--:|")
    for words in (10**4, 10**5, 10**6):
        path = corpora.write_lexicon(folder / "words.tsv", words)
        analyses = (pc.find_allophones, pc.minimal_pairs, pc.functional_load)
        jobs = (measured(partial(analysis, path, threads=THREADS)) for analysis in analyses)
        print(f"| {words:,} | {' | '.join(jobs)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for table in (by_tokens, by_symbols, by_words):
            table(Path(name))
