"""Turns a batch's columns into checked, typed values, however a program has re-spelt them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from longball.sources.documents import SourceError

NULLS = ["", "null", "NULL", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "None", "<NA>"]
_NULL_ARRAY = pa.array(NULLS)
_NULL_WORDS = {word.lower() for word in NULLS}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII)
_GROUPED = re.compile(r"(\d{1,3}(?:[.,'\s]\d{3})+)(?:[.,]00?)?")

LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class Cells:
    """Some rows of a batch. A column that the document lacks reads as all null."""

    columns: Mapping[str, pa.Array]
    locate: Callable[[int, str], SourceError]  # Places a cause at a row of `columns`
    rows: pa.Array | None = None  # Which rows these are; None for all

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())) if self.rows is None else self.rows)

    def __contains__(self, name: str) -> bool:
        return name in self.columns

    def error(self, row: int, cause: str) -> SourceError:
        return self.locate(row if self.rows is None else self.rows[row].as_py(), cause)

    def take(self, rows: NDArray[np.intp]) -> "Cells":
        chosen = pa.array(rows) if self.rows is None else self.rows.take(rows)
        return Cells(self.columns, self.locate, chosen)

    def where(self, mask: NDArray[np.bool_]) -> "Cells":
        return self if mask.all() else self.take(np.flatnonzero(mask))

    def without_filler(self, key: str) -> "Cells":
        """Drop empty rows, and the repeated headers of files that were joined end to end."""
        keys = self.column(key)
        if not keys.null_count and _cast(keys, pa.int32()) is not None:
            return self
        is_header = self.convert(key, lambda word: word == key, pa.bool_())
        is_filled = np.logical_or.reduce([present(self.text(name)) for name in self.columns])
        return self.where(is_filled & ~flags(is_header))

    def column(self, name: str) -> pa.Array:
        if name not in self.columns:
            return pa.nulls(len(self), pa.string())
        values = self.columns[name]
        return values if self.rows is None else values.take(self.rows)

    def text(self, name: str) -> pa.Array:
        values = pc.utf8_trim_whitespace(self._strings(name))
        is_blank = flags(pc.is_in(values, _NULL_ARRAY))
        return pc.if_else(is_blank, None, values) if is_blank.any() else values

    def names(self, name: str) -> pa.Array:
        """Text on one line, with single ordinary spaces."""
        return pc.replace_substring_regex(self.text(name), r"[\p{Z}\p{Cc}]+", " ")

    def convert(self, name: str, parse: Callable[[str], Any], to: pa.DataType) -> pa.Array:
        """Call `parse` once for each distinct value, trimmed and in lower case.

        It refuses a value by raising a ValueError whose text completes "<column> '<value>' ...".
        """
        encoded = self._strings(name).dictionary_encode()
        parsed = []
        for code, value in enumerate(encoded.dictionary.to_pylist()):
            word = value.strip().lower()
            try:
                parsed.append(None if word in _NULL_WORDS else parse(word))
            except ValueError as error:
                row = pc.index(encoded.indices, code).as_py()
                raise self.error(row, f"{name} {value[:60]!r} {error}") from None
        return pa.array(parsed, to).take(encoded.indices)

    def words(self, name: str, meanings: Mapping[str, str | None]) -> pa.Array:
        """A column with a closed vocabulary."""

        def look_up(word: str) -> str | None:
            if word not in meanings:
                raise ValueError(f"is not one of {', '.join(meanings)}")
            return meanings[word]

        return self.convert(name, look_up, pa.string())

    def decimals(self, name: str, low: float, high: float) -> pa.Array:
        """Measurements, all under 1,000, so that a comma can only be a decimal comma."""
        if name not in self.columns:
            return pa.nulls(len(self), pa.float64())
        if (values := _cast(self.column(name), pa.float64())) is None:
            values = self.convert(name, _decimal, pa.float64())
        numbers = values.to_numpy(zero_copy_only=False)
        self._check_range(name, numbers, low, high)
        # Savant gives three places; any beyond the fourth are noise from a re-save.
        return pa.array(numbers.round(4), mask=np.isnan(numbers))

    def integers(self, name: str, low: int, high: int) -> pa.Array:
        if (values := _cast(self.column(name), pa.int32())) is None:
            values = self.convert(name, _whole if high < 1000 else _grouped, pa.int32())
        self._check_range(name, values.to_numpy(zero_copy_only=False), low, high)
        return values

    def required(self, name: str, values: pa.Array) -> pa.Array:
        if values.null_count:
            raise self.error(int(present(values).argmin()), f"{name} is empty")
        return values

    def _strings(self, name: str) -> pa.Array:
        if (values := _cast(self.column(name), pa.string())) is None:
            raise self.error(0, f"{name} has the type {self.column(name).type}")
        return values

    def _check_range(self, name: str, numbers: NDArray[Any], low: float, high: float) -> None:
        outside = (numbers < low) | (numbers > high)
        if outside.any():
            row = int(outside.argmax())
            value = str(self.column(name)[row])
            raise self.error(row, f"{name} {value!r} is not between {low} and {high}")


def present(values: pa.Array) -> NDArray[np.bool_]:
    return np.asarray(values.is_valid().to_numpy(zero_copy_only=False))


def flags(values: pa.Array) -> NDArray[np.bool_]:
    """Booleans for NumPy, with null as false."""
    known = values.fill_null(False) if values.null_count else values
    return np.asarray(known.to_numpy(zero_copy_only=False))


def _cast(values: pa.Array, to: pa.DataType) -> pa.Array | None:
    """The quick way, for values as Savant spells them; None if any is spelt otherwise."""
    try:
        return values if values.type == to else values.cast(to)
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
        return None


def _decimal(word: str) -> float:
    number = word.replace(",", ".").replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(number):
        raise ValueError("is not a number")
    return float(number)


def _whole(word: str) -> int:
    number = _decimal(word)
    if not number.is_integer() or abs(number) > LARGEST_ID:
        raise ValueError("is not a whole number of at most 9 digits")
    return int(number)


def _grouped(word: str) -> int:
    """Ids and years have four digits or more, so 664.040 can only have a thousands separator."""
    grouped = _GROUPED.fullmatch(word)
    return _whole(re.sub(r"\D", "", grouped[1]) if grouped else word)
