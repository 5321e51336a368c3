"""Play records to rows, with the state of the game around each."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from longball.sources.retrosheet import records, tables
from longball.sources.retrosheet.bases import run_bases
from longball.sources.retrosheet.fields import Field, Records
from longball.sources.retrosheet.games import Game
from longball.sources.retrosheet.lines import Array, Indices, Lines, Mask
from longball.sources.retrosheet.lineups import Lineups
from longball.sources.retrosheet.notation import NO_PLAY, Play

OUTS_IN_A_HALF = 3


class Plays:
    """Arrays with a value for each play; `NP` records, which mark substitutions, are not plays."""

    def __init__(self, lines: Lines, at: Indices, game_of: Indices) -> None:
        entries = Records(lines, at, records.PLAY)
        text = entries.labels("play", str.strip)
        numbering = {NO_PLAY: 0}
        decoded = entries.parse(text, records.play)
        kind_of_text = [numbering.setdefault(play, len(numbering)) for play in decoded]
        kind = np.array(kind_of_text)[text.codes]
        self.kinds: list[Play] = list(numbering)
        game = game_of[at]
        inning = entries.numbers("inning", records.inning)
        side = entries.numbers("side", records.side)
        batter = entries.labels("batter", records.player)
        opens_half = _changes(game) | _changes(inning) | _changes(side)
        charged = _charged_batters(self.kinds, kind, batter, entries.field("count"), opens_half)

        real = np.flatnonzero(kind)
        self.at, self.game, self.kind = at[real], game[real], kind[real]
        self.inning, self.side = inning[real], side[real]
        self.batter, self.charged = batter.select(real), charged.select(real)
        self.opens_game = _changes(self.game)
        self.opens_half = self.opens_game | _changes(self.inning) | _changes(self.side)
        self.is_bottom = self.side != _first_of_run(self.side, self.opens_game)
        self.outcomes = run_bases(
            [play.destinations for play in self.kinds],
            self.kind,
            self.opens_half,
            self._placed_runners(lines, game_of),
        )
        self.outs_before = _sum_before(self.outcomes.outs, self.opens_half)

    def _placed_runners(self, lines: Lines, game_of: Indices) -> Array:
        """The bases that `radj` records fill before each play."""
        at = np.flatnonzero(lines.starting_with(b"radj,"))
        bases = 1 << (Records(lines, at, records.PLACED_RUNNER).numbers("base", records.base) - 1)
        following = np.searchsorted(self.at, at)
        applies = np.append(self.game, -1)[following] == game_of[at]
        placed = np.zeros(len(self.at), np.int32)
        np.bitwise_or.at(placed, following[applies], bases[applies])
        return placed

    def contradictions(self) -> Indices:
        """The lines of plays that cannot have happened as written, after the plays before them."""
        outs_after = self.outs_before + self.outcomes.outs
        is_live = outs_after < OUTS_IN_A_HALF
        is_cut_off = is_live & np.append((self.opens_half & ~self.opens_game)[1:], False)
        is_late = (self.outs_before >= OUTS_IN_A_HALF) | (outs_after > OUTS_IN_A_HALF)
        half = self.inning * 2 + self.is_bottom
        expected = np.where(self.opens_game, 2, np.roll(half, 1) + 1)
        is_misplaced = self.opens_half & (half != expected)
        is_impossible = self.outcomes.is_impossible & is_live
        return self.at[np.flatnonzero(is_impossible | is_cut_off | is_late | is_misplaced)]

    def with_ignored_advances(self) -> Indices:
        is_ignored = np.array([play.ignores_advances for play in self.kinds])
        return self.at[np.flatnonzero(is_ignored[self.kind])]

    def is_decided(self, game: int, scheduled_innings: int) -> bool:
        """Whether a game's plays reach the point where the rules end it."""
        start, end = np.searchsorted(self.game, [game, game + 1])
        if self.inning[end - 1] < scheduled_innings:
            return False
        runs = self.outcomes.runs[start:end]
        second_side_leads_by = np.where(self.is_bottom[start:end], runs, -runs).sum()
        is_side_out = self.outs_before[end - 1] + self.outcomes.outs[end - 1] >= OUTS_IN_A_HALF
        if self.is_bottom[end - 1]:
            return bool(second_side_leads_by > 0 or (is_side_out and second_side_leads_by < 0))
        return bool(is_side_out and second_side_leads_by > 0)

    def table(self, games: Sequence[Game], lineups: Lineups) -> pa.Table:
        events, codes, is_plate_appearance, is_at_bat, *_ = zip(*self.kinds, strict=True)
        teams = [team for game in games for team in (game.away_team, game.home_team)]
        documents = [tables.document_id(game.document) for game in games]
        columns = {
            "game_id": Field([game.game_id for game in games], self.game),
            "play_number": _sum_before(np.ones(len(self.at), np.int32), self.opens_game) + 1,
            "batter_retro_id": self.batter,
            "charged_retro_id": self.charged,
            "pitcher_retro_id": lineups.pitchers(self.at, self.game, 1 - self.side),
            "inning": self.inning,
            "is_bottom": self.is_bottom,
            "batting_team": Field(teams, self.game * 2 + self.side),
            "event": Field(list(events), self.kind),
            "event_code": np.array(codes, np.int32)[self.kind],
            "is_plate_appearance": np.array(is_plate_appearance)[self.kind],
            "is_at_bat": np.array(is_at_bat)[self.kind],
            "outs_before": self.outs_before,
            "bases_before": self.outcomes.bases_before,
            "outs_on_play": self.outcomes.outs,
            "bases_after": self.outcomes.bases_after,
            "runs_on_play": self.outcomes.runs,
            "document_id": np.array(documents)[self.game],
        }
        arrays = {
            name: column.to_arrow() if isinstance(column, Field) else column
            for name, column in columns.items()
        }
        return pa.table(arrays, schema=tables.PLAYS)


def _charged_batters(
    kinds: Sequence[Play], kind: Indices, batter: Field, count: Field, opens_half: Mask
) -> Field:
    """Charge a substitute's strikeout to the batter who left with two strikes (rule 9.15(b))."""
    ends_turn = np.array([play.is_plate_appearance for play in kinds])[kind]
    has_two_strikes = np.array([text.strip()[1:] == "2" for text in count.texts])
    opens_turn = opens_half | np.roll(ends_turn, 1)
    is_replaced = np.append((_changes(batter.codes) & ~opens_turn)[1:], False)
    turn = np.cumsum(opens_turn)
    charged = batter.codes.copy()
    # Backwards, so that of several batters the first to reach two strikes is charged.
    for left in np.flatnonzero(is_replaced & has_two_strikes[count.codes])[::-1]:
        last = np.searchsorted(turn, turn[left], "right") - 1
        if kinds[kind[last]].event == "strikeout":
            charged[last] = batter.codes[left]
    return Field(batter.texts, charged)


def _changes(values: Array) -> Mask:
    """Mark each value that differs from the one before it, and the first."""
    changes = np.ones(len(values), bool)
    changes[1:] = values[1:] != values[:-1]
    return changes


def _first_of_run(values: Array, opens_run: Mask) -> Array:
    starts = np.flatnonzero(opens_run)
    return np.repeat(values[starts], np.diff(starts, append=len(values)))


def _sum_before(values: Array, opens_run: Mask) -> Array:
    total: Array = np.cumsum(values, dtype=np.int32) - values
    total -= _first_of_run(total, opens_run)
    return total
