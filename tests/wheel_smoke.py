"""Checks an installed phonocore. It needs neither the checkout nor pytest."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

import phonocore as pc

assert Path(pc.__file__).is_relative_to(sysconfig.get_path("platlib")), pc.__file__
files = metadata.files("phonocore")
assert {"py.typed", "_core.pyi"} <= {file.name for file in files}
assert not [file for file in files if file.suffix in {".a", ".lib", ".hpp", ".cmake"}]

example = pc.example_path()
allophones = pc.find_allophones(example)
assert [allophones.phoneme_of(sound) for sound in "βðɣ"] == ["b", "d", "ɡ"]
assert set("aeiou") in map(set, pc.find_classes(example).cut(6))

program = shutil.which("phonocore", path=sysconfig.get_path("scripts"))
with tempfile.TemporaryDirectory() as folder:

    def run(*arguments):
        return subprocess.check_output([program, *arguments], cwd=folder, encoding="utf-8")

    assert metadata.version("phonocore") in run("--version")
    assert "\nb\tβ\t" in run("allophones", example)
    run("count", example, "-o", "spanish.counts")
    assert pc.Counts.load(Path(folder, "spanish.counts")) == pc.count(example)
    assert "\ta e i o u\t" in run("classes", "spanish.counts", "-n", "6")

print(f"phonocore {pc.__version__} works on Python {sys.version.split()[0]}")
