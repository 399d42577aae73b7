"""Changes to a corpus. Those that go symbol by symbol are functions of a label, so that a file
that is streamed and a corpus in memory share them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from phonocore.entries import Entries
from phonocore.errors import PhonocoreError, check_choice, check_whole
from phonocore.options import Rewriting
from phonocore.phonetics import FeatureTable, sound_key
from phonocore.spellings import BOUNDARY, spelled
from phonocore.tokens import WORD_BREAK, Floats, Indices, Label, Mark

Meaning: TypeAlias = Callable[[Label], Sequence[Label]]

_TIERS = {"vowels": "[vowel]", "consonants": "[consonant]"}


def _kassel_zue() -> dict[str, str]:
    """The paper's rewrite rules, which leave each phoneme of English one bundle of features."""
    arpabet = "AX=AH,IX=IH,AXR=ER,EL=IH L,EM=IH M,EN=IH N,ENG=IH NG,OY=AO IY,AY=AA IY,AW=AA UW"
    ipa = "ə=ʌ,ɨ=ɪ,ɚ=ɝ,l̩=ɪ l,m̩=ɪ m,n̩=ɪ n,ŋ̍=ɪ ŋ,ɔɪ=ɔ i,aɪ=ɑ i,aʊ=ɑ u,eɪ=e,oʊ=o"
    return dict(rule.split("=") for rule in f"{arpabet},{arpabet.lower()},{ipa}".split(","))


def rewriting(mapping: Rewriting) -> Meaning:
    if isinstance(mapping, str):
        check_choice("the preset for rewriting", mapping, ["kassel-zue"])
        mapping = _kassel_zue()

    def labels(new: str | Sequence[str]) -> list[Label]:
        symbols = new.split() if isinstance(new, str) else [str(one) for one in new]
        if not all(map(str.strip, symbols)):
            raise PhonocoreError(f"a symbol must be some text, and {new!r} holds a blank one")
        return [WORD_BREAK if s in (BOUNDARY, WORD_BREAK.text) else spelled(s) for s in symbols]

    table = {sound_key(str(old)): labels(new) for old, new in mapping.items()}
    return lambda label: table.get(sound_key(label), [label]) if isinstance(label, str) else [label]


def projecting(tier: str | Iterable[str], table_for: Callable[[str], FeatureTable]) -> Meaning:
    """`table_for` gives a table that holds a symbol, if any does."""
    if isinstance(tier, str) and re.match(r"\[|[-+]\w", tier := _TIERS.get(tier, tier)):
        terms = tier.strip("[]").replace(",", " ").split()

        def is_kept(symbol: str) -> bool:
            return sound_key(symbol) in map(sound_key, table_for(symbol).natural_class(*terms))
    else:
        listed = tier.strip("{}").replace(",", " ").split() if isinstance(tier, str) else tier
        keys = {sound_key(str(symbol)) for symbol in listed}

        def is_kept(symbol: str) -> bool:
            return sound_key(symbol) in keys

    return lambda label: [label] if isinstance(label, Mark) or is_kept(label) else []


def word_numbers(entries: Entries) -> Indices:
    """For each entry, the first entry with its headword."""
    if entries.words is None:
        return np.arange(len(entries))
    first: dict[str, int] = {}
    words = entries.words.strings()
    return np.array([first.setdefault(w, i) if w else i for i, w in enumerate(words)], np.int64)


def _word_frequencies(words: Indices, frequencies: Floats) -> Floats:
    return np.bincount(words, frequencies)[words].astype(np.float64)


def first_variants(entries: Entries) -> Entries:
    if not entries.is_lexicon:
        return entries
    words = word_numbers(entries)
    if entries.frequencies is not None:
        entries = replace(entries, frequencies=_word_frequencies(words, entries.frequencies))
    return entries.take(np.unique(words))


def with_min_frequency(entries: Entries, least: float) -> Entries:
    if entries.frequencies is None:
        raise PhonocoreError(
            "a minimum frequency needs frequencies, and this corpus has none. "
            "Name their column with frequency_column= (--frequency-column)."
        )
    words = word_numbers(entries)
    totals = _word_frequencies(words, entries.frequencies)
    return entries.take(np.flatnonzero(totals >= least * (1 - 1e-12)))  # shares may round down


def collapse_repeats(entries: Entries) -> Entries:
    segments = entries.segments
    repeats = np.append(False, segments.codes[1:] == segments.codes[:-1])[: len(segments.codes)]
    repeats[segments.offsets[:-1]] = False
    kept = np.ones(len(entries.tokens.codes), bool)
    kept[entries.tokens.where(lambda label: isinstance(label, str))] = ~repeats
    return replace(entries, tokens=entries.tokens.keep(kept))


def sample(entries: Entries, size: int, seed: int) -> Entries:
    size = min(check_whole("the size of a sample", size, 1), len(entries))
    generator = np.random.default_rng(check_whole("seed", seed, 0))
    return entries.take(np.sort(generator.choice(len(entries), size, replace=False)))
