"""Each phone's mean log-mel spectrum, from recordings and their alignments."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np
from numpy.typing import NDArray

from phonocore.atomic import StrPath
from phonocore.corpus import Corpus
from phonocore.errors import PhonocoreError, check_whole
from phonocore.notices import notify, plural
from phonocore.options import ReadOptions, checked
from phonocore.readers import transcribe
from phonocore.readers.loader import Loader
from phonocore.readers.paths import expand
from phonocore.readers.transcript import Alignment, Transcript
from phonocore.reading import Paths, listed, operate
from phonocore.source import open_source
from phonocore.tokens import Floats, Indices

if TYPE_CHECKING:
    import pandas as pd

_WINDOW, _HOP = 0.025, 0.010  # seconds
_TOP = 8000  # hertz
_FLOOR = 1e-16


def acoustic_vectors(
    alignments: Paths,
    *,
    audio: StrPath | None = None,
    bands: int = 40,
    **options: Unpack[ReadOptions],
) -> pd.DataFrame:
    """A row for each phone, and a column of decibels for each mel band up to 8 kHz.

    `alignments` are TextGrid, CTM or label files, or a folder of them. Each recording is the WAV
    file of the same name, beside its alignment or in the folder `audio`; or `audio` is the one
    recording.
    """
    import pandas as pd

    check_whole("bands", bands, 1, 128)
    loader = Loader(options := checked(options))
    found = list(_alignments(listed(alignments), loader))
    # Each label is read as a line of its own, so that it means what it does in any other reading.
    labels = [" ".join(label.split()) for _, one in found for _, _, label in one.intervals]
    transcript = Transcript("an alignment", labels, words=[""] * len(labels), spaced=True)
    entries = loader.load(transcript, list(dict.fromkeys(str(path) for path, _ in found)))
    corpus = operate(Corpus._from_entries(entries, None, ()), options)
    segments, size = corpus._tokens.segments(), len(corpus.symbols)
    list(loader.account.notices(len(found), len(segments.codes), size))
    codes = np.full(len(labels), size)
    if words := corpus._entries.words:
        is_one = segments.lengths == 1
        codes[words.rows[is_one]] = segments.codes[segments.offsets[:-1][is_one]]

    sums, frames = np.zeros((size + 1, bands)), np.zeros(size + 1)
    first, top = 0, None
    for path, alignment in found:
        recording = _recording(path, alignment, audio)
        rate, samples = _read_wav(recording)
        if (top := top or min(_TOP, rate / 2)) > rate / 2:
            raise PhonocoreError(f"{recording}: at {rate} Hz it lacks bands that the others have")
        owners, starts = _frames(alignment, rate, len(samples), f"{path}, with {recording}")
        owners = codes[first + owners]
        first += len(alignment.intervals)
        for at in range(0, len(starts), 2048):
            spectra = _log_mel(samples, starts[at : at + 2048], rate, bands, top)
            np.add.at(sums, owners[at : at + 2048], spectra)
        frames += np.bincount(owners, minlength=size + 1)
    if not (heard := np.flatnonzero(frames[:size])).size:
        raise PhonocoreError("the alignments hold no phones")
    if rare := int(np.count_nonzero(frames[heard] < 10)):
        notify(f"{plural(rare, 'vector')} came from less than a tenth of a second of sound each.")
    index = pd.Index([corpus.symbols[i] for i in heard], name="symbol")
    return pd.DataFrame(
        sums[heard] / frames[heard, None], index, [f"mel{i + 1}" for i in range(bands)]
    )


def _alignments(paths: list[StrPath], loader: Loader) -> Iterator[tuple[Path, Alignment]]:
    for name in expand(paths, []):
        with open_source(name, loader.options.get("encoding")) as file:
            if file.suffix == ".wav":
                raise file.error("give its alignment instead, such as the TextGrid")
            transcript = transcribe(file, loader.options)
            if transcript.lines and not transcript.alignments:
                raise file.error(f"this is {transcript.kind}, which has no intervals of time")
            yield from ((Path(name).expanduser(), one) for one in transcript.alignments)


def _recording(path: Path, alignment: Alignment, audio: StrPath | None) -> Path:
    folder = path.parent if audio is None else Path(audio).expanduser()
    if folder.is_file():
        return folder
    stem = alignment.recording or Path(path.name.removesuffix(".gz")).stem
    for suffix in (".wav", ".WAV"):
        if os.path.isfile(folder / (stem + suffix)):  # noqa: PTH113 - this one never raises
            return folder / (stem + suffix)
    raise PhonocoreError(
        f"{path}: there is no {stem}.wav in {folder}. Name its folder with audio= (--audio)."
    )


def _read_wav(path: Path) -> tuple[int, NDArray[Any]]:
    from scipy.io import wavfile

    try:
        with warnings.catch_warnings(action="ignore", category=wavfile.WavFileWarning):
            rate, samples = wavfile.read(path)
    except Exception as error:  # SciPy lets several kinds through
        raise PhonocoreError(
            f"{path} cannot be read as an uncompressed WAV file: {error}"
        ) from None
    return rate, samples


def _frames(alignment: Alignment, rate: int, samples: int, name: str) -> tuple[Indices, Indices]:
    """For each frame, its interval and its first sample. Frames are centred in their interval."""
    times = np.array([interval[:2] for interval in alignment.intervals]).reshape(-1, 2)
    if not alignment.is_in_seconds:  # label files count seconds, samples, or units of 100 ns
        fitting = (
            unit for unit in (1, 1 / rate, 1e-7) if times.max(initial=0) * unit < samples / rate + 1
        )
        times = times * next(fitting, 1e-7)
    width = round(_WINDOW * rate)
    if times.max(initial=0) > samples / rate + 1 or samples < width:
        raise PhonocoreError(f"{name}: the alignment runs past the end of the recording")
    lengths = times[:, 1] - times[:, 0]
    counts = np.where(lengths > 0, np.maximum(lengths // _HOP, 1), 0).astype(np.int64)
    owners = np.repeat(np.arange(len(times)), counts)
    steps = np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners] - (counts[owners] - 1) / 2
    centres = (times.mean(1)[owners] + steps * _HOP) * rate
    return owners, (centres - width / 2).clip(0, samples - width).astype(np.int64)


def _log_mel(samples: NDArray[Any], starts: Indices, rate: int, bands: int, top: float) -> Floats:
    width = round(_WINDOW * rate)
    frames = samples[starts[:, None] + np.arange(width)].astype(np.float64)
    frames = frames.reshape(len(starts), width, -1).mean(2)  # over the channels
    if samples.dtype.kind != "f":
        frames /= 2.0 ** (8 * samples.itemsize - 1)
    window = np.hamming(width)
    spectra = np.fft.rfft((frames - frames.mean(1, keepdims=True)) * window, 2 * width)
    density = abs(spectra) ** 2 / (rate * window @ window)
    mels = np.log1p(np.fft.rfftfreq(2 * width, 1 / rate) / 700) / np.log1p(top / 700) * (bands + 1)
    filters = (1 - abs(mels[:, None] - np.arange(1, bands + 1))).clip(0)
    levels: Floats = 10 * np.log10(density @ (filters / filters.sum(0).clip(_FLOOR)) + _FLOOR)
    return levels
