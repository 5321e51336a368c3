"""Records of one type split into columns, in which each distinct text is parsed only once."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.csv

from longball.sources.retrosheet.lines import Array, Indices, Lines
from longball.sources.retrosheet.tables import LABEL

Value = TypeVar("Value")


class Field(NamedTuple):
    """A column as its distinct texts and, for each record, which of them it has (-1 for none)."""

    texts: Sequence[str]
    codes: Indices

    def select(self, records: Indices) -> "Field":
        return Field(self.texts, self.codes[records])

    def to_arrow(self) -> pa.Array:
        distinct = pa.array(self.texts, pa.string()).dictionary_encode()
        codes = np.append(distinct.indices.to_numpy(), np.int32(0))[self.codes]
        is_null = self.codes < 0
        mask = is_null if is_null.any() else None
        return pa.DictionaryArray.from_arrays(codes, distinct.dictionary, mask=mask, safe=False)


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
        return Field(column.dictionary.to_pylist(), column.indices.to_numpy().astype(np.intp))

    def parse(self, field: Field, parse: Callable[[str], Value]) -> list[Value]:
        """Parse each distinct text, blaming a failure on the first line that holds it."""
        values: list[Value] = []
        try:
            values.extend(map(parse, field.texts))
        except ValueError as error:
            line = self.at[np.argmax(field.codes == len(values))]
            raise self.lines.error(line, str(error)) from None
        return values

    def labels(self, name: str, parse: Callable[[str], str]) -> Field:
        field = self.field(name)
        return Field(self.parse(field, parse), field.codes)

    def numbers(self, name: str, parse: Callable[[str], int]) -> Array:
        field = self.field(name)
        return np.array(self.parse(field, parse), np.int32)[field.codes]

    def _tidied(self, width: int) -> bytes:
        """The slow way: mend stray quotes, commas and bytes, or find the line past mending."""
        text = io.StringIO()
        writer = csv.writer(text)
        for line in self.at.tolist():
            record = self.lines[line]
            fields = next(csv.reader([record.replace("\r", "").rstrip(", ")]))
            if len(fields) != width:
                fields = record.replace('"', "").replace("\r", "").rstrip(", ").split(",")
            if len(fields) != width:
                cause = f"the record {record[:80]!r} has {len(fields)} fields, not {width}"
                raise self.lines.error(line, cause)
            writer.writerow(fields)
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
