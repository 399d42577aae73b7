import numpy as np
import pytest

from phonocore.errors import PhonocoreError
from phonocore.phonetics import feature_table
from phonocore.phonetics.arpabet import VOWELS

INVENTORY = "p b t tʰ d k kʲ kʼ ɡ q ʔ tʃ f θ s z ʃ x h m n ŋ l l̩ r ɹ ʁ̥ j w i ɪ y e ə ɛ a ã uː ɔ aɪ"
ENGLISH = (
    "b ch d dh dx el em en eng f g hh hv jh k l m n ng nx p q r s sh t th v w wh y z zh ax-h "
    "bcl dcl gcl pcl tcl kcl"
)


@pytest.mark.parametrize(
    ("terms", "members"),
    {
        "+nasal": "m n ŋ ã",
        "+syllabic +consonantal": "l̩",
        "-syllabic -consonantal": "ʔ h j w",
        "-sonorant +voice": "b d ɡ z",
        "-sonorant +continuant": "f θ s z ʃ x h ʁ̥",
        "-continuant +delayed_release": "tʃ",
        "+strident": "tʃ s z ʃ",
        "+labial": "p b f m w y uː ɔ",
        "+coronal -anterior": "tʃ ʃ",
        "+spread_glottis": "tʰ h",
        "+constricted_glottis": "kʼ ʔ",
        "+front": "kʲ j i ɪ y e ɛ",
        "+back -high": "q ʁ̥ ɔ",
        "+syllabic +high +tense": "i y uː",
        "+low": "a ã aɪ",
        "+rhotic": "r ɹ ʁ̥",
        "+long": "uː",
        "+front_glide": "aɪ",
        "velar": "k kʲ kʼ ɡ x ŋ",
        "voiceless uvular": "q ʁ̥",
        "vowel +low -nasal": "a aɪ",
        "glide": "j w",
        "retroflex": "",
    }.items(),
)
def test_natural_class(terms, members):
    assert feature_table(INVENTORY.split()).natural_class(*terms.split()) == tuple(members.split())


def test_an_unknown_feature_is_named():
    with pytest.raises(PhonocoreError, match=r'no feature "nasel".*nasal'):
        feature_table(["m"]).natural_class("+nasel")


@pytest.mark.parametrize(
    "symbols",
    [
        [*VOWELS, *ENGLISH.split()],
        ["AH0", "AH1", "IY0", "IY1", "ER0", "ER1"],
        ["k", "kʲ", "kʷ", "kʰ", "kʼ", "kː", "k̚", "c", "q", "ʁ", "ʁ̥", "l", "ɫ", "t", "t̪", "ʈ"],
        ["a", "á", "à", "â", "ǎ", "ā", "aj", "ja", "aw", "æ", "ɐ", "ɑ", "ɒ"],
    ],
)
def test_features_tell_phones_apart(symbols):
    assert len(np.unique(feature_table(symbols).features(symbols), axis=0)) == len(symbols)
