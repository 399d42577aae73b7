import numpy as np
import pytest
from scipy.io import wavfile

import phonocore as pc
from corpora import noticed

TONES = {"u": 300, "a": 1200, "s": 6000}


@pytest.fixture
def record(tmp_path):
    def save(rate=16_000, kind=np.int16, channels=1):
        times = np.arange(rate // 2) / rate
        sound = np.concatenate(
            [0.5 * np.sin(2 * np.pi * hertz * times) for hertz in TONES.values()]
        )
        sound += np.random.default_rng(0).normal(0, 0.01, len(sound))
        sound *= 32768 if kind == np.int16 else 1
        wavfile.write(tmp_path / "one.wav", rate, np.tile(sound[:, None], channels).astype(kind))

    return save


def labels(unit):
    return "".join(
        f"{i * unit / 2:.10g} {(i + 1) * unit / 2:.10g} {phone}\n" for i, phone in enumerate(TONES)
    )


@pytest.mark.parametrize("sound", [{}, {"rate": 44_100, "kind": np.float32, "channels": 2}])
def test_each_tone_peaks_in_its_mel_band(record, write, sound):
    record(**sound)
    vectors = pc.acoustic_vectors(write(labels(1), "one.lab"))
    for phone, hertz in TONES.items():
        band = np.log1p(hertz / 700) / np.log1p(8000 / 700) * 41
        assert vectors.loc[phone].argmax() + 1 == round(band)


def test_every_kind_of_alignment_gives_the_same(record, write):
    record()
    expected = pc.acoustic_vectors(write(labels(1), "one.lab"))
    for text, name in (
        (labels(1e7), "one.lab"),
        (labels(16_000), "one.phn"),
        ("".join(f"one 1 {i / 2} 0.5 {phone}\n" for i, phone in enumerate(TONES)), "all.ctm"),
        (f'#!MLF!#\n"*/one.lab"\n{labels(1e7)}.\n', "all.mlf"),
    ):
        np.testing.assert_allclose(pc.acoustic_vectors(write(text, name)), expected, atol=1)


def test_what_is_missing_is_named(record, write):
    with pytest.raises(pc.PhonocoreError, match="no one.wav"):
        pc.acoustic_vectors(write(labels(1), "one.lab"))
    write("not sound", "one.wav")
    with pytest.raises(pc.PhonocoreError, match="uncompressed WAV"):
        pc.acoustic_vectors(write(labels(1), "one.lab"))
    record()
    with pytest.raises(pc.PhonocoreError, match="runs past the end"):
        pc.acoustic_vectors(write("one 1 9.0 0.5 a\n", "all.ctm"))
    with pytest.raises(pc.PhonocoreError, match="no intervals"):
        pc.acoustic_vectors(write("p a t\n"))


def test_real_speech(data, cmudict_words):
    vectors = pc.acoustic_vectors(data / "audio")
    tree = pc.acoustic_classes(cmudict_words, vectors)
    assert noticed(tree, "No vectors for AO")
    together = [set(group) for group in tree.cut(3)]
    assert any({"S", "Z"} <= group and "AA" not in group for group in together)
    found = pc.find_allophones(cmudict_words, method="kl", features=vectors)
    assert {"between", "assimilation"} <= set(found.candidates["dropped_by"])
    assert "component 1" in set(found.candidates["unassimilated"])
