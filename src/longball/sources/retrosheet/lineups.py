"""What `start` and `sub` records tell: who bats where, who pitches, and what they are called."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from longball.sources.retrosheet import records
from longball.sources.retrosheet.fields import Field, Records
from longball.sources.retrosheet.games import Game
from longball.sources.retrosheet.lines import Array, Indices, Lines
from longball.sources.retrosheet.listings import Row

PITCHER, PINCH_RUNNER = 1, 12
SLOTS = 9


class Lineups:
    """Arrays with a value for each record. A club is one side of one game: `2 * game + side`."""

    def __init__(self, lines: Lines, at: Indices, game_of: Indices, players: records.Players):
        entries = Records(lines, at, records.LINEUP)
        self.at, self.game = at, game_of[at]
        self.players = players
        self.player = entries.numbers("player", players.number)
        self.name = entries.field("name")
        self.club = self.game * 2 + entries.numbers("side", records.side)
        self.slot = entries.optional_numbers("slot", records.slot)
        self.position = entries.optional_numbers("position", records.position)
        self.is_start = lines.starting_with(b"start,")[at]
        self._lines = len(lines)

    def pitchers(self, at: Indices, club: Indices) -> Array:
        """The club's pitcher at each line, or -1."""
        record = self._latest(np.where(self.position == PITCHER, self.club, -1), at, club)
        return np.append(self.player, np.int32(-1))[record]

    def slots(self, at: Indices, club: Indices, player: Array) -> Array:
        """The player's place in the batting order at each line, or -1."""
        size = len(self.players)
        keys = np.where(self.slot > 0, self.club * size + self.player, -1)
        # A courtesy runner may be borrowed from another slot, which stays his own.
        runs = np.flatnonzero(self.position == PINCH_RUNNER)
        keys[runs[self._latest(keys, self.at[runs], keys[runs]) >= 0]] = -1
        return np.append(self.slot, np.int32(-1))[self._latest(keys, at, club * size + player)]

    def replacements(self, since: Indices, at: Indices, club: Indices, slot: Array) -> Array:
        """Who has last taken over the slot between two lines, or -1."""
        size = SLOTS + 1
        keys = np.where((self.slot > 0) & ~self.is_start, self.club * size + self.slot, -1)
        record = self._latest(keys, at, club * size + np.maximum(slot, 0))
        is_since = np.append(self.at, -1)[record] > since
        return np.where(is_since, np.append(self.player, np.int32(-1))[record], -1)

    def _latest(self, keys: Array, at: Indices, wanted: Array) -> Indices:
        """The last record before each line that has the wanted key, or -1."""
        keyed = np.flatnonzero(keys >= 0)
        keyed = keyed[np.argsort(keys[keyed], kind="stable")]
        found = np.searchsorted(
            keys[keyed] * self._lines + self.at[keyed], wanted * self._lines + at
        )
        record = np.append(-1, keyed)[found]
        return np.where(np.append(keys, -1)[record] == wanted, record, -1)

    def starters(self) -> dict[str, Array | Field]:
        starts = np.flatnonzero(self.is_start)
        slot, position = self.slot[starts], self.position[starts]
        return {
            "game": self.game[starts],
            "is_home": self.club[starts] % 2 == 1,
            "lineup_slot": np.ma.masked_less(slot, 1),
            "position": np.ma.masked_less(position, 1),
            "retro_id": self.players.field(self.player[starts]),
        }

    def starting_pitchers(self) -> dict[int, str]:
        """By club."""
        ids, starts = list(self.players), self.is_start & (self.position == PITCHER)
        pairs = zip(self.club[starts].tolist(), self.player[starts].tolist(), strict=True)
        return {club: ids[pitcher] for club, pitcher in pairs}

    def roster(self, games: Sequence[Game]) -> list[Row]:
        """A roster row for each player, season and team, for those whom no roster file lists."""
        teams: dict[tuple[int, str], int] = {}
        team_of_club = [
            teams.setdefault((game.game_date.year, team), len(teams))
            for game in games
            for team in (game.away_team, game.home_team)
        ]
        pairs = self.player.astype(np.intp) * len(teams) + np.array(team_of_club)[self.club]
        distinct = pc.unique(pairs)
        names = self.name.codes[pc.index_in(distinct, pa.array(pairs)).to_numpy()]
        ids, seasons_and_teams = list(self.players), list(teams)
        rows = []
        for pair, name in zip(distinct.to_pylist(), names.tolist(), strict=True):
            player, number = divmod(pair, len(teams))
            key = (ids[player], *seasons_and_teams[number])
            rows.append((*key, *_first_and_last(self.name.texts[name]), None, None, None, False))
        return rows


def _first_and_last(name: str) -> tuple[str | None, str | None]:
    first, space, rest = name.strip().partition(" ")
    return (first, rest) if space else (None, first or None)
