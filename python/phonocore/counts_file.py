"""The file in which counts are saved. docs/formats.md gives its layout."""

import json
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phonocore import _core
from phonocore.errors import PhonocoreError
from phonocore.spellings import BOUNDARY, folding, in_order

MAGIC = b"\x89phonocore counts\n"
VERSION = 1
_PREAMBLE = struct.Struct("<IQ")  # version, length of the header
_CHECKSUM = struct.Struct("<I")


class Contents(NamedTuple):
    symbols: tuple[str, ...]
    spellings: Mapping[str, int]
    table: _core.NgramTable


def _narrowest(array: NDArray[Any]) -> NDArray[Any]:
    """In the fewest bytes an element; in none at all if every one is zero."""
    largest = int(array.max(initial=0))
    if largest == 0:
        return np.empty(0, "<u1")
    return np.ascontiguousarray(array, np.min_scalar_type(largest).newbyteorder("<"))


def encode(contents: Contents) -> Iterator[bytes]:
    table = contents.table
    arrays = [_narrowest(a) for a in (table.grams, table.weights[:, 0], table.weights[:, 1])]
    header = json.dumps(
        {
            "order": table.order,
            "rows": len(table),
            "widths": [array.itemsize if array.size else 0 for array in arrays],
            "symbols": contents.symbols,
            "spellings": dict(sorted(contents.spellings.items())),
        }
    ).encode()
    checksum = 0
    preamble = MAGIC + _PREAMBLE.pack(VERSION, len(header))
    for data in chain([preamble, header], (array.tobytes() for array in arrays)):
        checksum = zlib.crc32(data, checksum)
        yield data
    yield _CHECKSUM.pack(checksum)


def check_start(data: bytes) -> None:
    if not data.startswith(MAGIC):
        raise PhonocoreError(
            "this is not a counts file. Make one with: phonocore count FILE -o NAME.counts"
        )


def decode(data: bytes) -> Contents:
    check_start(data)
    body = memoryview(data)[: -_CHECKSUM.size]
    try:
        if (zlib.crc32(body),) != _CHECKSUM.unpack(data[-_CHECKSUM.size :]):
            raise ValueError("its checksum does not match")
        version, header_size = _PREAMBLE.unpack_from(body, len(MAGIC))
        if version == VERSION:
            return _decode_body(body[len(MAGIC) + _PREAMBLE.size :], header_size)
    except (ValueError, TypeError, LookupError, RecursionError, struct.error) as error:
        cause = error if isinstance(error, ValueError) else "its header is malformed"
        raise PhonocoreError(f"the file is damaged: {cause}. Count the corpus again.") from None
    raise PhonocoreError(
        f"the file has format version {version}, and this phonocore reads version {VERSION}. "
        "Upgrade phonocore."
    )


def _decode_body(body: memoryview, header_size: int) -> Contents:
    header = json.loads(bytes(body[:header_size]))
    order, rows, widths = header["order"], header["rows"], header["widths"]
    if not all(type(number) is int for number in (order, rows, *widths)):
        raise TypeError
    sizes = [rows * order, rows, rows]
    if not (
        1 <= order <= _core.MAX_ORDER
        and set(widths) <= {0, 1, 2, 4, 8}
        and widths[0] < 8
        and 0 <= rows <= len(body)
        and sum(s * w for s, w in zip(sizes, widths, strict=True)) == len(body) - header_size
    ):
        raise ValueError("its header does not match its size")

    grams, weights = np.zeros(rows * order, np.uint32), np.zeros((rows, 2), np.uint64)
    at = header_size
    for array, width in zip((grams, weights[:, 0], weights[:, 1]), widths, strict=True):
        if width:
            array[:] = np.frombuffer(body, f"<u{width}", array.size, at)
            at += array.size * width
    symbols, spellings = tuple(header["symbols"]), dict(header["spellings"])
    table = _core.NgramTable(len(symbols), grams.reshape(rows, order), weights)
    _check_names(symbols, spellings, table.symbol_totals()[1:])
    return Contents(symbols, spellings, table)


def _check_names(symbols: Sequence[Any], spellings: Mapping[Any, Any], totals: list[int]) -> None:
    if not all(type(s) is str and type(total) is int for s, total in spellings.items()):
        raise TypeError
    if BOUNDARY in spellings:
        raise ValueError(f"it has {BOUNDARY}, the boundary, as a symbol")
    if min(spellings.values(), default=1) <= 0:
        raise ValueError("a symbol's count is not positive")
    folded = folding(spellings)
    sums = dict.fromkeys(in_order(spellings.keys() - folded.keys()), 0)
    for spelling, total in spellings.items():
        sums[folded.get(spelling, spelling)] += total
    if list(sums.items()) != list(zip(symbols, totals, strict=True)):
        raise ValueError("its symbols do not match its counts")
