"""From labels with times to lines of transcription, for every format of aligned speech."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import to_ipa
from phonocore.readers.style import PAUSE, POSITION_SUFFIX, bare


class Interval(NamedTuple):
    start: float
    end: float
    label: str


def to_lines(
    intervals: Iterable[Sequence[float | str]],
    options: ReadOptions,
    *,
    tolerance: float,
    word_starts: Iterable[float] = (),
) -> list[str]:
    """A line for each stretch of speech. A gap longer than `tolerance` is a pause."""
    pauses = options.get("pauses")
    starts = sorted(word_starts, reverse=True)
    parts: list[str] = []
    reached = None
    for start, end, label in sorted(map(Interval._make, intervals), key=lambda one: one[:2]):
        label = " ".join(label.split())
        is_blank = not label
        if end <= start and (
            is_blank or (PAUSE.fullmatch(label) if pauses is None else label in pauses)
        ):
            parts.append("|")  # aligners leave one between any two words
            continue
        if is_blank or (reached is not None and start - reached > tolerance):
            parts.append("\n")
        while starts and starts[-1] <= start + tolerance:
            starts.pop()
            parts.append("|")
        parts.append(label)
        reached = end
    return [line for line in " ".join(parts).split("\n") if line.strip()]


def check_are_phones(labels: Iterable[str], override: str) -> None:
    counts = Counter({label: count for label, count in Counter(labels).items() if bare(label)})
    words = [label for label, _ in counts.most_common(500) if len(label) > 2 and _is_word(label)]
    looked_at = sum(count for _, count in counts.most_common(500))
    if sum(counts[word] for word in words) > 0.35 * looked_at:
        examples = some_of([" ".join(word.split()) for word in words], 3)
        raise PhonocoreError(
            f"the labels look like words, not phones ({examples}). Give a phone alignment, or "
            f"read them as symbols with {override}."
        )


def _is_word(label: str) -> bool:
    symbol = bare(POSITION_SUFFIX.sub(r"\1", label))
    if not re.search(r"[^\W\d_]{3}", symbol):
        return False
    return not any(to_ipa(symbol, alphabet) for alphabet in ("ipa", "timit", "xsampa"))
