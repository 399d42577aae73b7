"""Corpora whose phonemes are known, for testing a method."""

from phonocore.simulation.languages import ArtificialLanguage, artificial_language
from phonocore.simulation.splitting import split_phonemes
from phonocore.simulation.sweeps import sweep

__all__ = ["ArtificialLanguage", "artificial_language", "split_phonemes", "sweep"]
