import gzip
import json

import pytest

import phonocore as pc

EXAMPLE = pc.example_path()


def rows(text):
    header, *lines = (line.split("\t") for line in text.splitlines())
    return [dict(zip(header, line, strict=True)) for line in lines]


def test_allophones_prints_the_pairs(run):
    status, out, err = run("allophones", EXAMPLE)
    expected = pc.find_allophones(EXAMPLE).pairs
    assert status == 0
    assert [float(row["score"]) for row in rows(out)] == expected.score.tolist()
    assert "as a lexicon, spaced IPA: 1,556 entries" in err
    assert json.loads(run("allophones", EXAMPLE, "--json")[1]) == expected.to_dict("records")
    assert len(rows(run("allophones", EXAMPLE, "--all")[1])) == 32 * 31 / 2


def test_classes(run):
    tree = pc.find_classes(EXAMPLE, order=2)
    cut = rows(run("classes", EXAMPLE, "--order", 2, "--pie", 45)[1])
    assert tuple(tuple(row["symbols"].split()) for row in cut) == tree.cut(pie=45)
    top = rows(run("classes", EXAMPLE, "--order", 2)[1])[0]
    assert {tuple(top["a"].split()), tuple(top["b"].split())} == set(tree.cut(2))


def test_divergence(run):
    found = pc.pairwise_divergence(EXAMPLE, context="both", smoothing=0.5)
    top = rows(run("divergence", EXAMPLE, "--context", "both", "--smoothing", 0.5)[1])[0]
    a, b = found.symbols.index(top["a"]), found.symbols.index(top["b"])
    assert (float(top["kl"]), float(top["psi_ba"])) == (found.kl.max(), found.psi[b, a])


def test_counts_are_saved_merged_and_analysed(run, write, tmp_path):
    lines = EXAMPLE.read_bytes().splitlines(keepends=True)
    for name, part in (("a", lines[:700]), ("b", lines[700:])):
        assert run("count", write(b"".join(part), name), "-o", tmp_path / f"{name}.counts")[:2] == (
            0,
            "",
        )
    assert run("merge", tmp_path / "*.counts", "-o", tmp_path / "all")[0] == 0
    assert pc.Counts.load(tmp_path / "all") == pc.count(EXAMPLE)
    for command in (
        ["classes"],
        ["divergence"],
        ["count"],
        ["count", "--ngrams"],
        ["allophones", "--method", "kl"],
    ):
        assert run(*command, tmp_path / "all")[1] == run(*command, EXAMPLE)[1]


def test_demo(run):
    status, out, _ = run("demo")
    assert status == 0
    assert "a e i o u" in out
    assert "model-written" in out


@pytest.mark.parametrize("command", ["allophones", "classes", "divergence", "count", "merge"])
@pytest.mark.parametrize(
    "content",
    [None, b"", b"\n \n", b"\x00\x01\x02\xff", b"p a \xe9\n", gzip.compress(b"p a t\n" * 999)[:-9]],
    ids=["missing", "empty", "blank", "binary", "latin-1", "truncated"],
)
def test_bad_input_gets_one_line_and_leaves_the_output_alone(
    run, write, tmp_path, command, content
):
    path = tmp_path / "input" if content is None else write(content, "input")
    output = write("old", "out.tsv")
    status, out, err = run(command, path, "-o", output)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("Error: ")
    assert str(path) in err
    assert output.read_text() == "old"


@pytest.mark.parametrize(
    "arguments",
    [
        ["classes"],
        ["nonsense"],
        ["classes", EXAMPLE, "--order", "x"],
        ["count", EXAMPLE, "--order", 9],
        ["count", EXAMPLE, "--encoding", "hex"],
        ["count", EXAMPLE, "--format", "mp3"],
        ["count", EXAMPLE, "--rewrite", "a"],
        ["count", EXAMPLE, "-o", "/no/such/folder/a.counts"],
    ],
)
def test_bad_options_get_one_line(run, arguments):
    status, out, err = run(*arguments)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)


def test_an_output_never_overwrites_an_input(run, write):
    path = write("p a t\n", "words.tsv")
    for given in (path, path.parent):
        assert "is an input" in run("count", given, "-o", path)[2]
    assert path.read_text() == "p a t\n"


def test_both_analyses_run_on_every_corpus(run, data):
    paths = [*data.glob("lexicons/*.tsv"), *data.glob("speech/*.gz")]
    assert len(paths) == 20
    for path in paths:
        status, out, _ = run("allophones", path)
        assert (status, out.split("\t")[:3]) == (0, ["default", "allophone", "score"])
        assert len(rows(run("classes", path, "-n", 6)[1])) == 6
