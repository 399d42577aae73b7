import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(page):
    found = re.findall(
        r"^```([^\n]+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )
    return [
        (kind, text)
        for kind, text in found
        if kind in ("python", "text output") or (kind == "sh" and text.startswith("phonocore"))
    ]


@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if blocks(page)])
def test_the_examples_run_and_print_what_is_shown(name, tmp_path, monkeypatch, capfd, run):
    monkeypatch.chdir(tmp_path)
    names, printed = {}, ""
    for kind, text in blocks(PAGES[name]):
        if kind == "python":
            exec(text, names)
            printed = capfd.readouterr().out
        elif kind == "sh":
            for line in text.splitlines():
                status, printed, errors = run(*shlex.split(line, comments=True)[1:])
                assert status == 0, errors
        else:
            assert printed == text


def test_links_lead_somewhere():
    for page in PAGES.values():
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_reference_is_up_to_date():
    assert runpy.run_path(ROOT / "docs" / "write_reference.py")["page"]() == PAGES[
        "reference.md"
    ].read_text("utf-8")


@pytest.mark.parametrize("script", ["artificial_languages", "natural_languages", "kassel_zue"])
def test_the_papers_experiments_run(script, request, tmp_path, cmudict_path):
    if script == "artificial_languages":
        arguments = ["--corpora", "2", "--largest", "4"]
    elif script == "natural_languages":
        arguments = [request.getfixturevalue("data") / "speech"]
    else:
        arguments = [cmudict_path, request.getfixturevalue("data") / "audio", "--hierarchies", "2"]
    subprocess.run(
        [sys.executable, ROOT / "examples" / "papers" / f"{script}.py", *arguments, tmp_path],
        check=True,
        capture_output=True,
    )
    assert len(list(tmp_path.glob("*.png"))) == (4 if script == "kassel_zue" else 2)
