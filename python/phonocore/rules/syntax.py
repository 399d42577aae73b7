"""The parts of a rule. Each prints in the form that the parser reads."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

NOTHING = "∅"
FREE = "(free variation)"
_PLAIN = re.compile(r"""[^\s{}\[\]()/,_#*~>→⟶➝"∅Ø]+""")


def quoted(symbol: str) -> str:
    """In quotation marks, if it could be taken for punctuation."""
    return symbol if _PLAIN.fullmatch(symbol) else '"' + symbol.replace('"', '""') + '"'


@dataclass(frozen=True)
class Sounds:
    """What one position may hold."""

    symbols: tuple[str, ...] = ()
    classes: tuple[tuple[str, ...], ...] = ()
    """Natural classes, each as its terms: ("+nasal", "velar")."""
    edge: Literal["", "#", "##"] = ""
    repeat: Literal["", "?", "*"] = ""

    def __str__(self) -> str:
        classes = (f"[{' '.join(terms)}]" for terms in self.classes)
        members = [*classes, *map(quoted, self.symbols), *filter(None, [self.edge])]
        text = members[0] if len(members) == 1 else "{" + " ".join(members) + "}"
        return f"({text})" if self.repeat == "?" else text + self.repeat


@dataclass(frozen=True)
class Environment:
    before: tuple[Sounds, ...] = ()
    after: tuple[Sounds, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, [*self.before, "_", *self.after]))


@dataclass(frozen=True)
class Rule:
    """An allophonic rule. It prints as `parse_rules` reads it."""

    target: Sounds
    output: Sounds
    """One symbol, one for each of the target's, a change of features, or none for a deletion."""
    environments: tuple[Environment, ...] = ()
    """Any of them will do. With none, the rule applies everywhere."""
    is_free: bool = False
    """Free variation, written `a ~ b`, predicts nothing and so changes nothing."""

    def __str__(self) -> str:
        output = self.output if self.output != Sounds() else NOTHING
        change = f"{self.target} {'~' if self.is_free else '→'} {output}"
        text = " / ".join(filter(None, [change, ", ".join(map(str, self.environments))]))
        return f"{text} {FREE}" if self.is_free else text

    def __repr__(self) -> str:
        return f"<Rule: {self}>"
