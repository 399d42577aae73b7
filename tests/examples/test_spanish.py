"""The bundled Spanish example and the script that derives it."""

import runpy
import unicodedata
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SCRIPT = runpy.run_path(str(ROOT / "examples" / "spanish" / "transcribe.py"))
BUNDLED = ROOT / "python" / "phonocore" / "data" / "spanish.tsv"


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("abogado", "a β o ɣ a ð o"),
        ("bandera", "b a n̪ d e ɾ a"),
        ("falda", "f a l d a"),
        ("algo", "a l ɣ o"),
        ("desde", "d e z ð e"),
        ("isla", "i z l a"),
        ("cinco", "s i ŋ k o"),
        ("naranja", "n a ɾ a ŋ x a"),
        ("enfermo", "e ɱ f e ɾ m o"),
        ("invierno", "i m b j e ɾ n o"),
        ("lluvia", "ɟ͡ʝ u β j a"),
        ("cónyuge", "k o n ɟ͡ʝ u x e"),
        ("calle", "k a ʝ e"),
        ("hielo", "ɟ͡ʝ e l o"),
        ("huevo", "w e β o"),
        ("guerra", "ɡ e r a"),
        ("honra", "o n r a"),
        ("vergüenza", "b e ɾ ɣ w e n s a"),
        ("queso", "k e s o"),
        ("chocolate", "t͡ʃ o k o l a t e"),
        ("examen", "e k s a m e n"),
        ("excelente", "e k s e l e n̪ t e"),
        ("acción", "a k s j o n"),
        ("rey", "r e j"),
        ("y", "i"),
        ("causa", "k a w s a"),
        ("ciudad", "s j u ð a ð"),
        ("cuidar", "k w i ð a ɾ"),
        ("país", "p a i s"),
        ("guía", "ɡ i a"),
    ],
)
def test_transcription(word: str, phones: str) -> None:
    assert SCRIPT["transcribe"](word) == phones


def test_bundled_file_is_what_the_script_derives() -> None:
    assert BUNDLED.read_bytes() == SCRIPT["lexicon"]()


def test_bundled_file_is_sorted_distinct_and_composed() -> None:
    text = BUNDLED.read_text(encoding="utf-8")
    words = [line.split("\t")[0] for line in text.splitlines()]
    assert words == sorted(set(words))
    assert unicodedata.is_normalized("NFC", text)
