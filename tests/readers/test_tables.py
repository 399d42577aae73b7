import openpyxl
import pandas as pd
import pytest

import phonocore as pc
from corpora import noticed, spaced

ROWS = [["nan", "n a n", 3.5], ["null", "n u l", 0], ["cat", "kʰ æ t", 1200]]


def assert_is_the_table(corpus):
    assert [*map(list, zip(corpus.words, spaced(corpus), corpus.weights))] == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "word,ipa,frequency\nnan,n a n,3.5\nnull,n u l,0\ncat,kʰ æ t,1200\n",
        "My words;;\n\nWord;IPA;Frequency\nnan;nan;3,5\n;;\nnull;nul;0\ncat;kʰæt;1.200\n",
        'ID,Freq.,Gloss,"IPA transcription",Spelling\r\n1,3.5,"a, b",nan,nan\r\n2,0,,nul,null\r\n3,"1,200","x\ny",kʰæt,cat',
        "Wort\tLautung\tHäufigkeit\nnan\tn a n\t3,5\nnull\tn u l\t0\ncat\tkʰ æ t\t1 200\n",
        "nan\tn a n\t3.5\nnull\tn u l\t0\ncat\tkʰ æ t\t1200\n",
        "nan,n.a.n,3.5\nnull,n.u.l,0\ncat,kʰ.æ.t,1.2e3\n",
        '"word"\t"phones"\t"count"\n"nan"\t"n a n"\t3.5\n"null"\t"n u l"\t0\n"cat"\t"kʰ æ t"\t1200\n',
        "sep=;\nword; ipa; count\nnan; n a n; 3.5\nword; ipa; count\nnull; n u l; 0\ncat; kʰ æ t; 1200\nTotal;;1203.5",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_table_however_it_was_saved(read, text, encoding):
    assert_is_the_table(read(text.encode(encoding)))


def test_workbooks(read, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes only"])
    for title in ("first", "second"):
        sheet = book.create_sheet(title)
        for row in [["A word list"], [], ["Word", "IPA", "Frequency"], *ROWS]:
            sheet.append(row)
        book.save(tmp_path / f"{title}.xlsx")
    assert_is_the_table(read(tmp_path / "first.xlsx"))
    assert_is_the_table(read(tmp_path / "second.xlsx", sheet="second"))
    with pytest.raises(pc.PhonocoreError, match=r"sheet=.*first, second"):
        read(tmp_path / "second.xlsx")
    with pytest.raises(pc.PhonocoreError, match=r"not a readable \.xlsx"):
        read((tmp_path / "first.xlsx").read_bytes()[:900])


def test_data_frames():
    frame = pd.DataFrame([*ROWS, ["ox", None, 1]], columns=["word", "transcription", "frequency"])
    assert_is_the_table(pc.read(frame))
    assert_is_the_table(pc.read(frame.set_index("word")))
    assert_is_the_table(pc.read(frame.assign(transcription=frame.transcription.str.split())))
    assert pc.count(frame)["kʰ"] == 1200
    assert noticed(pc.read(frame), "Skipped 1 entry")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("word\tipa\ncat\tk æ t\n", ["k æ t"]),
        ("Spanish\tSounds\ncasa\tk a s a\nola\to l a\n", ["k a s a", "o l a"]),
        ("IPA\nkʰæt\ndɒɡ\n", ["kʰ æ t", "d ɒ ɡ"]),
        ("word,ipa\ntusi,t.uw1.s.iy0\n", ["t uw s iy"]),
        ("word,ipa\npapa,pa.pa\nai,a.i\n", ["p a p a", "a i"]),
        ('word\tsampa\ncat\t" k { t\nhe\t" h i:\nthe\tD @\n', ['" k { t', '" h i:', "D @"]),
    ],
)
def test_headers_and_dots(read, text, lines):
    assert spaced(read(text)) == lines


@pytest.mark.parametrize("cell", ["NA", "", "-2", "nan", "inf", "1e99", "1,2,3"])
def test_a_bad_frequency_is_named_by_its_line(read, cell):
    text = f"word\tipa\tfreq\n\npa\tp a\t0.5\nta\tt a\t{cell}\n"
    with pytest.raises(pc.PhonocoreError, match=r'line 4: the frequency .*weighting="type"'):
        read(text)
    assert read(text, weighting="type").weights is None


def test_thousands_or_a_fraction_is_not_guessed(read):
    text = "word;ipa;freq\npa;pa;1,234\nta;ta;5\n"
    with pytest.raises(pc.PhonocoreError, match=r"line 2.*decimal="):
        read(text)
    assert [read(text, decimal=mark).weights[0] for mark in ".,"] == [1234, 1.234]


def test_columns_can_be_picked(read):
    text = "word,broad,narrow,spoken,written\npat,pat,pʰat,2,9\n"
    with pytest.raises(pc.PhonocoreError, match=r"broad, narrow.*column="):
        read(text)
    with pytest.raises(pc.PhonocoreError, match='no column "wide"'):
        read(text, column="wide")
    assert noticed(read(text, column=2), "frequency_column=")
    corpus = read(text, column="Narrow", frequency_column="written")
    assert (spaced(corpus), corpus.weights.tolist()) == (["pʰ a t"], [9])


def test_a_row_with_too_many_cells_is_refused(read):
    with pytest.raises(pc.PhonocoreError, match=r"line 3: there are 3 cells under 2"):
        read("word,ipa\npa,pa\nto,tu,tə\nta,ta\n")


@pytest.mark.parametrize(
    "rows", ['to,"tu, tə",6', "to,tu ~ tə,6", "to,tu,6\nto,tə,6", "to,tu,6\nto(2),tə,6.0"]
)
def test_pronunciations_share_the_frequency(read, rows):
    text = f"word,ipa,freq\n{rows}\npa,pa,4"
    assert read(text).weights.tolist() == [3, 3, 4]
    first = read(text, variants="first")
    assert (spaced(first), first.weights.tolist()) == (["t u", "p a"], [6, 4])
    assert spaced(read(text, min_frequency=5)) == ["t u", "t ə"]


def test_cldf(read):
    text = "ID,Language_ID,Form,Segments\n1,A,xia,x i/j a ⁵⁵ + p a\n2,B,ma,m a\n"
    with pytest.raises(pc.PhonocoreError, match=r"language=.*A, B"):
        read(text, "forms.csv")
    assert spaced(read(text, "forms.csv", language="A")) == ["x j a p a"]


def test_real_tables(read, data):
    bai = read(data / "formats/cldf", language="Heqing")
    assert (len(bai), spaced(bai)[0]) == (502, "xʰ ẽ")
    assert not any(set(symbol) & set("+/⁵") for symbol in bai.symbols)
    stressed = read(data / "formats/tables/stressed.txt")
    assert (spaced(stressed)[0], stressed.weights.tolist()) == ("t uw s iy", [13, 33, 43])
    assert spaced(read(data / "formats/tables/tonal.txt")) == ["f a m", "f a m", "f a n"]


@pytest.mark.parametrize("rows", [["k æ t\tcat", "d ɒ ɡ\tdog"], ["K AE T\tcat", "D AO G\tdog"]])
def test_the_transcription_may_come_before_the_word(read, rows):
    corpus = read("\n".join(rows), "words.tsv")
    assert corpus.words == ("cat", "dog")
    assert spaced(corpus) == [row.split("\t")[0] for row in rows]
