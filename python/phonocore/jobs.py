"""Running independent jobs, here or on any `concurrent.futures` executor."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextvars import Context
from typing import Any, Protocol, TypeVar

from phonocore.errors import PhonocoreError
from phonocore.progress import listener_for

T = TypeVar("T")

_IN_FLIGHT = 1024


class Executor(Protocol):
    def submit(self, fn: Callable[..., Any], /, *args: Any) -> Any: ...


def results(
    executor: Executor | None, task: str, work: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
) -> Iterator[T]:
    """In the jobs' order. Only `submit` and `result` are needed, so Dask's executor will do."""
    listener = listener_for(task)
    for done, result in enumerate(_in_order(executor, work, jobs), 1):
        if listener:
            listener(done / len(jobs))
        yield result


def _in_order(
    executor: Executor | None, work: Callable[..., T], jobs: Sequence[tuple[Any, ...]]
) -> Iterator[T]:
    if executor is None:
        yield from (Context().run(work, *job) for job in jobs)  # a fresh context has no listener
        return
    if not hasattr(executor, "submit"):
        raise PhonocoreError(f"executor= takes one of concurrent.futures, not {executor!r}")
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
