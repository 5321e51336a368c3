"""Arithmetic over spans of consecutive values, such as the plays of each half-inning."""

import numpy as np

from longball.sources.retrosheet.lines import Array, Mask


def changes(values: Array) -> Mask:
    """Mark each value that differs from the one before it, and the first."""
    differs = np.ones(len(values), bool)
    differs[1:] = values[1:] != values[:-1]
    return differs


def first_of_span(values: Array, opens_span: Mask) -> Array:
    starts = np.flatnonzero(opens_span)
    return np.repeat(values[starts], np.diff(starts, append=len(values)))


def sum_before(values: Array, opens_span: Mask) -> Array:
    total: Array = np.cumsum(values, dtype=np.int32) - values
    total -= first_of_span(total, opens_span)
    return total
