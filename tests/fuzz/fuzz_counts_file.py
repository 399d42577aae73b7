"""An atheris target: a counts file with a valid checksum is refused in one line, or works.

An input is a header, a newline and the arrays. The rest of the file is put around them.
"""

import json
import random
import struct
import sys
import zlib

import atheris

with atheris.instrument_imports(include=["phonocore"]):
    import phonocore as pc
    from phonocore import counts_file

    Counts = pc.Counts

ODD_NUMBERS = [None, True, -1, 0, 1, 2, 8, 9, 0.5, 2**32, 2**64, -(2**64), 10**400, [], {}]
ODD_NAMES = ["", "#", "|", "a b", "\n", "\0", "\ud800", "e\u0301", "g", "ɡ", "7", "z" * 300]


def seed(counts):
    _, header, *arrays, _ = counts_file.encode(counts._contents)
    return header + b"\n" + b"".join(arrays)


LINES = [["g", "a", "t͡ʃ"], ["ɡ", "a"], ["g"]]
SEEDS = [seed(pc.count(pc.Corpus(LINES, weights=[2**40, 3, 0.25]), order=n)) for n in (1, 2, 3)]
SEEDS += [seed(pc.count([["a"]])), seed(pc.count([[0, 1, 300]], order=8))]


def mutate(data, max_size, number):
    """Changing bytes seldom leaves JSON whole, so this also changes its values."""
    chance = random.Random(number)
    if chance.random() < 0.5:
        return atheris.Mutate(data, max_size)
    text, _, arrays = chance.choice([data, chance.choice(SEEDS)]).partition(b"\n")
    try:
        header = json.loads(text)
        spellings, name = header["spellings"], chance.choice(ODD_NAMES)
        old = chance.choice(header["symbols"])
        match chance.randrange(4):
            case 0:
                header[chance.choice(list(header))] = chance.choice(ODD_NUMBERS + ODD_NAMES)
            case 1:
                header["widths"][chance.randrange(3)] = chance.choice(ODD_NUMBERS)
            case 2:
                header["symbols"][header["symbols"].index(old)] = name
                spellings[name] = spellings.pop(old)
            case 3:
                moved = chance.choice(ODD_NUMBERS)
                spellings[old] -= moved
                spellings[name] = spellings.get(name, 0) + moved
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return chance.choice(SEEDS)
    return (json.dumps(header).encode() + b"\n" + arrays)[:max_size]


def check(data):
    header, _, arrays = data.partition(b"\n")
    file = counts_file.MAGIC + struct.pack("<IQ", counts_file.VERSION, len(header))
    file += header + arrays
    try:
        counts = Counts._from_bytes(file + struct.pack("<I", zlib.crc32(file)))
    except pc.PhonocoreError as error:
        if "\n" in str(error):
            raise
        return
    assert Counts._from_bytes(b"".join(counts_file.encode(counts._contents))) == counts
    assert len(set(counts.labels)) == len(counts.labels)
    assert all(counts[symbol] > 0 for symbol in counts.symbols)
    assert all(total > 0 for total in counts._contents.spellings.values())
    assert len(counts.ngrams(1)[0]) >= len(counts.symbols)
    assert f"order {counts.order}" in repr(counts)


atheris.Setup(sys.argv, check, custom_mutator=mutate)
atheris.Fuzz()
