"""Notices: what was read, skipped or folded, told through `logging`."""

import logging
from collections.abc import Iterable

logger = logging.getLogger("phonocore")


def notify(message: str, level: int = logging.WARNING) -> str:
    """Log a notice and return it, so that it can be kept with the result."""
    logger.log(level, message)
    return message


def some_of(names: Iterable[str], most: int = 8, separator: str = ", ") -> str:
    """Name the first few of many things: `a, b, c and 12 more`."""
    names = list(names)
    shown = separator.join(names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def plural(number: float, noun: str) -> str:
    """`1 entry`, `2,000 entries`."""
    if number == 1:
        return f"1 {noun}"
    nouns = f"{noun[:-1]}ies" if noun.endswith("y") else noun + ("es" if noun[-1] == "s" else "s")
    return f"{round(number, 6):,} {nouns}"
