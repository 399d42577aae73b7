"""The built-in table on real inventories."""

import csv
import gzip
import re
from collections import Counter

import pytest

from phonocore.phonetics import FeatureTable, describe, feature_table, guess_alphabet, sound_key


def lines(path):
    return path.read_text(encoding="utf-8").splitlines()


def phone_counts(path):
    return Counter(phone for line in lines(path) for phone in line.split("\t")[1].split())


@pytest.mark.parametrize(("folder", "languages"), [("lexicons", 16), ("phonemic", 4)])
def test_nearly_every_token_is_described(data, folder, languages):
    lexicons = {path.stem: phone_counts(path) for path in (data / folder).glob("*.tsv")}
    assert len(lexicons) == languages
    described = total = 0
    for language, counts in lexicons.items():
        table = feature_table(counts)
        tokens = sum(counts[symbol] for symbol in table.symbols)
        assert table.alphabet == "ipa", language
        assert tokens >= 0.995 * counts.total(), language
        described, total = described + tokens, total + counts.total()
    print(f"{folder}: {described:,} of {total:,} tokens described")


@pytest.mark.parametrize("folder", ["lexicons", "phonemic", "speech"])
def test_keyed_phones_are_described_and_told_apart(data, folder):
    keys = list((data / folder).glob("*.key"))
    assert keys
    for key in keys:
        phones = {line.split("\t")[0] for line in lines(key)[1:]}
        assert len(set(map(describe, phones)) - {None}) == len(phones), key.stem
        assert len(set(map(sound_key, phones))) == len(phones), key.stem


@pytest.mark.parametrize("language", ["french", "japanese"])
def test_running_speech(data, language):
    with gzip.open(data / "speech" / f"{language}.txt.gz", "rt", encoding="utf-8") as file:
        symbols = set(file.read().split()) - {"|"}
    assert set(feature_table(symbols).symbols) == symbols


@pytest.mark.parametrize(
    ("name", "alphabet", "unknown"),
    [
        ("english_us_mfa_reduced.dict", "ipa", "spn"),
        ("chime1_lexicon.txt", "arpabet", ""),
        ("test_mixed_format_dictionary.txt", "arpabet", ""),
        ("polish_lexiconp.txt", "xsampa", "sil on en ni si tsi"),
    ],
)
def test_recognisers_lexicons(data, name, alphabet, unknown):
    cells = {cell for line in lines(data / "formats/lexicon" / name) for cell in line.split()[1:]}
    symbols = {cell for cell in cells if not re.fullmatch(r"\d+\.\d+", cell)}
    table = feature_table(symbols)
    assert (table.alphabet, symbols - set(table.symbols)) == (alphabet, set(unknown.split()))


def test_a_comparative_word_list(data):
    rows = csv.DictReader(lines(data / "formats/cldf/forms.csv"))
    symbols = {token.split("/")[-1] for row in rows for token in row["Segments"].split()}
    unknown = symbols - set(feature_table(symbols).symbols)
    assert {symbol for symbol in unknown if not symbol.isdigit()} == {"+"}


def test_speech_units_have_no_alphabet(data):
    assert guess_alphabet(lines(data / "units/hubert500.km")[0].split()) is None


@pytest.mark.parametrize(
    ("name", "shape", "nasals"),
    [("hungarian", (63, 16), "m n N mm nn NN"), ("roots_ipa", (40, 15), "m n ɲ ŋ ɴ")],
)
def test_tables_in_the_ucla_layout(data, name, shape, nasals):
    table = FeatureTable.read(data / "formats/features" / f"{name}_Features.txt")
    nasal = next(feature for feature in table.feature_names if feature.startswith("nas"))
    assert table.features().shape == shape
    assert table.natural_class(f"+{nasal}") == tuple(nasals.split())
