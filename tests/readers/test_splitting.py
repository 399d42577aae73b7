import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import phonocore as pc
from corpora import noticed, spaced
from phonocore.readers.splitting import split


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ad͡ʒi", "a d͡ʒ i"),
        ("tʰaːk", "tʰ aː k"),
        ("ˈpa.pa", "p a p a"),
        ("/papa/", "p a p a"),
        ("[papa]", "p a p a"),
        ("/p a p a/", "p a p a"),
        ("p ˈ a ˈt a .", "p a t a"),
        ("pa ˈ ta", "p a t a"),
        ("ðə kʰæt sæt", "ð ə kʰ æ t s æ t"),
        ("ðə kʰæt, sæt!", "ð ə kʰ æ t s æ t"),
        ("ⁿdaᵐba adⁿ", "ⁿd a ᵐb a a dⁿ"),
        ("k'a:pa", "k' a: p a"),
        ("(en)bi(fr)", "b i"),
        ("(en-us)bɪt(ə)n", "b ɪ t ə n"),
        ("ma˦ˀ˥", "m a"),
        ("ma⁵⁵", "m a"),
        ("m a˥˩", "m a"),
        ("x ẽ ⁵⁵", "x ẽ"),
        ("ma˥ːn mápà", "m aː n m á p à"),
        ('"k_h{t s@"r\\aU', "k_h { t s @ r\\ a U"),
        ("w i | s a", "w i s a"),
        ("w i ;esyll ;eword s a ;eword", "w i s a"),
        ("k o N n i ch i w a sh i", "k o N n i ch i w a sh i"),
    ],
)
def test_one_line(read, text, expected):
    assert spaced(read(text)) == [expected]


@pytest.mark.parametrize("text", ["w i | s a", "w i # s a", "w i ;eword s a ;eword", "wi  sa "])
def test_word_breaks(read, text):
    assert spaced(read(text, word_boundaries=True)) == ["w i", "s a"]
    assert pc.count(read(text))["i", "s"] == 1


@pytest.mark.parametrize("multigraphs", [["ts", "ts'"], ["ts'", "ts"], "ts,ts'"])
def test_the_longest_multigraph_wins(read, multigraphs):
    assert spaced(read("ts'atsa tsʰa", multigraphs=multigraphs)) == ["ts' a ts a tsʰ a"]


def test_tone_and_stress_can_stay_in_the_symbols(read):
    assert noticed(read("ma⁵⁵"), "tones=True")
    assert spaced(read("man⁵⁵ ma˦ˀ˥ n˥", tones=True, spaced=False)) == ["m a⁵⁵ n m a˦ˀ˥ n˥"]
    assert spaced(read("x ẽ ⁵⁵\n⁵⁵ m a", tones=True)) == ["x ẽ⁵⁵", "m a"]
    assert spaced(read("ˈstopa ˌpaˈta", stress=True)) == ["s t ˈo p a p ˌa t ˈa"]


@pytest.mark.parametrize(
    "text",
    [
        "p  a \nt a ",
        "p\u00a0a\nt\u00a0a\n",
        "p a\r\nt a\r\n",
        "p a\rt a\r",
        "\n\np a\n \n\nt a",
        "p a\nt a\n\x1a",
    ],
)
def test_white_space(read, text):
    assert spaced(read(text)) == ["p a", "t a"]


def test_a_lone_stress_mark_is_no_segment(read):
    assert spaced(read("ˈ\np a")) == ["p a"]
    with pytest.raises(pc.PhonocoreError, match="no transcriptions"):
        read("ˈ")


def test_a_mixture_is_not_guessed_at(read):
    text = "p a t a\nk a ðə kʰæt sæt"
    with pytest.raises(pc.PhonocoreError, match=r"spaced=True.*spaced=False"):
        read(text)
    assert "kʰæt" in read(text, spaced=True).symbols
    assert noticed(read(text, spaced=True), "they spell several segments: kʰæt")
    assert "kʰ" in read(text, spaced=False).symbols


def test_an_unspaced_line_may_be_any_length(read, threads):
    corpus = read("tʰaːk d͡ʒi " * 40_000 + "\n" + "pʰa" * 100_000, threads=threads)
    assert [len(line) for line in corpus] == [200_000, 200_000]
    assert len(corpus.split_words()) == 80_001


@pytest.mark.parametrize("space", [b"\xc0\xa0", b"\xe0\x80\xa0", b"\xf0\x80\x80\xa0"])
def test_an_overlong_space_is_refused_like_any_bytes_that_are_not_utf8(write, space):
    path = write(b"pata\n" * 50_000 + b"pa" + space + b"ta\n")
    with pytest.raises(pc.PhonocoreError, match=r"line 50001.*UTF-8"):
        pc.count(path)


SEGMENTS = ["p", "a", "tʰ", "aː", "t͡ʃ", "ã", "n̩", "kʷʼ", "ɚ", "e̞ː", "ç", "k͜p"]


@given(
    st.lists(st.lists(st.sampled_from(SEGMENTS), min_size=1), min_size=1),
    st.sampled_from(["NFC", "NFD"]),
)
def test_joined_segments_come_apart_again(read, words, form):
    text = unicodedata.normalize(form, " ".join(map("".join, words)))
    assert spaced(read(text, spaced=False).split_words()) == spaced(words)


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="|")))
def test_splitting_loses_no_character(text):
    assert "".join(split(text)).replace("|", "") == "".join(text.split())
