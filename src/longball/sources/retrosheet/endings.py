"""What each game's plays add up to, and whether the rules of baseball end it there."""

from typing import NamedTuple

import numpy as np

from longball.sources.retrosheet.lines import Indices, Mask
from longball.sources.retrosheet.lineups import SLOTS
from longball.sources.retrosheet.plays import Plays
from longball.sources.retrosheet.spans import changes

OUTS_IN_A_HALF = 3
# A game that is called counts once it has gone this far (rule 7.01(c)).
REGULATION_INNINGS = 5


class Ending(NamedTuple):
    """A game after its last play."""

    home_bats_first: bool
    home_score: int
    away_score: int
    inning: int
    is_bottom: bool
    outs_in_half: int

    @property
    def outs(self) -> int:
        return (2 * (self.inning - 1) + self.is_bottom) * OUTS_IN_A_HALF + self.outs_in_half

    def is_decided(self, innings: int) -> bool:
        """Whether a game of so many innings is over."""
        last_side_leads_by = (self.home_score - self.away_score) * (1 - 2 * self.home_bats_first)
        is_side_out = self.outs_in_half >= OUTS_IN_A_HALF
        if self.inning < innings:
            return False
        if last_side_leads_by > 0:
            return self.is_bottom or is_side_out
        return last_side_leads_by < 0 and self.is_bottom and is_side_out

    @property
    def may_be_called(self) -> bool:
        is_played = self.outs >= 2 * REGULATION_INNINGS * OUTS_IN_A_HALF
        return is_played or self.is_decided(REGULATION_INNINGS)


def endings(plays: Plays) -> dict[int, Ending]:
    """By game, for those that have a play."""
    last = np.flatnonzero(np.roll(plays.opens_game, -1))
    runs, is_home = plays.bases.runs[last], plays.is_home[last]
    columns = (
        plays.is_home[plays.opens_game],
        plays.home_score[last] + runs * is_home,
        plays.away_score[last] + runs * ~is_home,
        plays.inning[last],
        plays.is_bottom[last],
        plays.outs_before[last] + plays.bases.outs[last],
    )
    rows = map(Ending, *(column.tolist() for column in columns))
    return dict(zip(plays.game[last].tolist(), rows, strict=True))


def gaps(plays: Plays, is_out_of_order: Mask) -> Indices:
    """The lines at which plays are missing or doubled: the outs, innings or turns do not follow.

    `is_out_of_order` marks the games in which a team is recorded as batting out of turn.
    """
    outs_after = plays.outs_before + plays.bases.outs
    ends_half = np.roll(plays.opens_half & ~plays.opens_game, -1)
    is_cut_off = ends_half & (outs_after < OUTS_IN_A_HALF)
    is_late = (plays.outs_before >= OUTS_IN_A_HALF) | (outs_after > OUTS_IN_A_HALF)
    half = plays.inning * 2 + plays.is_bottom
    is_misplaced = plays.opens_half & (half != np.where(plays.opens_game, 2, np.roll(half, 1) + 1))
    is_gap = is_cut_off | is_late | is_misplaced
    for is_side in (plays.is_home, ~plays.is_home):
        turns = np.flatnonzero(plays.ends_turn & is_side)
        slot, game = plays.slot[turns], plays.game[turns]
        previous = np.where(changes(game), SLOTS, np.roll(slot, 1))
        is_known = (slot > 0) & (previous > 0) & ~is_out_of_order[game]
        is_gap[turns] |= is_known & (slot != previous % SLOTS + 1)
    return plays.at[np.flatnonzero(is_gap)]


def contradictions(plays: Plays) -> Indices:
    """The lines of plays that move a runner who is not there, or put two on one base."""
    is_live = plays.outs_before + plays.bases.outs < OUTS_IN_A_HALF
    return plays.at[np.flatnonzero(plays.bases.is_impossible & is_live)]
