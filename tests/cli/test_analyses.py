import io
import json

import pandas as pd
import pytest

import phonocore as pc

EXAMPLE = pc.example_path()
SPANISH = pc.read(EXAMPLE)
SIX = pc.find_classes(SPANISH).cut(6)
COMMANDS = {
    "allophones --rules": lambda: pc.find_allophones(SPANISH).rules.to_frame(),
    "allophones --phonemes --same u w --no-spelling": lambda: pc.find_allophones(
        SPANISH, same=["u w"], spelling=False
    ).to_frame(),
    "features --order 2": lambda: pc.rank_features(SPANISH, order=2),
    "pie -n 6": lambda: pd.DataFrame({"pie": [pc.pie(SPANISH, SIX)]}),
    "cohorts": lambda: pc.cohorts(SPANISH, "manner").to_frame(),
    "cohorts --class [+nasal] --class aeiou": lambda: pc.cohorts(
        SPANISH, ["[+nasal]", "aeiou"]
    ).to_frame(),
    "compare --hierarchies 3 --seed 2": lambda: pc.compare_classes(SPANISH, hierarchies=3, seed=2),
    "contrast": lambda: pc.contrasts(SPANISH),
    "contrast r ɾ": lambda: pc.contrasts(SPANISH, ["r", "ɾ"]),
    "contrast r ɾ --measure minimal-pairs": lambda: pc.minimal_pair_words(SPANISH, "r", "ɾ"),
    "contrast r ɾ --measure predictability --environment V_V": lambda: (
        pc.predictability_by_environment(SPANISH, "r", "ɾ", environments="V _ V")
    ),
    "contrast ŋ --measure environments": lambda: pc.environments(SPANISH, "ŋ"),
    "contrast --measure load": lambda: pc.functional_load(SPANISH),
    "contrast --measure segment-load": lambda: pc.segment_load(SPANISH),
    "contrast --measure feature-load": lambda: pc.feature_load(SPANISH),
    "contrast --measure informativity": lambda: pc.informativity(SPANISH),
    "contrast --merge p b --merge t d": lambda: pc.merger_load(SPANISH, ["p b", "t d"]),
}


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_gives_what_python_does(run, line):
    command, *rest = line.split()
    status, out, _ = run(command, EXAMPLE, *rest, "--json")
    assert status == 0
    assert json.loads(out) == COMMANDS[line]().to_dict("records") != []


def test_explain_search_and_export(run):
    assert (
        run("allophones", EXAMPLE, "--explain", "b", "β")[1]
        == pc.find_allophones(SPANISH).explain("b", "β") + "\n"
    )
    assert "perro\tp e r o\n" in run("search", "V r V #", EXAMPLE)[1]
    assert run("classes", EXAMPLE, "-n", 6, "--export", "kaldi")[1] == pc.export_classes(
        pc.find_classes(SPANISH), "kaldi", 6
    )


def test_saved_classes_can_be_measured(run, tmp_path):
    run("classes", EXAMPLE, "-n", 6, "-o", tmp_path / "six.tsv")
    assert (
        run("pie", EXAMPLE, "--classes", tmp_path / "six.tsv")[1] == run("pie", EXAMPLE, "-n", 6)[1]
    )


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [
        ("classes", "a.svg", b"<?xml"),
        ("divergence", "a.png", b"\x89PNG"),
        ("features", "a.pdf", b"%PDF"),
        ("allophones", "a.png", b"\x89PNG"),
        ("classes", "a.nwk", b"(("),
        ("report", "a.html", b"<!doctype"),
    ],
)
def test_the_extension_decides_what_is_written(run, tmp_path, command, name, start):
    assert run(command, EXAMPLE, "-o", tmp_path / name)[0] == 0
    assert (tmp_path / name).read_bytes().lstrip().startswith(start)


@pytest.mark.parametrize(
    "making",
    [
        ["simulate", "--tokens", "2e5", "--ratio", 2, "--rules", 3, "--no-shared"],
        ["split", EXAMPLE, "--into", 2, "--opaque"],
        ["rules", EXAMPLE, "-r", "t -> tʰ / # _"],
    ],
)
def test_a_made_corpus_is_scored_against_its_key(run, tmp_path, making):
    corpus, key = tmp_path / "corpus.txt", tmp_path / "corpus.key"
    assert run(*making, "-o", corpus, "--key", key)[0] == 0
    [score] = json.loads(run("allophones", corpus, "--key", key, "--json")[1])
    assert score["auc"] > 0.9


def test_a_sweep(run):
    table = pd.read_table(
        io.StringIO(run("sweep", "--tokens", "1e4", "--rules", 2, "--rules", 3, "--corpora", 2)[1])
    )
    assert table.equals(pc.sweep(tokens=10_000, rules=[2, 3], corpora=2))


def test_acoustic_vectors_feed_the_other_commands(run, data, cmudict_path, tmp_path):
    assert run("acoustic", data / "audio", "-o", tmp_path / "v.tsv")[0] == 0
    expected = pc.acoustic_classes(cmudict_path, pc.acoustic_vectors(data / "audio")).to_frame(4)
    found = json.loads(
        run("classes", cmudict_path, "--vectors", tmp_path / "v.tsv", "-n", 4, "--json")[1]
    )
    assert found == expected.to_dict("records")


def test_text_is_not_written_under_another_formats_name(run, tmp_path):
    assert run("report", EXAMPLE, "-o", tmp_path / "a.pdf")[0] == 1
    assert list(tmp_path.iterdir()) == []
