import enum
from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

BEST_INSTRUCTION_SET: InstructionSet
MAX_DIVERGENCE_SYMBOLS: int
MAX_ORDER: int
MAX_PAIR_SYMBOLS: int
MAX_SAMPLE: int
MAX_TRIPLET_SYMBOLS: int

class InstructionSet(enum.IntEnum):
    portable = 0
    avx2 = 1
    avx512 = 2

@final
class Execution:
    def __init__(
        self,
        threads: int,
        instruction_set: InstructionSet,
        progress: Callable[[float], object] | None = None,
    ) -> None: ...
    @property
    def threads(self) -> int: ...

@final
class NgramTable:
    def __init__(
        self, symbols: int, grams: NDArray[np.uint32], weights: NDArray[np.uint64]
    ) -> None: ...
    def __len__(self) -> int: ...
    @property
    def order(self) -> int: ...
    @property
    def symbols(self) -> int: ...
    @property
    def grams(self) -> NDArray[np.uint32]: ...
    @property
    def weights(self) -> NDArray[np.uint64]:
        """Whole part and fraction, a row for each n-gram."""
    def total(self, prefix: Sequence[int]) -> int:
        """In units of 2**-64, as are the symbol totals."""
    def symbol_totals(self) -> list[int]: ...
    def shorten(self, order: int) -> NgramTable: ...
    def relabel(self, labels: Sequence[int], execution: Execution) -> NgramTable: ...
    def add(self, other: NgramTable, execution: Execution) -> NgramTable: ...

class Head(enum.Enum):
    none = 0
    token = 1
    field = 2

@final
class Layout:
    def __init__(
        self, head: Head = ..., probabilities: int | None = None, hash_comments: bool = False
    ) -> None: ...
    @property
    def head(self) -> Head: ...
    @property
    def hash_comments(self) -> bool: ...

class Role(enum.Enum):
    base = 0
    vowel = 1
    left = 2
    either = 3
    tie = 4
    alone = 5
    opener = 6
    space = 7

@final
class Splitting:
    def __init__(self, role: Callable[[int], Role], multigraphs: Sequence[str]) -> None: ...

def split(text: str, splitting: Splitting) -> str: ...

@final
class FileRange:
    def __init__(self, path: PathLike[str], begin: int, end: int) -> None: ...
    @property
    def reached(self) -> int: ...

@final
class Text:
    def __init__(
        self,
        source: FileRange | Callable[[int], bytes],
        meaning: Callable[[bytes], Sequence[int]],
        layout: Layout,
        splitting: Splitting | None,
        may_block: bool,
    ) -> None: ...

@final
class TextSummary:
    @property
    def bare_heads(self) -> int: ...

@final
class Lines:
    @property
    def ids(self) -> NDArray[np.uint32]: ...
    @property
    def heads(self) -> bytes: ...
    @property
    def summary(self) -> TextSummary: ...

def read_lines(text: Text, execution: Execution) -> Lines: ...

@final
class Ragged:
    def __init__(
        self,
        values: NDArray[np.uint32],
        offsets: NDArray[np.int64],
        weights: NDArray[np.float64] | None = None,
    ) -> None: ...

@final
class Speaker:
    def __init__(
        self,
        frequencies: Sequence[float],
        allophones: Sequence[int],
        triggers: NDArray[np.bool_],
        noise: float,
        tokens: int,
        utterance_length: int,
        seed: int,
    ) -> None: ...
    def say(self, first: int, values: NDArray[np.uint32]) -> None: ...

@final
class Tally:
    def __init__(self, order: int, execution: Execution) -> None: ...
    def add_text(self, text: Text, collapse_repeats: bool) -> TextSummary: ...
    def add_arrays(self, arrays: Sequence[NDArray[np.integer[Any]]]) -> bool:
        """False if a value is out of range, which spoils the tally."""
    def add_ragged(self, sequences: Ragged) -> None: ...
    def add_speech(self, speaker: Speaker) -> None: ...
    def ids(self) -> list[int]: ...
    def take(self, labels: Sequence[int]) -> NgramTable: ...

class Context(enum.Enum):
    preceding = 0
    following = 1
    both = 2

@final
class Divergence:
    @property
    def kl(self) -> NDArray[np.float64]: ...
    @property
    def psi(self) -> NDArray[np.float64]: ...
    @property
    def relative_entropy(self) -> list[float]: ...
    @property
    def contexts(self) -> int: ...
    @property
    def scale(self) -> float: ...

def pairwise_divergence(
    table: NgramTable, context: Context, smoothing: float, execution: Execution
) -> Divergence: ...

@final
class Merge:
    @property
    def kept(self) -> int: ...
    @property
    def absorbed(self) -> int: ...
    @property
    def information(self) -> float: ...

@final
class Hierarchy:
    @property
    def information(self) -> float: ...
    @property
    def merges(self) -> list[Merge]: ...

def agglomerate(
    table: NgramTable, order: int, boundaries: bool, mapped: Sequence[bool], execution: Execution
) -> Hierarchy: ...
def first_equals(sequences: Ragged, execution: Execution) -> NDArray[np.uint32]:
    """One column."""

def minimal_pairs(forms: Ragged, symbols: int, execution: Execution) -> NDArray[np.uint32]:
    """A row for each pair: its two symbols, the lower first, and its two forms."""

def forms_with_both(forms: Ragged, symbols: int, execution: Execution) -> NDArray[np.float64]:
    """One column, with the pair a ≤ b in row a × symbols + b."""

def merger_gains(forms: Ragged, symbols: int, execution: Execution) -> NDArray[np.float64]:
    """One column, with the pair a < b in row a × symbols + b."""

def cohorts_along(
    sequences: Ragged,
    places: NDArray[np.uint32],
    cuts: NDArray[np.uint32],
    levels: int,
    execution: Execution,
) -> NDArray[np.float64]:
    """A row for each level of each hierarchy: cohorts, Σ size × w, Σ w of singles, Σ w ln w."""

def distinct_surroundings(
    utterances: Ragged,
    word_starts: NDArray[np.uint8],
    vowels: NDArray[np.uint8],
    execution: Execution,
) -> tuple[NDArray[np.uint32], NDArray[np.float64], NDArray[np.int64], NDArray[np.uint64]]:
    """The rows; then as one column each, their weights, first tokens and hashes."""

def predictability(
    samples: Ragged,
    width: int,
    columns: NDArray[np.uint32],
    answers: NDArray[np.uint8],
    pairs: NDArray[np.uint32],
    most_questions: int,
    execution: Execution,
) -> NDArray[np.float64]:
    """One column."""
