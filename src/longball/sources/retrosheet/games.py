"""The games of event files: their `id` and `info` records, and which of them count."""

import re
from collections.abc import Set
from dataclasses import dataclass
from datetime import date

import numpy as np

from longball.sources.retrosheet import kinds
from longball.sources.retrosheet.lines import Indices, Lines
from longball.sources.retrosheet.listings import Row, parse_date
from longball.sources.retrosheet.records import PLAYER_ID

# A "playoff" is a tie-breaker, part of the regular season.
GAME_TYPES = dict.fromkeys(("regular", "playoff"), "regular") | dict.fromkeys(
    ("wildcard", "divisionseries", "lcs", "worldseries", "championship"), "postseason"
)
EXHIBITIONS = {"allstar", "exhibition", "preseason"}
DECISIONS = ("wp", "lp", "save")
INFO_KEYS = ("visteam", "hometeam", "site", "gametype", "innings", *DECISIONS)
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
    wanted = np.flatnonzero(lines.starting_with(*(f"info,{key},".encode() for key in INFO_KEYS)))
    texts, codes = lines.distinct(wanted)
    pairs = [[*text.replace('"', "").split(","), ""][1:3] for text in texts]
    infos: list[dict[str, str]] = [{} for _ in ids]
    for game, code in zip(game_of[wanted].tolist(), codes.tolist(), strict=True):
        key, value = pairs[code]
        infos[game][key] = value.strip()

    games = []
    for line, document, info in zip(ids.tolist(), lines.document_of(ids), infos, strict=True):
        try:
            games.append(_game(line, lines.names[document], lines[line], info))
        except ValueError as error:
            raise lines.error(line, str(error)) from None
    return games


def _game(line: int, document: str, record: str, info: dict[str, str]) -> Game:
    parts = _GAME_ID.fullmatch(record)
    if not parts:
        raise ValueError(f"{record!r} does not hold a game id such as NYA192709300")
    game_id, day, number = parts.groups()
    if not info.get("visteam"):
        raise ValueError(f"game {game_id} has no info,visteam record; is the file cut short?")
    label = re.sub(r"\W", "", info.get("gametype", "").lower())
    game_type = "exhibition" if label in EXHIBITIONS else GAME_TYPES.get(label)
    innings = info.get("innings", "")
    return Game(
        line,
        document,
        game_id,
        parse_date(day),
        int(number),
        info.get("hometeam") or game_id[:3],
        info["visteam"],
        info.get("site") or None,
        game_type or kinds.game_type(document),
        int(innings) if innings.isdecimal() and len(innings) < 3 else 9,
        tuple(_pitcher(info.get(key, "")) for key in DECISIONS),
    )


def _pitcher(text: str) -> str | None:
    return text if PLAYER_ID.fullmatch(text) else None
