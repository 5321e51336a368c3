"""The games of event files: their `id` and `info` records, and which of them count."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np

from longball.sources.retrosheet import kinds, records
from longball.sources.retrosheet.lines import Indices, Lines
from longball.sources.retrosheet.listings import Row

# A "playoff" is a tie-breaker, part of the regular season.
GAME_TYPES = {
    **dict.fromkeys(("regular", "playoff"), "regular"),
    **dict.fromkeys(("wildcard", "divisionseries", "lcs", "worldseries"), "postseason"),
    "championship": "postseason",
    **dict.fromkeys(("allstar", "exhibition", "preseason"), "exhibition"),
}
DECISIONS = ("wp", "lp", "save")
# The info records that are read, and how.
INFO: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("visteam", "hometeam", "site", *DECISIONS), records.identifier),
    "gametype": lambda text: GAME_TYPES[re.sub(r"\W", "", text.lower())],
    "innings": records.inning,
}
BLANKS = {"", "unknown", "(none)", "(unknown)"}
_GAME_ID = re.compile(r"id,\"?([A-Z0-9]{3}(\d{8})(\d))\"?,*", re.ASCII)


@dataclass
class Game:
    line: int
    document: str
    game_id: str
    game_date: date
    game_number: int
    home_team: str
    away_team: str
    park: str | None
    game_type: str | None
    scheduled_innings: int
    decisions: tuple[str | None, ...]  # The winning, losing and saving pitchers
    fault: str | None  # Why the game cannot be told, in which case the rest means nothing

    def row(self) -> Row:
        """The opening columns of the table of games."""
        when = self.game_date.year, self.game_date, self.game_number
        where = self.home_team, self.away_team, self.park
        return self.game_id, *when, *where, self.game_type, self.scheduled_innings, *self.decisions

    def exclusion(self, negro_league_teams: Set[tuple[int, str]]) -> str | None:
        """The issue under which the game is set aside, if it is."""
        teams = {(self.game_date.year, team) for team in (self.home_team, self.away_team)}
        if teams & negro_league_teams:
            return "negro_leagues"
        if self.game_type == "exhibition" or self.home_team in kinds.ALL_STAR_TEAMS:
            return "exhibition"
        return None


def game_of_each_line(lines: Lines) -> Indices:
    """Number the games from 0; a line before its document's first `id` record gets -1."""
    ids = np.flatnonzero(lines.starting_with(b"id,"))
    openings = np.union1d(ids, lines.document_starts)
    games = np.where(np.isin(openings, ids), np.searchsorted(ids, openings), -1)
    return np.repeat(games, np.diff(openings, append=len(lines)))


def read_games(lines: Lines, game_of: Indices) -> list[Game]:
    ids = np.flatnonzero(lines.starting_with(b"id,"))
    wanted = np.flatnonzero(lines.starting_with(*(f"info,{key},".encode() for key in INFO)))
    texts, codes = lines.distinct(wanted)
    entries = list(map(_entry, texts))
    infos: list[dict[str, Any]] = [{} for _ in ids]
    for line, game, code in zip(
        *(each.tolist() for each in (wanted, game_of[wanted], codes)), strict=True
    ):
        key, value, is_odd = entries[code]
        if is_odd:
            lines.odd.add(line)
        elif value:
            infos[game].setdefault(key, value)
    documents = [lines.names[document] for document in lines.document_of(ids).tolist()]
    return [
        _game(line, document, lines[line], info)
        for line, document, info in zip(ids.tolist(), documents, infos, strict=True)
    ]


def _entry(record: str) -> tuple[str, Any, bool]:
    """An info record's key, its value if it has one, and whether that could not be read."""
    _, key, text, *_ = (field.strip() for field in f"{record},".replace('"', "").split(","))
    try:
        return key, INFO[key](text) if key in INFO and text not in BLANKS else None, False
    except (ValueError, KeyError):
        return key, None, True


def _game(line: int, document: str, record: str, info: dict[str, Any]) -> Game:
    try:
        game_id, day, number = _identity(record)
        fault = None if "visteam" in info else "it has no info,visteam record"
    except ValueError:
        game_id, day, number = record[3:40], date.min, 0
        fault = f"{record[:80]!r} does not hold a game id such as NYA192709300"
    return Game(
        line,
        document,
        game_id,
        day,
        number,
        info.get("hometeam", game_id[:3]),
        info.get("visteam", ""),
        info.get("site"),
        info.get("gametype") or kinds.game_type(document),
        info.get("innings", 9),
        tuple(map(info.get, DECISIONS)),
        fault,
    )


def _identity(record: str) -> tuple[str, date, int]:
    if not (parts := _GAME_ID.fullmatch(record)):
        raise ValueError(record)
    return parts[1], date.fromisoformat(parts[2]), int(parts[3])
