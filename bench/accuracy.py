"""Score the default method, each language left out of its own fit. Prints Markdown."""

import argparse
import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

import phonocore as pc
from fitting import SAMPLES, Case, Training, cases_in, split
from phonocore.allophones import model

Table = Iterator[Sequence[object]]


def show(title: str, rows: Table) -> None:
    def line(row: Iterable[object]) -> str:
        return "| " + " | ".join(f"{x:.2f}" if isinstance(x, float) else str(x) for x in row) + " |"

    header = next(rows)
    print(f"\n## {title}\n\n{line(header)}\n|---|{'--:|' * (len(header) - 1)}")
    print(*map(line, rows), sep="\n", flush=True)


def with_mean(rows: list[list[object]]) -> Table:
    yield from rows
    yield ["**Mean**", *np.mean(np.array([row[1:] for row in rows], float), axis=0).tolist()]


def scores(case: Case, training: Training) -> list[pc.Score]:
    """By default, without spelling, from counts, and by the published method."""
    weights = training.weights(case.language)
    counted = Case(case.language, pc.count(case.source), case.key)
    found = [case.found(weights), case.found(weights, spelling=False), counted.found(weights)]
    return [*map(case.score, found), case.score(pc.find_allophones(case.source, method="kl"))]


def by_language(cases: list[Case], training: Training, *, count_false: bool = False) -> Table:
    yield ["Language", "Default", "No spelling", "From counts", '`method="kl"`']
    yield from with_mean(
        [
            [
                case.language,
                *(len(one.spurious) if count_false else one.f1 for one in scores(case, training)),
            ]
            for case in cases
        ]
    )


def by_size(cases: list[Case], training: Training) -> Table:
    yield ["Words", "Default", "No spelling"]
    for words in SAMPLES:
        samples = [case.sampled(words, seed) for case in cases for seed in (1, 2, 3)]
        means = (
            np.mean(
                [
                    one.score(one.found(training.weights(one.language), spelling=on)).f1
                    for one in samples
                ]
            )
            for on in (True, False)
        )
        yield [f"{words:,}", *means]


def by_threshold(cases: list[Case], training: Training) -> Table:
    yield ["Threshold", "Precision", "Recall", "F1", "F1, no spelling"]
    for threshold in (0.1, 0.25, 0.5, 0.75):
        rows = []
        for case in cases:
            weights = training.weights(case.language)
            on, off = (
                case.score(case.found(weights, spelling=s, threshold=threshold))
                for s in (True, False)
            )
            rows.append([on.precision, on.recall, on.f1, off.f1])
        yield [threshold, *np.mean(rows, axis=0).tolist()]


def calibration(cases: list[Case], training: Training) -> Table:
    yield ["Score", *["Pairs", "Mean score", "Share true"] * 2]
    edges = [0, 0.05, 0.25, 0.5, 0.75, 1]
    columns = []
    for spelling in (True, False):
        judged = []
        for case in cases:
            pairs = case.found(training.weights(case.language), spelling=spelling).candidates
            a, b = pairs["default"].map(case.key), pairs["allophone"].map(case.key)
            judged.append(np.column_stack([pairs["score"], a == b])[a.notna() & b.notna()])
        both = np.concatenate(judged)
        bins = [both[np.digitize(both[:, 0], edges[1:-1]) == i] for i in range(len(edges) - 1)]
        columns.append([[f"{len(one):,}", *one.mean(0).tolist()] for one in bins])
    for low, high, on, off in zip(edges, edges[1:], *columns, strict=False):
        yield [f"{low} to {high}", *on, *off]


def speech(cases: list[Case], training: Training) -> Table:
    yield [
        "Corpus",
        "Default",
        "No word breaks",
        "From counts",
        '`method="kl"`',
        "Tokens that the rules give",
    ]
    rows: list[list[object]] = []
    for case in cases:
        assert isinstance(case.source, pc.Corpus)
        default, _, counted, published = scores(case, training)
        unbroken = Case(case.language, pc.Corpus(case.source), case.key)
        f1 = unbroken.score(unbroken.found(training.weights())).f1
        rows.append(
            [case.language, default.f1, f1, counted.f1, published.f1, reproduced(case, training)]
        )
    yield from with_mean(rows)


def reproduced(case: Case, training: Training) -> float:
    """The percentage of the allophones' tokens that come back from the phonemes and the rules."""
    assert isinstance(case.source, pc.Corpus)
    found = case.found(training.weights())
    again = pc.apply_rules(found.phonemicize(case.source), found.rules)
    before, after = (np.array([s for line in one for s in line]) for one in (case.source, again))
    return float(100 * (before == after)[~np.isin(before, list(found.phonemes))].mean())


def opaque(folder: Path, lexicons: list[Case], training: Training) -> Table:
    yield ["Corpus", "ROC AUC", "F1", "False pairs unsplit"]
    for language in ("french", "japanese"):
        corpus = pc.read(folder / f"{language}_phonemic.txt.gz")
        whole = Case(language, corpus, {symbol: symbol for symbol in corpus.symbols}, None)
        rows = []
        for seed in (1, 2, 3):
            case = split(whole, 16, "following", seed)
            found = case.found(training.weights())
            rows.append([case.score(found).auc or 0.0, case.score(found, least_tokens=30).f1])
        auc, f1 = np.mean(rows, axis=0).tolist()
        false = len(whole.score(whole.found(training.weights())).spurious)
        yield [f"{language}, 16 variants a phoneme", f"{auc:.3f}", f1, false]
    blind = [Case(case.language, case.source, case.key, None) for case in lexicons]
    real = [case.score(case.found(training.weights(case.language))) for case in blind]
    auc, f1 = np.mean([[one.auc or 0.0, one.f1] for one in real], axis=0).tolist()
    yield ["The narrow lexicons", f"{auc:.3f}", f1, ""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of lexicons/, phonemic/ and speech/")
    parser.add_argument("--refit", action="store_true", help="save the weights fitted on them all")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    lexicons, phonemic = (
        cases_in(arguments.data / name, ".tsv") for name in ("lexicons", "phonemic")
    )
    training = Training(lexicons, phonemic)
    if arguments.refit:
        model.WEIGHTS_PATH.write_text(json.dumps(training.weights(), indent=2) + "\n", "utf-8")
    show("Narrow lexicons, F1", by_language(lexicons, training))
    show("Phonemic lexicons, false pairs", by_language(phonemic, training, count_false=True))
    show("Speech, F1", speech(cases_in(arguments.data / "speech", ".txt.gz"), training))
    show("Short lists, F1", by_size(lexicons, training))
    show("Without features", opaque(arguments.data / "speech", lexicons, training))
    show("The threshold", by_threshold(lexicons, training))
    show("Calibration, with spelling and without", calibration(lexicons + phonemic, training))


if __name__ == "__main__":
    main()
