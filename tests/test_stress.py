"""Threads, fork, failing writes and hostile sizes."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import phonocore as pc
from corpora import as_text, units

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's fork and limits")


def everything(source, threads=2):
    counts = pc.count(source, threads=threads)
    return (
        counts,
        pc.pairwise_divergence(counts, context="both", threads=threads).kl.tobytes(),
        pc.find_classes(counts, threads=threads).linkage.tobytes(),
        pc.find_allophones(source, threads=threads).candidates["score"].tolist(),
        pc.minimal_pairs(source, threads=threads).to_dict("list"),
    )


@pytest.fixture(scope="module")
def corpus():
    return pc.Corpus(line.tolist() for line in units(50, 100_000, length=5))


def test_threads_and_the_order_of_lines_change_nothing(corpus, write):
    lines = as_text(corpus).splitlines(keepends=True)
    random.Random(0).shuffle(lines)
    assert everything(corpus, 1) == everything(corpus, 7) == everything(write("".join(lines)), 3)


def test_calls_from_several_python_threads(corpus):
    with ThreadPoolExecutor(4) as pool:
        assert (
            list(pool.map(everything, [corpus, pc.example_path()] * 3))
            == [everything(corpus), everything(pc.example_path())] * 3
        )


@on_linux
@pytest.mark.filterwarnings("ignore:.*fork")
def test_calls_after_fork(corpus):
    expected = everything(corpus)
    if (child := os.fork()) == 0:
        try:
            os._exit(0 if everything(corpus) == expected else 1)
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


def command(*arguments, before=""):
    script = f"import os, resource, signal\n{before}\nfrom phonocore.cli import main\nmain()"
    return subprocess.run(
        [sys.executable, "-B", "-c", script, *map(str, arguments)],
        capture_output=True,
        text=True,
        check=False,
    )


@on_linux
@pytest.mark.parametrize("name", ["out.counts", "out.tsv", "out.xlsx"])
@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))", 1),  # as a full disk does
        *(
            (f"os.fsync = lambda _: signal.raise_signal({number})", status)
            for number, status in ((2, 130), (15, 143), (9, -9))
        ),
    ],
    ids=["full", "ctrl-c", "term", "kill"],
)
def test_a_failed_write_leaves_the_old_file_whole(write, tmp_path, name, fault, status):
    source, old = write(as_text(units(30, 5000))), write("old", name)
    before = f"signal.signal(2, signal.default_int_handler)\n{fault}"
    ended = command(
        "count", source, *["--ngrams"] * (name != "out.counts"), "-o", old, before=before
    )
    assert (ended.returncode, old.read_text()) == (status, "old")
    assert "Traceback" not in ended.stderr
    assert status == -9 or set(tmp_path.iterdir()) == {source, old}


CAP = "os.environ['OPENBLAS_NUM_THREADS'] = '2'\nresource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))"


@on_linux
@pytest.mark.parametrize(
    "analysis", ["allophones", "divergence", "classes", "contrast", "compare", "report"]
)
def test_too_many_symbols_are_refused(write, analysis):
    ended = command(analysis, write(as_text(np.arange(300_000).reshape(-1, 20))), before=CAP)
    assert ended.returncode == 1
    assert "has 300,000 symbols" in ended.stderr.splitlines()[-1]


@on_linux
@pytest.mark.parametrize(
    "start", ["", "p a t\n" * 20_000, "word\tipa\n"], ids=["alone", "late", "table"]
)
def test_a_huge_token_is_refused(write, start):
    ended = command(
        "allophones", write(start + "x\t" * ("\t" in start) + "a" * 50_000_000), before=CAP
    )
    assert ended.returncode == 1
    assert "16 MiB" in ended.stderr or "a symbol may have" in ended.stderr
    assert len(ended.stderr) < 500


@on_linux
def test_a_terminal_gets_a_progress_bar():
    leader, follower = os.openpty()
    arguments = [
        sys.executable,
        "-m",
        "phonocore",
        "simulate",
        "--tokens",
        "1e14",
        "-o",
        "never.counts",
    ]
    with subprocess.Popen(
        arguments, stderr=follower, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(follower)
        shown = b""
        while b"%" not in shown:
            shown += os.read(leader, 1000)
        process.terminate()
    os.close(leader)
    assert b"Simulating" in shown
