"""Savant's sprint speed leaderboards."""

import re
from collections.abc import Collection, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from longball.sources import tabular
from longball.sources.cells import LARGEST_ID, Cells, OddValues, present
from longball.sources.documents import Part, Readable, SourceError, gather, note, warning

TABLE = "sprint_speeds"
SCHEMA = pa.schema(
    {
        "season": pa.int32(),
        "mlbam_id": pa.int32(),
        "player_name": pa.string(),
        "age": pa.int32(),
        "competitive_runs": pa.int32(),
        "sprint_speed": pa.float64(),
    }
)
SCHEMAS = {TABLE: SCHEMA}

REQUIRED = ("player_id", "sprint_speed")
SEASON_COLUMNS = ("year", "season")
NAME_COLUMNS = ("last_name_first_name", "last_name", "first_name")
OPTIONAL = (*SEASON_COLUMNS, *NAME_COLUMNS, "age", "competitive_runs")
COLUMNS = {*REQUIRED, *OPTIONAL}
FIRST_SEASON, LAST_SEASON = 2015, 2199


def recognises(columns: Collection[str]) -> bool:
    found = COLUMNS.intersection(columns)
    return len(found) >= 2 and not found.isdisjoint({"sprint_speed", "competitive_runs"})


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `sprint_speeds` and `file_notes` of one leaderboard."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    rows = untimed = 0
    odd = OddValues()
    for cells in tabular.batches(document, REQUIRED, OPTIONAL, odd):
        ids = cells.needed.integers("player_id", 1, LARGEST_ID)
        speeds = cells.decimals("sprint_speed", 10, 40)
        columns = [
            _seasons(document.name, cells),
            ids,
            _names(cells),
            cells.integers("age", 10, 99),
            cells.integers("competitive_runs", 0, 999),
            speeds,
        ]
        yield TABLE, pa.table(columns, schema=SCHEMA).filter(present(speeds) & present(ids))
        rows += len(cells)
        untimed += speeds.null_count
    yield from (odd.note(document.name, column) for column in odd.counts)
    if not rows:
        yield warning(document.name, "empty_file", 0, "has a header but no rows")
    if untimed:
        yield note(document.name, "no_sprint_speed", untimed, "rows with no speed are left out")


def _seasons(name: str, cells: Cells) -> pa.Array:
    """From a column if there is one, else from the file's name, else its nearest folder's."""
    for column in SEASON_COLUMNS:
        if column in cells:
            return cells.strict.integers(column, FIRST_SEASON, LAST_SEASON)
    advice = "put one season in its name, as in sprint_speed_2024.csv"
    for part in reversed(name.split("/")):
        numbers = {int(digits) for digits in re.findall(r"(?<!\d)\d{4}(?!\d)", part)}
        years = [number for number in numbers if FIRST_SEASON <= number <= LAST_SEASON]
        if len(years) > 1:
            raise SourceError(name, f"is a sprint speed leaderboard named for two years; {advice}")
        if years:
            return pa.repeat(pa.scalar(years[0], pa.int32()), len(cells))
    raise SourceError(name, f"is a sprint speed leaderboard, which has no year column; {advice}")


def _names(cells: Cells) -> pa.Array:
    if "last_name_first_name" in cells:
        listed = cells.names("last_name_first_name")
        return pc.replace_substring_regex(listed, r"^(.*),\s*(.*)$", r"\2 \1")
    return pc.binary_join_element_wise(cells.names("first_name"), cells.names("last_name"), " ")
