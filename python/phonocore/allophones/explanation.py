"""Why two sounds were joined or kept apart, in plain words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from phonocore.allophones.evidence import Rulings
from phonocore.notices import plural

if TYPE_CHECKING:
    from phonocore.allophones.result import Allophones

_KL_STAGES = {
    "z": "their distributions differ too little",
    "reliability": "there are too few tokens to trust the difference",
    "between": "{intermediate} lies between them",
    "assimilation": "{allophone} is no nearer its contexts than {default} in {unassimilated}",
}


class Explanation(str):
    """Text, which a prompt shows as it would be printed."""

    def __repr__(self) -> str:
        return str(self)


def explain(found: Allophones, row: Mapping[str, Any], rulings: Rulings) -> Explanation:
    reasons = [
        *_from_phonetics(found, row),
        *_from_distribution(found, row),
        *_from_words(found, row),
    ]
    return Explanation("\n- ".join([_verdict(found, row, rulings), *reasons]))


def _verdict(found: Allophones, row: Mapping[str, Any], rulings: Rulings) -> str:
    a, b = row["default"], row["allophone"]
    if found.method == "kl":
        measures = f"KL {row['kl']:.2f}, Z {row['score']:.2f}, {row['context']} context"
        if row["kept"]:
            return f"{a} and {b} pass every stage ({measures})."
        cause = _KL_STAGES[row["dropped_by"]].format(**row)
        return f"{a} and {b} were kept apart: {cause} ({measures})."
    own, other = found.phoneme_of(a), found.phoneme_of(b)
    chance = f"The evidence on this pair gives a probability of {row['score']:.2f}"
    indices = {found.symbols.index(a), found.symbols.index(b)}
    if own == other:
        verdict = f"{a} and {b} were joined in the phoneme /{own}/"
        if indices in map(set, rulings.same):
            return f"{verdict}, as you asked. {chance}."
        if row["score"] < (found.threshold or 0):
            return f"{verdict}. {chance}, but the phoneme's other members link them."
        return f"{verdict}. {chance}."
    verdict = f"{a} and {b} were kept apart"
    if row["dropped_by"] == "distinct":
        return f"{verdict}, as you asked. {chance}."
    if row["dropped_by"] == "threshold":
        return f"{verdict}. {chance}, below the threshold of {found.threshold:g}."
    groups = (" ".join(found.phonemes[default]) for default in (own, other))
    return (
        f"{verdict}. {chance}, but their groups, {{{'} and {'.join(groups)}}}, do not go together."
    )


def _has(row: Mapping[str, Any], name: str) -> bool:
    return name in row and not np.isnan(row[name])


def _graded(value: float, steps: Mapping[float, str]) -> str:
    return next(words for most, words in steps.items() if value <= most)


def _from_phonetics(found: Allophones, row: Mapping[str, Any]) -> Iterator[str]:
    if (table := found._material.table) and _has(row, "distance"):
        a, b = row["default"], row["allophone"]
        likeness = _graded(
            row["distance"], {1.5: "very alike", 3: "fairly alike", np.inf: "unlike"}
        )
        names = "; ".join(f"{symbol}, {table.description(symbol)}" for symbol in (a, b))
        yield f"They sound {likeness}: {names}."
        if row["assimilation"] > 0.5:
            yield "What they differ in follows the next sound, as in an assimilation."
        if abs(row["parallel_pairs"]) > 0.15:
            too = "predictable" if row["parallel_pairs"] > 0 else "mostly unpredictable"
            yield f"Other pairs that differ in the same way are {too}."


def _from_distribution(found: Allophones, row: Mapping[str, Any]) -> Iterator[str]:
    a, b, counts = row["default"], row["allophone"], found._material.counts
    if _has(row, "predictability"):
        grades = {0.2: "hardly tell", 0.6: "partly tell", 0.9: "mostly tell", 1: "tell"}
        yield (
            f"The surroundings {_graded(row['predictability'], grades)} which of the two occurs: "
            f"they remove {row['predictability']:.0%} of the uncertainty."
        )
    if _has(row, "other_overlap"):
        yield (
            f"Their neighbours overlap by {row['conditioning_overlap']:.0%} on one side and "
            f"{row['other_overlap']:.0%} on the other. Variants overlap on one side only."
        )
    if (default := found.phoneme_of(a)) == found.phoneme_of(b):
        for rule in found._rules_of(default):
            if rule.allophone in (a, b):
                examples = f", as in {', '.join(rule.examples)}" * bool(rule.examples)
                yield f"{rule} covers {rule.coverage:.0%} of {rule.allophone}{examples}."
    rarer = min(a, b, key=counts.__getitem__)
    if counts[rarer] < 30:
        yield f"{rarer} has only {plural(counts[rarer], 'token')}, which is little to go on."


def _from_words(found: Allophones, row: Mapping[str, Any]) -> Iterator[str]:
    if forms := found._material.forms:
        low, high = sorted(found.symbols.index(row[role]) for role in ("default", "allophone"))
        pairs = found._material.contrasts
        pairs = pairs[(pairs[:, 0] == low) & (pairs[:, 1] == high)]
        shown = pairs[np.argsort(abs(forms.tokens.lengths[pairs[:, 2]] - 4), kind="stable")[:3]]
        examples = zip(forms.quoted(shown[:, 2]), forms.quoted(shown[:, 3]), strict=True)
        listed = "; ".join(map(" and ".join, examples))
        yield (
            f"They have {plural(len(pairs), 'minimal pair')}: {listed}."
            if listed
            else "They have no minimal pair."
        )
    if _has(row, "spelling"):
        how = _graded(row["spelling"], {0.3: "differently", 0.6: "partly alike", 2: "alike"})
        yield f"They are spelt {how}: their letters overlap by {row['spelling']:.0%}."
