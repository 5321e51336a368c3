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
_NULL_WORDS = {word.lower() for word in NULLS}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII)
_GROUPED = re.compile(r"\d{1,3}([.,'\s]\d{3})+")

LARGEST_ID = 2**31 - 1


@dataclass(frozen=True)
class Cells:
    """Rows of a document. A column that it lacks reads as all null."""

    table: pa.Table
    error: Callable[[int, str], SourceError]  # Places a cause at a row of `table`

    def __len__(self) -> int:
        return len(self.table)

    def __contains__(self, name: str) -> bool:
        return name in self.table.schema.names

    def where(self, mask: NDArray[np.bool_]) -> "Cells":
        if mask.all():
            return self
        rows = np.flatnonzero(mask)
        return Cells(self.table.take(rows), lambda row, cause: self.error(int(rows[row]), cause))

    def without_filler(self, key: str) -> "Cells":
        """Drop empty rows, and the repeated headers of files that were joined end to end."""
        keys = self.column(key)
        keep = np.ones(len(self), bool)
        if keys.null_count:
            keep = np.logical_or.reduce([present(column) for column in self.table.columns])
        if pa.types.is_string(keys.type):
            keep &= ~flags(pc.equal(pc.ascii_lower(keys), pa.scalar(key, pa.string())))
        return self.where(keep)

    def column(self, name: str) -> pa.Array:
        if name not in self:
            return pa.nulls(len(self), pa.string())
        column = self.table[name]
        values = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
        return values.dictionary_decode() if pa.types.is_dictionary(values.type) else values

    def text(self, name: str) -> pa.Array:
        values = self.column(name)
        if pa.types.is_string(values.type) and not values.null_count < len(values):
            return values
        values = pc.utf8_trim_whitespace(self._strings(name))
        return pc.if_else(pc.is_in(values, pa.array(NULLS)), pa.scalar(None, pa.string()), values)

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

    def words(self, name: str, meanings: Mapping[str, str]) -> pa.Array:
        """A column with a closed vocabulary."""

        def look_up(word: str) -> str:
            if word not in meanings:
                raise ValueError(f"is not one of {', '.join(meanings)}")
            return meanings[word]

        return self.convert(name, look_up, pa.string())

    def decimals(self, name: str, low: float, high: float) -> pa.Array:
        """Measurements, all under 1,000, so that a comma can only be a decimal comma."""
        try:
            values = self.column(name).cast(pa.float64())
        except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
            values = self.convert(name, _decimal, pa.float64())
        numbers = values.to_numpy(zero_copy_only=False)
        self._check_range(name, numbers, low, high)
        return pa.array(numbers, mask=np.isnan(numbers))

    def integers(self, name: str, low: int, high: int) -> pa.Array:
        try:
            values = self.column(name).cast(pa.int32())
        except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
            values = self.convert(name, _whole if high < 1000 else _grouped, pa.int32())
        self._check_range(name, values.to_numpy(zero_copy_only=False), low, high)
        return values

    def required(self, name: str, values: pa.Array) -> pa.Array:
        if values.null_count:
            raise self.error(int(present(values).argmin()), f"{name} is empty")
        return values

    def _strings(self, name: str) -> pa.Array:
        try:
            return self.column(name).cast(pa.string())
        except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
            raise self.error(0, f"{name} has the type {self.column(name).type}") from None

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
    return np.asarray(values.fill_null(False).to_numpy(zero_copy_only=False))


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
    return _whole(re.sub(r"\D", "", word) if _GROUPED.fullmatch(word) else word)
