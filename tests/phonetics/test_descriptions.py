import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonocore.phonetics import describe, feature_table, is_segment
from phonocore.phonetics.chart import LETTERS
from phonocore.phonetics.diacritics import ACCENTS, UNORDERED

NAMES = {
    "p": "voiceless bilabial stop consonant",
    "g": "voiced velar stop consonant",
    "ç": "voiceless palatal fricative consonant",
    "kʲ": "voiceless palatalized velar stop consonant",
    "k'": "voiceless ejective velar stop consonant",
    "t̚": "voiceless unreleased alveolar stop consonant",
    "d̪ʱ": "voiced breathy-aspirated dental stop consonant",
    "ŋ̊": "voiceless velar nasal consonant",
    "ʁ̥": "voiceless devoiced uvular fricative consonant",
    "β̞": "voiced lowered bilabial approximant consonant",
    "ɹ̝": "voiced raised alveolar fricative consonant",
    "l̩": "voiced syllabic alveolar lateral approximant consonant",
    "tʃ": "voiceless post-alveolar sibilant affricate consonant",
    "t̪͡s̪": "voiceless dental sibilant affricate consonant",
    "tɬʼ": "voiceless ejective alveolar lateral affricate consonant",
    "p͡f": "voiceless labio-dental affricate consonant",
    "tt": "voiceless geminate alveolar stop consonant",
    "ⁿd": "voiced pre-nasalized alveolar stop consonant",
    "ŋmɡb": "voiced pre-nasalized labio-velar stop consonant",
    "kp": "voiceless labio-velar stop consonant",
    "ʰt": "voiceless pre-aspirated alveolar stop consonant",
    "tˢ": "voiceless with-[s]-release alveolar stop consonant",
    "ɓ": "voiced bilabial implosive consonant",
    "ŋǃ": "voiced nasalized alveolar click consonant",
    "ᶢǁ": "voiced alveolar lateral click consonant",
    "y": "rounded close front vowel",
    "ɚ": "rhotacized unrounded mid central vowel",
    "ɯᵝ": "compressed unrounded close back vowel",
    "i̥": "voiceless unrounded close front vowel",
    "õː": "nasalized long rounded close-mid back vowel",
    "eːː": "ultra-long unrounded close-mid front vowel",
    "á": "with-high-tone unrounded open front vowel",
    "a⁵¹": "with-tone-51 unrounded open front vowel",
    "aɪ": "from unrounded open front to unrounded near-close near-front diphthong",
}


@pytest.mark.parametrize(("symbol", "name"), NAMES.items())
def test_description(symbol, name):
    assert describe(symbol) == name


@pytest.mark.parametrize(
    "symbol", ["", "☃", "N", "17", "ː", "ˈ", "⁵⁵", "a☃", "ṭ", "a\u0328", "š", "ñ", "a'", "t\u0361"]
)
def test_nothing_is_guessed(symbol):
    assert describe(symbol) is None


def test_each_letter_has_its_own_description():
    assert len(set(map(describe, LETTERS)) - {None}) == len(LETTERS)


@pytest.mark.parametrize("letter", LETTERS)
def test_no_diacritic_is_ignored(letter):
    names = [describe(letter + mark) for mark in ("", *UNORDERED, *ACCENTS)]
    known = [name for name in names if name]
    assert len(set(known)) == len(known) >= len(UNORDERED)


@pytest.mark.parametrize(
    "symbols", ["b̥ p b", "s̬ z s", "w̥ ʍ", "ɣ̞ ɰ ɰ̞", "ɹ̝ z", "ɫ lˠ", "t͡ʂ ʈ͡ʂ", "t͡ɕ c͡ɕ", "i̯ j"]
)
def test_near_neighbours_are_told_apart(symbols):
    assert len(set(map(describe, symbols.split())) - {None}) == len(symbols.split())


SEGMENTS = "a tʰ aɪ aj ja aɪə uai æ͜ɑː tʃ dʒː ttʃ ⁿd mb ndʒ kp kǃ f͡s ˈa a˥˩ aa"
NOT_SEGMENTS = "kʰæt pa st ðə an ks tr ns sp aja aiai p͡a n̩t AH sil ˈ"


@pytest.mark.parametrize("token", SEGMENTS.split() + NOT_SEGMENTS.split())
def test_is_segment(token):
    assert is_segment(token) == (token in SEGMENTS.split())


@given(
    st.lists(
        st.builds(
            str.__add__,
            st.sampled_from(["", "ⁿ", "ˈ", "a", "j", "t\u0361", "ŋ", "k"]),
            st.builds(
                str.__add__,
                st.sampled_from(list(LETTERS)),
                st.text([*UNORDERED, *ACCENTS, "˥", "ˢ", "☃"], max_size=3),
            ),
        ),
        max_size=50,
    )
)
def test_whatever_is_described_has_features_and_scales(symbols):
    table = feature_table(symbols, "ipa")
    assert set(table.symbols) == set(filter(describe, symbols))
    assert np.isin(table.features(), (-1, 0, 1)).all()
    assert (table.scales()[:, :5] >= (1, 1, 0, 0, 0)).all()
    assert (table.scales()[:, :5] <= (15, 12, 1, 1, 1)).all()
