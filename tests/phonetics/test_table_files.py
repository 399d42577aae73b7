import pytest

from phonocore.errors import PhonocoreError
from phonocore.phonetics import FeatureTable

CLEAN = "\tvoice\thigh\np\t-\t0\nŋ\t+\t+\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN[1:],
        "sound" + CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\t", ","),
        CLEAN.replace("\t", "; "),
        CLEAN.replace("\t", "   "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\t\t\n\t\t\n\n"),
        CLEAN.replace("-", "−"),
        CLEAN.replace("-", "-1").replace("+", "1.0"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "My features\n\n" + CLEAN,
        '"","voice","high"\n"p","-","0"\n"ŋ","+","+"\n',
        ",symbol,voice,high\n0,p,-,0\n1,ŋ,+,+\n",
        ",voice,high,Notes\np,-,0,as in spin\nŋ,+,+\n",
        "voice,high,symbol\n-,0,p\n+,+,ŋ\n",
    ],
)
def test_reads_as_the_clean_table(write, content):
    table = FeatureTable.read(write(content))
    assert (table.symbols, table.feature_names) == (("p", "ŋ"), ("voice", "high"))
    assert table.features().tolist() == [[-1, 0], [1, 1]]


def test_symbols_are_ordinary_text(write):
    symbols = ("NA", "nan", "null", "0", '"', '"a', "#", ",", ";", "+", "r\\")
    text = "voice\n" + "".join(f"{symbol}\t+\n" for symbol in symbols)
    assert FeatureTable.read(write(text)).symbols == symbols


def test_decimal_commas(write):
    table = FeatureTable.read(write(";f1;f2\ni;0,28;2,250\na;7e-1;1\n"))
    assert table.scales().tolist() == [[0.28, 2.25], [0.7, 1]]
    assert table.description("i") == "[f1=0.28 f2=2.25]"


def test_a_skipped_title_gets_a_notice(write, caplog):
    FeatureTable.read(write("My features\n" + CLEAN))
    assert "skipped 1 line" in caplog.text


def test_a_named_encoding(write):
    path = write("\tlow\næ\t+\n".encode("latin-1"))
    assert FeatureTable.read(path, encoding="latin-1").symbols == ("æ",)
    with pytest.raises(PhonocoreError, match='no encoding "klingon"'):
        FeatureTable.read(path, encoding="klingon")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no feature table here"),
        ("\tvoice\n", "no feature table here"),
        (b"\0\1\2", "not a text file"),
        ("\tlow\næ\t+\n".encode("latin-1"), "line 2: .*encoding="),
        ("p\nb\n", "line 1: there are no features"),
        ("p\t-\t0\nb\t+\t0\n", "line 1: found values where the features' names"),
        (CLEAN + "b\t+\n", 'line 4: "b" has no value for "high"'),
        (CLEAN + "b\t+\t+\t+\n", "line 4: 3 values for 2 columns"),
        (CLEAN + "b\tyes\t+\n", 'line 4: "b" has "yes" for "voice"'),
        (CLEAN + "b\tnan\t+\n", 'line 4: "b" has "nan"'),
        (CLEAN + "b\t1e999\t+\n", 'line 4: "b" has "1e999"'),
        (CLEAN + "b\t1,200\t+\n", "line 4: .*decimals or thousands"),
        (CLEAN + "\t+\t+\n", "line 4: the symbol is missing"),
        (CLEAN + "g\t+\t+\nɡ\t+\t-\n", r'line 5: "ɡ" is the same symbol as "g" \(line 4\)'),
        ("\tvoice\tvoice\np\t-\t-\n", 'line 1: two columns are named "voice"'),
        ("\t\tvoice\np\t-\t-\n", "line 1: column 2 has no name"),
        ("symbol\tlike\n☃\tsh\n", 'line 2: .*"sh", which is not an IPA segment'),
        ("symbol\tlike\tplace\n☃\t\t3\n", 'line 2: "☃" has no sonority'),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(write, content, message):
    with pytest.raises(PhonocoreError, match=rf"features\.txt[,:] .*{message}") as caught:
        FeatureTable.read(write(content, "features.txt"))
    assert "\n" not in str(caught.value)
