"""The tables that Retrosheet's files become."""

import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from longball.sources.retrosheet.fields import LABEL, Field
from longball.sources.retrosheet.lines import Array

# Where each count lies in a game log's record, for the visitors. The home team's lie further on.
LOG_COUNTS = {
    "ab": 21,
    "h": 22,
    "hr": 25,
    "sh": 27,
    "sf": 28,
    "hbp": 29,
    "bb": 30,
    "ibb": 31,
    "so": 32,
    "interference": 36,
}

_SEASON_GAME = {
    "season": pa.int32(),
    "game_date": pa.date32(),
    "game_number": pa.int32(),
    "home_team": pa.string(),
    "away_team": pa.string(),
    "park": pa.string(),
}

# One copy of a game; a file on disk may hold several.
_COPY = {"game_id": LABEL, "season": pa.int16(), "document_id": pa.int64()}

PLAYS = pa.schema(
    {
        **_COPY,
        "play_number": pa.int32(),
        "pa_number": pa.int32(),
        "is_last_play": pa.bool_(),
        "batter_retro_id": LABEL,
        "charged_retro_id": LABEL,
        "pitcher_retro_id": LABEL,
        "charged_pitcher_retro_id": LABEL,
        "batter_hand": LABEL,
        "pitcher_hand": LABEL,
        "lineup_slot": pa.int8(),
        "inning": pa.int8(),
        "is_bottom": pa.bool_(),
        "is_home": pa.bool_(),
        "away_score": pa.int32(),
        "home_score": pa.int32(),
        "event": LABEL,
        "event_code": pa.int8(),
        "is_plate_appearance": pa.bool_(),
        "is_at_bat": pa.bool_(),
        "outs_before": pa.int32(),
        "bases_before": pa.int8(),
        "outs_on_play": pa.int8(),
        "bases_after": pa.int8(),
        "runs_on_play": pa.int8(),
        "rbi": pa.int8(),
        "stealing": pa.int8(),
        "caught_stealing": pa.int8(),
        "batter_destination": pa.int8(),
        **{f"runner_{base}_retro_id": LABEL for base in "123"},
        **{f"runner_{base}_destination": pa.int8() for base in "123"},
        **{f"runner_{base}_pitcher_retro_id": LABEL for base in "123"},
    }
)
LINEUPS = pa.schema(
    {
        **_COPY,
        "is_home": pa.bool_(),
        "lineup_slot": pa.int8(),
        "position": pa.int8(),
        "retro_id": LABEL,
    }
)
EARNED_RUNS = pa.schema({**_COPY, "retro_id": LABEL, "earned_runs": pa.int8()})
GAMES = pa.schema(
    {
        "game_id": pa.string(),
        **_SEASON_GAME,
        "game_type": pa.string(),
        "scheduled_innings": pa.int32(),
        "winning_pitcher_retro_id": pa.string(),
        "losing_pitcher_retro_id": pa.string(),
        "saving_pitcher_retro_id": pa.string(),
        "home_starter_retro_id": pa.string(),
        "away_starter_retro_id": pa.string(),
        "home_bats_first": pa.bool_(),
        "home_score": pa.int32(),
        "away_score": pa.int32(),
        "outs": pa.int32(),
        "ending": pa.string(),
        "is_deduced": pa.bool_(),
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
        "throws": pa.string(),
        "position": pa.string(),
        "is_from_roster": pa.bool_(),
    }
)
TEAMS = pa.schema(
    {
        "team": pa.string(),
        "season": pa.int32(),
        "league": pa.string(),
        "city": pa.string(),
        "nickname": pa.string(),
    }
)
GAME_LOGS = pa.schema(
    {
        "game_id": pa.string(),
        **_SEASON_GAME,
        "game_type": pa.string(),
        "home_league": pa.string(),
        "away_league": pa.string(),
        "completion": pa.string(),
        "forfeit": pa.string(),
        "home_starter_retro_id": pa.string(),
        "away_starter_retro_id": pa.string(),
        "outs": pa.int32(),
        **{
            f"{side}_{count}": pa.int32()
            for count in ("score", *LOG_COUNTS)
            for side in ("home", "away")
        },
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
    "retrosheet_lineups": LINEUPS,
    "retrosheet_earned_runs": EARNED_RUNS,
    "retrosheet_teams": TEAMS,
    "retrosheet_rosters": ROSTERS,
    "retrosheet_game_logs": GAME_LOGS,
    "retrosheet_schedules": SCHEDULES,
}


@lru_cache(maxsize=256)
def document_id(name: str) -> int:
    """Tells apart the copies of a game or a schedule within one archive."""
    return zlib.crc32(name.encode(errors="replace"))


def from_rows(rows: Iterable[tuple[Any, ...]], schema: pa.Schema) -> pa.Table:
    columns = list(zip(*rows, strict=True)) or [() for _ in schema]
    return pa.table(columns, schema=schema)


def from_columns(columns: Mapping[str, Array | Field], schema: pa.Schema) -> pa.Table:
    """A masked value becomes NULL."""

    def array(column: Array | Field, kind: pa.DataType) -> pa.Array:
        if isinstance(column, Field):
            return column.to_arrow()
        values = np.ma.getdata(column).astype(kind.to_pandas_dtype(), copy=False)
        return pa.array(values, mask=np.ma.getmask(column) if np.ma.is_masked(column) else None)

    return pa.table([array(columns[field.name], field.type) for field in schema], schema=schema)
