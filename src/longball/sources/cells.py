"""Turns a batch's columns into checked, typed values, however a program has re-spelt them."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from longball.sources.documents import Part, SourceError, note

NULLS = ["", "null", "NULL", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "None", "<NA>"]
_NULL_ARRAY = pa.array(NULLS)
_NULL_WORDS = {word.lower() for word in NULLS}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII)
_GROUPED = re.compile(r"(\d{1,3}(?:[.,'\s]\d{3})+)(?:[.,]00?)?")

LARGEST_ID = 2**31 - 1


class OddValues:
    """The unreadable values of one document, by column: how many, and the first."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.first: dict[str, SourceError] = {}

    def note(self, document: str, column: str, severity: str = "info") -> Part:
        detail = f"{self.first[column].fault}; such values are read as NULL"
        return note(document, "odd_value", self.counts[column], detail, severity)


@dataclass(frozen=True)
class Cells:
    """Some rows of a batch. A column that the document lacks reads as all null.

    So does a value that cannot be read, and it is counted in `odd`.
    """

    columns: Mapping[str, pa.Array]
    locate: Callable[[int, str], SourceError]  # Places a cause at a row of `columns`
    odd: OddValues | None = None  # None refuses the document instead
    rows: pa.Array | None = None  # Which rows these are; None for all
    allows_empty: bool = True

    @property
    def needed(self) -> "Cells":
        """The same rows, where an empty value is odd too."""
        return replace(self, allows_empty=False)

    @property
    def strict(self) -> "Cells":
        """The same rows, where an odd or empty value refuses the document."""
        return replace(self.needed, odd=None)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())) if self.rows is None else self.rows)

    def __contains__(self, name: str) -> bool:
        return name in self.columns

    def error(self, row: int, cause: str) -> SourceError:
        return self.locate(row if self.rows is None else self.rows[row].as_py(), cause)

    def take(self, rows: NDArray[np.intp]) -> "Cells":
        chosen = pa.array(rows) if self.rows is None else self.rows.take(rows)
        return replace(self, rows=chosen)

    def where(self, mask: NDArray[np.bool_]) -> "Cells":
        return self if mask.all() else self.take(np.flatnonzero(mask))

    def without_empty_rows(self) -> "Cells":
        is_filled = np.zeros(len(self), bool)
        for name in self.columns:
            is_filled |= present(self.text(name))
            if is_filled.all():
                break
        return self.where(is_filled)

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
        """Text on one line, with single ordinary spaces, and each accent joined to its letter."""
        composed = pc.utf8_normalize(self.text(name), "NFC")
        values = pc.replace_substring_regex(composed, r"[\p{Z}\p{Cc}]+", " ")
        self._count_empty(name, values)
        return values

    def convert(
        self, name: str, parse: Callable[[str], Any], to: pa.DataType, otherwise: Any = None
    ) -> pa.Array:
        """Call `parse` once for each distinct value, trimmed and in lower case.

        It refuses a value by raising a ValueError whose text completes "<column> '<value>' ...".
        """
        encoded = self._strings(name).dictionary_encode()
        parsed, reasons = [], {}
        for code, value in enumerate(encoded.dictionary.to_pylist()):
            word = value.strip().lower()
            try:
                parsed.append(None if word in _NULL_WORDS else parse(word))
            except ValueError as error:
                parsed.append(otherwise)
                reasons[code] = str(error)
        values = pa.array(parsed, to).take(encoded.indices)
        if reasons:
            is_odd = flags(pc.is_in(encoded.indices, pa.array(reasons, pa.int32())))
            self._count_odd(name, is_odd, next(iter(reasons.values())))
        self._count_empty(name, values)
        return values

    def words(
        self, name: str, meanings: Mapping[str, str | None], otherwise: str | None = None
    ) -> pa.Array:
        """A column with a closed vocabulary."""

        def look_up(word: str) -> str | None:
            if snake_case(word) not in meanings:
                raise ValueError("is not a word that longball knows")
            return meanings[snake_case(word)]

        return self.convert(name, look_up, pa.string(), otherwise)

    def decimals(self, name: str, low: float, high: float) -> pa.Array:
        """Measurements, all under 1,000, so that a comma can only be a decimal comma."""
        numbers = self._numbers(name, _decimal, pa.float64(), low, high)
        # Savant gives three places; any beyond the fourth are noise from a re-save.
        return pa.array(numbers.round(4), mask=np.isnan(numbers))

    def integers(self, name: str, low: int, high: int) -> pa.Array:
        numbers = self._numbers(name, _whole if high < 1000 else _grouped, pa.int32(), low, high)
        return pa.array(numbers, mask=np.isnan(numbers)).cast(pa.int32())

    def dates(self, name: str) -> pa.Array:
        """Dates written year first, as Lahman writes them."""
        return self.convert(name, _date, pa.date32())

    def dates_from(self, year_column: str, month_column: str, day_column: str) -> pa.Array:
        """Null unless year, month and day are all known and make a date."""
        year, month, day = (
            self.integers(name, 1, high).fill_null(0).to_numpy()
            for name, high in ((year_column, 2199), (month_column, 12), (day_column, 31))
        )
        months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
        days = months.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
        is_whole = (year > 0) & (month > 0) & (day > 0)
        overflows = is_whole & (days.astype(months.dtype) != months)
        self._count_odd(day_column, overflows, "is not a day of that month")
        return pa.array(days, mask=~is_whole | overflows)

    def _numbers(
        self, name: str, parse: Callable[[str], float], to: pa.DataType, low: float, high: float
    ) -> NDArray[np.float64]:
        if (values := _cast(self.column(name), to)) is None:
            values = self.convert(name, parse, to)
        else:
            self._count_empty(name, values)
        numbers = values.to_numpy(zero_copy_only=False)
        outside = (numbers < low) | (numbers > high)
        self._count_odd(name, outside, f"is not between {low} and {high}")
        return np.where(outside, np.nan, numbers)

    def _strings(self, name: str) -> pa.Array:
        if (values := _cast(self.column(name), pa.string())) is None:
            raise self.error(0, f"{name} has the type {self.column(name).type}")
        return values

    def _count_empty(self, name: str, values: pa.Array) -> None:
        if values.null_count and not self.allows_empty:
            self._count_odd(name, ~present(self.text(name)), "is empty")

    def _count_odd(self, name: str, is_odd: NDArray[np.bool_], reason: str) -> None:
        if not is_odd.any():
            return
        if self.odd is None or name not in self.odd.first:
            row = int(is_odd.argmax())
            value = self.text(name)[row].as_py()
            error = self.error(
                row, f"{name} {value[:60]!r} {reason}" if value else f"{name} {reason}"
            )
            if self.odd is None:
                raise error
            self.odd.first[name] = error
        self.odd.counts[name] += int(is_odd.sum())


@lru_cache(maxsize=4096)
def snake_case(text: str) -> str:
    """Undo what programs and people do to names: `Home Run` and `home.run` are home_run."""
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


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


def _date(word: str) -> date:
    try:
        return date.fromisoformat(word[:10])
    except ValueError:
        raise ValueError("is not a date written as YYYY-MM-DD") from None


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
