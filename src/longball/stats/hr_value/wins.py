"""Win expectancy and leverage: the realistic chain, extended to the inning and the score.

The chain gives the distribution of runs from any base-out state to the third out. The game is then
solved backwards, a half-inning at a time. Every array here is from the batting team's side.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from longball.stats.hr_value.chain import BASES, OUTS, STATES
from longball.stats.hr_value.realistic import (
    AUTOMATIC_RUNNER_SINCE,
    PLAYS,
    RUNNER_ON_SECOND,
    RUNS,
    PlayChances,
    play_chances,
)
from longball.stats.hr_value.woba import ON_BASE

# The home team reaches base this much more often than the league, and the visitors this much less.
# That makes it win 54% of games, as home teams did from 1950 to 1998.
HOME_EDGE = 0.031
REGULATION_HALVES = 18
# All extra innings are alike, so the tenth stands for them.
HALVES = REGULATION_HALVES + 2
LEADS = np.arange(-30, 31)
TIED = len(LEADS) // 2
LARGEST_LEAD_KEPT = 15
MOST_RUNS_IN_AN_INNING = 25
# Lead, runs: the place in LEADS after those runs score.
AFTER_RUNS = np.minimum(
    np.arange(len(LEADS))[:, None] + np.arange(MOST_RUNS_IN_AN_INNING + 1), len(LEADS) - 1
)


@dataclass(frozen=True)
class Offence:
    """One team's half-inning."""

    # State, next state, runs: the chances of the next play.
    steps: np.ndarray
    # Runs so far, starting state, state: how many plays begin there.
    visits: np.ndarray
    # Runs, starting state: the chance of scoring that many before the third out.
    scoring: np.ndarray

    @classmethod
    def from_steps(cls, steps: np.ndarray) -> "Offence":
        within, third_out = steps[:, :STATES], steps[:, STATES]
        scoreless = np.linalg.inv(np.eye(STATES) - within[..., 0])
        visits, scoring = [scoreless], [scoreless @ third_out[:, 0]]
        for total in range(1, MOST_RUNS_IN_AN_INNING + 1):
            possible = RUNS[: total + 1]
            visits.append(sum(visits[total - r] @ within[..., r] for r in possible[1:]) @ scoreless)
            scoring.append(sum(visits[total - r] @ third_out[:, r] for r in possible))
        return cls(steps, np.array(visits), np.array(scoring) / np.sum(scoring, axis=0))

    def win_chances(self, at_third_out: np.ndarray) -> np.ndarray:
        """Lead, state (the last being the third out), given the chance at each final lead."""
        return np.column_stack([at_third_out[AFTER_RUNS] @ self.scoring, at_third_out])

    def swings(self, chances: np.ndarray) -> np.ndarray:
        """Lead, state: how far the next play moves the chance of winning, on average."""
        after = chances[AFTER_RUNS[:, RUNS]]
        moved = np.abs(after[:, None] - chances[:, :STATES, None, None])
        return np.asarray(np.einsum("lsrt,str->ls", moved, self.steps))


def win_expectancy(totals: pd.DataFrame, advancement: pd.DataFrame) -> pd.DataFrame:
    """A table for each row of league totals, which also has a `game_type`."""
    league = play_chances(totals, advancement)
    visitors, hosts = (_steps(league, 1 + edge) for edge in (-HOME_EDGE, HOME_EDGE))
    has_runner = (totals.season >= AUTOMATIC_RUNNER_SINCE) & (totals.game_type == "regular")
    kept = np.abs(LEADS) <= LARGEST_LEAD_KEPT
    shape = (len(totals), HALVES, kept.sum(), STATES + 1)
    chances, leverage = np.empty(shape), np.full(shape, np.nan)
    for row, extra_start in enumerate(np.where(has_runner, RUNNER_ON_SECOND, 0)):
        sides = [Offence.from_steps(steps[row]) for steps in (visitors, hosts)]
        solved = solve_game(sides, extra_start)
        chances[row] = solved[:, kept]
        leverage[row, ..., :STATES] = _leverage(sides, solved, extra_start)[:, kept]

    row, half, lead, state = (axis.ravel() for axis in np.indices(shape))
    return pd.DataFrame(
        {
            "season": totals.season.to_numpy()[row],
            "game_type": totals.game_type.astype("str").array.take(row),
            "inning": half // 2 + 1,
            "is_bottom": half % 2 == 1,
            "outs": np.append(OUTS, 3)[state],
            "bases": np.append(BASES, 0)[state],
            "batting_lead": LEADS[kept][lead],
            "win_probability": chances.ravel().clip(0, 1),
            "leverage": leverage.ravel(),
        }
    )


def solve_game(sides: list[Offence], extra_start: int) -> np.ndarray:
    """Half-inning, lead, state: the batting team's chance of winning.

    `sides` bat first and last. An extra half-inning begins in the state `extra_start`.
    """
    first, last = (side.scoring[:, extra_start] for side in sides)
    outscores = np.triu(np.outer(first, last), 1).sum()
    # Runs after a walk-off change nothing, so the last half-inning is solved as if played out.
    at_third_out = (LEADS > 0) + (LEADS == 0) * outscores / (1 - first @ last)

    chances = np.empty((HALVES, len(LEADS), STATES + 1))
    for half in reversed(range(HALVES)):
        if half == REGULATION_HALVES - 1:
            at_third_out = chances[-1, :, STATES]
        chances[half] = sides[half % 2].win_chances(at_third_out)
        at_third_out = 1 - chances[half, ::-1, _start(half, extra_start)]
    return chances


def _leverage(sides: list[Offence], chances: np.ndarray, extra_start: int) -> np.ndarray:
    """Each situation's swing, over that of the average play in a game."""
    swings = np.array([sides[half % 2].swings(chances[half]) for half in range(HALVES)])
    plays = np.zeros_like(swings)
    leads = 1.0 * (LEADS == 0)
    first, last = (side.scoring[:, extra_start] for side in sides)
    for half in range(HALVES):
        side, start = sides[half % 2], _start(half, extra_start)
        if half == REGULATION_HALVES:
            # A tie goes on, for as many innings as it takes.
            leads = leads * (LEADS == 0) / (1 - first @ last)
        np.add.at(plays[half], AFTER_RUNS, leads[:, None, None] * side.visits[:, start])
        if half in (REGULATION_HALVES - 1, HALVES - 1):
            plays[half, TIED + 1 :] = 0
        ended = leads[:, None] * side.scoring[:, start]
        leads = np.bincount(AFTER_RUNS.ravel(), ended.ravel())[::-1]
    return np.asarray(swings / np.average(swings, weights=plays))


def _start(half: int, extra_start: int) -> int:
    return extra_start if half >= REGULATION_HALVES else 0


def _steps(league: PlayChances, on_base_factor: float) -> np.ndarray:
    weights = league.weights * np.where(PLAYS.isin(ON_BASE), on_base_factor, 1)
    scale = replace(league, weights=weights).scale
    return np.asarray(np.einsum("nks,kstr->nstr", scale, league.outcomes))
