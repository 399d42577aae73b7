"""The phonetic tiers of CHAT transcripts (CHILDES, PhonBank)."""

import re

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.readers.transcript import Transcript
from phonocore.source import Source

# Pauses, and speech that was not understood or not transcribed.
_GAP = re.compile(r"\((?:\.+|[\d:.]+)\)|(?<!\S)(?:xxx|yyy|www|\*+)(?!\S)")
_NOT_SPEECH = re.compile(r"\x15[^\x15]*\x15|\^|(?<!\S)[?0](?!\S)")


def is_chat(source: Source) -> bool:
    return source.suffix == ".cha" or any(
        line.startswith(("@UTF8", "@Begin")) for line in source.sample[:3]
    )


def read_chat(source: Source, options: ReadOptions) -> Transcript:
    try:
        import pylangacq
    except ImportError:
        raise PhonocoreError("CHAT files need the chat extra, which installs pylangacq") from None
    text = "\n".join(source.read_text().splitlines()) + "\n"
    try:
        chat = pylangacq.CHAT.from_strs([text], strict=False, mor_tier=None, gra_tier=None)
        utterances = [(one.participant, one.tiers) for one in chat.utterances() if one.tiers]
    except ValueError as error:
        raise PhonocoreError(f"this is not valid CHAT ({error})") from None

    tier = (options.get("tier") or "pho").lstrip("%")
    if speakers := [name.upper() for name in options.get("speakers") or ()]:
        present = sorted({speaker or "" for speaker, _ in utterances})
        utterances = [pair for pair in utterances if pair[0] in speakers]
        if not utterances:
            return Transcript(
                f"CHAT (%{tier})", [], notices=[f"Passed over the speakers {some_of(present)}."]
            )
    found = [tiers.get(f"%{tier}") or tiers.get(f"%x{tier}") for _, tiers in utterances]
    lines = [part for line in found if line for part in _GAP.split(_NOT_SPEECH.sub("", line))]
    notices = []
    if not lines:
        others = sorted({name for _, tiers in utterances for name in tiers if name[0] == "%"})
        notices.append(
            f"Found no %{tier} tier; tier= (--tier) picks another: {some_of(others) or 'none'}."
        )
    return Transcript(
        f"CHAT (%{tier})", lines, spaced=False, skipped=found.count(None), notices=notices
    )
