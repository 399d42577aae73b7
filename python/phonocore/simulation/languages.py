"""The artificial languages of Le Calvez et al."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from phonocore import _core
from phonocore.corpus import Corpus
from phonocore.counts import Counts
from phonocore.entries import Entries
from phonocore.errors import check_between, check_whole
from phonocore.execution import execution
from phonocore.rules.syntax import Environment, Rule, Sounds
from phonocore.tokens import Codes, Tokens

_MAX_SEGMENTS = 2_000
_MAX_TOKENS = 10**15
_BLOCK = 1 << 20


@dataclass(frozen=True, repr=False)
class ArtificialLanguage:
    """Segments drawn independently, and rules triggered by the following one."""

    segments: tuple[str, ...]
    frequencies: tuple[float, ...]
    rules: tuple[Rule, ...]
    noise: float
    seed: int

    @property
    def key(self) -> tuple[tuple[str, str], ...]:
        """(phone, phoneme) rows. An allophone that two rules share has two."""
        allophones = ((rule.output.symbols[0], rule.target.symbols[0]) for rule in self.rules)
        return (*((segment, segment) for segment in self.segments), *allophones)

    @property
    def _phones(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(phone for phone, _ in self.key))

    def _speaker(self, tokens: int, utterance_length: int | None) -> _core.Speaker:
        index = {phone: i for i, phone in enumerate(self._phones)}
        size = len(self.segments)
        allophones, triggers = list(range(size)), np.zeros((size, size), bool)
        for rule in self.rules:
            target = index[rule.target.symbols[0]]
            allophones[target] = index[rule.output.symbols[0]]
            triggers[target, [index[s] for s in rule.environments[0].after[0].symbols]] = True
        tokens = check_whole("tokens", tokens, 1, _MAX_TOKENS)
        length = tokens if utterance_length is None else utterance_length
        length = min(check_whole("utterance_length", length, 1), tokens)
        return _core.Speaker(
            self.frequencies, allophones, triggers, self.noise, tokens, length, self.seed
        )

    def counts(
        self,
        tokens: int,
        *,
        order: int = 2,
        utterance_length: int | None = None,
        threads: int | None = None,
    ) -> Counts:
        """The counts of `corpus(tokens)`, made without holding it."""
        tally = _core.Tally(
            check_whole("order", order, 1, _core.MAX_ORDER), execution(threads, "Simulating")
        )
        tally.add_speech(self._speaker(tokens, utterance_length))
        return Counts._from_tally(tally, dict(enumerate(self._phones, 1)))

    def corpus(self, tokens: int, *, utterance_length: int | None = None) -> Corpus:
        """So many segments of speech: one long utterance, unless a length is given."""
        speaker = self._speaker(tokens, utterance_length)
        codes = np.concatenate(list(_blocks(speaker, tokens)))
        offsets = np.append(np.arange(0, tokens, utterance_length or tokens), tokens)
        corpus = Corpus._from_entries(Entries(Tokens(self._phones, codes, offsets)), None, ())
        corpus.key = dict(reversed(self.key))
        return corpus

    def __repr__(self) -> str:
        sizes = f"{len(self.segments)} segments, {len(self.rules)} rules"
        return f"<ArtificialLanguage: {sizes}, seed {self.seed}>"


def _blocks(speaker: _core.Speaker, tokens: int) -> Iterator[Codes]:
    for first in range(0, tokens, _BLOCK):
        block = np.empty(min(_BLOCK, tokens - first), np.uint32)
        speaker.say(first, block)
        yield block


def artificial_language(
    *,
    segments: int = 60,
    ratio: float = 1000,
    rules: int = 10,
    context_share: float = 0.5,
    shared: bool = True,
    noise: float = 0.0,
    seed: int = 0,
) -> ArtificialLanguage:
    """Make up a language.

    The segments' frequencies are evenly spaced in log, the highest being `ratio` times the lowest.
    Each rule gives a different segment an allophone before a random `context_share` of the
    segments. With `shared`, allophones are drawn with replacement from as many as there are rules.
    `noise` is how often a segment that has a rule takes the wrong form.
    """
    check_whole("segments", segments, 2, _MAX_SEGMENTS)
    check_whole("rules", rules, 0, segments)
    check_between("ratio", ratio, 1, 1e9)
    check_between("context_share", context_share, 0, 1)
    check_between("noise", noise, 0, 1)
    generator = np.random.default_rng(check_whole("seed", seed, 0, 2**64 - 1))
    width = len(str(segments))
    names = tuple(f"s{i:0{width}}" for i in range(1, segments + 1))
    odds = np.geomspace(ratio, 1, segments)
    targets = generator.choice(segments, rules, replace=False)
    allophones = generator.integers(max(rules, 1), size=rules) if shared else np.arange(rules)
    made = []
    for target, allophone in zip(targets, allophones, strict=True):
        triggers = generator.choice(segments, max(1, round(context_share * segments)), False)
        context = Environment(after=(Sounds(tuple(names[i] for i in np.sort(triggers))),))
        made.append(
            Rule(Sounds((names[target],)), Sounds((f"a{allophone + 1:0{width}}",)), (context,))
        )
    return ArtificialLanguage(names, tuple((odds / odds.sum()).tolist()), tuple(made), noise, seed)
