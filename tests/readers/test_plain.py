import pytest

import phonocore as pc
from corpora import noticed, spaced


@pytest.mark.parametrize(
    ("text", "words", "lines"),
    [
        ("cat\tk a t\nice cream\ta j s\n", ["cat", "ice cream"], ["k a t", "a j s"]),
        ("cat\tkʰæt\r\ndog\tdɒɡ\r\n", ["cat", "dog"], ["kʰ æ t", "d ɒ ɡ"]),
        ("cat kʰæt\ndog dɒɡ\n", ["cat", "dog"], ["kʰ æ t", "d ɒ ɡ"]),
        ("BIN B IH N", ["BIN"], ["B IH N"]),
        (
            "A  AH0\nBIN\u00a0B IH N\nB B IY\nLAY L EY",
            ["A", "BIN", "B", "LAY"],
            ["AH", "B IH N", "B IY", "L EY"],
        ),
        ("妈 m a\n爸 p a\n", ["妈", "爸"], ["m a", "p a"]),
        (
            ";;; a comment\nab AE1 B\nab(2) EY1 B IY1 # name\n# note\n#SIGN S AY1 N",
            ["ab", "ab", "#SIGN"],
            ["AE B", "EY B IY", "S AY N"],
        ),
        ("oui ça\tw i # s a\n", ["oui ça"], ["w i s a"]),
        (
            "nan\tn a n\nnull\tn u l\nphone\tf o n\n",
            ["nan", "null", "phone"],
            ["n a n", "n u l", "f o n"],
        ),
        ("phone\tf o n\nword\tw o d\n", ["phone", "word"], ["f o n", "w o d"]),
        ("a\ta\no\to\n", ["a", "o"], ["a", "o"]),
        ("ab 1.0 a b\nba 0.5 b a\n", ["ab", "ba"], ["a b", "b a"]),
        ("ab\t0.9\t0.1\t1.0\t1e-05\ta b\nba\t1\t0.1\t1\t1\tb a\n", ["ab", "ba"], ["a b", "b a"]),
        ("eux 1.0 2\noeuf 1.0 9 f\nje 0.5 Z @\n", ["eux", "oeuf", "je"], ["2", "9 f", "Z @"]),
        ("to\tt u, t ə\nor\tɔ ~ ɚ\n", ["to", "to", "or", "or"], ["t u", "t ə", "ɔ", "ɚ"]),
        ("to\t/tu/, /tə/\ncat\t/kæt/\n", ["to", "to", "cat"], ["t u", "t ə", "k æ t"]),
        ("utt_1 w i | s a\nutt_2 s a\n", ["utt_1", "utt_2"], ["w i s a", "s a"]),
        ("0001 w i\n0002 s a\n", ["0001", "0002"], ["w i", "s a"]),
        ("u1 ðə kʰæt\nu2 ɪt sæt\n", ["u1", "u2"], ["ð ə kʰ æ t", "ɪ t s æ t"]),
        ("LJ-1 17 296\nLJ-2 3 17\n", ["LJ-1", "LJ-2"], ["17 296", "3 17"]),
    ],
)
def test_heads_are_never_symbols(read, text, words, lines):
    corpus = read(text)
    assert (list(corpus.words), spaced(corpus), corpus.weights) == (words, lines, None)


@pytest.mark.parametrize(
    "text",
    [
        "p a t\nb a t",
        "ʃ a\nx i\nɲ u",
        "DH AH\nK AE T",
        "5 9 3\n17 9",
        "s1 s2 s3\ns4 s2 s1",
        "p\ta\tt\nb\ta\tt",
    ],
)
def test_running_text_keeps_its_first_symbols(read, text):
    assert spaced(read(text)) == text.replace("\t", " ").split("\n")


def test_two_plain_words_a_line_are_not_guessed_at(read):
    text = "casa kasa\nque ke\ncosa kosa\nhola ola\nvino bino\n"
    with pytest.raises(pc.PhonocoreError, match='format="lexicon"'):
        read(text)
    assert spaced(read(text, format="lexicon"))[1] == "k e"
    assert spaced(read(text, format="text"))[1] == "q u e k e"


def test_entries_without_a_transcription_are_counted(write, read):
    path = write("cat\tk a t\nox\t\nyak\ndog\td o g\n")
    assert read(path).words == ("cat", "dog")
    assert noticed(read(path), "Skipped 2 entries")
    assert noticed(pc.count(path), "Skipped 2 entries")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"dog d o g", "no tab"),
        (b"dog\td o g\t12", "a column after"),
        (b"dog\td \xe9 g", "encoding="),
        (b"dog\td \x00", "U\\+0000"),
        (b"dog\t" + b"d" * 300, "300 characters"),
    ],
)
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_fault_far_into_a_file_is_named_by_its_line(write, line, cause, end):
    good = (b"cat\tk a t" + end) * 60_000
    path = write(good + line + end + good + line)
    for function in (pc.read, pc.count):
        with pytest.raises(pc.PhonocoreError, match=rf"corpus\.txt, line 60001: .*{cause}"):
            function(path, threads=3)


def test_what_was_read_is_stated(read):
    assert (
        read("ab\ta b\nba\tb a a\n")
        .notices[0]
        .endswith("corpus.txt as a lexicon, spaced IPA: 2 entries, 5 segments, 2 symbols.")
    )


def test_one_segment_words_load_and_the_analysis_says_what_it_needs(read):
    with pytest.raises(pc.PhonocoreError, match="words of at least 3 segments"):
        pc.find_classes(read("a\ta\no\to\n"))


def test_cmudict(read, cmudict_path):
    corpus = read(cmudict_path)
    lines = [
        line.partition(" #")[0].split() for line in cmudict_path.read_text("utf-8").splitlines()
    ]
    assert list(corpus) == [tuple(phone.rstrip("012") for phone in line[1:]) for line in lines]
    assert len(corpus.symbols) == 39


@pytest.mark.parametrize(
    ("name", "entries", "symbols"),
    [
        ("chime1_lexicon.txt", 51, 34),
        ("english_us_mfa_reduced.dict", 342, 70),
        ("polish_lexiconp.txt", 499, 32),
        ("test_mixed_format_dictionary.txt", 88, 37),
    ],
)
def test_real_lexicons(read, data, name, entries, symbols):
    corpus = read(data / "formats/lexicon" / name)
    assert (len(corpus), len(corpus.symbols), corpus.weights) == (entries, symbols, None)
    assert not any(character.isdigit() for symbol in corpus.symbols for character in symbol)
