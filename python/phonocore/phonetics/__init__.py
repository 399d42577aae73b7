"""What a symbol sounds like: descriptions, distinctive features and the six phonetic scales."""

from phonocore.phonetics.alphabets import ALPHABETS, Alphabet, guess_alphabet, to_ipa
from phonocore.phonetics.descriptions import describe
from phonocore.phonetics.inventory import FeatureSource, feature_table
from phonocore.phonetics.segments import is_segment
from phonocore.phonetics.spelling import sound_key
from phonocore.phonetics.table import FeatureTable

__all__ = [
    "ALPHABETS",
    "Alphabet",
    "FeatureSource",
    "FeatureTable",
    "describe",
    "feature_table",
    "guess_alphabet",
    "is_segment",
    "sound_key",
    "to_ipa",
]
