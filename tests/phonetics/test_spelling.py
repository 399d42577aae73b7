import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonocore.phonetics import describe, sound_key

SAME = [
    ("\u00e3", "a\u0303"),
    ("\u00e7", "c\u0327"),
    ("g", "ɡ"),
    ("gʷ", "ɡʷ"),
    ("t͡ʃ", "t͜ʃ", "ʧ", "tʃ"),
    ("ʣ", "dz", "d͡z"),
    ("ʧ'", "t͡ʃʼ", "tʃ’"),
    ("aɪ", "a͡ɪ", "a͜ɪ"),
    ("ŋ̊", "ŋ̥"),
    ("ŋ̍", "ŋ̩"),
    ("y̑", "y̯"),
    ("a:", "aː"),
    ("k'", "kʼ"),
    ("kʷʼ", "kʼʷ"),
    ("tʲː", "tːʲ"),
    ("ãː", "aː\u0303"),
    ("a\u0303\u0301", "a\u0301\u0303"),
    ("ɚ", "ə˞"),
    ("ɫ", "l\u0334"),
    ("sˤ", "sˁ"),
    ("e̝", "e˔"),
    ("i", "i\ufe00"),
]

DIFFERENT = (
    "a A aː aˑ aːː aa ã á à a\u0301\u0300 a\u0300\u0301 a˥˩ a˩˥ ɑ ɐ̃ ɐ̃̃ ə ɚ ɝ c ç k kʲ kj kʰ ʰk kh "
    "t t̚ t̪ d̥ r ɾ ʁ ʁ̥ χ l ɫ lˠ ⁿd dⁿ ʔ ? ǃ ! i̯ ȋ 5 ⁵ 05 AH0 AH1 ah0 t_S tS \u0361 \ufe00"
)


@pytest.mark.parametrize("spellings", SAME)
def test_spellings_of_one_sound_share_a_key_and_a_description(spellings):
    assert len(set(map(sound_key, spellings))) == 1
    assert len(set(map(describe, spellings))) == 1
    assert describe(spellings[0])


def test_different_symbols_keep_different_keys():
    symbols = [*DIFFERENT.split(), ""]
    assert len(set(map(sound_key, symbols))) == len(symbols)


@given(st.sets(st.text("gG:_\\`019aS@", max_size=4), max_size=60))
def test_ascii_symbols_are_never_folded(symbols):
    assert len(set(map(sound_key, symbols))) == len(symbols)


@given(st.text("agçãǘḁʧʰː\u0303\u0325\u0301\u0334\u0361", max_size=6))
def test_the_normal_form_does_not_matter(symbol):
    forms = {sound_key(unicodedata.normalize(form, symbol)) for form in ("NFC", "NFD")}
    assert forms == {sound_key(symbol)}
