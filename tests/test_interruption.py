"""Kernels run without the GIL and stop when a signal arrives."""

import operator
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import numpy as np
import pytest

import phonocore as pc
from corpora import units
from phonocore import _core
from phonocore.execution import execution

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def endless_count(threads):
    arrays, tally = [np.zeros(1 << 24, np.uint8)] * 100_000, _core.Tally(3, execution(threads))
    return partial(tally.add_arrays, arrays)


def long_merge(threads):
    table = pc.count([np.random.default_rng(0).integers(0, 1500, 2_000_000)])._table
    return partial(_core.agglomerate, table, 3, False, [True] * 3, execution(threads))


def long_divergence(threads):
    table = pc.count(units(5000, 5_000_000, length=999), order=2)._table
    return partial(_core.pairwise_divergence, table, _core.Context.following, 1, execution(threads))


@pytest.mark.parametrize("prepare", [endless_count, long_merge, long_divergence])
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_kernel(prepare, threads):
    kernel, results = prepare(threads), []
    # The timer is Python, so it can only fire while the kernel has released the GIL.
    timer = threading.Timer(0.02, os.kill, (os.getpid(), signal.SIGINT))
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            # Had the kernel run to its end, extend would have kept its result.
            results.extend(map(operator.call, [kernel]))
    finally:
        timer.join()
        signal.signal(signal.SIGINT, previous)
    assert results == []


def command(*arguments, **pipes):
    return subprocess.Popen(
        [sys.executable, "-m", "phonocore", *map(str, arguments)],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


def test_ctrl_c_while_waiting_for_input_leaves_no_file(tmp_path):
    with command("count", "-", "-o", tmp_path / "a.counts", stdin=subprocess.PIPE) as process:
        process.stdin.write(b"p a t\n" * 200_000)
        process.stdin.flush()
        time.sleep(0.2)  # until it has caught up and is waiting
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().strip() == b""
    assert list(tmp_path.iterdir()) == []


def test_a_closed_pipe_ends_quietly(write):
    path = write(" ".join(map(str, range(300))))
    with command("divergence", path, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"a\tb\tkl")
        process.stdout.close()
        assert [line[:4] for line in process.stderr] == [b"Read"]
