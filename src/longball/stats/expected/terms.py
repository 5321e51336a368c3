"""The terms whose weights add up to a ball's log odds, and how far those weights may stray.

A tracked ball lies on a surface over launch speed and angle, and sprint speed has a slope that
is a second, coarser surface. An untracked ball has only its type. Knots and spreads were chosen
by fitting 2022 and scoring 2023.
"""

from itertools import product

import numpy as np
import pandas as pd
from scipy import sparse

from longball.stats.speed_iso.bases import grid_weights

# Closest where outcomes change fastest: over the infield, and at the fence.
SPEEDS = (25, 45, 58, 64, 68, 72, 77, 83, 89, 93, 96, 99, 102, 105, 108, 112, 118)
GROUND_ANGLES = (-85, -55, -35, -22, -12, -5, 0, 4, 7)
ANGLES = (*GROUND_ANGLES, 10, 12, 14, 16, 18, 20, 23, 26, 29, 32, 36, 40, 45, 50, 60, 85)
SPRINT_STRIDE = 8  # The slope's surface has every eighth knot.
BALL_TYPES = pd.Index(["ground_ball", "line_drive", "fly_ball", "popup", "unknown"])


def knots(stride: int = 1) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return SPEEDS[::stride], ANGLES[::stride]


CONTACT_TERMS = [f"contact_{speed}_{angle}" for speed, angle in product(*knots())]
SPRINT_TERMS = [f"sprint_{speed}_{angle}" for speed, angle in product(*knots(SPRINT_STRIDE))]
UNTRACKED_TERMS = [f"untracked_{ball_type}" for ball_type in BALL_TYPES]
TERMS = pd.Index([*CONTACT_TERMS, *SPRINT_TERMS, *UNTRACKED_TERMS], name="term")


def design(balls: pd.DataFrame) -> sparse.csr_array:
    """A row for each ball and a column for each of `TERMS`."""
    launch = balls[["launch_speed", "launch_angle"]].to_numpy(float)
    is_tracked = ~np.isnan(launch).any(axis=1, keepdims=True)
    launch = np.nan_to_num(launch)
    sprint = is_tracked * balls[["speed_above_league"]].to_numpy(float)
    # A type that is not listed gets the index -1, which is "unknown".
    ball_type = np.eye(len(BALL_TYPES))[BALL_TYPES.get_indexer(pd.Index(balls["bb_type"]))]
    blocks = [
        grid_weights(launch, knots()).multiply(is_tracked),
        grid_weights(launch, knots(SPRINT_STRIDE)).multiply(sprint),
        sparse.csr_array(ball_type * ~is_tracked),
    ]
    return sparse.hstack(blocks, format="csr")


def prior(
    level: float, ripples: dict[int, float], sprint: float, untracked: float
) -> sparse.csr_array:
    """The matrix that turns independent standard normals into changes of the weights.

    The arguments are standard deviations in log odds. The contact surface moves by a `level` and
    by `ripples`: for each stride, a surface through every such knot. That keeps it smooth.
    """
    points = list(product(*knots()))
    contact = [spread * grid_weights(points, knots(stride)) for stride, spread in ripples.items()]
    blocks = [
        sparse.hstack([np.full((len(points), 1), level), *contact]),
        sprint * sparse.eye_array(len(SPRINT_TERMS)),
        untracked * sparse.eye_array(len(UNTRACKED_TERMS)),
    ]
    return sparse.csr_array(sparse.block_diag(blocks))
