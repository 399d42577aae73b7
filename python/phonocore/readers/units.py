"""Discrete speech units: fairseq's files, JSON Lines and NumPy arrays."""

import io
import json
import re

import numpy as np

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.readers.plain import read_utterances
from phonocore.readers.transcript import Transcript
from phonocore.source import Source

_NAMED = re.compile(r"[^|\s]+\|\d+( |$)")  # utterance|17 17 296
_WITH_ID = re.compile(r"(?!<)\S*[^\d\s.,\[]\S*\s+\d")  # utterance 17 17 296
_JSON = re.compile(r"""\s*((\[\s*)?\{\s*["'][^"']+["']\s*:|\[\s*([\d.]+|"[^"]+")\s*,)""")
_FIELDS = ("units", "unit", "hubert", "codes", "phones", "phonemes", "tokens")


def is_km(source: Source) -> bool:
    return source.suffix == ".km" or bool(_NAMED.match(source.sample[0]))


def read_km(source: Source, options: ReadOptions) -> Transcript:
    if _NAMED.match(source.sample[0]):
        lines = [line.rpartition("|")[2] for line in source.read_text().splitlines()]
        return Transcript("running text with utterance ids", lines, spaced=True)
    if all(map(_WITH_ID.match, filter(None, source.sample[:200]))):
        return read_utterances(source, options)
    return Transcript("running text", source.sample, source, spaced=True)


def is_jsonl(source: Source) -> bool:
    return source.suffix in (".jsonl", ".json") or bool(_JSON.match(source.sample[0]))


def read_jsonl(source: Source, options: ReadOptions) -> Transcript:
    field, lines, has_lists = options.get("column"), [], False
    for number, line in enumerate(io.StringIO(source.read_text(), newline=None), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line.rstrip(), parse_float=_whole_if_possible)
        except (ValueError, RecursionError) as error:
            raise source.error(f"this is not one JSON value to a line ({error})", number) from None
        if isinstance(record, dict):
            field = field or next((name for name in _FIELDS if name in record), None)
            if field not in record:
                raise source.error(
                    f'there is no field "{field or "units"}". Pick one of {some_of(record)} '
                    "with column= (--column).",
                    number,
                )
            record = "" if record[field] is None else record[field]
        if isinstance(record, list) and set(map(type, record)) <= {int, str}:
            record, has_lists = " ".join(map(str, record)), True
        if not isinstance(record, str):
            raise source.error("units must be a flat list of whole numbers, or a string", number)
        lines.append(record.replace("\n", " "))
    return Transcript("JSON Lines", lines, spaced=has_lists or None, skipped=lines.count(""))


def _whole_if_possible(text: str) -> int | float:
    return int(number) if (number := float(text)).is_integer() else number


def is_npy(source: Source) -> bool:
    return source.head.startswith(b"\x93NUMPY")


def read_npy(source: Source, options: ReadOptions) -> Transcript:
    try:
        array = np.load(io.BytesIO(source.read_bytes()), allow_pickle=False)
    except Exception as error:  # a damaged header can raise nearly anything
        raise PhonocoreError(f"this is not a readable array of numbers ({error})") from None
    if array.dtype.kind == "f" and np.all(
        (array == np.floor(array)) & (abs(array) < np.int64(2**53))
    ):
        array = array.astype(np.int64)
    if array.dtype.kind not in "iu" or array.ndim not in (1, 2) or array.min(initial=0) < 0:
        raise PhonocoreError(
            "units must be whole numbers from 0 up, in one row for each utterance, "
            f"not {array.dtype} of shape {array.shape} or padded with negatives"
        )
    rows = array.reshape(1, -1) if array.ndim == 1 or array.shape[1] == 1 else array
    return Transcript(
        "a NumPy array", [" ".join(map(str, row.tolist())) for row in rows], spaced=True
    )
