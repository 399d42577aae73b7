"""What each token of a transcription stands for. The core asks once about each distinct one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import is_segment, to_ipa
from phonocore.readers.splitting import (
    PUNCTUATION,
    SILENT_MARKS,
    STRESS_MARKS,
    TONE_LETTERS,
    split,
)
from phonocore.readers.style import PAUSE, POSITION_SUFFIX, WORD_BREAKS, Style
from phonocore.spellings import MAX_SYMBOL_LENGTH, spelled
from phonocore.tokens import BREAK, VARIANT, WORD_BREAK, Label, Mark

_TONE = re.compile(f"[{TONE_LETTERS}][{TONE_LETTERS}ˀ⁻]*")
_TONE_OR_NUMBER = re.compile(f"{_TONE.pattern}|[0-9]+")
_LANGUAGE_SWITCH = re.compile(r"\([a-z]{2,3}(-[a-z-]+)?\)")
_UNIT = re.compile(r"\[?(?:([0-9]+)(?:\.0+)?)?[,\]]?")  # as lists and floats are printed

_NOTICES = {
    "stress": "Stress is ignored ({}); stress=True (--stress) keeps it.",
    "tones": "Tones ({}) go on their own tier; tones=True (--tones) keeps them in the symbols.",
    "pauses": "Taken as pauses, which no context crosses: {}. pauses= (--pauses) names others.",
    "dropped": "Dropped marks that are not segments ({}).",
    "variants": "Taken to separate two pronunciations of an entry: {}.",
    "clusters": "Counted as one symbol each, though they spell several segments: {}. "
    "If the file is not spaced, pass spaced=False (--unspaced).",
}


class Findings:
    """What was set aside or changed, over all the files of one reading."""

    def __init__(self) -> None:
        self._examples: dict[str, set[str]] = defaultdict(set)

    def note(self, kind: str, example: str) -> None:
        self._examples[kind].add(example)

    def absorb(self, other: "Findings") -> None:
        for kind, examples in other._examples.items():
            self._examples[kind] |= examples

    def notices(self) -> Iterator[str]:
        for kind, message in _NOTICES.items():
            if kind in self._examples:
                yield message.format(some_of(sorted(self._examples[kind])))


class Notation:
    def __init__(
        self, style: Style, is_lexicon: bool, options: ReadOptions, findings: Findings
    ) -> None:
        self._style = style
        self._is_lexicon = is_lexicon
        self._keeps_stress = bool(options.get("stress"))
        self._keeps_tones = bool(options.get("tones"))
        self._pauses = options.get("pauses")
        self._multigraphs = {spelled(one) for one in options.get("multigraphs") or ()}
        self._note = findings.note

    def labels(self, token: str) -> list[Label]:
        if token.isascii() and token.isdigit() and self._style.numbered and not self._pauses:
            return [spelled(token)]
        if "\0" <= token < " ":
            if token in "\v\f\x1a":  # page breaks, and the end-of-file mark of DOS
                return []
            raise PhonocoreError(f"the control character U+{ord(token):04X} is not text")
        return [label for piece in token.split() for label in self._piece(piece)]

    def _piece(self, token: str) -> Iterator[Label]:
        style = self._style
        if not token.isprintable():
            token = "".join(filter(self._is_visible, token))
        if token in WORD_BREAKS or (token == "_" and style.alphabet == "ipa"):
            yield WORD_BREAK
        elif token in ("", ";esyll"):
            return
        elif PAUSE.fullmatch(token) if self._pauses is None else token in self._pauses:
            self._note("pauses", token)
            yield BREAK
        elif len(token) > MAX_SYMBOL_LENGTH and not style.dotted:
            yield spelled(token)
        elif self._is_lexicon and (token in (",", ";", "~") or (token == "/" and style.alphabet)):
            if token != "/":
                self._note("variants", token)
            yield VARIANT
        elif self._is_lexicon and token[-1] in ",;" and token not in self._multigraphs:
            yield from self._piece(token[:-1])
            yield from self._piece(token[-1])
        elif style.numbered and (match := _UNIT.fullmatch(token)):
            yield from filter(None, [match[1]])
        elif style.dotted and "." in token:
            for piece in token.split("."):
                yield from self._piece(piece)
            yield WORD_BREAK
        elif style.suffixed and (match := POSITION_SUFFIX.fullmatch(token)):
            yield from self._piece(match[1])
            yield from [WORD_BREAK] * (match[2] in "ES")
        elif spelled(token) in self._multigraphs:
            yield spelled(token)
        else:
            yield from self._segment(token)

    def _is_visible(self, character: str) -> bool:
        """Byte-order marks, soft hyphens and zero-width spaces come along with pasted text."""
        if unicodedata.category(character) == "Cf":
            self._note("dropped", f"U+{ord(character):04X}")
            return False
        return True

    def _segment(self, token: str) -> Iterator[Label]:
        """The symbol in a token, with its stress before it and its tone after."""
        alphabet, spaced = self._style.alphabet, self._style.spaced
        if _LANGUAGE_SWITCH.fullmatch(token) or (not spaced and token in PUNCTUATION + "~"):
            self._note("dropped", token)
            return
        if not spaced and token[0] == "(" and len(token) > 1:
            yield from (label for piece in split(token[1:]) for label in self._segment(piece))
            return
        if alphabet or not spaced:
            token = self._without_silent_marks(token)
        stress_marks = STRESS_MARKS + {"xsampa": '"%', "ipa": "'"}.get(alphabet or "", "")
        while (
            token
            and token[0] in stress_marks
            and (len(token) > 1 or token in STRESS_MARKS or not spaced)
        ):
            if not self._keeps_stress:
                self._note("stress", token[0])
            yield Mark("stress", "ˌ" if token[0] in "ˌ%" else "ˈ")
            token = token[1:]
        is_stressed = alphabet in ("arpabet", "timit") and token[-1:].isdigit()
        if is_stressed and not self._keeps_stress and to_ipa(token, alphabet or ""):
            self._note("stress", token)
            token = token[:-1]

        pattern = _TONE if spaced or alphabet == "xsampa" else _TONE_OR_NUMBER
        tone = "".join(pattern.findall(token))
        if token := pattern.sub("", token):
            if spaced and alphabet == "ipa" and _is_cluster(token):
                self._note("clusters", token)
            yield spelled(token)
        if tone:
            if not self._keeps_tones:
                self._note("tones", tone)
            yield Mark("tone", tone)

    def _without_silent_marks(self, token: str) -> str:
        marks = SILENT_MARKS.replace("=", "") if self._style.alphabet == "xsampa" else SILENT_MARKS
        stripped = token.strip(marks)
        if stripped == token or (
            len(stripped) > 1 and stripped.isalpha() and not self._reads(stripped)
        ):
            return token  # [noise] is a name
        for mark in set(token) - set(stripped):
            self._note("dropped", mark)
        return stripped

    def _reads(self, symbol: str) -> bool:
        alphabet = self._style.alphabet
        return alphabet is None or to_ipa(symbol.lstrip(STRESS_MARKS), alphabet) is not None


def _is_cluster(token: str) -> bool:
    if len(token) == 1 or is_segment(token):
        return False
    pieces = split(token)
    return len(pieces) > 1 and any(map(is_segment, pieces))
