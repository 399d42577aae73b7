import bz2
import gzip
import lzma
import subprocess
import sys

import pytest

import phonocore as pc
from corpora import noticed, spaced

TEXT = "été\te t e\nça\tç a\n"


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("times", [1, 20_000])
def test_compressed_files(read, compress, times):
    data = compress(TEXT.encode() * times)
    assert spaced(read(data)) == ["e t e", "ç a"] * times
    with pytest.raises(pc.PhonocoreError, match="damaged or cut short"):
        read(data[:-6])


@pytest.mark.parametrize("times", [1, 20_000])
@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ("utf-8-sig", None),
        ("utf-8-sig", "utf8"),
        ("utf-16", None),
        ("utf-16-le", "utf-16-le"),
        ("latin-1", "latin-1"),
    ],
)
def test_encodings(read, saved, named, times):
    corpus = read((TEXT * times).encode(saved), encoding=named)
    assert (corpus.words, spaced(corpus)) == (("été", "ça") * times, ["e t e", "ç a"] * times)


@pytest.mark.parametrize("line", [2, 20_000])
def test_latin_1_is_named_with_its_line(write, line):
    path = write(("pa\tp a\n" * (line - 1) + "été\te t e\n").encode("latin-1"))
    with pytest.raises(pc.PhonocoreError, match=rf"line {line}: the byte 0xe9.*encoding="):
        pc.read(path)


def test_folders_patterns_and_lists(read, write, tmp_path):
    paths = [
        write("p a", "a.txt"),
        write(gzip.compress(b"ta\tt a"), "sub/b.tsv.gz"),
        write("", "sub/c.txt"),
    ]
    write("Not data.", "README.md")
    write(b"\0", ".DS_Store")
    for source in (tmp_path, paths, f"{tmp_path}/**/*.t*"):
        corpus = pc.read(source)
        assert spaced(corpus) == ["p a", "t a"]
        assert pc.count(source) == pc.count(corpus)
        assert noticed(corpus, "c.txt is empty")
    assert spaced(read("k a", "odd[1].txt")) == ["k a"]
    with pytest.raises(pc.PhonocoreError, match="no file matches"):
        pc.read(tmp_path / "*.cha")


@pytest.mark.parametrize(
    "data", [TEXT.encode(), gzip.compress(TEXT.encode("utf-16"))], ids=["plain", "gzip"]
)
def test_standard_input(data):
    done = subprocess.run(
        [sys.executable, "-m", "phonocore", "count", "-"],
        input=data,
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode().splitlines()[1].startswith("e\t2\t")
    assert b"standard input as a lexicon" in done.stderr


def test_a_run_without_spaces_has_a_limit(write):
    with pytest.raises(pc.PhonocoreError, match="line 1: more than 16 MiB"):
        pc.count(write(b"a" * 20_000_000))
