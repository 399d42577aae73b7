import io

import numpy as np
import pytest

import phonocore as pc
from corpora import noticed, spaced


def npy(array):
    np.save(file := io.BytesIO(), np.array(array))
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "17 17 17 296 296\n296 3 3 3 3\n",
        "a|17 17 17 296 296\nb|296 3 3 3 3\n",
        '{"id": 1, "units": [17, 17, 17, 296, 296]}\r\n{"id": 2, "units": "296 3 3 3 3"}',
        npy([[17, 17, 17, 296, 296], [296, 3, 3, 3, 3]]),
    ],
    ids=["km", "named", "jsonl", "npy"],
)
def test_units(read, content):
    assert spaced(read(content)) == ["17 17 17 296 296", "296 3 3 3 3"]
    assert read(content).symbols == ("3", "17", "296")
    assert noticed(read(content), "collapse_repeats=True")
    assert spaced(read(content, collapse_repeats=True)) == ["17 296", "296 3"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"units": [1]}\n{"units": [1', "line 2"),
        ('{"frames": [1]}', "frames with column="),
        ('{"units": [[1, 2]]}', "flat list"),
        (npy([0.5]), "whole numbers"),
        (npy([[1, -1]]), "negatives"),
        (npy([None]), "not a readable array"),
        (npy([1, 2, 3])[:-5], "not a readable array"),
    ],
    ids=range(7),
)
def test_what_is_not_units(read, content, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        read(content)


def test_real_units(read, data):
    counts = pc.count(read(data / "units/hubert100.km.gz"))
    assert (counts.segments, len(counts.symbols)) == (653_999, 100)
    assert (
        np.trace(pc.count(read(data / "units/hubert100.km.gz", collapse_repeats=True)).to_numpy(2))
        == 0
    )
