"""What the speed and expected layers share: surfaces over a grid, and a chain of advances."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.interpolate import NdBSpline


def grid_weights(points: ArrayLike, knots: Sequence[Sequence[float]]) -> sparse.csr_array:
    """Each point's weights on a grid's knots, for a surface that is linear between them.

    A row sums to 1, and a point outside the grid counts as the nearest point on its edge.
    """
    low, high = [axis[0] for axis in knots], [axis[-1] for axis in knots]
    padded = tuple(np.pad(np.array(axis, float), 1, "edge") for axis in knots)
    # SciPy leaves out the columns past the last one used, so the far corner goes along.
    inside = np.ascontiguousarray(np.vstack([np.clip(points, low, high), high]), float)
    return NdBSpline.design_matrix(inside, padded, 1)[:-1]


def stopping_chances(advances: np.ndarray) -> np.ndarray:
    """The chance of stopping after 0, 1, 2... advances, a column each.

    `advances` has a row for each advance: its chance for each ball, given the one before.
    """
    certain = np.ones(advances.shape[1])
    reaches = np.vstack([certain, advances.cumprod(axis=0)])
    return np.asarray(reaches * np.vstack([1 - advances, certain])).T
