"""A season's schedule, as MLB's Stats API gives it."""

import json
import re
from collections.abc import Iterator
from datetime import date
from typing import Any

import pyarrow as pa

from longball.sources import limits
from longball.sources.documents import Part, Readable, SourceError, gather, note, warning

TABLE = "mlb_schedule"
SCHEMA = pa.schema(
    {
        **dict.fromkeys(["game_pk", "season"], pa.int32()),
        "game_date": pa.date32(),
        **dict.fromkeys(["game_number", "home_team_id", "away_team_id"], pa.int32()),
        "status": pa.string(),
    }
)
SCHEMAS = {TABLE: SCHEMA}


def recognises(head: bytes) -> bool:
    return bool(re.search(rb'"(totalGames|gamePk)"\s*:|"dates"\s*:\s*\[\s*[]{]', head))


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `mlb_schedule` and `file_notes` of one reply."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    with document.open() as stream:
        content = limits.read_whole(document.name, stream)
    try:
        listed = [(day, game) for day in json.loads(content)["dates"] for game in day["games"]]
        regular = [(day, game) for day, game in listed if game.get("gameType", "R") == "R"]
        games = pa.Table.from_pylist(_once_each(regular), SCHEMA)
    except json.JSONDecodeError as error:
        cause = f"is truncated or is not JSON ({error.msg})"
        raise SourceError(document.name, cause, error.lineno) from error
    except KeyError as error:
        raise SourceError(document.name, f"is a schedule that lacks the field {error}") from error
    except (TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise SourceError(document.name, f"is not MLB's schedule ({error})") from error
    yield TABLE, games
    if not listed:
        yield warning(document.name, "empty_file", 0, "is a schedule with no games")
    if others := len(listed) - len(regular):
        detail = "games outside the regular season are left out"
        yield note(document.name, "not_regular_season", others, detail)


def _game_number(game: Any) -> int:
    """As Retrosheet numbers them: 0 for a single game, 1 and 2 in a double-header."""
    number = int(game.get("gameNumber", 1))
    return 0 if number == 1 and game.get("doubleHeader", "N") == "N" else number


def _once_each(listed: list[tuple[Any, Any]]) -> list[dict[str, Any]]:
    """A game is listed again on the day it is made up or resumed.

    It takes the latest status, and the date on which it began.
    """
    games: dict[int, dict[str, Any]] = {}
    for day, game in sorted(listed, key=lambda listing: listing[0]["date"]):
        game_date = date.fromisoformat(game.get("officialDate") or day["date"])
        row: dict[str, Any] = {
            "game_pk": int(game["gamePk"]),
            "season": game_date.year,
            "game_date": game_date,
            "game_number": _game_number(game),
            "home_team_id": int(game["teams"]["home"]["team"]["id"]),
            "away_team_id": int(game["teams"]["away"]["team"]["id"]),
            "status": str(game["status"]["detailedState"]),
        }
        earlier = games.get(row["game_pk"])
        if earlier is None or earlier["status"].startswith("Postponed"):
            games[row["game_pk"]] = row
        elif not row["status"].startswith("Postponed"):
            earlier["status"] = row["status"]
    return list(games.values())
