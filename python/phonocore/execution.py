"""How the core runs: on how many threads, and with which instructions."""

import os

from phonocore import _core
from phonocore.errors import check_choice, check_whole


def usable_cores() -> int:
    # On a cluster node, cpu_count() includes cores that belong to other jobs.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def execution(threads: int | None = None) -> _core.Execution:
    chosen = os.environ.get("PHONOCORE_ISA") or ("avx2" if _core.HAS_AVX2 else "portable")
    check_choice("PHONOCORE_ISA", chosen, ["portable", "avx2"])
    threads = usable_cores() if threads is None else check_whole("threads", threads, 1, 1024)
    return _core.Execution(threads, avx2=chosen == "avx2")
