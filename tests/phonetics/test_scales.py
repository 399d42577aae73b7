import numpy as np
import pytest

from phonocore.phonetics import feature_table


def scales(symbols):
    return feature_table(symbols.split(), "ipa").scales(symbols.split())


@pytest.mark.parametrize(
    ("symbol", "values"),
    {
        "p": (1, 1, 0, 0, 0, 0),
        "ɢ": (13, 1, 1, 0, 0, 0),
        "tsː": (4, 2, 0, 0, 0, 1),
        "ŋ": (12, 5, 1, 1, 0, 0),
        "ⁿd": (4, 1, 1, 0.5, 0, 0),
        "kʷ": (12, 1, 0, 0, 1, 0),
        "w": (12, 8, 1, 0, 1, 0),
        "yˑ": (8, 9, 1, 0, 1, 0.5),
        "ɑ̃ː": (12, 12, 1, 1, 0, 1),
        "h": (15, 3, 0, 0, 0, 0),
        "au": (10, 11, 1, 0, 1 / 3, 0),
    }.items(),
)
def test_values(symbol, values):
    assert scales(symbol)[0] == pytest.approx(values)


@pytest.mark.parametrize(
    ("scale", "symbols"),
    [
        (0, "p pʲ f θ t tʲ ʃ ʂ ɕ c kʲ k̟ k q ħ ʔ"),
        (0, "i ɪ ɨ ʊ u"),
        (0, "l̪ l ɫ ʎ"),
        (1, "d ts z n n̩ l r ɾ ð̞ j e̯ i ɪ e e̞ ə ɛ æ a"),
        (1, "t ts s"),
        (5, "ă a aˑ aː aːː"),
    ],
)
def test_order(scale, symbols):
    assert (np.diff(scales(symbols)[:, scale]) > 0).all()


@pytest.mark.parametrize(
    ("pair", "scale"),
    [("l l̥", 2), ("ʁ ʁ̥", 2), ("s s̬", 2), ("a ã", 3), ("k kʲ", 0), ("t tʷ", 4), ("j i", 1)],
)
def test_a_diacritic_moves_one_scale(pair, scale):
    assert np.flatnonzero(np.diff(scales(pair), axis=0)).tolist() == [scale]


@pytest.mark.parametrize(
    "rule", ["k kʲ i", "t tʲ j", "n ŋ k", "n m p", "l l̥ p", "a ã n", "b β̞ a", "t ts u", "k kʷ u"]
)
def test_an_assimilated_allophone_is_nearer_its_context_on_every_scale(rule):
    default, allophone, context = scales(rule)
    assert (abs(allophone - context) <= abs(default - context)).all()
    assert (abs(allophone - context) < abs(default - context)).any()
