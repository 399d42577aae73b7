"""The errors that a user's input can cause."""

from collections.abc import Collection
from numbers import Real


class PhonocoreError(ValueError):
    """Something is wrong with a file, a corpus or an option. The message says what, in one line."""


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if not any(value == choice for choice in choices):
        listed = ", ".join(map(repr, choices))
        raise PhonocoreError(f"{name} must be one of {listed}, not {value!r}")


def check_between(name: str, value: object, least: float, most: float) -> None:
    if not (isinstance(value, Real) and least <= float(value) <= most):
        raise PhonocoreError(f"{name} must be a number from {least:g} to {most:g}, not {value!r}")


def check_whole(name: str, value: object, least: int, most: int | None = None) -> int:
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number: int = value.__index__()
        if least <= number and (most is None or number <= most):
            return number
    span = f"of at least {least:,}" if most is None else f"from {least:,} to {most:,}"
    raise PhonocoreError(f"{name} must be a whole number {span}, not {value!r}")
