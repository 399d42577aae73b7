import pytest

import phonocore as pc
from corpora import noticed, spaced


@pytest.mark.parametrize(
    ("text", "expected", "is_folded"),
    [
        ("\u00e3 a\u0303", "ã ã", False),
        ("g a ɡ a", "g a g a", True),
        ("ɡ a ɡ a g", "ɡ a ɡ a ɡ", True),
        ("t͡ʃ t͜ʃ ʧ tʃ ʧ", "ʧ ʧ ʧ ʧ ʧ", True),
        ("ŋ̊ ŋ̥ ŋ̊ ŋ", "ŋ̊ ŋ̊ ŋ̊ ŋ", True),
        ("a: k' g ʧ", "a: k' g ʧ", False),
        ("aɪ aj ⁿd ɯᵝ á", "aɪ aj ⁿd ɯᵝ á", False),
        ("t tʰ th", "t tʰ th", False),
        ("p a ☃", "p a ☃", False),
        ('NA nan null 0 @ ? "', 'NA nan null 0 @ ? "', False),
        ("p\u200b a\u00ad \ufefft", "p a t", False),
    ],
)
def test_symbols_keep_their_spelling_unless_two_of_one_sound_occur(read, text, expected, is_folded):
    corpus = read(text)
    assert spaced(corpus) == [expected]
    assert sorted(corpus.symbols) == sorted(set(expected.split()))
    assert noticed(corpus, "Two spellings") == is_folded


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_arpabet_stress(read, case):
    text = case("AH0 B AH1 V\nDH AH0")
    corpus = read(text)
    assert spaced(corpus) == [case("AH B AH V"), case("DH AH")]
    assert noticed(corpus, "stress=True")
    assert spaced(read(text, stress=True)) == text.split("\n")


def test_numbered_symbols_keep_their_numbers(read):
    assert spaced(read("a1 a2 u17 u3\nu3 a1 a0")) == ["a1 a2 u17 u3", "u3 a1 a0"]


def test_the_inventory_marks_likely_typos(write):
    frame = pc.inventory(write("p a t a k o\n" * 200 + "p \u0430 t A ʒ\n")).set_index("symbol")
    assert frame.loc["a"].tolist() == [400, "unrounded open front vowel", ""]
    assert frame.note["\u0430"] == "rare; looks like a; no features"
    assert "looks like a" in frame.note["A"]
    assert frame.note["ʒ"] == "rare"


def test_python_lists_are_never_split_or_joined():
    lines = [["a", "t", "t", "a"], ["t", "ʃ", "kʰæt", "ˈ", "sil", "AH0"]]
    assert list(pc.Corpus(lines)) == list(pc.read(lines)) == [tuple(line) for line in lines]
    assert spaced(pc.Corpus([["w", "i", "|", "s", "#", "a"], []])) == ["w i s a"]


@pytest.mark.parametrize(
    ("sequences", "options", "cause"),
    [
        (["pa", "ta"], {}, "list of symbols"),
        ([["p", ""]], {}, "must be some text"),
        ([["p", None]], {}, "must be some text"),
        ([3], {}, "lists of symbols"),
        ([["p"]], {"weights": [1, 2]}, "2 weights for 1 sequence"),
        ([["p"]], {"weights": [-1]}, r"weights\[0\] is -1"),
        ([["p"]], {"weights": [float("nan")]}, "is nan"),
        ([["p"]], {"weights": ["x"]}, "must be numbers"),
        ([["p"]], {"words": []}, "0 words"),
    ],
)
def test_what_is_no_corpus(sequences, options, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        pc.Corpus(sequences, **options)
