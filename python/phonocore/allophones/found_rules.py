"""The rules behind the allophones found, with how well each holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from phonocore.allophones.induction import QuestionBank, induce
from phonocore.allophones.material import Material
from phonocore.allophones.questions import questions
from phonocore.allophones.surroundings import AFTER, BEFORE, SECOND, SYMBOL, VOWEL
from phonocore.display import Displayed
from phonocore.notices import plural
from phonocore.phonetics import feature_table
from phonocore.phonetics.natural_classes import natural_classes
from phonocore.rules.syntax import Rule, Sounds
from phonocore.tokens import Indices

if TYPE_CHECKING:
    import pandas as pd

_EXAMPLES = 3
_LEAST_EXPLAINED = 0.2  # below this an environment says too little to be worth stating
_LEAST_REGULAR = 0.6  # below this the allophone is an option there, not the rule


@dataclass(frozen=True, repr=False)
class FoundRule(Rule):
    tokens: float = 0
    """Of the allophone."""
    coverage: float = 0
    """The share of them that stand in the environment."""
    regularity: float = 0
    """The share of the phoneme's tokens in the environment that are the allophone."""
    exceptions: float = 0
    """Tokens of the allophone outside the environment, and of the others inside it."""
    examples: tuple[str, ...] = ()
    counterexamples: tuple[str, ...] = ()

    @property
    def default(self) -> str:
        return self.target.symbols[0]

    @property
    def allophone(self) -> str:
        return self.output.symbols[0]


class Rules(tuple[FoundRule, ...], Displayed):
    """One for each allophone. They print as `apply_rules` reads them, and it takes them as they
    are."""

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def __repr__(self) -> str:
        return str(self) or "<Rules: none>"

    def _caption(self) -> str:
        return plural(len(self), "rule")

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        names = ("default", "allophone", "tokens", "coverage", "regularity", "exceptions")
        columns = {name: [getattr(rule, name) for rule in self] for name in names}
        for name in ("examples", "counterexamples"):
            columns[name] = [", ".join(getattr(rule, name)) for rule in self]
        return pd.DataFrame({"rule": list(map(str, self)), **columns})


_Found: TypeAlias = tuple[FoundRule, Indices]
"""With the rows of surroundings where it applies."""


def _length(rule: Rule) -> int:
    positions = (sounds for one in rule.environments for sounds in one.before + one.after)
    return sum(max(1, len(one.symbols) + sum(map(len, one.classes))) for one in positions)


def _rank(rule: FoundRule) -> tuple[bool, float, int]:
    return rule.is_free, -round(rule.regularity * rule.coverage, 1), _length(rule)


class RuleFinder:
    """Environments are stated in phonemes, since that is what rules apply to."""

    def __init__(self, material: Material, phonemes: Mapping[str, tuple[str, ...]]) -> None:
        self._material, self._around = material, material.surroundings
        symbols = material.symbols
        self._index = {symbol: i for i, symbol in enumerate(symbols)}
        phoneme_of = np.arange(len(symbols) + 1, dtype=np.uint32)
        for default, members in phonemes.items():
            phoneme_of[[self._index[member] for member in members]] = self._index[default]
        self._values = np.append(phoneme_of, phoneme_of + len(phoneme_of))
        table = material.table and feature_table(phonemes, material.table)
        classes = natural_classes(table, symbols, 3, 2000) if table else {}
        singles = np.array([bool(table) and symbol in phonemes for symbol in symbols])
        asked = questions(symbols, classes, singles, is_wide=material.corpus is not None)
        self._bank = QuestionBank(symbols, asked, bool(table))

    def rules(self, members: tuple[str, ...]) -> Iterator[FoundRule]:
        """For each but the first, which is the default. The most regular comes first."""
        codes = [self._index[member] for member in members]
        chosen = np.flatnonzero(np.isin(self._around.rows[:, SYMBOL], codes))
        chosen = chosen[np.argsort(self._around.hashes[chosen])]
        left = [self._rule(members[0], allophone, chosen) for allophone in members[1:]]
        while left:
            rule, holds = best = min(left, key=lambda one: _rank(one[0]))
            yield rule
            left = [one for one in left if one is not best]
            if rule.is_free or not self._bank.has_features:
                continue
            # The first rule that fits wins, so a later one need not steer clear of this one.
            chosen = np.setdiff1d(chosen, holds, assume_unique=True)
            if (self._around.rows[chosen, SYMBOL] == codes[0]).any():
                left = [self._simplified(one, chosen) for one in left]

    def _simplified(self, found: _Found, chosen: Indices) -> _Found:
        rule = found[0]
        rows = self._around.rows[chosen, SYMBOL] == self._index[rule.allophone]
        if _length(rule) <= 2 or self._around.weights[chosen] @ rows < 0.95 * rule.tokens:
            return found
        return min(
            found, self._rule(rule.default, rule.allophone, chosen), key=lambda one: _rank(one[0])
        )

    def _rule(self, default: str, allophone: str, chosen: Indices) -> _Found:
        rows, weights = self._around.rows[chosen], self._around.weights[chosen]
        contexts = [side + step for side in (BEFORE, AFTER) for step in (0, SECOND, VOWEL)]
        rows[:, contexts] = self._values.take(rows[:, contexts])
        is_it = rows[:, SYMBOL] == self._index[allophone]
        # A repeated word is no new evidence. But one trigram stands for several words.
        observations = (
            len(rows) if self._material.corpus else np.clip(weights.sum(), len(rows), 8 * len(rows))
        )
        induced = induce(self._bank, rows, weights * (observations / weights.sum()), is_it)
        is_stated = induced.explained >= _LEAST_EXPLAINED
        holds = induced.holds if is_stated else np.ones(len(rows), bool)
        tokens = float(self._around.tokens[self._index[allophone]])
        inside = float(weights @ (is_it & holds))
        regularity = inside / float(weights @ holds)
        is_free = not is_stated or regularity < _LEAST_REGULAR
        wrong = (is_it & ~holds) if is_free else (is_it != holds)
        rule = FoundRule(
            Sounds((default,)),
            Sounds((allophone,)),
            induced.environments if is_stated else (),
            is_free,
            tokens=_plain(tokens),
            coverage=min(inside / tokens, 1.0),
            regularity=regularity,
            exceptions=_plain(float(weights @ wrong)),
            examples=self._quoted(chosen[is_it & holds]),
            counterexamples=self._quoted(chosen[wrong]),
        )
        return rule, chosen[holds]

    def _quoted(self, rows: Indices) -> tuple[str, ...]:
        if self._around.first_tokens is None:
            return ()
        rows = rows[np.argsort(-self._around.weights[rows], kind="stable")[:200]]
        return self._material.quoted(self._around.first_tokens[rows], _EXAMPLES)


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number
