"""The formats that phonocore reads.

To add one, write a function from a `Source` to a `Transcript`, and list it in `FORMATS`.
"""

from collections.abc import Callable
from typing import NamedTuple

from phonocore.errors import check_choice
from phonocore.options import ReadOptions
from phonocore.readers import chat, labels, plain, tables, textgrid, units
from phonocore.readers.transcript import Reader, Transcript
from phonocore.source import Source


class Format(NamedTuple):
    read: Reader
    recognises: Callable[[Source], bool] = lambda source: False


# Tried in this order. What none recognises is running text or a lexicon.
FORMATS = {
    "npy": Format(units.read_npy, units.is_npy),
    "xlsx": Format(tables.read_table, tables.is_workbook),
    "textgrid": Format(textgrid.read_textgrid, textgrid.is_textgrid),
    "chat": Format(chat.read_chat, chat.is_chat),
    "mlf": Format(labels.read_mlf, labels.is_mlf),
    "ctm": Format(labels.read_ctm, labels.is_ctm),
    "jsonl": Format(units.read_jsonl, units.is_jsonl),
    "km": Format(units.read_km, units.is_km),
    "lab": Format(labels.read_lab, labels.is_lab),
    "table": Format(tables.read_table, tables.is_table),
    "lexicon": Format(plain.read_lexicon),
    "text": Format(plain.read_text),
    "utterances": Format(plain.read_utterances),
}
_OTHER_NAMES = {
    **dict.fromkeys(("csv", "tsv", "cldf"), "table"),
    **dict.fromkeys(("wikipron", "cmudict", "kaldi", "mfa"), "lexicon"),
    **dict.fromkeys(("htk", "timit"), "lab"),
    "units": "km",
}


def transcribe(source: Source, options: ReadOptions) -> Transcript:
    if (name := options.get("format")) is not None:
        name = _OTHER_NAMES.get(name.lower(), name.lower())
        check_choice("format", name, FORMATS)
        return FORMATS[name].read(source, options)
    names_column = options.get("column") is not None or options.get("frequency_column") is not None
    if names_column and not tables.is_workbook(source) and not units.is_jsonl(source):
        return tables.read_table(source, options)
    found = next((one.read for one in FORMATS.values() if one.recognises(source)), plain.read_plain)
    return found(source, options)
