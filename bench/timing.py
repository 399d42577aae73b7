"""Timing two sides of a job in turn, and the rows that result."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple

THREADS = 2


class Row(NamedTuple):
    job: str
    peer: str
    ours: float
    theirs: float
    target: float | None
    """How many times as fast we mean to be."""

    def __str__(self) -> str:
        ratio = self.theirs / self.ours
        verdict = (
            "" if self.target is None else f"{self.target:.3g}×{', missed' * (ratio < self.target)}"
        )
        seconds = f"{self.ours:.3g} | {self.theirs:.3g}"
        return f"| {self.job} | {self.peer} | {seconds} | {ratio:.3g}× | {verdict} |"


HEADER = "| Job | Against | Ours, s | Theirs, s | Speed-up | Target |\n|---|---|--:|--:|--:|---|"


def seconds(*sides: Callable[[], object], runs: int = 5) -> list[float]:
    """Median wall times. The sides take turns, so that a slow spell costs them alike."""
    times: list[list[float]] = [[] for _ in sides]
    for _ in range(runs):
        for side, taken in zip(sides, times, strict=True):
            time.sleep(0.15)  # until the other side's idle threads stop spinning
            calls, start = 0, time.perf_counter()
            while (elapsed := time.perf_counter() - start) < 0.05 or not calls:
                side()
                calls += 1
            taken.append(elapsed / calls)
    return [statistics.median(taken) for taken in times]


def race(
    job: str,
    peer: str,
    ours: Callable[[], object],
    theirs: Callable[[], object],
    target: float | None,
) -> Row:
    mine, other = seconds(ours, theirs)
    return Row(job, peer, mine, other, target)


def check(is_right: bool | object, what: str) -> None:
    if not is_right:
        raise SystemExit(f"phonocore's answer is wrong: {what}")
