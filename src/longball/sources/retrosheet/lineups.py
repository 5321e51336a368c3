"""What `start` and `sub` records tell: who is pitching, and what players are called."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from longball.sources.retrosheet import records
from longball.sources.retrosheet.fields import Field, Records
from longball.sources.retrosheet.games import Game
from longball.sources.retrosheet.lines import Array, Indices, Lines
from longball.sources.retrosheet.listings import Row


class Lineups:
    """Arrays with a value for each record."""

    def __init__(self, lines: Lines, at: Indices, game_of: Indices) -> None:
        entries = Records(lines, at, records.LINEUP)
        self.at, self.game = at, game_of[at]
        self.player = entries.labels("player", records.player)
        self.name = entries.field("name")
        self.side = entries.numbers("side", records.side)
        self.is_pitcher = entries.numbers("position", records.is_pitcher) > 0

    def pitchers(self, at: Indices, game: Indices, fielding_side: Array) -> Field:
        """The fielding side's latest pitcher at each line, if the game has named one."""
        codes = np.full(len(at), -1)
        for side in (0, 1):
            changes = np.flatnonzero(self.is_pitcher & (self.side == side))
            plays = np.flatnonzero(fielding_side == side)
            # A pitcher's plays run up to the next change; a stand-in takes those before the first.
            firsts = np.searchsorted(at[plays], self.at[changes])
            spells = np.diff(firsts, prepend=0, append=len(plays))
            pitcher = np.repeat(np.append(-1, self.player.codes[changes]), spells)
            his_game = np.repeat(np.append(-1, self.game[changes]), spells)
            codes[plays] = np.where(his_game == game[plays], pitcher, -1)
        return Field(self.player.texts, codes)

    def roster(self, games: Sequence[Game]) -> list[Row]:
        """A roster row for each player, season and team, for those whom no roster file lists."""
        clubs: dict[tuple[int, str], int] = {}
        club_of = [
            clubs.setdefault((game.game_date.year, team), len(clubs))
            for game in games
            for team in (game.away_team, game.home_team)
        ]
        club = np.array(club_of, np.intp)[self.game * 2 + self.side]
        pairs = self.player.codes * len(clubs) + club
        distinct = pc.unique(pairs)
        names = self.name.codes[pc.index_in(distinct, pa.array(pairs)).to_numpy()]
        seasons_and_teams = list(clubs)
        rows = []
        for pair, name in zip(distinct.to_pylist(), names.tolist(), strict=True):
            player, number = divmod(pair, len(clubs))
            key = (self.player.texts[player], *seasons_and_teams[number])
            rows.append((*key, *_first_and_last(self.name.texts[name]), None, False))
        return rows


def _first_and_last(name: str) -> tuple[str | None, str | None]:
    first, space, rest = name.strip().partition(" ")
    return (first, rest) if space else (None, first or None)
