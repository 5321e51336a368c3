"""Markov chains over outs and bases, stacked so that all seasons are solved at once."""

from dataclasses import dataclass

import numpy as np

# State 8 * outs + bases. Index 24, as the end of a transition, is the third out.
STATES = 24
OUTS, BASES = np.divmod(np.arange(STATES), 8)
RUNNERS = np.bitwise_count(BASES).astype(int)


@dataclass(frozen=True)
class Chain:
    """A chain for each of several seasons, which are the first axis of every array."""

    # Season, from state, to state.
    matrix: np.ndarray
    # Season, state: the share of plate appearances that end there.
    shares: np.ndarray
    # Runs that the average home run drives in; None when the states say nothing of runners.
    value: np.ndarray | None = None
    # Season, state: runs from there to the third out.
    expected_runs: np.ndarray | None = None
    runs_per_nine: np.ndarray | None = None


def stationary(matrix: np.ndarray) -> np.ndarray:
    """Solve p = pP with sum(p) = 1, as p(I - P + J) = 1 where J is all ones."""
    size = matrix.shape[-1]
    system = np.swapaxes(np.eye(size) - matrix + 1, -1, -2)
    solution = np.linalg.solve(system, np.ones((*matrix.shape[:-1], 1)))[..., 0]
    # A state that is never reached comes out as rounding noise.
    return np.where(solution > 1e-14, solution, 0)


def next_inning(inning: np.ndarray, leadoff: np.ndarray) -> np.ndarray:
    """Close 24 x 25 matrices by sending the third out to the state that innings start in."""
    return np.asarray(inning[..., :STATES] + inning[..., STATES:] * leadoff[..., None, :])


def run_expectancy(inning: np.ndarray, runs: np.ndarray) -> np.ndarray:
    """Solve e = r + Qe, given the mean runs r on one play from each state."""
    return np.linalg.solve(np.eye(STATES) - inning[..., :STATES], runs[..., None])[..., 0]
