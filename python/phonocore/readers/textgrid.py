"""Praat TextGrids."""

import re
from typing import Any

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.readers.intervals import check_are_phones, to_lines
from phonocore.readers.transcript import Alignment, Transcript
from phonocore.source import Source

# The usual names of a phone tier, the narrowest first, with any speaker's name around them.
_PHONE_TIERS = ("phones?|phon|phn|phonetics?|mau", "segments?|seg|ipa", "phonemes?|phonemic")
_WORD_TIER = "words?|ort|ort-mau|wrd"

Tier = dict[str, Any]


def is_textgrid(source: Source) -> bool:
    if source.head.startswith(b"ooBinaryFile"):
        raise PhonocoreError('this is a binary Praat file. In Praat, use "Save as text file".')
    return source.suffix == ".textgrid" or any("ooTextFile" in line for line in source.sample[:3])


def read_textgrid(source: Source, options: ReadOptions) -> Transcript:
    tiers = _parse(source.read_text())
    asked = options.get("tier")
    phones = _phone_tiers(tiers, asked)
    if not phones:
        if asked is None and options.get("format") is None:
            labels = (entry[-1] for tier in tiers for entry in tier["entries"])
            check_are_phones(labels, f"tier= (--tier), one of {_listing(tiers)}")
        found = f'there is no tier "{asked}"' if asked else "no tier has a usual name for phones"
        raise PhonocoreError(f"{found}. Pick one with tier= (--tier): {_listing(tiers)}")
    if wanted := [name.lower() for name in options.get("speakers") or ()]:
        if not any(speaker.lower() in wanted for speaker, _ in phones):
            names = some_of(speaker or "(unnamed)" for speaker, _ in phones)
            return Transcript("a TextGrid", [], notices=[f"Passed over the speakers {names}."])
        phones = [(speaker, tier) for speaker, tier in phones if speaker.lower() in wanted]

    words = dict(_matching(tiers, _WORD_TIER))
    lines, alignments = [], []
    for speaker, tier in phones:
        entries = tier["entries"]
        if asked is None and options.get("format") is None:
            check_are_phones((entry[-1] for entry in entries), f'tier="{tier["name"]}"')
        if tier["class"] == "IntervalTier":
            starts = [float(entry[0]) for entry in words.get(speaker, {}).get("entries", ())]
            intervals = [(float(start), float(end), label) for start, end, label in entries]
            lines += to_lines(intervals, options, tolerance=0.001, word_starts=starts)
            alignments.append(Alignment("", intervals))
        else:  # points have no gaps between them, and no length that could be zero
            lines += to_lines(
                [(i, i + 1, e[-1]) for i, e in enumerate(entries)], options, tolerance=0
            )
    name = phones[0][1]["name"] if len(phones) == 1 and not phones[0][0] else None
    kind = f'a TextGrid (tier "{name}")' if name else "a TextGrid (a tier for each speaker)"
    return Transcript(kind, lines, spaced=True, alignments=alignments)


def _parse(text: str) -> list[Tier]:
    from praatio.utilities.textgrid_io import parseTextgridStr

    if not text.strip():
        raise PhonocoreError("the file is empty")
    try:
        text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip() + "\n"
        tiers: list[Tier] = parseTextgridStr(text, includeEmptyIntervals=True)["tiers"]
        for tier in tiers:
            for entry in tier["entries"]:
                float(entry[0]), float(entry[-2])
    except Exception as error:  # praatio lets all kinds through
        raise PhonocoreError(
            f"this is not a valid TextGrid ({error or 'it is malformed'})"
        ) from None
    # praatio reads as far as it can, so a file that was cut short must be caught here.
    declared = re.findall(r"(?m)^\s*(?:intervals|points): size = (\d+)", text) or re.findall(
        r'(?m)^"(?:Interval|Text)Tier"\s*\n.*\n.*\n.*\n(\d+)', text
    )
    if sum(map(int, declared)) > sum(len(tier["entries"]) for tier in tiers):
        raise PhonocoreError("the TextGrid is cut short: it has fewer intervals than it declares")
    return tiers


def _listing(tiers: list[Tier]) -> str:
    return some_of((f'"{tier["name"]}"' for tier in tiers), 20)


def _matching(tiers: list[Tier], names: str) -> list[tuple[str, Tier]]:
    """The tiers with one of these names, each with the rest of its name: the speaker."""
    pattern = re.compile(rf"(?i)[\W_]*(?<![a-z])(?:{names})(?![a-z])[\W_]*")
    found = [(tier, *pattern.subn("", tier["name"], 1)) for tier in tiers]
    return [(speaker.strip(), tier) for tier, speaker, matches in found if matches]


def _phone_tiers(tiers: list[Tier], asked: str | None) -> list[tuple[str, Tier]]:
    if asked is not None:
        exact = [tier for tier in tiers if tier["name"] == asked]
        speakers = {id(tier): name for name, tier in _matching(exact, "|".join(_PHONE_TIERS))}
        return [(speakers.get(id(tier), ""), tier) for tier in exact] or _matching(
            tiers, re.escape(asked)
        )
    intervals = [tier for tier in tiers if tier["class"] == "IntervalTier"]
    for group in (intervals, tiers):
        for names in _PHONE_TIERS:
            if found := _matching(group, names):
                # Beside "phones", a tier such as "phones_manual" is no second speaker.
                return [pair for pair in found if not pair[0]] or found
    return []
