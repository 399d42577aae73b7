"""How the core runs: on how many threads, and with which instructions."""

import os
from collections.abc import Callable

from phonocore import _core
from phonocore.errors import check_choice, check_whole
from phonocore.progress import listener_for


def usable_cores() -> int:
    # On a cluster node, cpu_count() includes cores that belong to other jobs.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def execution(
    threads: int | None = None, task: str = "", gauge: Callable[[], float] | None = None
) -> _core.Execution:
    """Given the name of a task, the core tells how far it has come, or else `gauge` does."""
    chosen = _core.BEST_INSTRUCTION_SET
    if name := os.environ.get("PHONOCORE_ISA"):
        check_choice("PHONOCORE_ISA", name, _core.InstructionSet.__members__)
        chosen = _core.InstructionSet[name]
    threads = usable_cores() if threads is None else check_whole("threads", threads, 1, 1024)
    listener = listener_for(task) if task else None
    told = (lambda _: listener(gauge())) if listener and gauge else listener
    return _core.Execution(threads, chosen, told)
