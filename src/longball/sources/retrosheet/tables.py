"""The tables that Retrosheet's files become."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import pyarrow as pa

# Text that repeats down a long table is stored once.
LABEL = pa.dictionary(pa.int32(), pa.string())

_SEASON_GAME = {
    "season": pa.int32(),
    "game_date": pa.date32(),
    "game_number": pa.int32(),
    "home_team": pa.string(),
    "away_team": pa.string(),
    "park": pa.string(),
}

PLAYS = pa.schema(
    {
        "game_id": LABEL,
        "play_number": pa.int32(),
        "batter_retro_id": LABEL,
        "charged_retro_id": LABEL,
        "pitcher_retro_id": LABEL,
        "inning": pa.int32(),
        "is_bottom": pa.bool_(),
        "batting_team": LABEL,
        "event": LABEL,
        "event_code": pa.int32(),
        "is_plate_appearance": pa.bool_(),
        "is_at_bat": pa.bool_(),
        "outs_before": pa.int32(),
        "bases_before": pa.int32(),
        "outs_on_play": pa.int32(),
        "bases_after": pa.int32(),
        "runs_on_play": pa.int32(),
        "document_id": pa.int64(),
    }
)
GAMES = pa.schema(
    {
        "game_id": pa.string(),
        **_SEASON_GAME,
        "home_bats_first": pa.bool_(),
        "game_type": pa.string(),
        "scheduled_innings": pa.int32(),
        "is_deduced": pa.bool_(),
        "is_finished": pa.bool_(),
        "document_id": pa.int64(),
    }
)
ROSTERS = pa.schema(
    {
        "retro_id": pa.string(),
        "season": pa.int32(),
        "team": pa.string(),
        "first_name": pa.string(),
        "last_name": pa.string(),
        "bats": pa.string(),
        "is_from_roster": pa.bool_(),
    }
)
GAME_LOGS = pa.schema(
    {
        "game_id": pa.string(),
        **_SEASON_GAME,
        "home_ab": pa.int32(),
        "away_ab": pa.int32(),
        "home_hr": pa.int32(),
        "away_hr": pa.int32(),
        "home_runs_scored": pa.int32(),
        "away_runs_scored": pa.int32(),
    }
)
SCHEDULES = pa.schema(
    {
        **_SEASON_GAME,
        "postponement": pa.string(),
        "makeup_date": pa.date32(),
        "document_id": pa.int64(),
    }
)

SCHEMAS = {
    "retrosheet_plays": PLAYS,
    "retrosheet_games": GAMES,
    "retrosheet_rosters": ROSTERS,
    "retrosheet_game_logs": GAME_LOGS,
    "retrosheet_schedules": SCHEDULES,
}


class Note(NamedTuple):
    """Something in a document that was set aside, or that a user should know of."""

    document: str
    issue: str
    rows: int
    detail: str
    severity: str = "info"


@lru_cache(maxsize=256)
def document_id(name: str) -> int:
    """Tells apart the copies of a game or a schedule within one archive."""
    return zlib.crc32(name.encode(errors="replace"))


def from_rows(rows: Iterable[tuple[Any, ...]], schema: pa.Schema) -> pa.Table:
    columns = list(zip(*rows, strict=True)) or [() for _ in schema]
    return pa.table(columns, schema=schema)
