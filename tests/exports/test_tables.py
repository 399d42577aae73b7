import csv
import json

import openpyxl
import pandas as pd
import pytest

import phonocore as pc

TEXTS = ["<i>x", "=1+1", "@", "$\\p$", '"a", b', "-", "+1", "007", "ŋ̊", "nan", "TRUE"]
TABLE = pd.DataFrame({"=symbol": TEXTS, "value": [-1.5] * (len(TEXTS) - 1) + [-float("inf")]})


def saved(tmp_path, name, table=TABLE):
    pc.write_table(table, tmp_path / name)
    return tmp_path / name


def test_tsv_and_json_are_exact(tmp_path):
    lines = saved(tmp_path, "t.tsv").read_text("utf-8").splitlines()
    assert [line.split("\t")[0] for line in lines] == ["=symbol", *TEXTS]
    rows = json.loads(saved(tmp_path, "t.json").read_bytes(), parse_constant=pytest.fail)
    assert [row["=symbol"] for row in rows] == TEXTS


def test_csv_guards_formulas_and_leaves_numbers(tmp_path):
    with saved(tmp_path, "t.CSV").open(encoding="utf-8-sig", newline="") as file:
        texts, values = zip(*csv.reader(file))
    assert list(texts) == [f"'{t}" if t[0] in "=+-@" else t for t in ["=symbol", *TEXTS]]
    assert values[1] == "-1.5"


def test_a_workbook_has_text_cells(tmp_path):
    texts, values = openpyxl.load_workbook(saved(tmp_path, "t.xlsx")).active.columns
    assert [(cell.value, cell.data_type) for cell in texts] == [
        (t, "s") for t in ["=symbol", *TEXTS]
    ]
    assert (values[1].value, values[-1].value) == (-1.5, "-inf")


def test_an_empty_table_and_an_unknown_extension(tmp_path):
    assert json.loads(saved(tmp_path, "t.json", TABLE[:0]).read_text()) == []
    with pytest.raises(pc.PhonocoreError, match="a table is saved as"):
        saved(tmp_path, "t.docx")


@pytest.mark.parametrize("name", ["c.tsv", "c.txt.gz", "c.csv", "c.xlsx"])
@pytest.mark.parametrize("weights", [None, [2, 0.5, 7]])
def test_a_corpus_reads_back(tmp_path, name, weights):
    corpus = pc.Corpus(
        [["k", "a", "t"], ["t͡ʃ", "iː", "z"], ["d", "ɔ", "ɡ"]],
        words=["cat", "cheese", "hot dog"],
        weights=weights,
    )
    pc.write_corpus(corpus, tmp_path / name)
    assert pc.read(tmp_path / name).to_frame().equals(corpus.to_frame())
