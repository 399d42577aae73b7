"""The formats that phonocore reads.

To add one, write a function from a `Source` to a `Transcript`, and list it in `FORMATS`.
"""

from collections.abc import Callable
from typing import NamedTuple

from phonocore.errors import check_choice
from phonocore.options import ReadOptions
from phonocore.readers import plain
from phonocore.readers.transcript import Reader, Transcript
from phonocore.source import Source


class Format(NamedTuple):
    read: Reader
    recognises: Callable[[Source], bool] = lambda source: False


# Tried in this order. What none recognises is running text or a lexicon.
FORMATS = {
    "lexicon": Format(plain.read_lexicon),
    "text": Format(plain.read_text),
    "utterances": Format(plain.read_utterances),
}


def transcribe(source: Source, options: ReadOptions) -> Transcript:
    if (name := options.get("format")) is not None:
        check_choice("format", name.lower(), FORMATS)
        return FORMATS[name.lower()].read(source, options)
    found = next((one.read for one in FORMATS.values() if one.recognises(source)), plain.read_plain)
    return found(source, options)
