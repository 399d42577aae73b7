import gzip
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import phonocore as pc
from corpora import as_text, units
from phonocore.readers import shards

TEXT = as_text(units(40, 60_000))
SPANISH = pc.example_path().read_text("utf-8") * 4


@pytest.fixture(autouse=True)
def small_shards(monkeypatch):
    monkeypatch.setattr(shards, "LEAST_BYTES", 10_000)


class Recording:
    """The least that an executor must be."""

    jobs = 0

    def submit(self, work, *arguments):
        self.jobs += 1
        return type("Done", (), {"result": lambda _: work(*arguments)})()


@pytest.mark.parametrize(
    ("content", "is_split"),
    [
        (TEXT, True),
        ("\ufeff" + TEXT.replace("\n", "\r\n"), True),
        (TEXT.replace("\n", "\r").rstrip(), True),
        (SPANISH + SPANISH.replace("ɡ", "g") * 2 + "word\n", True),
        (SPANISH.replace(" ", ""), True),
        (TEXT.replace("\n", " "), False),
        ("word\tipa\tfrequency\n" + SPANISH.replace("\n", "\t0.1\n"), False),
        (TEXT.encode("utf-16"), False),
        (gzip.compress(TEXT.encode()), False),
    ],
    ids=["plain", "windows", "mac", "lexicon", "unspaced", "one line", "table", "utf-16", "gzip"],
)
def test_shards_add_up_to_the_whole(write, content, is_split):
    path, executor = write(content), Recording()
    serial, shared = pc.count(path), pc.count(path, executor=executor)
    assert shared == serial
    assert set(shared.notices) == set(serial.notices)
    assert (executor.jobs > 3) == is_split


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_an_error_keeps_its_line_number(write, ending):
    path = write((TEXT + "1 2\n").replace("\n", ending).encode() + b"3 \xff" + ending.encode())
    with pytest.raises(pc.PhonocoreError, match=f"corpus.txt, line {TEXT.count(chr(10)) + 2}: "):
        pc.count(path, executor=Recording())


@pytest.mark.parametrize(
    "pool",
    [lambda: ThreadPoolExecutor(2), lambda: ProcessPoolExecutor(2, get_context("spawn"))],
    ids=["threads", "processes"],
)
def test_many_files_on_a_standard_executor(write, pool):
    paths = [write(text, f"{i}.txt") for i, text in enumerate([TEXT, "", *TEXT.splitlines()[:300]])]
    with pool() as executor:
        assert pc.count(paths, order=4, executor=executor) == pc.count(paths, order=4)


@pytest.fixture(scope="module")
def client():
    from distributed import Client, LocalCluster

    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.mark.filterwarnings("ignore")  # Dask's own, about its workers and sockets
class TestOnDask:
    def test_counting_survives_a_workers_death(self, client, write, tmp_path):
        path, executor = write(TEXT), client.get_executor(pure=False)

        def dying_once(mark, work, *arguments):
            if not mark.exists():
                mark.touch()
                os._exit(1)
            return work(*arguments)

        class Mortal(Recording):
            def submit(self, work, *arguments):
                self.jobs += 1
                if self.jobs == 5:
                    return executor.submit(dying_once, tmp_path / "died", work, *arguments)
                return executor.submit(work, *arguments)

        assert pc.count(path, executor=Mortal()) == pc.count(path)
        assert (tmp_path / "died").exists()

    def test_the_commands_take_a_scheduler(self, client, write, run, tmp_path):
        path, address = write(TEXT), client.scheduler.address
        assert run("count", path, "--scheduler", address, "-o", tmp_path / "a.counts")[0] == 0
        assert pc.Counts.load(tmp_path / "a.counts") == pc.count(path)
        sweep = "sweep", "--tokens", 1000, "--corpora", 3
        assert run(*sweep, "--scheduler", address)[:2] == run(*sweep)[:2]


def test_progress_is_told_and_can_cancel(write):
    told = []
    paths = [write("p a\n", f"{i}.txt") for i in range(4)]
    with pc.on_progress(lambda *news: told.append(news)):
        pc.count(paths)
        pc.sweep(tokens=100, corpora=2)
    pc.count(paths)
    assert told == [
        ("Reading", 0.25),
        ("Reading", 0.5),
        ("Reading", 0.75),
        ("Simulating", 0.5),
        ("Simulating", 1),
    ]

    def stop(task, share):
        raise InterruptedError(task, share)

    with pytest.raises(InterruptedError) as stopped, pc.on_progress(stop):
        pc.artificial_language().counts(10**14)
    assert stopped.value.args[0] == "Simulating"
    assert 0 <= stopped.value.args[1] < 1
