import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from phonocore.errors import PhonocoreError
from phonocore.phonetics import FeatureTable, describe, feature_table

SIX = ("place", "sonority", "voicing", "nasality", "rounding", "length")


def test_the_built_in_table_of_an_inventory():
    table = feature_table(["p", "a", "☃", "ʧ", "p"])
    assert table.symbols == ("p", "a", "ʧ")
    assert "t͡ʃ" in table
    assert "☃" not in table
    assert table.description("tʃ") == describe("ʧ")
    assert table.description("☃") is None
    assert table.scale_names == SIX
    assert table.scales(["a", "p"]).dtype == np.float64
    assert table.scales([]).shape == (0, 6)
    assert repr(table) == "<FeatureTable: 3 symbols (p, a, ʧ), 41 features, 6 scales, ipa>"
    with pytest.raises(PhonocoreError, match="no features for ☃"):
        table.features(["p", "☃"])


def test_the_alphabet_decides_what_a_letter_means():
    assert "vowel" in feature_table(["y", "a"]).description("y")
    assert "approximant" in feature_table(["y", "ih"]).description("y")
    assert "approximant" in feature_table(["y"], "ARPAbet").description("y")
    assert "approximant" in feature_table(["y"], alphabet="arpabet").description("y")
    assert feature_table(["1", "2", "17"]).symbols == ()


def test_a_table_is_a_value():
    table = feature_table(["p", "a"])
    copy = pickle.loads(pickle.dumps(table))
    assert copy == table != feature_table(["p", "i"])
    assert hash(copy) == hash(table)
    assert "a" in copy
    table.scales()[0] = 0
    assert table.scales()[0, 0] == 1
    with pytest.raises(AttributeError):
        table.symbols = ()


def test_an_exported_table_reads_back(tmp_path):
    table = feature_table(["p", "kʲ", "ã", "aɪ"])
    table.to_frame().to_csv(tmp_path / "table.csv")
    for copy in (
        FeatureTable.from_frame(table.to_frame()),
        FeatureTable.read(tmp_path / "table.csv"),
    ):
        assert copy.scale_names == SIX
        pd.testing.assert_frame_equal(copy.to_frame(), table.to_frame())


def test_a_users_table_replaces_the_built_in_one(write):
    path = write("\tvoice\tnasal\ng\t+\t-\nm\t+\t+\nk\t-\t0\n", "features.txt")
    for source in path, str(path), FeatureTable.read(path):
        table = feature_table(["k", "a", "ɡ"], source)
        assert table.symbols == ("k", "ɡ")
        assert table.scale_names == table.feature_names == ("voice", "nasal")
        assert table.scales().tolist() == [[-1, 0], [1, -1]]
        assert table.description("ɡ") == "[+voice -nasal]"


def test_a_like_column_extends_the_built_in_table(write):
    path = write("symbol,like,nasal,place,sharp\n☃,ʃ\nr,ʁ\nA,a,+,10,+\n", "extra.csv")
    table = feature_table(["p", "☃", "r", "A", "☂", "i"], path)
    assert table.symbols == ("p", "☃", "r", "A", "i")
    assert [table.description(s) for s in "☃rp"] == [describe(s) for s in "ʃʁp"]
    assert table.scales(["A", "r"]).tolist() == [[10, 12, 1, 1, 0, 0], [13, 3, 1, 0, 0, 0]]
    assert table.natural_class("+nasal") == table.natural_class("+sharp") == ("A",)


def test_an_extension_keeps_the_alphabet_of_the_rest():
    table = feature_table(["Y", "IH", "RR"], pd.DataFrame({"like": ["r"]}, index=["RR"]))
    assert [table.description(s) for s in ("Y", "RR")] == [describe("j"), describe("r")]


def test_an_extension_from_nothing():
    frame = pd.DataFrame([["N", None, 13, 5, 1, 1, 0, 0]], columns=["symbol", "like", *SIX])
    table = feature_table(["N", "a", "m"], frame)
    assert table.scales(["N"]).tolist() == [[13, 5, 1, 1, 0, 0]]
    assert table.natural_class("+nasal") == ("N", "m")


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"voice": ["-", "+"]}, index=["p", "b"]),
        pd.DataFrame({"voice": [False, True]}, index=["p", "b"]),
        pd.DataFrame({"sound": ["p", "b"], "voice": [-1, 1]}),
        pd.DataFrame({"voice": [-1.0, 1.0], "symbol": ["p", "b"]}),
    ],
)
def test_from_frame(frame):
    assert feature_table(["b", "p"], frame).features().tolist() == [[1], [-1]]


def test_vectors_for_speech_units():
    vectors = np.random.default_rng(0).normal(size=(4, 3))
    table = feature_table(["3", "0", "9"], pd.DataFrame(vectors))
    assert np.array_equal(table.scales(), vectors[[3, 0]])


@pytest.mark.parametrize(
    ("features", "message"),
    [
        ("arpabte", "neither a file nor an alphabet"),
        ("no/such.tsv", "cannot read the feature table"),
        (3, "cannot be of type int"),
        (pd.DataFrame(), "is empty"),
        (pd.DataFrame({"x": [1, np.nan]}, index=["p", "b"]), 'row 2: "b" has no value for "x"'),
        (pd.DataFrame({"x": [1, 2]}, index=["p", np.nan]), "keep_default_na"),
    ],
)
def test_bad_sources(features, message):
    with pytest.raises(PhonocoreError, match=message):
        feature_table(["p"], features)


def test_the_built_in_table_does_not_import_pandas():
    code = (
        "import sys; from phonocore.phonetics import feature_table; "
        "feature_table(['p']).scales(); sys.exit('pandas' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
