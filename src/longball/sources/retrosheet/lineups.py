"""What `start` and `sub` records tell: who is pitching, and what players are called."""

from collections.abc import Sequence

import numpy as np

from longball.sources.retrosheet import records
from longball.sources.retrosheet.games import Game
from longball.sources.retrosheet.lines import Array, Indices, Lines
from longball.sources.retrosheet.listings import Row
from longball.sources.retrosheet.records import Field

PITCHER = 1


class Lineups:
    def __init__(self, lines: Lines, at: Indices, game_of: Indices) -> None:
        field = Field(*lines.distinct(at))
        self.at, self.game, self.entry = at, game_of[at], field.codes
        self.entries = records.parse_each(lines, at, field, records.lineup_entry)
        self.side = np.array([entry.side for entry in self.entries], np.intp)[self.entry]

    def pitchers(self, at: Indices, game: Indices, fielding_side: Array) -> Field:
        """The fielding side's latest pitcher at each line, coded -1 if the game has named none."""
        pitches = np.array([entry.position == PITCHER for entry in self.entries], bool)
        codes = np.full(len(at), -1)
        for side in (0, 1):
            changes = np.flatnonzero(pitches[self.entry] & (self.side == side))
            if len(changes):
                plays = np.flatnonzero(fielding_side == side)
                latest = changes[np.searchsorted(self.at[changes], at[plays]) - 1]
                is_known = (self.game[latest] == game[plays]) & (self.at[latest] < at[plays])
                codes[plays] = np.where(is_known, self.entry[latest], -1)
        return Field([entry.retro_id for entry in self.entries], codes)

    def roster(self, games: Sequence[Game]) -> list[Row]:
        """A roster row for each player, season and team, for those whom no roster file lists."""
        clubs: dict[tuple[int, str], int] = {}
        club_of = [
            clubs.setdefault((game.game_date.year, team), len(clubs))
            for game in games
            for team in (game.away_team, game.home_team)
        ]
        club = np.array(club_of, np.intp)[self.game * 2 + self.side]
        seasons_and_teams = list(clubs)
        names = {}
        for pair in np.unique(club * len(self.entries) + self.entry).tolist():
            number, entry = divmod(pair, len(self.entries))
            retro_id, name, _, _ = self.entries[entry]
            names[retro_id, *seasons_and_teams[number]] = name
        return [(*key, *_split(name), None, False) for key, name in names.items()]


def _split(name: str) -> tuple[str | None, str | None]:
    first, space, rest = name.partition(" ")
    return (first, rest) if space else (None, name or None)
