"""Lines above a word list that are about it, such as `Title: x` or `# by me`."""

import re
from collections.abc import Sequence

from phonocore.notices import some_of

# A capital and four letters, since ta: is a syllable; and a real word, since # is a word break.
_TITLE = re.compile(r"[A-Z][a-z]{3,}( [A-Za-z]+)*:(\s|$)|#+\s.*[A-Za-z]{4}")
_MOST_LINES = 30


def title_length(lines: Sequence[str]) -> int:
    """How many lines to pass over. It is 0 if the entries are written that way too."""
    lines = lines[:200]
    is_comment = bool(lines) and lines[0].startswith("#") and bool(_TITLE.match(lines[0]))
    for at, line in enumerate(lines[:_MOST_LINES]):
        if line.strip() and not _TITLE.match(line) and not (is_comment and line[0] == "#"):
            return at if at and not any(map(_TITLE.match, lines[at:])) else 0
    return 0


def title_notices(lines: Sequence[str]) -> list[str]:
    quoted = [f'"{" ".join(line.split())[:40]}"' for line in lines if line.strip()]
    return [f"Passed over as a title: {some_of(quoted, 3)}."] if quoted else []
