"""Reduces an export to its turns at bat, and accounts for the other rows."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from tempfile import gettempdir
from uuid import uuid4

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from longball.sources import tabular
from longball.sources.cells import OddValues
from longball.sources.documents import Part, Readable, SourceError, gather, note, warning
from longball.sources.limits import is_too_many
from longball.sources.savant import dates, pitches, vocabulary

TABLE = "savant_plate_appearances"
PITCH_COUNTS = (
    *("pitches", "swings", "whiffs", "zone_pitches", "zone_swings", "zone_whiffs"),
    *("outside_pitches", "chases"),
)
AT_FIRST_PITCH = (
    *("first_pitch_number", "first_batter", "first_pitcher", "first_outs", "first_bases"),
    *("first_on_1b", "first_on_2b", "first_on_3b", "first_bat_score", "first_fld_score"),
)
SCHEMA = pa.schema(
    {
        "document": pa.string(),
        **dict.fromkeys(["game_pk", "at_bat_number", "season"], pa.int32()),
        "game_date": pa.date32(),
        **dict.fromkeys(["batter", "pitcher"], pa.int32()),
        **dict.fromkeys(["game_type", "stand", "p_throws", "home_team", "away_team"], pa.string()),
        **dict.fromkeys(["inning_topbot", "events", "event", "bb_type", "des"], pa.string()),
        "description": pa.string(),
        **dict.fromkeys(pitches.DECIMALS, pa.float64()),
        **dict.fromkeys([*pitches.INTEGERS, "bases", *AT_FIRST_PITCH, *PITCH_COUNTS], pa.int32()),
    }
)
SCHEMAS = {TABLE: SCHEMA}

MEASURED = ("stand", "bb_type", "launch_speed", "launch_angle")
REQUIRED = ("game_pk", *pitches.IDENTITY, "events", *MEASURED)
# Every export has these, and features are NULL without them.
EXPECTED = ("p_throws", "hc_x", "hc_y", "hit_distance_sc")
OPTIONAL = {
    *EXPECTED,
    *(source for source, _, _ in pitches.DECIMALS.values()),
    *pitches.INTEGERS,
    *("description", "zone", "sv_id", "game_year", "des"),
}.difference(REQUIRED)
COLUMNS = {*REQUIRED, *OPTIONAL}
# Savant has cut its replies at each of these lengths, without saying so.
ROW_CAPS = (25_000, 30_000, 40_000)
MEMORY_LIMIT = "800MB"
TURNS = files(__package__).joinpath("turns.sql").read_text()


def recognises(columns: Collection[str]) -> bool:
    """True also of an export that lacks columns, so that it is refused rather than passed over."""
    found = COLUMNS.intersection(columns)
    return len(found) >= 4 and not found.isdisjoint({"at_bat_number", "events", "launch_speed"})


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `savant_plate_appearances` and `file_notes` of one export."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    """As `read`, a piece at a time, so that a file of any size fits in memory."""
    name, odd = document.name, OddValues()
    rows_by_game_type: Counter[str | None] = Counter()
    with _scratch_database().cursor() as database:
        for cells in tabular.batches(document, REQUIRED, OPTIONAL, odd):
            rows = pitches.typed(cells)
            kinds = rows["game_type"].value_counts().to_pylist()
            rows_by_game_type.update({kind["values"]: kind["counts"] for kind in kinds})
            is_left_out = pc.is_in(rows["game_type"], pa.array(vocabulary.GAME_TYPES_LEFT_OUT))
            database.register("batch", rows.filter(pc.invert(is_left_out)))
            database.execute("create temp table if not exists pitches as from batch limit 0")
            database.execute("insert into pitches from batch")
        if not rows_by_game_type:
            yield warning(name, "empty_file", 0, "has a header but no rows")
            return
        if absent := [column for column in EXPECTED if column not in cells]:
            detail = f"lacks {', '.join(absent)}, so what is made from that is NULL"
            yield warning(name, "missing_columns", None, detail)
        yield from _row_notes(name, rows_by_game_type)
        yield from _odd_values(name, database, odd, rows_by_game_type.total())
        yield from _settle_dates(name, database)
        yield from _turns(name, database)


@cache
def _scratch_database() -> duckdb.DuckDBPyConnection:
    """Rows come in any order, so all wait here; DuckDB spills what does not fit in memory.

    Each document gets a cursor of its own, whose temporary tables go when it closes.
    """
    spill = f"{gettempdir()}/longball-{uuid4()}"  # DuckDB makes it only if it is needed.
    return duckdb.connect(config={"temp_directory": spill, "memory_limit": MEMORY_LIMIT})


def _row_notes(name: str, rows_by_game_type: Counter[str | None]) -> Iterator[Part]:
    if (rows := rows_by_game_type.total()) in ROW_CAPS:
        detail = f"has exactly {rows:,} rows, where Savant cuts off a search's oldest games"
        yield warning(name, "row_cap", None, f"{detail}; download fewer days at a time")
    for kind in vocabulary.GAME_TYPES_LEFT_OUT:
        if count := rows_by_game_type[kind]:
            yield note(name, "not_regular_season", count, f"{kind} rows are left out")


def _odd_values(
    name: str, database: duckdb.DuckDBPyConnection, odd: OddValues, rows: int
) -> Iterator[Part]:
    """An odd value costs its field or its game, but many of them mean a damaged file."""
    is_anonymous = " or ".join(f"{column} is null" for column in pitches.IDENTITY)
    database.execute(
        f"create temp table unreadable as select game_pk from pitches where {is_anonymous}"
    )
    [(games, lost)] = database.execute(
        f"""
        select
            count(distinct game_pk),
            count(distinct game_pk) filter ({is_anonymous} or event = 'unknown')
        from pitches
        """
    ).fetchall()
    for column, count in odd.counts.items():
        first = odd.first[column]
        if column == "events" or column in pitches.IDENTITY:
            if is_too_many(lost, games):
                cause = f"{first.cause}; {lost:,} of {games:,} games cannot be read"
                raise SourceError(name, cause, first.line)
            issue = "unknown_event" if column == "events" else "unreadable_game"
            yield warning(name, issue, count, f"{first.fault}, so its game enters no total")
        elif column in MEASURED and is_too_many(count, rows):
            raise SourceError(name, f"{first.cause}; {count:,} rows are like it", first.line)
        else:
            yield odd.note(name, column, "warning")


def _settle_dates(name: str, database: duckdb.DuckDBPyConnection) -> Iterator[Part]:
    """Make the table `days`, of each spelling of a date and the day that it means."""
    spellings = database.execute(
        """
        select game_date, list(distinct game_type), list(distinct left(sv_id, 6))
        from pitches
        anti join unreadable using (game_pk)
        group by game_date
        order by game_date
        """
    ).fetchall()
    days = dates.resolve(name, {word: dates.Clues(*clues) for word, *clues in spellings})
    schema = pa.schema({"spelling": pa.string(), "game_date": pa.date32()})
    database.register("days", pa.table([list(days), list(days.values())], schema=schema))
    if word := next(filter(dates.is_unclear, days), None):
        detail = f"dates such as {word} are read as {days[word]}, the only order that fits"
        yield note(name, "date_order", None, detail)


def _turns(name: str, database: duckdb.DuckDBPyConnection) -> Iterator[Part]:
    repeats = 0
    for batch in database.sql(TURNS).to_arrow_reader(tabular.BATCH_ROWS):
        turns = pa.table(batch).append_column("document", pa.repeat(name, len(batch)))
        repeats += int(pc.sum(turns["repeats"]).as_py())
        yield TABLE, turns.select(SCHEMA.names).cast(SCHEMA)
    if repeats:
        detail = "plate appearances that the file repeats count once"
        yield note(name, "repeated_rows", repeats, detail)
