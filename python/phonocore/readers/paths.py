"""Which files a list of paths, folders and patterns means."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from phonocore.atomic import StrPath
from phonocore.errors import PhonocoreError
from phonocore.notices import plural, some_of
from phonocore.source import STANDARD_INPUT, suffix_of

# A speech corpus keeps recordings, prompts and alignments side by side. The first kind found wins.
_PREFERRED = (".textgrid", ".cha", ".phn", ".mlf", ".ctm", ".lab", ".km", ".npy", ".jsonl")
_NEVER = frozenset(
    [
        ".wav",
        ".flac",
        ".mp3",
        ".ogg",
        ".opus",
        ".sph",
        ".m4a",
        ".mp4",
        ".png",
        ".jpg",
        ".svg",
        ".pdf",
        ".html",
        ".md",
        ".zip",
        ".json",
        ".xml",
        ".yaml",
        ".yml",
        ".log",
        ".py",
        ".sh",
        ".bib",
        ".key",
        ".part",
        ".bak",
    ]
)
_NOT_DATA = (".", "~$", "readme", "license", "licence", "copying", "thumbs.db", "desktop.ini")


def expand(paths: Iterable[StrPath], notices: list[str]) -> list[str]:
    names = [name for path in paths for name in _expand(os.fspath(path), notices)]
    if not names:
        raise PhonocoreError("no files were given")
    return names


def _expand(name: str, notices: list[str]) -> Iterator[str]:
    path = Path(name).expanduser()
    if "\n" in name or "\0" in name or len(name) > 4096 or not name:
        raise PhonocoreError(f"{name[:40]!r} is not a path. Wrap sequences in phonocore.Corpus.")
    if name != STANDARD_INPUT and os.path.isdir(path):  # noqa: PTH112 - this one never raises
        yield from _in_folder(path, notices)
    elif any(wildcard in name for wildcard in "*?[") and not os.path.lexists(path):
        matches = sorted(glob.glob(str(path), recursive=True))  # noqa: PTH207 - may be absolute
        files = [match for match in matches if Path(match).is_file()]
        if not matches:
            raise PhonocoreError(f"no file matches {name}")
        yield from files or (found for m in matches for found in _in_folder(Path(m), notices))
    else:
        yield name


def _in_folder(folder: Path, notices: list[str]) -> list[str]:
    found: dict[str, str] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        found |= {f"{parent}{os.sep}{name}": name.lower() for name in names if name[0] != "."}
    suffixes = {
        path: suffix
        for path, name in found.items()
        if (suffix := suffix_of(name)) not in _NEVER and not name.startswith(_NOT_DATA)
    }
    best = next((suffix for suffix in _PREFERRED if suffix in suffixes.values()), None)
    chosen = [path for path in suffixes if found[path] == "forms.csv"] or [
        path for path, suffix in suffixes.items() if best in (None, suffix)
    ]
    if not chosen:
        raise PhonocoreError(f"the folder {folder} holds no transcriptions")
    if others := found.keys() - chosen:
        kinds = some_of(sorted({suffix_of(found[path]) or found[path] for path in others}))
        notices.append(f"Passed over {plural(len(others), 'file')} in {folder}: {kinds}.")
    return sorted(chosen)


def check_not_input(output: StrPath, inputs: Sequence[str], *others: str | None) -> None:
    """`inputs` may be folders or patterns. `others` are further files, or names of none."""
    target = Path(output).expanduser()
    if target.is_dir() or not target.parent.is_dir():
        cause = "it is a folder" if target.is_dir() else "its folder does not exist"
        raise PhonocoreError(f"{output} cannot be written: {cause}")
    if target.is_file():
        for name in [*(expand(inputs, []) if inputs else ()), *filter(None, others)]:
            path = Path("/dev/stdin" if name == "-" else name).expanduser()
            if path.is_file() and target.samefile(path):
                raise PhonocoreError(f"{output} is an input. Give the output another name.")
