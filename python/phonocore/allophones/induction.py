"""The simplest environment that tells one allophone from the rest of its phoneme."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from phonocore.allophones.questions import Question, neighbour_answers
from phonocore.allophones.surroundings import AFTER, BEFORE, SECOND
from phonocore.rules.syntax import Environment, Sounds
from phonocore.tokens import Codes, Flags, Floats

Conditions: TypeAlias = tuple[Question, ...]
"""One environment: all must hold."""

_MOST_ENVIRONMENTS = 3
_MOST_CONDITIONS = 3
# A condition must save this share of what is still unexplained. So a nearly exact rule is worth
# perfecting, and a rough one stays short.
_LEAST_SAVING = 0.1


class QuestionBank:
    """The questions by column, so that one product answers them all."""

    def __init__(
        self, symbols: tuple[str, ...], questions: Sequence[Question], has_features: bool
    ) -> None:
        self.symbols, self.has_features = symbols, has_features
        self.naming_cost = math.log(len(questions) + len(symbols))
        self.columns = {}
        for column in dict.fromkeys(question.column for question in questions):
            own = [question for question in questions if question.column == column]
            answers = np.array([question.answers for question in own], np.float64)
            self.columns[column] = own, answers, np.array([_complexity(one) for one in own])


def _complexity(question: Question) -> float:
    terms = sum(max(len(terms) - 1, 0) for sounds in question.pattern for terms in sounds.classes)
    is_far = question.column not in (BEFORE, AFTER)
    return 1 + 0.3 * terms + 0.3 * is_far + 0.01 * (question.pattern[-1].edge == "##")


@dataclass(frozen=True)
class Induced:
    environments: tuple[Environment, ...]
    holds: Flags
    """For each row."""
    explained: float
    """The share of the uncertainty about the allophone that the environments remove."""


def induce(bank: QuestionBank, rows: Codes, weights: Floats, is_allophone: Flags) -> Induced:
    """Greedily add an environment, or add, change or drop a condition, while the saving pays.

    The weights must sum to the number of independent observations.
    """
    search = _Search(bank, rows, weights, is_allophone)
    found: list[Conditions] = []
    whole = left = search.length(search.holds(found))
    for _ in range(12):
        price = bank.naming_cost + _LEAST_SAVING * left
        best = min(search.changes(found, price), key=lambda one: search.cost(one, price))
        if search.cost(best, price) > search.cost(found, price) - 1e-9:
            break
        found = best
        left = search.length(search.holds(found))
    return Induced(tuple(map(_written, found)), search.holds(found), 1 - left / whole)


class _Search:
    def __init__(
        self, bank: QuestionBank, rows: Codes, weights: Floats, is_allophone: Flags
    ) -> None:
        self._bank, self._columns = bank, np.ascontiguousarray(rows.T, np.intp)
        self._weights = np.array([weights * is_allophone, weights * ~is_allophone])
        self._totals = self._weights.sum(1)

    def holds(self, environments: Sequence[Conditions]) -> Flags:
        found = np.zeros(self._columns.shape[1], bool)
        for conditions in environments:
            here = np.ones(len(found), bool)
            for question in conditions:
                here &= question.answers.take(self._columns[question.column])
            found |= here
        return found

    def length(self, holds: Flags) -> float:
        return float(self._lengths((self._weights @ holds)[:, None])[0])

    def _lengths(self, inside: Floats) -> Floats:
        """Nats to say which tokens are the allophone, given so many of it and of the rest
        inside."""
        outside = (self._totals[:, None] - inside).clip(0)
        favours = inside[0] * outside[1] > outside[0] * inside[1]
        return np.where(
            favours, _entropy(inside) + _entropy(outside), _entropy(self._totals[:, None])
        )

    def cost(self, environments: Sequence[Conditions], price: float) -> float:
        questions = (question for conditions in environments for question in conditions)
        return self.length(self.holds(environments)) + sum(
            self._price(one, price) for one in questions
        )

    def _price(self, question: Question, price: float) -> float:
        return price * _complexity(question) + self._listing(
            len(question.pattern[0].symbols), price
        )

    def _listing(self, symbols: int, price: float) -> float:
        """What a list costs beyond its first symbol. With features, a class is much preferred."""
        return max(symbols - 1, 0) * (0.4 * price if self._bank.has_features else 1.0)

    def changes(self, found: list[Conditions], price: float) -> Iterator[list[Conditions]]:
        if len(found) < _MOST_ENVIRONMENTS:
            yield from self._extended(found, (), price)
        for i, conditions in enumerate(found):
            others = found[:i] + found[i + 1 :]
            if len(conditions) < _MOST_CONDITIONS:
                yield from self._extended(others, conditions, price)
            for j in range(len(conditions)):
                rest = conditions[:j] + conditions[j + 1 :]
                yield [*others, rest] if rest else others
                yield from self._extended(others, rest, price)

    def _extended(
        self, others: list[Conditions], conditions: Conditions, price: float
    ) -> Iterator[list[Conditions]]:
        """The best further condition on each column that is still free."""
        taken = self.holds(others)
        base = (self._weights @ taken)[:, None]
        rows = np.flatnonzero(self.holds([conditions]) & ~taken)
        for column, (questions, answers, complexity) in self._bank.columns.items():
            values = self._columns[column].take(rows)
            sums: Floats = np.array(
                [np.bincount(values, one.take(rows), answers.shape[1]) for one in self._weights]
            )
            costs = self._lengths(base + sums @ answers.T) + price * complexity
            best = [questions[costs.round(6).argmin()]]
            if column in (BEFORE, AFTER):
                best.append(self._listed(column, sums, base, price))
            yield from ([*others, (*conditions, one)] for one in best if _fits(one, conditions))

    def _listed(self, column: int, sums: Floats, base: Floats, price: float) -> Question:
        """The neighbours that most favour the allophone, one by one."""
        sums = sums.reshape(2, 2, -1).sum(1)
        order = np.argsort(-sums[0] / (sums.sum(0) + 0.1), kind="stable")
        costs = self._lengths(base + sums[:, order].cumsum(1))
        chosen = np.zeros(len(order), bool)
        chosen[order[: (costs + np.arange(len(order)) * self._listing(2, price)).argmin() + 1]] = (
            True
        )
        symbols = tuple(self._bank.symbols[i] for i in np.flatnonzero(chosen[:-1]))
        sounds = Sounds(symbols, edge="##" if chosen[-1] else "")
        return Question(column, neighbour_answers(chosen[:-1], sounds.edge), (sounds,))


def _entropy(counts: Floats) -> Floats:
    def term(x: Floats) -> Floats:
        return np.asarray(x * np.log(x.clip(1e-300)))

    return np.asarray(term(counts.sum(0)) - term(counts).sum(0))


def _side(question: Question) -> int:
    return AFTER if question.column >= AFTER else BEFORE


def _fits(question: Question, conditions: Conditions) -> bool:
    """One side can be written as one condition, or as a segment and what lies beyond it."""
    side = _side(question)
    own = sorted(
        (one for one in (*conditions, question) if _side(one) == side), key=lambda q: q.column
    )
    is_row = [one.column for one in own] == [side, side + SECOND] and not own[0].pattern[0].edge
    return len(own) == 1 or is_row


def _written(conditions: Conditions) -> Environment:
    sides: dict[int, tuple[Sounds, ...]] = {BEFORE: (), AFTER: ()}
    for question in sorted(conditions, key=lambda one: one.column):
        side = _side(question)
        if question.column == side + SECOND and not sides[side]:
            sides[side] = (Sounds(classes=((),)),)
        sides[side] += question.pattern
    return Environment(sides[BEFORE][::-1], sides[AFTER])
