"""Carry the runners through every half-inning at once."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from longball.sources.retrosheet.lines import Array, Indices, Mask
from longball.sources.retrosheet.notation import BATTER, HOME, OUT, UNMENTIONED

# First base counts 1, second 2 and third 4.
STATES = 8


class Outcomes(NamedTuple):
    """A value for each play."""

    bases_before: Array
    bases_after: Array
    outs: Array
    runs: Array
    is_impossible: Array  # It moves a runner who is not there, or leaves two on one base.


def run_bases(
    kinds: Sequence[tuple[int, ...]], kind: Indices, opens_half: Mask, placed: Array
) -> Outcomes:
    """Play the first play of all half-innings, then the second of those that have one, and so on.

    Play `i` sends runners to the destinations `kinds[kind[i]]`; before it, the extra-inning rule
    puts runners on the bases `placed[i]`.
    """
    table = np.array([_outcomes(destinations) for destinations in kinds], np.int32)
    carried, after, outs, runs, is_impossible = table.reshape(-1, 5).T.copy()
    row = kind * STATES
    before = placed.astype(np.int32)
    continues = np.append(~opens_half, False)
    plays = np.flatnonzero(opens_half)
    while len(plays := plays[continues[plays + 1]]):
        before[plays + 1] |= carried[row[plays] + before[plays]]
        plays += 1
    row += before
    return Outcomes(before, after[row], outs[row], runs[row], is_impossible[row] > 0)


@cache
def _outcomes(destinations: tuple[int, ...]) -> list[tuple[int, int, int, int, bool]]:
    """For each state: the next play's bases, the bases after, outs, runs and impossibility."""
    named = {runner: to for runner, to in enumerate(destinations) if to != UNMENTIONED}
    outcomes = []
    for bases in range(STATES):
        staying = {base: base for base in (1, 2, 3) if bases & _bit(base)}
        ends = list((staying | named).values())
        after = _state(ends)
        # As in cwevent, the base that an absent runner is sent to is empty for the next play.
        absent = [to for runner, to in named.items() if runner not in (BATTER, *staying)]
        outs, runs = ends.count(OUT), ends.count(HOME)
        is_impossible = bool(absent) or after.bit_count() + outs + runs < len(ends)
        outcomes.append((after & ~_state(absent), after, outs, runs, is_impossible))
    return outcomes


def _state(destinations: list[int]) -> int:
    return sum(_bit(base) for base in (1, 2, 3) if base in destinations)


def _bit(base: int) -> int:
    return 1 << (base - 1)
