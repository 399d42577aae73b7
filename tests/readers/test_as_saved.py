"""Files as people type them, and as other programs write them."""

import io

import numpy as np
import pandas as pd
import pytest

import phonocore as pc
from corpora import noticed, spaced

ENTRIES = {"cat": "k æ t", "dog": "d ɒ ɡ", "fish": "f ɪ ʃ", "bird": "b ɜː d", "thing": "θ ɪ ŋ"}
COUNTS = [3, 10, 17, 24, 31]


def listing(row):
    return "".join(
        row.format(word=word, phones=phones, ipa=phones.replace(" ", ""), count=count) + "\n"
        for (word, phones), count in zip(ENTRIES.items(), COUNTS)
    )


def assert_is_the_lexicon(corpus):
    assert list(zip(corpus.words, spaced(corpus))) == list(ENTRIES.items())


@pytest.mark.parametrize(
    "title", ["Title: x\n", "Title: x\nDate: 2020\n\n", "# My words\n# by me\n"]
)
@pytest.mark.parametrize("row", ["{word}\t{phones}", "{word} {phones}", "{word},{ipa}"])
@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_title_above_a_headerless_lexicon(read, title, row, encoding, end):
    corpus = read((title + listing(row)).replace("\n", end).encode(encoding))
    assert_is_the_lexicon(corpus)
    assert noticed(corpus, "Passed over as a title")


def test_a_title_in_two_cells(read):
    assert_is_the_lexicon(read("Language:\tEnglish\n" + listing("{word}\t{phones}")))
    assert_is_the_lexicon(read("Title:,x\n" + listing("{word},{ipa}")))


def test_lines_keep_their_numbers_under_a_title(read):
    with pytest.raises(pc.PhonocoreError, match="line 20003: .*no tab"):
        read("Title: x\r\n\r\n" + "cat\tk a t\r\n" * 20_000 + "dog d o g")


@pytest.mark.parametrize(
    "text", ["ta: ma\nma ta", "# p a #\n# t a #", "Haus: h aʊ s\nrot: r o t\nMaus: m aʊ s"]
)
def test_what_is_no_title(read, text):
    assert len(read(text)) == len(text.splitlines())


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{ipa}\t{word}"),
        ("", "{word} - {ipa}"),
        ("", "{word} = {ipa}"),
        ("word ipa\n", "{word}   {ipa}"),
        ('"word" "phones"\n', '"{word}" "{phones}"'),
        ("word|ipa\n", "{word}|{phones}"),
    ],
)
def test_word_lists(read, header, row):
    assert_is_the_lexicon(read(header + listing(row)))


def test_a_spelling_with_ipa_letters_is_still_the_headword(read):
    assert spaced(read("bɔ\tb o\nŋɛ\tn e\nkɔ\tk o\n")) == ["b o", "n e", "k o"]


def test_frequencies_after_a_transcription(read):
    for text in (listing("{ipa}\t{count}"), "word ipa freq\n" + listing("{word} {ipa} {count}")):
        assert (spaced(read(text)), list(read(text).weights)) == ([*ENTRIES.values()], COUNTS)
    assert noticed(read(listing("{word} {phones} {count}")), "Every line ends in a number")


def test_a_spreadsheets_missing_values(read):
    corpus = read("word,ipa\n" + listing("{word},{ipa}") + "ox,N/A\nyak,#N/A\n-ing,#NAME?\n")
    assert_is_the_lexicon(corpus)
    assert noticed(corpus, "Skipped 3 entries")


def test_lists_saved_by_pandas(read):
    phones = [["k'", "æ"], ["r\\", "ts"], ["a"]]
    text = pd.DataFrame({"word": ["x", "y", "z"], "phones": phones}).to_csv(index=False)
    assert [*map(list, read(text))] == phones


def test_quotation_marks_and_dashes_are_not_segments(read):
    assert spaced(read("“ðə kʰæt” — «sæt»")) == ["ð ə kʰ æ t s æ t"]


@pytest.mark.parametrize("name", ["LJ001-000{}|", "utt{}|", "my wavs/{}.wav|", "{}.wav|7|"])
def test_lists_of_recordings(read, name):
    corpus = read(f"{name.format(1)}ðə kʰæt\n{name.format(2)}ɪt sæt\n")
    assert spaced(corpus) == ["ð ə kʰ æ t", "ɪ t s æ t"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '{"units": [17.0, 2.0, 296.0]}\n{"units": null}\n{"units": [3, 4e0]}'),
        ("a.txt", "[17, 2, 296]\n[3, 4]"),
        ("a.txt", "17.0 2.0 296.0\n3.0 4.0"),
        ("a.txt", "utt1 [ 17 2 296 ]\nutt2 [ 3 4 ]"),
        ("a.km", "utt1 17 2 296\nutt2 3 4\n"),
        ("a.tsv", "id\tunits\nu1\t17 2 296\nu2\t3 4"),
        ("a.csv", 'id,units\nu1,"[17, 2, 296]"\nu2,"[3, 4]"'),
    ],
)
def test_units_however_they_were_printed(read, name, text):
    assert spaced(read(text, name)) == ["17 2 296", "3 4"]


@pytest.mark.parametrize("dtype", [np.float16, np.float64])
def test_an_array_of_whole_floats(read, dtype):
    np.save(file := io.BytesIO(), np.array([17, 2], dtype))
    assert spaced(read(file.getvalue())) == ["17 2"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.eaf", '<?xml version="1.0"?>\n<TIER TIER_ID="a">kæt</TIER>', "XML"),
        ("a.rtf", "{\\rtf1\\ansi\nkat\\par\n}", "RTF"),
        ("a.txt", "\\lx kæt\n\\ge cat\n", "Toolbox"),
        ("a.json", '{\n "cat": "kæt"\n}', "one JSON value to a line"),
        ("a.txt", "{'audio': 'a.wav', 'hubert': '17 2'}", "one JSON value to a line"),
        ("a.jsonl", '{"units": [1]}\n\n{"units": [1.5]}', "line 3: .*whole numbers"),
    ],
)
def test_other_formats_are_refused(read, name, text, cause):
    with pytest.raises(pc.PhonocoreError, match=cause):
        read(text, name)
