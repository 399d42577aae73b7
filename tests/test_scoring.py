import numpy as np
import pytest
from scipy.stats import mannwhitneyu

import phonocore as pc


@pytest.fixture(scope="module")
def found():
    return pc.find_allophones(pc.example_path(), method="kl")


def test_measures_follow_their_definitions(found):
    key = {symbol: symbol for symbol in found.symbols if symbol != "a"}
    key |= {"z": "s", "β": "b", "ŋ": "n", "n̪": "n", "absent": "t"}
    score = pc.score(found, key)
    rows = found.candidates.query("default != 'a' and allophone != 'a'")
    rows = rows.sort_values("score", ascending=False, kind="stable")
    is_true = (rows["default"].map(key) == rows["allophone"].map(key)).to_numpy()
    right, claimed = (is_true & rows["kept"]).sum(), rows["kept"].sum()
    assert 0 < right < claimed
    assert (score.precision, score.recall) == (right / claimed, right / 6)
    assert score.f1 == pytest.approx(2 * right / (claimed + 6))
    assert ("absent", "t") in score.missed
    assert list(score.ranks) == (np.flatnonzero(is_true) + 1).tolist()
    u = mannwhitneyu(rows["score"][is_true], rows["score"][~is_true]).statistic
    assert score.auc == pytest.approx(u / is_true.sum() / (~is_true).sum())


@pytest.mark.parametrize(
    "text",
    [
        "phone\tphoneme\ns\ts\nz\ts\ng\tg\n",
        "\ufeffs,s\r\nz,s\r\n\r\nɡ,ɡ",
        "s s\nz  s\ng g\n",
        "My key\nPhoneme;note;Phone\ns;;s\ns;voiced;z\ng;;g",
    ],
)
def test_a_key_file(found, write, text):
    assert pc.score(found, write(text)) == pc.score(found, {"s": "s", "z": "s", "ɡ": "ɡ"})


def test_keys_that_cannot_be_used(found, write):
    for key, cause in (
        (write("s\ts\nz\n"), "line 2"),
        ({"X": "X"}, "none of the key's phones"),
        (pc.Corpus([["a"]]), "has no key"),
        (["abc"], "gives each phone its phoneme"),
    ):
        with pytest.raises(pc.PhonocoreError, match=cause):
            pc.score(found, key)
