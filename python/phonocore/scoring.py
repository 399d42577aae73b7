"""How well the pairs found match an answer key."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from phonocore.allophones import Allophones
from phonocore.atomic import StrPath, replacing
from phonocore.corpus import Corpus
from phonocore.display import Displayed
from phonocore.errors import PhonocoreError
from phonocore.notices import plural, some_of
from phonocore.phonetics import sound_key
from phonocore.phonetics.sheets import split_rows
from phonocore.source import FileError, open_source
from phonocore.spellings import spelled
from phonocore.tokens import Flags, Floats

if TYPE_CHECKING:
    import pandas as pd

Pair: TypeAlias = tuple[str, str]
KeySource: TypeAlias = Corpus | Mapping[str, str] | StrPath | Iterable[Pair]


@dataclass(frozen=True, repr=False)
class Score(Displayed):
    """Over pairs of keyed phones. Pairs that hold any other phone are left out."""

    correct: tuple[Pair, ...]
    spurious: tuple[Pair, ...]
    missed: tuple[Pair, ...]
    auc: float | None
    """ROC AUC of the scores; None without both true and false pairs to compare."""
    ranks: tuple[int, ...]
    """Of the true pairs that occur, by falling score among all pairs, from 1."""
    kept_ranks: tuple[int, ...]
    """Of the true pairs found, among the pairs found."""

    @property
    def precision(self) -> float:
        return _share(len(self.correct), len(self.spurious))

    @property
    def recall(self) -> float:
        return _share(len(self.correct), len(self.missed))

    @property
    def f1(self) -> float:
        return _share(2 * len(self.correct), len(self.spurious) + len(self.missed))

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        row = {name: getattr(self, name) for name in ("precision", "recall", "f1", "auc")}
        row |= {name: len(getattr(self, name)) for name in ("correct", "spurious", "missed")}
        return pd.DataFrame([row | {"ranks": " ".join(map(str, self.ranks))}])

    def __repr__(self) -> str:
        true = plural(len(self.correct) + len(self.missed), "true pair")
        return (
            f"<Score: F1 {self.f1:.2f}, {len(self.correct)} of {true}, "
            f"{len(self.spurious)} spurious>"
        )


def _share(right: int, wrong: int) -> float:
    return right / (right + wrong) if wrong else 1.0


def score(found: Allophones, key: KeySource) -> Score:
    """Compare with a key, in which two phones of one phoneme are a true pair.

    `key` maps each phone to its phoneme. It may be a mapping, (phone, phoneme) rows, a file of such
    rows, or a corpus made by `apply_rules` or `split_phonemes`.
    """
    spelling = {sound_key(symbol): symbol for symbol in found.symbols}
    phonemes = defaultdict(set)
    for phone, phoneme in _rows(key):
        phonemes[sound_key(phoneme)].add(spelling.get(sound_key(phone), phone))
    keyed = set().union(*phonemes.values())
    if keyed.isdisjoint(found.symbols):
        raise PhonocoreError(f"none of the key's phones is in the corpus: {some_of(sorted(keyed))}")
    true = _pairs_within(phonemes.values())

    columns = found._columns
    pairs = [
        (min(pair), max(pair))
        for pair in zip(columns["default"], columns["allophone"], strict=True)
    ]
    if found.method == "kl":
        claimed = {pair for pair, kept in zip(pairs, columns["kept"], strict=True) if kept}
    else:
        claimed = _pairs_within(found.phonemes.values())
    claimed = set(filter(keyed.issuperset, claimed))
    rows = np.argsort(-columns["score"], kind="stable")
    rows = rows[np.array([keyed.issuperset(pair) for pair in pairs])[rows]]
    is_true = np.array([pairs[row] in true for row in rows.tolist()], bool)
    is_claimed = np.array([pairs[row] in claimed for row in rows.tolist()], bool)
    return Score(
        correct=tuple(sorted(true & claimed)),
        spurious=tuple(sorted(claimed - true)),
        missed=tuple(sorted(true - claimed)),
        auc=_auc(columns["score"][rows], is_true),
        ranks=tuple((np.flatnonzero(is_true) + 1).tolist()),
        kept_ranks=tuple((np.flatnonzero(is_true[is_claimed]) + 1).tolist()),
    )


def _pairs_within(groups: Iterable[Iterable[str]]) -> set[Pair]:
    return {pair for group in groups for pair in combinations(sorted(group), 2)}


def _auc(scores: Floats, is_true: Flags) -> float | None:
    """The chance that a true pair outscores a false one, ties counting half."""
    true, false = scores[is_true], np.sort(scores[~is_true])
    if len(true) == 0 or len(false) == 0:
        return None
    below = np.searchsorted(false, true, "left") + np.searchsorted(false, true, "right")
    return float(below.mean() / 2 / len(false))


def _rows(key: Any) -> list[Pair]:
    if isinstance(key, str | os.PathLike):
        return read_key(key)
    if isinstance(key, Corpus) and key.key is None:
        raise PhonocoreError("this corpus has no key. apply_rules and split_phonemes give one.")
    key = getattr(key, "key", key)
    try:
        rows = key.items() if isinstance(key, Mapping) else key
        return [(spelled(phone), spelled(phoneme)) for phone, phoneme in rows]
    except (TypeError, ValueError):
        raise PhonocoreError(
            "a key gives each phone its phoneme, as in {'β': 'b', 'b': 'b'}"
        ) from None


def write_key(key: KeySource, path: StrPath) -> None:
    """Save a key as tab-separated phones and phonemes."""
    with replacing(path) as file:
        file.writelines(f"{a}\t{b}\n".encode() for a, b in [("phone", "phoneme"), *_rows(key)])


def read_key(path: StrPath) -> list[Pair]:
    """The (phone, phoneme) rows of a key file: under those headings, or else as its two columns."""
    with open_source(os.fspath(path), None) as file:
        rows = split_rows(file.name, file.read_text().splitlines())
        columns, width = [0, 1], 2
        for at, (_, cells) in enumerate(rows[:10]):
            names = [cell.lower().replace("allophone", "phone") for cell in cells]
            if "phone" in names and "phoneme" in names:
                columns, width = [names.index("phone"), names.index("phoneme")], len(names)
                rows = rows[at + 1 :]
                break
        pairs = []
        for where, cells in rows:
            if not max(columns) < len(cells) <= width or not all(cells[i] for i in columns):
                raise FileError(f"{where}: expected a phone and its phoneme")
            pairs.append((spelled(cells[columns[0]]), spelled(cells[columns[1]])))
        if not pairs:
            raise file.error("the key is empty")
        return pairs
