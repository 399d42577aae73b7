"""A progress bar on a terminal, for work that takes more than a moment."""

from __future__ import annotations

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from phonocore.progress import on_progress

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5  # seconds


class _Bar:
    shown: Progress | None = None
    since = drawn = 0.0

    def update(self, task: str, share: float) -> None:
        if (now := time.monotonic()) - self.since < _PATIENCE or now - self.drawn < 0.04:
            return
        if self.shown is None:
            from rich.console import Console
            from rich.progress import Progress

            console = Console(stderr=True)
            self.shown = Progress(
                console=console,
                transient=True,
                auto_refresh=False,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self.shown.add_task(task, total=1)
            self.shown.start()
        self.shown.update(self.shown.task_ids[0], description=task, completed=share, refresh=True)
        self.drawn = now


_bar = _Bar()


def clear_bar(_: object = None) -> bool:
    """Before anything else is printed. As a logging filter, it lets every record pass."""
    if _bar.shown:
        _bar.shown.stop()
        _bar.shown = None
    return True


@contextmanager
def progress_bar(notices: logging.Handler) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    _bar.since = time.monotonic()
    notices.addFilter(clear_bar)
    try:
        with on_progress(_bar.update):
            yield
    finally:
        clear_bar()
