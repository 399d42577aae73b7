import gzip

import openpyxl
import pytest

import phonocore as pc


def respelled(path, pair, **options):
    found = pc.find_allophones(path, same=[pair], threshold=1, **options)
    output = path.with_name(f"new-{path.name}")
    pc.phonemicize_file(found, path, output, **options)
    assert list(pc.read(output, **options)) == list(found.phonemicize(path, **options))
    return output


# In each file, {} is the allophone before and the default after.
@pytest.mark.parametrize(
    ("name", "pair", "text"),
    [
        ("a.tsv", "b β", "ca β\tk a {} o\r\nβ\tˈ{} a  b a\r\n"),
        ("a.tsv", "b β", "Title: β\n\ncabo\tˈka.{}o\nbaba\t/ba{}a/, ba{}ə"),
        ("a.dict", "AH AX", ";;; AX\nAX {}0 B # AX\nAB(2)  AH1 B {}0\nBAB B AE1 B\n"),
        ("a.txt", "b β", "cabo 0.5 k a {} o\nbaba 1.0 b a {} a\nala 0.25 a l a\n"),
        ("a.txt", "b β", "l a | {} a k a\nb a | s e\n"),
        ("a.txt", "a ã", "la {}nta ðe\nel p{}n es\n"),
        ("a.km", "1 12", "1 {} 120 7\n{} 3 1\n"),
        (
            "a.csv",
            "b β",
            '\ufeffWord;Gloss;IPA;Frequency\r\nβ;"a; β";a {} a;3,5\r\n\r\nbo;"two\nlines";b o {};1\r\n',
        ),
        ("a.csv", "b β", "word,segments\nab,\"['a', '{}']\"\nba,\"['b', 'a']\"\n"),
        ("a.csv", "b β", "ID,Language_ID,Form,Segments\n1,x,aβ,a β/{} +\n2,x,ba,b a {}\n"),
        ("a.tsv", "t th", "word\ttranscription\tfreq\ntwo\t{}.uw1\t3\nat\tae1.t\t2\n"),
    ],
)
def test_only_the_allophones_change(write, name, pair, text):
    default, allophone = pair.split()
    output = respelled(write(text.replace("{}", allophone), name), pair)
    assert output.read_bytes().decode() == text.replace("{}", default)


def test_a_workbook_and_a_packed_file(write, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["My list"],
        [],
        [None, "word", "IPA", "notes"],
        [None, "β", "a β a", 5],
        [None, "bo", "b o"],
    ):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    rows = list(openpyxl.load_workbook(respelled(tmp_path / "a.xlsx", "b β")).active.values)
    assert (rows[0][0], rows[3]) == ("My list", (None, "β", "a b a", 5))
    packed = respelled(write(gzip.compress("a β a\nb a\n".encode()), "a.txt.gz"), "b β")
    assert gzip.decompress(packed.read_bytes()) == b"a b a\nb a\n"


def test_other_formats_become_spaced_text(write, run):
    status, out, err = run(
        "allophones", write("0 1 a\n1 2 β\n2 3 b\n", "a.lab"), "--same", "b", "β", "--phonemicize"
    )
    assert (status, out) == (0, "a b b\n")
    assert "Writing only" in err


def test_the_input_is_never_overwritten(write):
    path = write("a β a\nb a\n")
    with pytest.raises(pc.PhonocoreError, match="is an input"):
        pc.phonemicize_file(pc.find_allophones(path), path, path)


def test_real_lexicons(data, tmp_path, cmudict_path):
    for path in [*data.glob("lexicons/[adhk]*.tsv"), cmudict_path]:
        found = pc.find_allophones(path, threshold=0.05)
        pc.phonemicize_file(found, path, tmp_path / path.name)
        assert pc.read(tmp_path / path.name).to_frame().equals(found.phonemicize(path).to_frame())
