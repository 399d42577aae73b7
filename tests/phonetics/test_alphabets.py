import pytest

from phonocore.errors import PhonocoreError
from phonocore.phonetics import describe, guess_alphabet, to_ipa

CONVERSIONS = {
    "arpabet": "AA ɑ  aa ɑ  AA1 ˈɑ  ey2 ˌeɪ  IY0 i  AH ʌ  AH0 ə  ER0 ɚ  ER ɝ  Y j  r ɹ  JH d͡ʒ",
    "timit": "q ʔ  dx ɾ  nx ɾ̃  ax-h ə̥  hv ɦ  tcl t̚  ix ɨ  el l̩  iy i",
    "xsampa": r"""S ʃ  N ŋ  2 ø  y y  q q  r r  r\ ɹ  r\` ɻ  t_S t͡ʃ  tS tʃ  t_h tʰ  a: aː  e~ ẽ
        n= n̩  s' sʲ  k_> kʼ  b_< ɓ  J\ ɟ  @` ɚ  {  æ  aI aɪ  t_d t̪  "a ˈa  |\|\ ǁ  l_0 l̥""",
    "ipa": "y y  tʃ tʃ",
}


@pytest.mark.parametrize("alphabet", CONVERSIONS)
def test_to_ipa(alphabet):
    cells = CONVERSIONS[alphabet].split()
    assert [to_ipa(symbol, alphabet) for symbol in cells[::2]] == cells[1::2]
    assert [describe(s, alphabet=alphabet) for s in cells[::2]] == list(map(describe, cells[1::2]))


@pytest.mark.parametrize(
    ("symbol", "alphabet"),
    [
        ("T1", "arpabet"),
        ("AA3", "arpabet"),
        ("tcl", "arpabet"),
        ("", "arpabet"),
        ("h#", "timit"),
        ("P\\", "xsampa"),
        ("ʃ", "xsampa"),
        ("sil", "xsampa"),
        ("S", "ipa"),
    ],
)
def test_a_symbol_outside_the_alphabet(symbol, alphabet):
    assert to_ipa(symbol, alphabet) is None


def test_an_unknown_alphabet():
    with pytest.raises(PhonocoreError, match=r"klingon.*arpabet"):
        to_ipa("a", "klingon")


@pytest.mark.parametrize(
    ("inventory", "alphabet"),
    [
        ("p a t", "ipa"),
        ("p a ☃", "ipa"),
        ("p t k", "ipa"),
        ("y r g q a: k' i u", "ipa"),
        ("p t ʃ ŋ a ə N sil spn <p:>", "ipa"),
        ("a i u aj aw ow ej p t", "ipa"),
        ("B IH N", "arpabet"),
        ("b ay t", "arpabet"),
        ("AH0 AH1 K T sp sil PT", "arpabet"),
        ("y r g q ih ae sh ch ng", "arpabet"),
        ("h# sh iy hv ae dcl d y er q", "timit"),
        ("p a t S N 2", "xsampa"),
        ("s S n N t d @ I", "xsampa"),
        ("a e i o u t_S h\\ J\\ ? a: P\\ m n", "xsampa"),
        (" ".join(map(str, range(100))), None),
        ("1 2 3 4 5", None),
        (" ".join(f"u{n}" for n in range(12)), None),
        ("a_1 a_2 a_3 i_1 i_2 i_3", None),
        ("A B C", None),
        ("a i u e o N k s t n h m y r w sh ch ts ky", None),
        ("а б в г д", None),
        ("the cat sat on a mat", None),
        ("sil", None),
        ("", None),
    ],
)
def test_guess_alphabet(inventory, alphabet):
    assert guess_alphabet(iter(inventory.split())) == alphabet
