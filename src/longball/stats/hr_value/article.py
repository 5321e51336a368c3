"""The article's game: runners advance as far as the batter, and all else is a plain out.

Every function takes `rates`, a row a season of the chances of walk, single, double, triple, home
run and out.
"""

import numpy as np
import pandas as pd

from longball.stats.hr_value.chain import (
    BASES,
    OUTS,
    RUNNERS,
    STATES,
    Chain,
    next_inning,
    run_expectancy,
    stationary,
)

_BASES = np.arange(8)
# A walk fills the lowest empty base. A hit shifts everyone, the batter included.
_AFTER = np.array([_BASES | (_BASES + 1), *((2 * _BASES + 1) << hit for hit in range(4))]) % 8
_MOVES = np.eye(8)[_AFTER]
_RUNS = RUNNERS[_BASES] + 1 - RUNNERS[_AFTER]


def event_rates(totals: pd.DataFrame) -> np.ndarray:
    """League counts over plate appearances; a hit batter is a walk."""
    reached = totals[["walks", "singles", "doubles", "triples", "hr"]].to_numpy(float)
    counts = np.column_stack([reached, totals.pa.to_numpy(float) - reached.sum(axis=1)])
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def out_chain(rates: np.ndarray) -> Chain:
    """Three states. Each is left at the same rate, so each holds a third of the batters."""
    out = rates[:, -1, None, None]
    matrix = (1 - out) * np.eye(3) + out * np.roll(np.eye(3), 1, axis=1)
    return Chain(matrix, stationary(matrix))


def base_chain(rates: np.ndarray) -> Chain:
    """Eight states. Any out is taken to be the third, and to clear the bases, one time in three."""
    after_out = 2 / 3 * np.eye(8) + 1 / 3 * np.eye(8)[0]
    matrix = np.tensordot(rates, [*_MOVES, after_out], axes=1)
    shares = stationary(matrix)
    return Chain(matrix, shares, value=1 + shares @ RUNNERS[_BASES])


def exact_chain(rates: np.ndarray) -> Chain:
    """The same game over 24 states, which knows that runners pile up as the outs do."""
    reached = np.eye(STATES + 1)[8 * OUTS + _AFTER[:, BASES]]
    retired = np.eye(STATES + 1)[np.minimum(np.arange(STATES) + 8, STATES)]
    inning = np.tensordot(rates, [*reached, retired], axes=1)
    matrix = next_inning(inning, np.eye(STATES)[0])
    shares = stationary(matrix)
    expected_runs = run_expectancy(inning, rates[:, :-1] @ _RUNS[:, BASES])
    return Chain(matrix, shares, 1 + shares @ RUNNERS, expected_runs, 9 * expected_runs[:, 0])
