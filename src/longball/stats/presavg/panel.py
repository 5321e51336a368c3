"""The layout that lets a filter advance every batter by one game at a time."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]


def steps(sequence: ArrayLike) -> list[Rows]:
    """The rows of everyone's first game, then of everyone's second, and so on.

    `sequence` counts from 1 within each batter, whose rows are together and in order. Batters
    with more games come first in each step, so those still playing are always `state[:len(rows)]`.
    """
    numbers = np.asarray(sequence)
    starts = np.flatnonzero(numbers == 1)
    lengths = np.diff(starts, append=len(numbers))
    if not np.array_equal(
        numbers, np.arange(len(numbers))[: lengths.sum()] + 1 - starts.repeat(lengths)
    ):
        raise ValueError("rows must be sorted by batter and game, and numbered from 1")
    longest_first = starts[np.argsort(-lengths, kind="stable")]
    return [
        longest_first[: np.count_nonzero(lengths > step)] + step
        for step in range(lengths.max(initial=0))
    ]
