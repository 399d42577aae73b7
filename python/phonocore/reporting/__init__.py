"""One offline page with everything that phonocore finds in a corpus."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Literal, Unpack

from phonocore import __version__
from phonocore.allophones import find_allophones
from phonocore.allophones.evidence import Groups
from phonocore.atomic import StrPath, replacing
from phonocore.counting import CountsSource, corpus_or_counts
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource
from phonocore.readers.paths import check_not_input
from phonocore.reading import is_paths, listed
from phonocore.reporting import sections


def report(
    source: CountsSource,
    output: StrPath | None = None,
    *,
    title: str | None = None,
    method: Literal["evidence", "kl"] = "evidence",
    features: FeatureSource | None = "auto",
    threshold: float | None = None,
    same: Groups | None = None,
    distinct: Groups | None = None,
    spelling: bool = True,
    **options: Unpack[ReadOptions],
) -> str:
    """Return the report as HTML, and save it if `output` is a path.

    The other options are as for `find_allophones`.
    """
    import jinja2

    source = listed(source)
    paths = [os.fspath(path) for path in source] if is_paths(source) else []
    if output is not None:
        check_not_input(output, paths)
    given, threads = corpus_or_counts(source, options), options.get("threads")
    settings: dict[str, Any] = {
        "method": method,
        "features": features,
        "threshold": threshold,
        "same": list(same or ()),
        "distinct": list(distinct or ()),
        "spelling": spelling,
    }
    found = find_allophones(given, threads=threads, **settings)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").render(
        title=title or (Path(paths[0]).name if len(paths) == 1 and paths != ["-"] else "a corpus"),
        version=__version__,
        found=found,
        notices=[_without_folders(notice, paths) for notice in found.notices],
        settings=sections.settings(settings | {"threshold": found.threshold} | options),
        **sections.about_allophones(found),
        **sections.about_classes(given, found, threads),
    )
    if output is not None:
        with replacing(output) as file:
            file.write(page.encode())
    return page


def _without_folders(notice: str, paths: list[str]) -> str:
    """The page is for sending on, and the layout of the sender's disk is no part of it."""
    for path in paths:
        notice = notice.replace(path, Path(path).name or path)
    return notice
