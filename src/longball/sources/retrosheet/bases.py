"""Carry the runners through every half-inning at once."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from longball.sources.retrosheet.lines import Array, Indices, Mask
from longball.sources.retrosheet.notation import BATTER, HOME, OUT, UNMENTIONED, Play, bit

# The bases are a number from 0 to 7, in which first counts 1, second 2 and third 4.
STATES = 8
BASES = (1, 2, 3)
NOBODY = 4  # Beside the batter and the three runners


class Outcome(NamedTuple):
    """What a play does to one state of the bases."""

    bases_after: int
    outs: int
    runs: int
    is_impossible: bool  # It moves a runner who is not there, or leaves two on one base.


class Bases:
    """Plays the first play of all half-innings, then the second of those that have one, and so on.

    Play `i` is of the kind `kinds[kind[i]]`. Before it, the extra-inning rule puts runners on the
    bases `placed[i]`. The attributes have a value for each play.
    """

    def __init__(self, kinds: Sequence[Play], kind: Indices, opens_half: Mask, placed: Array):
        table = np.concatenate([_table(play.destinations, play.forced) for play in kinds])
        after, outs, runs, is_impossible = table[:, :4].T.copy()
        self._destinations, self._answerable, self._arrivals, self._heirs = np.split(
            table[:, 4:], [4, 8, 11], axis=1
        )
        self._row = kind * STATES
        self.before = placed.astype(np.int8)
        self._steps = []
        continues = np.append(~opens_half, False)
        plays = np.flatnonzero(opens_half)
        while len(plays := plays[continues[plays + 1]]):
            left = after[self._row[plays] + self.before[plays]]
            self.before[plays + 1] |= left
            self._steps.append(plays[left > 0])
            plays = plays + 1
        self._row += self.before
        self.after, self.outs, self.runs = after[self._row], outs[self._row], runs[self._row]
        self.is_impossible = is_impossible[self._row] > 0

    def destinations(self, runner: int) -> Array:
        """Where the batter, or the runner on a base, ends each play."""
        return self._destinations[:, runner].take(self._row)

    def runners(self, batters: Array, entering: Sequence[tuple[Indices, Array, Array]]) -> Array:
        """Follow a mark that each batter takes with him: the marks on the three bases, or -1.

        `entering` lists plays, bases and the marks that are put there before those plays.
        """
        return self._follow(self._arrivals, batters, entering)[:, 1:NOBODY]

    def charges(self, pitchers: Array, entering: Sequence[tuple[Indices, Array, Array]]) -> Array:
        """Likewise, the pitcher charged with each of the three runners who scores, or -1."""
        marks = self._follow(self._heirs, pitchers, entering)
        charged = np.full((len(marks), len(BASES)), -1, np.int32)
        scoring = np.flatnonzero(self.runs)
        rows = self._row[scoring]
        answerable = np.take_along_axis(marks[scoring], self._answerable[rows, 1:], axis=1)
        charged[scoring] = np.where(self._destinations[rows, 1:] == HOME, answerable, -1)
        return charged

    def _follow(
        self, sources: Array, batters: Array, entering: Sequence[tuple[Indices, Array, Array]]
    ) -> Array:
        marks = np.full((len(batters), NOBODY + 1), -1, np.int32)
        marks[:, BATTER] = batters
        for plays, bases, entered in entering:
            marks[plays, bases] = entered
        flat = marks.ravel()
        for plays in self._steps:
            start, rows = plays * (NOBODY + 1), self._row[plays]
            for base in BASES:
                target = start + (NOBODY + 1 + base)
                carried, entered = flat[start + sources[:, base - 1].take(rows)], flat[target]
                flat[target] = np.where(entered < 0, carried, entered)
        return marks


@cache
def _table(destinations: tuple[int, ...], forced: int) -> Array:
    return np.array([_resolve(destinations, forced, bases) for bases in range(STATES)], np.int8)


def _resolve(destinations: tuple[int, ...], forced: int, bases: int) -> list[int]:
    """The outcome; then by runner, his end and whose pitcher answers for him; then by base, who
    arrives there and whose pitcher answers for him."""
    present = [BATTER, *(base for base in BASES if bases & bit(base))]
    ends = [
        runner if to == UNMENTIONED and runner in present else to
        for runner, to in enumerate(destinations)
    ]
    # A pitcher stays charged with as many runners as he left: when one of his is retired in the
    # batter's place, each runner behind takes over the pitcher of the one ahead (rule 9.16(g)).
    answerable = list(range(NOBODY + 1))
    for retired in (base for base in BASES if forced & bases & bit(base)):
        behind = [runner for runner in present if runner < retired and ends[runner] != OUT]
        for runner, ahead in zip(behind, [*behind[1:], retired], strict=False):
            answerable[runner] = answerable[ahead]
    arrivals = [ends.index(base) if base in ends else NOBODY for base in BASES]
    after = sum(bit(base) for base in BASES if base in ends)
    is_absent = any(ends[base] != UNMENTIONED for base in BASES if base not in present)
    is_crowded = any(ends.count(base) > 1 for base in BASES)
    outcome = Outcome(after, ends.count(OUT), ends.count(HOME), is_absent or is_crowded)
    heirs = [answerable[runner] for runner in arrivals]
    return [*outcome, *ends, *answerable[:NOBODY], *arrivals, *heirs]
