"""Turning a phonemic corpus into a phonetic one."""

from __future__ import annotations

import unicodedata
from typing import Unpack

import numpy as np

from phonocore.corpus import Corpus
from phonocore.errors import PhonocoreError
from phonocore.notices import notify, plural, some_of
from phonocore.options import ReadOptions
from phonocore.phonetics import FeatureSource, FeatureTable, feature_table, sound_key
from phonocore.phonetics.chart import LETTERS
from phonocore.phonetics.diacritics import UNORDERED
from phonocore.reading import CorpusSource, read
from phonocore.rules.matching import Matcher
from phonocore.rules.parser import RuleSource, parse_rules
from phonocore.rules.syntax import Rule, Sounds
from phonocore.stream import Stream, respelled


def apply_rules(
    source: CorpusSource,
    rules: RuleSource,
    *,
    features: FeatureSource | None = "auto",
    **options: Unpack[ReadOptions],
) -> Corpus:
    """A new corpus in which the rules have applied, with the answer in its `key`.

    All rules look at the input, so none feeds another. Where two fit one segment, the first wins.
    """
    parsed = parse_rules(rules)
    corpus = read(source, **options)
    stream = Stream.of(corpus)
    matcher = Matcher(stream, features)
    names: list[str | None] = list(stream.symbols)
    spelling = {sound_key(symbol): symbol for symbol in stream.symbols}
    codes = stream.codes.copy()
    idle: list[str] = []
    for rule in reversed([rule for rule in parsed if not rule.is_free]):
        applies = (targets := matcher.members(rule.target)).take(stream.codes)
        if rule.environments:
            applies &= matcher.holds(rule.environments)
        if not applies.any():
            idle.insert(0, str(rule))
        outputs = np.zeros(len(targets), np.uint32)
        for code in np.unique(stream.codes[applies]).tolist():
            output = _output(rule, stream.symbols[code], matcher)
            outputs[code] = len(names)
            names.append(output and spelling.setdefault(sound_key(output), output))
        codes[applies] = outputs.take(stream.codes[applies])
    result = respelled(corpus, names, codes)
    result.notices += tuple(matcher.notices())
    if idle:
        result.notices += (notify(f"Never applied: {some_of(idle, 4, '; ')}."),)
    if lost := len(corpus) - len(result):
        result.notices += (notify(f"Dropped {plural(lost, 'entry')} with no segment left."),)
    return result


def _output(rule: Rule, symbol: str, matcher: Matcher) -> str | None:
    outputs = rule.output.symbols
    if rule.output.classes:
        return _changed(symbol, rule.output, matcher.table)
    if len(outputs) > 1:
        for old, new in zip(rule.target.symbols, outputs, strict=True):
            if matcher.members(Sounds((old,)))[matcher.stream.symbols.index(symbol)]:
                return new
    is_zero = outputs == ("0",) and not symbol.isdecimal() and "0" not in matcher.stream.symbols
    return outputs[0] if outputs and not is_zero else None


def _changed(symbol: str, change: Sounds, table: FeatureTable) -> str:
    """The most similar sound in the class: of the corpus, or else a letter, or else a diacritic."""
    if table.alphabet == "ipa":
        marked = (unicodedata.normalize("NFC", symbol + mark) for mark in UNORDERED)
        wider = feature_table([*table.symbols, *LETTERS, *marked], alphabet="ipa")
        table = wider if wider.feature_names == table.feature_names else table
    fitting = table.natural_class(*change.classes[0])
    if symbol not in table or not fitting:
        raise PhonocoreError(f"no sound is like {symbol} but {change}. Name the symbol instead.")
    if symbol in fitting:
        return symbol
    return fitting[int((table.features(fitting) != table.features([symbol])).sum(1).argmin())]
