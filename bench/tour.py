"""Time each analysis and command on files of your choice, to find the slow ones. Prints
Markdown."""

import argparse
import logging
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import phonocore as pc

ANALYSES: dict[str, Callable[[pc.Corpus], object]] = {
    "count": pc.count,
    "inventory": pc.inventory,
    "pairwise_divergence": pc.pairwise_divergence,
    "find_allophones": pc.find_allophones,
    "the same, with rules": lambda corpus: pc.find_allophones(corpus).rules,
    'the same, method="kl"': partial(pc.find_allophones, method="kl"),
    "find_classes": pc.find_classes,
    "pie": lambda corpus: pc.pie(corpus, [corpus.symbols[::2]]),
    "rank_features": pc.rank_features,
    "cohorts": lambda corpus: pc.cohorts(corpus, [corpus.symbols[::2]]),
    "compare_classes, 20 random": partial(pc.compare_classes, hierarchies=20),
    "minimal_pairs": pc.minimal_pairs,
    "the same, by word": partial(pc.minimal_pairs, by="word"),
    "functional_load": pc.functional_load,
    "feature_load": pc.feature_load,
    "predictability": pc.predictability,
    "environments": lambda corpus: pc.environments(corpus, corpus.symbols[:2]),
    "collocations": pc.collocations,
    "informativity": pc.informativity,
    "find_words": lambda corpus: pc.find_words(corpus, f'# "{corpus.symbols[1]}"'),
    "apply_rules": lambda corpus: pc.apply_rules(corpus, f'"{corpus.symbols[1]}" -> X / _ #'),
    "split_phonemes": lambda corpus: pc.split_phonemes(corpus, 4),
    "report": pc.report,
}
COMMANDS = (
    "count",
    "allophones",
    "divergence",
    "classes",
    "features",
    "cohorts",
    "contrast",
    "report",
)


def timed(work: Callable[[], object]) -> str:
    """The better of two runs; a dash if the input does not suit the analysis."""
    times = []
    with suppress(pc.PhonocoreError, subprocess.CalledProcessError):
        for _ in range(2):
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
    return f"{min(times):.3f}" if times else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    files = parser.parse_args().files
    logging.disable(logging.WARNING)
    corpora = [pc.read(path) for path in files]
    rows: dict[str, list[Callable[[], object]]] = {
        "read": [partial(pc.read, path) for path in files]
    }
    for name, analysis in ANALYSES.items():
        rows[name] = [partial(analysis, corpus) for corpus in corpora]
    print(f"| Seconds | {' | '.join(path.name for path in files)} |\n|---|{'--:|' * len(files)}")
    for name, jobs in rows.items():
        print(f"| {name} | {' | '.join(map(timed, jobs))} |", flush=True)
    for command in COMMANDS:
        lines = ([sys.executable, "-m", "phonocore", command, path] for path in files)
        runs = (partial(subprocess.run, line, check=True, capture_output=True) for line in lines)
        print(f"| `phonocore {command}` | {' | '.join(map(timed, runs))} |", flush=True)


if __name__ == "__main__":
    main()
