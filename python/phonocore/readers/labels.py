"""Alignments with a label to a line: CTM, HTK and TIMIT label files, and master label files."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from phonocore.errors import PhonocoreError
from phonocore.options import ReadOptions
from phonocore.readers.intervals import Interval, check_are_phones, to_lines
from phonocore.readers.transcript import Alignment, Transcript
from phonocore.source import Source

_TIME = r"-?\d+\.?\d*(?:[eE][-+]?\d+)?"
_CTM = re.compile(
    rf"\s*\S+\s+\S+\s+(?=\S*\.|\S+\s+\S*\.)({_TIME})\s+({_TIME})\s+\S+(\s+({_TIME}|NA)(\s+\S+)*)?\s*"
)
_TIMED = re.compile(rf"\s*({_TIME})\s+({_TIME})(?:\s+(\S+)(.*))?\s*")
_IN_CONTEXT = re.compile(r"(?:[^-+]+-)?([^-+]+)(?:\+.+)?")  # a-b+c, and the longer labels of HTS
_STATE = re.compile(r".*\[(\d)\]")

Numbered = tuple[int, str]


def _filled(lines: Iterable[str]) -> list[Numbered]:
    return [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line[:2] != ";;"]


def is_ctm(source: Source) -> bool:
    lines = [line for _, line in _filled(source.sample[:60])]
    if source.suffix == ".ctm":
        return True
    # In a lexicon with probabilities, the second column is one too.
    return bool(lines) and all(
        _CTM.fullmatch(line) and "." not in line.split()[1] for line in lines
    )


def read_ctm(source: Source, options: ReadOptions) -> Transcript:
    rows = [(number, line.split()) for number, line in _filled(source.read_text().splitlines())]
    if options.get("format") is None:
        check_are_phones((row[4] for _, row in rows if len(row) > 4), 'format="ctm" (--format ctm)')
    channels = defaultdict(list)
    for number, row in rows:
        try:
            if row[2:4] != ["*", "*"]:  # these only bracket alternatives
                start = float(row[2])
                channels[row[0], row[1]].append((start, start + float(row[3]), row[4]))
        except (IndexError, ValueError):
            raise source.error("expected: recording channel start duration label", number) from None
    # Times are rounded to hundredths, so one hundredth is no gap.
    lines = [line for one in channels.values() for line in to_lines(one, options, tolerance=0.015)]
    alignments = [Alignment(recording, one) for (recording, _), one in channels.items()]
    return Transcript("a CTM alignment", lines, spaced=True, alignments=alignments)


def is_mlf(source: Source) -> bool:
    return any(line.startswith("#!MLF!#") for line in source.sample[:3])


def is_lab(source: Source) -> bool:
    lines = [line for _, line in _after_header(_filled(source.sample[:60]))[0]]
    matches = [_TIMED.fullmatch(line) for line in lines]
    if source.suffix in (".lab", ".phn", ".phones", ".rec"):
        return any(matches) or (len(lines) > 1 and all(len(line.split()) == 1 for line in lines))
    labelled = [
        match for match in matches if match and match[3] and not re.fullmatch(_TIME, match[3])
    ]
    return bool(lines) and all(matches) and len(labelled) > len(lines) / 2


def _after_header(lines: list[Numbered]) -> tuple[list[Numbered], bool]:
    """Festival and xwaves end a header with #, and then give only each label's end."""
    at = next((i for i, (_, line) in enumerate(lines[:20]) if line.strip() == "#"), None)
    is_header = at is not None and all(_TIMED.fullmatch(line) for _, line in lines[at + 1 : at + 3])
    return (lines[at + 1 :], True) if at is not None and is_header else (lines, False)


def read_lab(source: Source, options: ReadOptions) -> Transcript:
    lines, has_ends_only = _after_header(_filled(source.read_text().splitlines()))
    return _transcript(
        "a label file", [Alignment("", _intervals(lines, has_ends_only), False)], options
    )


def read_mlf(source: Source, options: ReadOptions) -> Transcript:
    utterances, held, name = [], None, ""
    for number, line in _filled(source.read_text().splitlines()):
        if line.startswith("#!MLF!#"):
            continue
        if held is None:
            held, name = list[Numbered](), PurePosixPath(line.strip().strip('"')).stem
        elif line.strip() == ".":
            utterances.append(Alignment(name, _intervals(held, has_ends_only=False), False))
            held = None
        else:
            held.append((number, line))
    if held is not None:
        raise PhonocoreError("the file is cut short: its last utterance does not end with a dot")
    return _transcript("a master label file", utterances, options)


def _intervals(lines: list[Numbered], has_ends_only: bool) -> list[Interval]:
    intervals: list[Interval] = []
    end = 0.0
    for number, line in lines:
        if line.strip() == "///":  # what follows is an alternative
            break
        if match := _TIMED.fullmatch(line):
            start, end = (end, float(match[1])) if has_ends_only else map(float, match.groups()[:2])
            label = match[3] or ""
            if not has_ends_only and re.search(r"\s[^-\d\s]", match[4] or ""):  # a word begins here
                intervals.append(Interval(start, start, ""))
        elif len(line.split()) == 1:
            start, end, label = end, end + 1, line.strip()
        else:
            raise PhonocoreError(f"line {number}: expected a start, an end and a label")
        # An alignment of states has several lines for each phone, the first being state 2.
        if intervals and (state := _STATE.fullmatch(label)) and state[1] != "2":
            intervals[-1] = intervals[-1]._replace(end=end)
            continue
        in_context = _IN_CONTEXT.fullmatch(label) if label != "ax-h" else None
        intervals.append(Interval(start, end, in_context[1] if in_context else label))
    return intervals


def _transcript(kind: str, utterances: list[Alignment], options: ReadOptions) -> Transcript:
    if options.get("format") is None:
        labels = (label for one in utterances for _, _, label in one.intervals)
        check_are_phones(labels, 'format="lab" or "mlf" (--format)')
    lines = []
    for _, intervals, _ in utterances:
        # Times may be in seconds, samples or 100 ns, so a gap is judged against the labels' length.
        typical = sum(end - start for start, end, _ in intervals) / max(len(intervals), 1)
        lines += to_lines(intervals, options, tolerance=abs(typical) / 10)
    return Transcript(kind, lines, spaced=True, alignments=utterances)
