import json
import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
from corpora import weighted_sequences
from phonocore import counts_file

SAMPLE = Path(__file__).with_name("samples") / "version1.counts"


@given(weighted_sequences(), st.integers(1, 8))
def test_saved_counts_come_back(tmp_path, drawn, order):
    counts = pc.count(pc.Corpus(drawn[0], weights=drawn[1]), order=order)
    counts.save(tmp_path / "a.counts")
    assert pc.Counts.load(tmp_path / "a.counts") == counts


def test_version_1_opens_whole():
    lines = [["g", "a", "t͡ʃ"], ["ɡ", "a"], ["g", "i"]]
    counts = pc.Counts.load(SAMPLE)
    assert counts == pc.count(pc.Corpus(lines, weights=[2**40, 2**40 + 3, 0.25]))
    assert (counts + pc.count(pc.Corpus([["g"]], weights=[3]))).symbols == ("a", "g", "i", "t͡ʃ")


def test_any_cut_or_changed_byte_is_refused(write):
    data = SAMPLE.read_bytes()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(pc.PhonocoreError, match=r"bad\.counts: .*(damaged|not a counts)"):
                pc.Counts.load(write(damaged, "bad.counts"))


def forged(version=1, body=None, **changes):
    """The sample with other contents under a valid checksum."""
    data = SAMPLE.read_bytes()[len(counts_file.MAGIC) : -4]
    size = struct.unpack_from("<IQ", data)[1]
    header = json.dumps(json.loads(data[12 : 12 + size]) | changes).encode()
    rest = data[12 + size :]
    data = counts_file.MAGIC + struct.pack("<IQ", version, len(header)) + header
    data += body(rest) if body else rest
    return data + struct.pack("<I", zlib.crc32(data))


@pytest.mark.parametrize(
    "changes",
    [
        {"rows": 10**15},
        {"rows": 10**15, "widths": [0, 0, 0], "body": lambda rest: b""},
        {"rows": "many"},
        {"rows": "many", "order": 2**64},
        {"rows": 10**15, "order": [3]},
        {"order": 9},
        {"widths": []},
        {"symbols": ["a"]},
        {"symbols": ["i", "a", "t͡ʃ", "ɡ"]},
        {"spellings": {"a": "x"}},
        {"spellings": 3},
        {"body": lambda rest: rest[::-1]},
    ],
)
def test_a_file_that_contradicts_itself_is_refused(write, changes):
    with pytest.raises(pc.PhonocoreError, match="damaged"):
        pc.Counts.load(write(forged(**changes), "bad.counts"))


ONE = 2**64
SPELLINGS = {"a": (2**41 + 3) * ONE, "i": ONE // 4, "t͡ʃ": 2**40 * ONE}
VELARS = (2**41 + 3) * ONE + ONE // 4


@pytest.mark.parametrize(
    ("symbol", "spellings", "cause"),
    [
        ("ɡ", {"ɡ": VELARS + ONE, "g": -ONE}, "not positive"),
        ("ɡ", {"ɡ": VELARS, "g": 0}, "not positive"),
        ("#", {"#": VELARS}, "the boundary"),
    ],
)
def test_a_file_that_no_corpus_could_give_is_refused(write, symbol, spellings, cause):
    data = forged(symbols=["a", "i", "t͡ʃ", symbol], spellings=SPELLINGS | spellings)
    with pytest.raises(pc.PhonocoreError, match=f"damaged.*{cause}"):
        pc.Counts.load(write(data, "bad.counts"))


def test_a_later_version_asks_for_an_upgrade(write):
    assert pc.Counts.load(write(forged(), "same.counts")) == pc.Counts.load(SAMPLE)
    with pytest.raises(pc.PhonocoreError, match=r"version 2.*Upgrade"):
        pc.Counts.load(write(forged(version=2), "new.counts"))


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_save_leaves_the_old_file(write, monkeypatch, failure):
    def failing(contents):
        yield b"half"
        raise failure

    path = write(b"old", "a.counts")
    monkeypatch.setattr(counts_file, "encode", failing)
    with pytest.raises((KeyboardInterrupt, pc.PhonocoreError)):
        pc.count([["a"]]).save(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]
