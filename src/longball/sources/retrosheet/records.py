"""The records within a game, split into fields: plays, line-ups and placed runners."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.csv

from longball.sources.retrosheet.bases import base_bit
from longball.sources.retrosheet.lines import Array, Indices, Lines
from longball.sources.retrosheet.notation import Play, decode

Value = TypeVar("Value")

PLAY_FIELDS = ("type", "inning", "side", "batter", "count", "pitches", "play")
_LINEUP = re.compile(r'\w+,"?([\w-]+)"?,(.*),"?([01])"?, *"?\d+"?, *"?(\d+)"?[, ]*')
_PLACED_RUNNER = re.compile(r"radj,[^,]*, *([123])[, ]*")


class Field(NamedTuple):
    """A column as its distinct texts and, for each record, which of them it has."""

    texts: list[str]
    codes: Indices

    def select(self, records: Indices) -> "Field":
        return Field(self.texts, self.codes[records])


class LineupEntry(NamedTuple):
    retro_id: str
    name: str
    side: int  # 0 for the visitors, 1 for the home team.
    position: int


def parse_each(
    lines: Lines, at: Indices, field: Field, parse: Callable[[str], Value]
) -> list[Value]:
    """Parse each distinct text once, blaming a failure on the first line that holds it."""
    values = []
    try:
        for text in field.texts:
            values.append(parse(text))
    except ValueError as error:
        raise lines.error(at[np.argmax(field.codes == len(values))], str(error)) from None
    return values


def numbers(lines: Lines, at: Indices, field: Field, parse: Callable[[str], int]) -> Array:
    return np.array(parse_each(lines, at, field, parse), np.int32)[field.codes]


def split_plays(lines: Lines, at: Indices) -> dict[str, Field]:
    """Split play records, which side by side are a CSV file."""
    wanted = [name for name in PLAY_FIELDS if name not in ("type", "pitches")]
    try:
        table = _read_csv(lines.take(at).buffers()[2], wanted)
    except pa.ArrowInvalid:
        table = None
    if table is None or len(table) != len(at):
        table = _read_csv(b"".join(_tidy_play(lines, line) for line in at), wanted)
    columns = (column.combine_chunks() for column in table.columns)
    return {
        name: Field(column.dictionary.to_pylist(), column.indices.to_numpy().astype(np.intp))
        for name, column in zip(wanted, columns, strict=True)
    }


def _read_csv(text: bytes | pa.Buffer, wanted: list[str]) -> pa.Table:
    types = dict.fromkeys(wanted, pa.dictionary(pa.int32(), pa.string()))
    return pyarrow.csv.read_csv(
        pa.BufferReader(text),
        # One block gives one dictionary a column.
        pyarrow.csv.ReadOptions(
            column_names=PLAY_FIELDS, use_threads=False, block_size=min(len(text) + 1, 1 << 28)
        ),
        pyarrow.csv.ParseOptions(quote_char=False),
        pyarrow.csv.ConvertOptions(include_columns=wanted, column_types=types),
    )


def _tidy_play(lines: Lines, line: int) -> bytes:
    """Rewrite a play record without its trailing commas, or say what is wrong with it."""
    fields = lines[line].replace("\r", "").rstrip(", ").split(",")
    if len(fields) != len(PLAY_FIELDS):
        cause = f"a play record has {len(PLAY_FIELDS)} fields, but {lines[line][:80]!r} has "
        raise lines.error(line, f"{cause}{len(fields)}")
    return ",".join(fields).encode() + b"\n"


def bare(text: str) -> str:
    return text.strip(' "')


def inning(text: str) -> int:
    if not re.fullmatch(r"0?[1-9]\d?", bare(text)):
        raise ValueError(f"{text!r} is not an inning")
    return int(bare(text))


def side(text: str) -> int:
    if bare(text) not in ("0", "1"):
        raise ValueError(f"the batting team must be 0 or 1, not {text!r}")
    return int(bare(text))


def player(text: str) -> str:
    if not re.fullmatch(r"[\w-]+", bare(text)):
        raise ValueError(f"{text!r} is not a player id")
    return bare(text)


def play(text: str) -> Play:
    try:
        return decode(text)
    except ValueError as error:
        raise ValueError(f"cannot read the play {text[:80]!r}: {error}") from None


def lineup_entry(record: str) -> LineupEntry:
    parts = _LINEUP.fullmatch(record)
    if not parts:
        raise ValueError(f"{record[:80]!r} is not: id, name, team, batting order, position")
    return LineupEntry(parts[1], bare(parts[2]), int(parts[3]), int(parts[4]))


def placed_runner(record: str) -> int:
    parts = _PLACED_RUNNER.fullmatch(record)
    if not parts:
        raise ValueError(f"{record[:80]!r} does not put a runner on base 1, 2 or 3")
    return base_bit(int(parts[1]))
