import pytest
from praatio import textgrid

import phonocore as pc
from corpora import spaced

PHONES = [
    (0, 1, "sil"),
    (1, 2, "p"),
    (2, 3, "a"),
    (3, 4, "t"),
    (5, 6, "k"),
    (6, 7, "<p:>"),
    (7, 8, '"'),
]


@pytest.fixture
def grid(tmp_path):
    def save(tiers, form="long_textgrid", name="a.TextGrid"):
        made = textgrid.Textgrid()
        for title, entries in tiers.items():
            kind = textgrid.IntervalTier if len(entries[0]) == 3 else textgrid.PointTier
            made.addTier(kind(title, entries, 0, 9))
        made.save(str(tmp_path / name), form, includeBlankSpaces=True)
        return tmp_path / name

    return save


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_textgrids(read, grid, form, encoding):
    words = [(1, 3, 'a "b"\nc'), (3, 4, "d")]
    text = grid({"words": words, "pitch": [(1, "120")], "Phones": PHONES}, form).read_text("utf-8")
    corpus = read(text.replace("\n", "\r\n").encode(encoding))
    assert spaced(corpus) == ["p a t", "k", '"']
    assert spaced(corpus.split_words())[:2] == ["p a", "t"]
    with pytest.raises(pc.PhonocoreError, match=r"cut short|not a valid"):
        read(text[: text.rindex('"k"') + 4])


def test_each_speaker_is_read_separately(read, grid):
    path = grid(
        {"Ann - phones": [(0, 1, "p"), (1, 3, "a")], "Bo - phones": [(0.5, 2, "t"), (2, 4, "i")]}
    )
    assert spaced(read(path)) == ["p a", "t i"]
    assert spaced(read(path, speakers="bo")) == spaced(read(path, tier="Bo - phones")) == ["t i"]
    with pytest.raises(pc.PhonocoreError, match="Ann, Bo"):
        read(path, speakers=["Cy"])


def test_tiers_with_other_names_are_listed(read, grid):
    path = grid({"Laute": PHONES, "marks": [(1, "m"), (2, "a")]})
    with pytest.raises(pc.PhonocoreError, match='tier=.*"Laute", "marks"'):
        read(path)
    assert spaced(read(path, tier="marks")) == ["m a"]


def test_words_are_not_taken_for_phones(read, grid):
    words = [(0, 1, "the"), (1, 2, "black"), (2, 3, "cat")]
    ctm = "".join(f"a 1 {start}.0 1.0 {word}\n" for start, _, word in words)
    for source, override in ((grid({"words": words}), {"tier": "words"}), (ctm, {"format": "ctm"})):
        with pytest.raises(pc.PhonocoreError, match="look like words"):
            read(source)
        assert spaced(read(source, **override)) == ["the black cat"]


def test_a_folder_of_alignments(read, grid, write):
    for name in "bac":
        path = grid({"phones": [(0, 1, name), (1, 2, "i")]}, name=f"{name}.TextGrid")
        write("the prompt", f"{name}.lab")
        write(b"RIFF\0", f"{name}.wav")
    assert spaced(read(path.parent)) == ["a i", "b i", "c i"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0 10 h#\n10 20 dh\n20 30 ax-h\n30 40 pau\n40 50 kcl\n50 60 k\n", ["dh ax-h", "kcl k"]),
        ("0 10 p -1.5 PA\n10 20 a -2\n20 20 sp -1\n20 30 t -3 TA\n30 40 a -1\n", ["p a", "t a"]),
        ("0 0.1 x^x-sil+p=a/A:1\n0.1 0.2 x^sil-p+a=x/A:-1+2\n0.2 0.3 sil^p-a+x=x/A:1\n", ["p a"]),
        ("0 1 x-p+a[2]\n1 2 x-p+a[3]\n2 3 p-a+x[2]\n3 4 p-a+x[3]\n", ["p a"]),
        ('#!MLF!#\n"*/a.lab"\n0 1 p\n1 2 a\n.\n"*/b.lab"\nt+i\nt-i\n.\n', ["p a", "t i"]),
        (
            ";; note\nb 1 0.10 0.10 a_E\nb 1 0.00 0.10 p_B\nb 1 0.20 0.1 i_S\nc 1 0.3 0.1 t_B 0.9\nc 1 0.4 0.1 u_E 1\n",
            ["p a", "i", "t u"],
        ),
        ("a A 0.0 0.1 p\na B 0.1 0.1 t\na A 0.1 0.1 a\na A 0.9 0.1 k\n", ["p a", "k", "t"]),
    ],
)
def test_label_files(read, text, words):
    assert spaced(read(text).split_words()) == words


def test_a_pause_of_no_length_is_no_pause(read):
    assert spaced(read("0 10 p\n10 10 sp\n10 20 a\n20 25 sp\n25 30 t\n")) == ["p a", "t"]
    assert spaced(read("0 10 p\n10 20 sp\n20 25 X\n25 30 t\n", pauses=["X"])) == ["p sp", "t"]


def test_labels_with_only_their_ends(read):
    assert spaced(read("separator ;\n#\n0.1 100 pau\n0.2 100 p\n0.3 100 a\n", "a.lab")) == ["p a"]


CHAT = """@UTF8
@Begin
@Participants:\tCHI Child, MOT Mother
*CHI:\tthe cat .
%mod:\tðə ˈkæt
%pho:\tdə (.) ˈtæ
\tmi
%mor:\tdet|the n|cat n|extra |||
*MOT:\tyes .
%pho:\tjɛs
@End
"""


def test_chat(read):
    assert spaced(read(CHAT)) == ["d ə", "t æ m i", "j ɛ s"]
    assert spaced(read(CHAT, tier="mod")) == ["ð ə k æ t"]
    assert spaced(read(CHAT, speakers=["MOT"])) == ["j ɛ s"]
    with pytest.raises(pc.PhonocoreError, match=r"no %pho tier.*%mod"):
        read(CHAT.replace("%pho", "%com"))


@pytest.mark.parametrize(
    ("names", "start"),
    [
        ("textgrid/rpraat_H*", "j a: c i P\\ e k"),
        ("textgrid/praatio_mary*", "m ə r i r o l d"),
        ("textgrid/polyglot_[fm]*", "AE S P ER IH N"),
        ("textgrid/rpraat_2pr*", "x r a b j a"),
        ("textgrid/praatio_bobby_phones*", "B AA B IY"),
        ("aligned/arctic*", "ao th er ah v"),
        ("aligned/p225*", "p l iy z"),
        ("aligned/BASIC5000_0001*", "m i z u"),
        ("chat/unicode*", "m ɑ m iː"),
        ("chat/pho-*", "b u n ɛ k ɐ"),
    ],
)
def test_real_files(read, data, names, start):
    assert {spaced(read(path))[0][: len(start)] for path in data.glob(f"formats/{names}")} == {
        start
    }


def test_real_word_alignments_are_refused(data):
    paths = [*data.glob("formats/aligned/*.ctm"), *data.glob("formats/textgrid/*words*")]
    assert len(paths) == 4
    for path in paths:
        with pytest.raises(pc.PhonocoreError, match="look like words"):
            pc.read(path)
