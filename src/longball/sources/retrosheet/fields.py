"""Records of one type split into columns, in which each distinct text is parsed only once."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.csv

from longball.sources.retrosheet.lines import Array, Indices, Lines

# Text that repeats down a long table is stored once.
LABEL = pa.dictionary(pa.int32(), pa.string())
UNKNOWN = -1


class UnreadableError(Exception):
    """Records that cannot be read: the cause for each of their lines."""

    def __init__(self, causes: dict[int, str]) -> None:
        self.causes = causes


class Field(NamedTuple):
    """A column as its distinct texts and, for each record, which of them it has (-1 for none)."""

    texts: Sequence[str]
    codes: Array

    def to_arrow(self) -> pa.Array:
        distinct = pa.array(self.texts, pa.string()).dictionary_encode()
        codes, is_null = self.codes.astype(np.int32, copy=False), self.codes < 0
        if len(distinct.dictionary) < len(self.texts):
            codes = distinct.indices.to_numpy()[codes]
        if is_null.any():
            codes = pa.array(np.maximum(codes, 0), mask=is_null)
        return pa.DictionaryArray.from_arrays(codes, distinct.dictionary, safe=False)


class Records:
    """Some lines with the same fields, which side by side are a CSV file.

    The fields after the record's type are named by `layout`; None skips one.
    """

    def __init__(self, lines: Lines, at: Indices, layout: Sequence[str | None]) -> None:
        self.lines, self.at = lines, at
        names = [name or f"_{number}" for number, name in enumerate([None, *layout])]
        try:
            table = _read_csv(lines.take(at).buffers()[2], names)
        except pa.ArrowInvalid:
            table = None
        if table is None or len(table) != len(at):
            table = _read_csv(self._tidied(len(names)), names)
        self.columns = {name: table[name].combine_chunks() for name in table.column_names}

    def field(self, name: str) -> Field:
        column = self.columns[name]
        return Field(column.dictionary.to_pylist(), column.indices.to_numpy())

    def numbers(self, name: str, parse: Callable[[str], int]) -> Array:
        values, causes = self._parse(name, parse)
        if causes:
            raise UnreadableError(causes)
        return values

    def optional_numbers(self, name: str, parse: Callable[[str], int]) -> Array:
        """A value that cannot be read is `UNKNOWN`, and its line is marked as odd."""
        values, causes = self._parse(name, parse)
        self.lines.odd.update(causes)
        return values

    def _parse(self, name: str, parse: Callable[[str], int]) -> tuple[Array, dict[int, str]]:
        field = self.field(name)
        values, failures = [], {}
        for code, text in enumerate(field.texts):
            try:
                values.append(parse(text))
            except ValueError as error:
                values.append(UNKNOWN)
                failures[code] = str(error)
        failed = np.flatnonzero(np.isin(field.codes, list(failures))).tolist() if failures else []
        causes = {int(self.at[record]): failures[field.codes[record]] for record in failed}
        return np.array(values, np.int32).take(field.codes), causes

    def _tidied(self, width: int) -> bytes:
        """The slow way: mend stray quotes, commas and bytes, or find the lines past mending."""
        text = io.StringIO()
        writer = csv.writer(text)
        causes = {}
        for line in self.at.tolist():
            record = self.lines[line]
            fields = next(csv.reader([record.replace("\r", "").rstrip(", ")]))
            if len(fields) != width:
                fields = record.replace('"', "").replace("\r", "").rstrip(", ").split(",")
            if len(fields) != width:
                causes[line] = f"the record {record[:80]!r} has {len(fields)} fields, not {width}"
            writer.writerow(fields)
        if causes:
            raise UnreadableError(causes)
        return text.getvalue().encode()


def _read_csv(text: bytes | pa.Buffer, names: list[str]) -> pa.Table:
    types = {name: LABEL for name in names if not name.startswith("_")}
    if not len(text):
        return pa.schema(types).empty_table()
    return pyarrow.csv.read_csv(
        pa.BufferReader(text),
        pyarrow.csv.ReadOptions(column_names=names, use_threads=False),
        convert_options=pyarrow.csv.ConvertOptions(include_columns=list(types), column_types=types),
    )
