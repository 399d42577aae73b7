"""A tree of classes in the formats of other tools."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from phonocore.classes.tree import Classes, ClassTree
from phonocore.errors import PhonocoreError, check_choice


def export_classes(
    tree: ClassTree, format: str, classes: int | None = None, *, pie: float | None = None
) -> str:
    """The text of a file in one of these formats.

    "newick" and "linkage" (SciPy's, for `numpy.loadtxt`) hold the whole tree. "paths" (Brown
    clusters), "kaldi" (extra_questions.txt) and "htk" (QS commands) go down to a cut, if one is
    given. "mfa" (the Montreal Forced Aligner's phone groups) needs a cut.
    """
    check_choice("format", format, FORMATS)
    cut = None if classes is None and pie is None else tree.cut(classes, pie=pie)
    if cut and format in ("newick", "linkage"):
        raise PhonocoreError(f"a {format} file holds the whole tree, so it takes no cut")
    return "".join(f"{line}\n" for line in FORMATS[format](tree, cut))


def _newick(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    def label(symbol: str) -> str:
        is_plain = symbol.isascii() and symbol.isalpha()
        return symbol if is_plain else "'" + symbol.replace("'", "''") + "'"

    nodes = {i: (label(symbol), 0.0) for i, symbol in enumerate(tree.symbols)}
    for node, (a, b, height, _) in enumerate(tree.linkage.tolist(), len(nodes)):
        branches = (f"{text}:{height - below:.9f}" for text, below in map(nodes.pop, (a, b)))
        nodes[node] = f"({','.join(branches)})", height
    yield from (f"{text};" for text, _ in nodes.values())


def _linkage(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    yield f"# {json.dumps(tree.symbols)}"
    yield from (
        f"{a:.0f}\t{b:.0f}\t{height!r}\t{n:.0f}" for a, b, height, n in tree.linkage.tolist()
    )


def _splits(tree: ClassTree, cut: Classes | None) -> Sequence[Classes]:
    """From the top down."""
    return [*tree.merges()][::-1][: len(cut or tree.symbols) - 1]


def _paths(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    paths = dict.fromkeys(tree.symbols, "")
    for halves in _splits(tree, cut):
        for bit, half in zip("01", halves, strict=True):
            for symbol in half:
                paths[symbol] += bit
    rows = zip(paths.values(), _unspaced(paths), tree.frequencies, strict=True)
    for path, symbol, count in sorted(rows, key=lambda row: (row[0], -row[2])):
        yield f"{path or 0}\t{symbol}\t{max(round(count), 1)}"


def _kaldi(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    yield from (" ".join(_unspaced(half)) for halves in _splits(tree, cut) for half in halves)


def _htk(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    for symbol in _unspaced(tree.symbols):
        if re.search(r"[-+*?]", symbol):
            raise PhonocoreError(
                f"HTK takes - + * and ? as syntax, so it cannot name {symbol}. "
                "Rename it with rewrite= (--rewrite)."
            )

    def pattern(form: str, symbol: str) -> str:
        if symbol.isascii() and symbol.isalnum():
            return form.format(symbol)
        return '"' + form.format(re.sub(r'["\\]', r"\\\g<0>", symbol)) + '"'

    halves = (half for halves in _splits(tree, cut) for half in halves)
    for number, half in enumerate(halves, 1):
        for side, form in (("L", "{}-*"), ("R", "*+{}")):
            yield f'QS "{side}_Class{number}" {{ {",".join(pattern(form, s) for s in half)} }}'


def _mfa(tree: ClassTree, cut: Classes | None) -> Iterator[str]:
    if cut is None:
        raise PhonocoreError("phone groups need a number of classes or pie= (--classes or --pie)")
    # JSON is YAML, and its quotes keep symbols such as no, 1 and ~ as text.
    yield from (f"- {json.dumps(group, ensure_ascii=False)}" for group in cut)


def _unspaced(symbols: Iterable[str]) -> Iterator[str]:
    for symbol in symbols:
        if len(symbol.split()) > 1:
            raise PhonocoreError(f'"{symbol}" holds a space, which this format cannot')
        yield symbol


FORMATS: dict[str, Callable[[ClassTree, Classes | None], Iterator[str]]] = {
    "newick": _newick,
    "linkage": _linkage,
    "paths": _paths,
    "kaldi": _kaldi,
    "htk": _htk,
    "mfa": _mfa,
}
