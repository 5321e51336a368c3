"""A schedule of any span of days, as MLB's Stats API gives it.

A game is listed again on the day that it is made up or resumed. Every listing is kept here, and
stg_mlb__schedule merges them.
"""

import json
import re
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime
from typing import Any, TypeVar

import pyarrow as pa

from longball.sources import limits
from longball.sources.documents import Part, Readable, SourceError, gather, note, warning

TABLE = "mlb_schedule"
SIDES = ("home", "away")
SLOTS = 9
# After the regular season: wild card, division series, league championship and World Series.
GAME_TYPES = {"R": "regular", **dict.fromkeys("FDLW", "postseason")}
# A postponed game is "Final" too in the abstract state, so the detailed one decides.
FINAL_STATUSES = ("Final", "Game Over", "Completed")
_SIDE_COLUMNS = {
    **dict.fromkeys(["team_id", "score", "pitcher_id"], pa.int32()),
    "pitcher_name": pa.string(),
    "lineup_ids": pa.list_(pa.int32()),
    "lineup_names": pa.list_(pa.string()),
}
SCHEMA = pa.schema(
    {
        **dict.fromkeys(["game_pk", "season", "game_number"], pa.int32()),
        **dict.fromkeys(["listed_date", "game_date"], pa.date32()),
        **dict.fromkeys(["game_type", "status", "venue_name"], pa.string()),
        **dict.fromkeys(["venue_id", "scheduled_innings"], pa.int32()),
        "is_final": pa.bool_(),
        "starts_at": pa.timestamp("us"),
        **{f"{side}_{name}": kind for side in SIDES for name, kind in _SIDE_COLUMNS.items()},
    }
)
SCHEMAS = {TABLE: SCHEMA}

Value = TypeVar("Value")


def recognises(head: bytes) -> bool:
    return bool(re.search(rb'"(totalGames|gamePk)"\s*:|"dates"\s*:\s*\[\s*[]{]', head))


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `mlb_schedule` and `file_notes` of one reply."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    with document.open() as stream:
        content = limits.read_whole(document.name, stream)
    fields = _OptionalFields()
    try:
        listed = [(day, game) for day in json.loads(content)["dates"] for game in day["games"]]
        rows = [
            _listing(day, game, fields)
            for day, game in listed
            if game.get("gameType", "R") in GAME_TYPES
        ]
        games = pa.Table.from_pylist(rows, SCHEMA)
    except json.JSONDecodeError as error:
        cause = f"is truncated or is not JSON ({error.msg})"
        raise SourceError(document.name, cause, error.lineno) from error
    except KeyError as error:
        raise SourceError(document.name, f"is a schedule that lacks the field {error}") from error
    except (TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise SourceError(document.name, f"is not MLB's schedule ({error})") from error
    yield TABLE, games
    if others := len(listed) - len(rows):
        detail = "spring training, exhibition and All-Star games are left out"
        yield note(document.name, "not_regular_season", others, detail)
    if fields.odd:
        detail = f"has values that cannot be read and count as unknown, such as {fields.odd[0]}"
        yield warning(document.name, "odd_value", len(fields.odd), detail)


class _OptionalFields:
    """Reads the fields that a game can do without, and remembers those that made no sense."""

    def __init__(self) -> None:
        self.odd: list[str] = []

    def get(self, game: Any, path: str, convert: Callable[[Any], Value]) -> Value | None:
        value = game
        try:
            for key in path.split("."):
                if (value := value.get(key)) is None:
                    return None
            return convert(value)
        except (TypeError, ValueError, AttributeError, KeyError, OverflowError):
            self.odd.append(f"{path} of game {game['gamePk']}")
            return None


def _listing(day: Any, game: Any, fields: _OptionalFields) -> dict[str, Any]:
    game_pk = int(game["gamePk"])
    game_date = date.fromisoformat(game.get("officialDate") or day["date"])
    status = str(game["status"]["detailedState"])
    # Until a start is set, as for the second game of a double-header, the time is a filler.
    has_start = not game["status"].get("startTimeTBD")
    row = {
        "game_pk": game_pk,
        "season": game_date.year,
        "game_number": _game_number(game),
        "listed_date": date.fromisoformat(day["date"]),
        "game_date": game_date,
        "game_type": GAME_TYPES[game.get("gameType", "R")],
        "status": status,
        "is_final": status.startswith(FINAL_STATUSES),
        "venue_id": fields.get(game, "venue.id", _whole_number),
        "venue_name": fields.get(game, "venue.name", str),
        "scheduled_innings": fields.get(game, "scheduledInnings", _whole_number),
        "starts_at": fields.get(game, "gameDate", _utc) if has_start else None,
    }
    for side in SIDES:
        team = f"teams.{side}"
        ids, names = fields.get(game, f"lineups.{side}Players", _lineup) or (None, None)
        row |= {
            f"{side}_team_id": int(game["teams"][side]["team"]["id"]),
            f"{side}_score": fields.get(game, f"{team}.score", _whole_number),
            f"{side}_pitcher_id": fields.get(game, f"{team}.probablePitcher.id", _whole_number),
            f"{side}_pitcher_name": fields.get(game, f"{team}.probablePitcher.fullName", str),
            f"{side}_lineup_ids": ids,
            f"{side}_lineup_names": names,
        }
    return row


def _game_number(game: Any) -> int:
    """As Retrosheet numbers them: 0 for a single game, 1 and 2 in a double-header."""
    number = int(game.get("gameNumber", 1))
    return 0 if number == 1 and game.get("doubleHeader", "N") == "N" else number


def _whole_number(value: Any) -> int:
    if not 0 <= (number := int(value)) < 2**31:
        raise ValueError(value)
    return number


def _utc(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _lineup(players: Any) -> tuple[list[int], list[str | None]] | None:
    """Ids and names in batting order. A tenth player is the pitcher, who does not bat."""
    batters = players[:SLOTS]
    ids = [_whole_number(player["id"]) for player in batters]
    if len(set(ids)) < len(ids):
        raise ValueError(ids)
    names = [name if isinstance(name := each.get("fullName"), str) else None for each in batters]
    return (ids, names) if ids else None
