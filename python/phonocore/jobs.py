"""Running independent jobs, here or on any `concurrent.futures` executor."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

_IN_FLIGHT = 1024


class Executor(Protocol):
    def submit(self, fn: Callable[..., Any], /, *args: Any) -> Any: ...


def results(
    executor: Executor | None, work: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
) -> Iterator[T]:
    """In the jobs' order. Only `submit` and `result` are needed, so Dask's executor will do."""
    if executor is None:
        yield from (work(*job) for job in jobs)
        return
    pending: deque[Any] = deque()
    try:
        for job in jobs:
            pending.append(executor.submit(work, *job))
            if len(pending) == _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            if hasattr(future, "cancel"):
                future.cancel()
