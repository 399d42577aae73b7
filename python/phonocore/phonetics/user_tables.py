"""What a user's table means: one that replaces the built-in table, or one that extends it."""

import math
import re
import unicodedata
from collections import Counter

from phonocore.errors import PhonocoreError
from phonocore.notices import some_of
from phonocore.phonetics.distinctive import FEATURE_NAMES
from phonocore.phonetics.entries import Contents, Entry, built_in_entry
from phonocore.phonetics.scales import SCALE_NAMES
from phonocore.phonetics.segments import parse
from phonocore.phonetics.sheets import Row, Sheet, is_value
from phonocore.phonetics.spelling import sound_key

_TEXT_COLUMNS = ("like", "description")
# These features and scales say the same thing, so setting one sets the other.
_TWINS = {"voice": "voicing", "nasal": "nasality", "round": "rounding", "long": "length"}
_THOUSANDS = re.compile(r"\D?[1-9]\d{0,2},\d{3}")
_MOST_VALUES_SHOWN = 40


def interpret(sheet: Sheet) -> Contents:
    extends = "like" in map(str.lower, sheet.header.cells)
    columns = _column_names(sheet.header, extends)
    names = tuple(name for name in columns if name not in _TEXT_COLUMNS)
    features, scales = _features_and_scales(names, extends)
    values_seen = {cell for row in sheet.rows for cell in row.cells[1:] if "," in cell}
    decimal_comma = any(is_value(cell) and not _THOUSANDS.fullmatch(cell) for cell in values_seen)

    entries: dict[str, Entry] = {}
    earlier: dict[str, tuple[Row, Entry]] = {}
    for row in sheet.rows:
        symbol = _symbol(row)
        cells = dict(zip(columns, row.cells[1:], strict=True))
        values = {
            name: _number(row, name, cells[name], decimal_comma)
            for name in names
            if cells[name] or not extends
        }
        if extends:
            entry = _extending_entry(row, cells["like"], values, features)
        else:
            own = tuple(values[name] for name in features), tuple(values[name] for name in scales)
            entry = Entry(_listing(values), frozenset(), *own)
        if description := cells.get("description"):
            entry = entry._replace(description=description, classes=frozenset(description.split()))
        first, first_entry = earlier.setdefault(sound_key(symbol), (row, entry))
        if first is row:
            entries[symbol] = entry
        elif first_entry != entry:
            raise PhonocoreError(
                f'{row.where}: "{symbol}" is the same symbol as "{first.cells[0]}" '
                f"({first.where.rpartition(', ')[2]}) but has other values. Keep one of the rows."
            )
    return Contents(entries, features, scales, extends)


def _column_names(header: Row, extends: bool) -> list[str]:
    reserved = _TEXT_COLUMNS + (FEATURE_NAMES + SCALE_NAMES if extends else ())
    names = [name.lower() if name.lower() in reserved else name for name in header.cells]
    if "" in names:
        raise PhonocoreError(f"{header.where}: column {names.index('') + 2} has no name. Name it.")
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        raise PhonocoreError(
            f'{header.where}: two columns are named "{repeated[0]}". Rename or remove one.'
        )
    if not extends and set(names) <= set(_TEXT_COLUMNS):
        raise PhonocoreError(
            f"{header.where}: there are no features after the symbols. "
            "Separate the columns with tabs, commas or semicolons."
        )
    return names


def _features_and_scales(
    names: tuple[str, ...], extends: bool
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    others = tuple(name for name in names if name not in SCALE_NAMES)
    if extends:
        return tuple(dict.fromkeys(FEATURE_NAMES + others)), SCALE_NAMES
    # An edited copy of the built-in table keeps its features apart from its scales.
    if others and set(SCALE_NAMES) <= set(names):
        return others, SCALE_NAMES
    return names, names


def _symbol(row: Row) -> str:
    if not row.cells[0]:
        hint = " (pandas drops NA and nan unless keep_default_na=False)" * (", row " in row.where)
        raise PhonocoreError(f"{row.where}: the symbol is missing. Fill it in{hint}.")
    return unicodedata.normalize("NFC", row.cells[0])


def _number(row: Row, name: str, cell: str, decimal_comma: bool) -> float:
    about = f'{row.where}: "{row.cells[0]}" has'
    if not cell:
        raise PhonocoreError(f'{about} no value for "{name}". Write 0 where none applies.')
    if _THOUSANDS.fullmatch(cell) and not decimal_comma:
        raise PhonocoreError(
            f'{about} "{cell}" for "{name}", where the comma could mark decimals or thousands. '
            "Write a decimal point, or no separator."
        )
    text = cell.replace("−", "-").replace("–", "-").replace(",", ".")
    if is_value(cell) and math.isfinite(value := float(text + "1" * (text in "+-"))):
        return value
    raise PhonocoreError(f'{about} "{cell}" for "{name}". Write +, -, 0 or a number.')


def _extending_entry(
    row: Row, like: str, given: dict[str, float], features: tuple[str, ...]
) -> Entry:
    """The entry of the IPA segment that the row is like, with the row's own values on top."""
    values: dict[str, float] = {}
    description, classes = _listing(given), frozenset[str]()
    if like:
        segment = parse(like)
        if segment is None:
            raise PhonocoreError(
                f'{row.where}: "{row.cells[0]}" is said to be like "{like}", which is not an IPA '
                "segment. Correct it, or leave the cell empty and give the six scales."
            )
        base = built_in_entry(segment)
        values |= zip(FEATURE_NAMES + SCALE_NAMES, base.features + base.scales, strict=True)
        description = f"{base.description} with {description}" if given else base.description
        classes = base.classes
    # A scale that is written as + or - runs from 0 to 1, like the built-in values.
    given = given | {scale: 0 for scale in _TWINS.values() if given.get(scale) == -1}
    for feature, scale in _TWINS.items():
        if feature in given:
            values[scale] = float(given[feature] > 0)
        if scale in given:
            values[feature] = 1 if given[scale] > 0 else -1
    values |= given
    if missing := [name for name in SCALE_NAMES if name not in values]:
        raise PhonocoreError(
            f'{row.where}: "{row.cells[0]}" has no {some_of(missing)}. '
            'Give these columns, or an IPA segment under "like".'
        )
    own_features = tuple(values.get(name, 0) for name in features)
    return Entry(description, classes, own_features, tuple(values[name] for name in SCALE_NAMES))


def _listing(values: dict[str, float]) -> str:
    """A description made of the values themselves: `[+voice -nasal]` or `[f1=300 f2=2200]`."""
    if set(values.values()) <= {-1, 0, 1} and values.keys().isdisjoint(SCALE_NAMES[:2]):
        terms = [("+" if value > 0 else "-") + name for name, value in values.items() if value]
    else:
        terms = [f"{name}={value:g}" for name, value in values.items()]
    return f"[{' '.join(terms[:_MOST_VALUES_SHOWN])}{' ...' * (len(terms) > _MOST_VALUES_SHOWN)}]"
