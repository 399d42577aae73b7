"""From text to rules, environments and patterns."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from phonocore.atomic import StrPath
from phonocore.errors import PhonocoreError
from phonocore.phonetics import is_segment
from phonocore.rules.syntax import FREE, NOTHING, Environment, Rule, Sounds
from phonocore.source import open_source
from phonocore.spellings import spelled

RuleSource: TypeAlias = StrPath | Rule | Iterable[str | Rule]

_ARROW = "-->|->|→|⟶|➝|=>"
_QUOTED = '"(?:[^"]|"")+"'
_PUNCTUATION = frozenset([*"{}()/,_#*~→][", "##", NOTHING])


def parse_rules(rules: RuleSource) -> tuple[Rule, ...]:
    """Read rules from a list, from text with one on each line, or from a file of such text.

    Blank lines and lines that begin with # are passed over.
    """
    if isinstance(rules, Rule):
        return (rules,)
    is_text = isinstance(rules, str) and re.search(f"{_ARROW}|[ \n]~|\n| > ", rules)
    if isinstance(rules, str | os.PathLike) and not is_text:
        with open_source(os.fspath(rules), None) as file:
            if not (found := _parse_lines(file.read_text(), numbered=True)):
                raise PhonocoreError("there are no rules in it")
            return found
    parsed: list[Rule] = []
    for rule in [rules] if isinstance(rules, str | os.PathLike) else rules:
        parsed += [rule] if isinstance(rule, Rule) else _parse_lines(str(rule), numbered=False)
    return tuple(parsed)


def _parse_lines(text: str, *, numbered: bool) -> tuple[Rule, ...]:
    lines = text.splitlines()
    if text.startswith("rule\t"):  # the table of rules found
        lines = ["", *(line.partition("\t")[0] for line in lines[1:])]
    return tuple(
        _Parser(line, f"line {number}: " * numbered + "the rule").rule()
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip().startswith("#")
    )


def parse_environments(text: str) -> tuple[Environment, ...]:
    """Such as `_ [+high], # _`."""
    parser = _Parser(text, "the environment")
    parser.accept("/")
    return parser.environments()


def parse_pattern(text: str) -> tuple[Sounds, ...]:
    """A row of positions, such as `# s [stop] V`."""
    parser = _Parser(text, "the pattern")
    pattern = parser.positions()
    parser.finish()
    if not pattern:
        raise parser.error("it is empty")
    return pattern


class _Parser:
    def __init__(self, text: str, name: str) -> None:
        self._name = f'{name} "{text.strip()[:80]}"'
        text = re.sub(r"^\s*/([^\s/]+)/", r"\1 ", text.rstrip().removesuffix(FREE))  # /t/ → [tʰ]
        # In `V_V` the bar is the focus. Beside a free-standing one, it belongs to a symbol: t_h.
        has_free_bar = re.search(r"(?<![^\s/,#}\])*])_+(?![^\s,#{\[(])", text)
        bar = "" if has_free_bar or not re.search("/|^[^→>]*$", text) else "_"
        symbol = rf"(?:(?!{_ARROW})[^\s{{}}\[\]()/,#*{bar}])+"
        tokens = re.findall(rf"{_QUOTED}|\[[^\[\]]*\]|{_ARROW}|##|_+|{symbol}|\S", text)
        self._tokens = [
            "→" if re.fullmatch(_ARROW, token) else "_" if not token.strip("_") else token
            for token in reversed(tokens)
        ]

    def error(self, cause: str) -> PhonocoreError:
        return PhonocoreError(f"{self._name} cannot be read: {cause}.")

    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    def accept(self, *tokens: str) -> str:
        return self._tokens.pop() if self._next() in tokens else ""

    def _expected(self, what: str) -> PhonocoreError:
        found = f'"{self._next()}"' if self._tokens else "the end"
        return self.error(f"expected {what}, but found {found}")

    def finish(self) -> None:
        if self._tokens:
            raise self._expected("the end")

    def rule(self) -> Rule:
        if self._next() == NOTHING:
            raise self.error("rules change or delete segments, and cannot insert them")
        target = self._sounds()
        if not (arrow := self.accept("→", "~", ">")):
            raise self._expected("an arrow, as in a -> b / c _ d")
        output = Sounds() if self.accept(NOTHING, "Ø") else self._sounds()
        if target.edge or output.edge:
            raise self.error("# can only be part of the environment")
        is_parallel = len(output.symbols) == len(target.symbols) and not target.classes
        if len(output.symbols) + len(output.classes) > 1 and (output.classes or not is_parallel):
            raise self.error("a set on the right needs as many symbols on the left")
        if self._tokens and not self.accept("/"):
            raise self._expected("/ and the environment")
        return Rule(target, output, self.environments() if self._tokens else (), arrow == "~")

    def environments(self) -> tuple[Environment, ...]:
        found: list[Environment] = []
        while not found or self.accept(","):
            before = self.positions()
            if not self.accept("_"):
                raise self._expected("_ for the place of the segment")
            found.append(Environment(before, self.positions()))
        self.finish()
        return tuple(found)

    def positions(self) -> tuple[Sounds, ...]:
        found = []
        while self._next() not in ("", "_", ","):
            if self.accept("("):
                sounds = replace(self._sounds(), repeat="?")
                if not self.accept(")"):
                    raise self._expected(") after one optional position")
            else:
                sounds = self._sounds()
            found.append(replace(sounds, repeat="*") if self.accept("*") else sounds)
        return tuple(found)

    def _sounds(self) -> Sounds:
        if not self.accept("{"):
            return self._member()
        members = [self._member()]
        while not self.accept("}"):
            if not self._tokens:
                raise self._expected("}")
            if not self.accept(","):
                members.append(self._member())
        edges = {member.edge for member in members}
        return Sounds(
            tuple(symbol for member in members for symbol in member.symbols),
            tuple(terms for member in members for terms in member.classes),
            "#" if "#" in edges else "##" if "##" in edges else "",
        )

    def _member(self) -> Sounds:
        if edge := self.accept("#", "##"):
            return Sounds(edge="#" if edge == "#" else "##")
        if not self._tokens or self._next() in _PUNCTUATION:
            raise self._expected("a symbol, a {set} or a [class]")
        token = self._tokens.pop()
        if re.fullmatch(_QUOTED, token):
            return Sounds((spelled(token[1:-1].replace('""', '"')),))
        if token[0] != "[":
            return Sounds((spelled(token),))
        terms = (
            re.sub(r"([-+−–])\s+", r"\1", token[1:-1]).replace("–", "-").replace(",", " ").split()
        )
        if len(terms) == 1 and is_segment(terms[0]):  # phonetic brackets
            return Sounds((spelled(terms[0]),))
        return Sounds(classes=(tuple(terms),))
