"""Telling a caller how far long work has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

_callback: ContextVar[Callable[[str, float], object] | None] = ContextVar("progress", default=None)


@contextmanager
def on_progress(callback: Callable[[str, float], object]) -> Iterator[None]:
    """Inside this block, long work calls `callback(task, share_done)` as it goes.

    Calls come on the calling thread, about every 50 ms or after each file or job. An exception
    from the callback cancels the work.
    """
    token = _callback.set(callback)
    try:
        yield
    finally:
        _callback.reset(token)


def listener_for(task: str) -> Callable[[float], object] | None:
    callback = _callback.get()
    return callback and partial(callback, task)
