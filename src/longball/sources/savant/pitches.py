"""Counts of pitches, swings and misses in each plate appearance."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from longball.sources.cells import LARGEST_ID, Cells
from longball.sources.savant import vocabulary

THROWN, SWING, WHIFF, IN_ZONE, TRACKED = 1, 2, 4, 8, 16
ALL_TRAITS = 32
COUNTS = {
    "pitches": THROWN,
    "swings": SWING,
    "whiffs": WHIFF,
    "zone_pitches": IN_ZONE,
    "zone_swings": IN_ZONE | SWING,
    "zone_whiffs": IN_ZONE | WHIFF,
}
# A pitch's key packs game_pk, at_bat_number and pitch_number into one sortable integer.
SLOTS = 1000
# Even a full export skips a number now and then: some feeds have no row for a clock violation.
COMPLETE_SHARE = 0.9


def keys(cells: Cells) -> NDArray[np.int64]:
    game = cells.required("game_pk", cells.integers("game_pk", 1, LARGEST_ID))
    at_bat = cells.required("at_bat_number", cells.integers("at_bat_number", 0, SLOTS - 1))
    pitch = cells.integers("pitch_number", 0, SLOTS - 1).fill_null(0)
    packed = (game.to_numpy().astype(np.int64) * SLOTS + at_bat.to_numpy()) * SLOTS
    return np.asarray(packed + pitch.to_numpy())


def traits(cells: Cells) -> NDArray[np.uint8]:
    """Each row's bits, of THROWN to TRACKED."""
    result = cells.convert("description", _traits, pa.uint8()).fill_null(0).to_numpy()
    zone = cells.integers("zone", 0, 99).fill_null(0).to_numpy()
    located = np.where(zone == 0, 0, np.where(zone <= 9, TRACKED | IN_ZONE, TRACKED))
    return np.asarray(result | located * (result & THROWN), np.uint8)


def _traits(description: str) -> int:
    if description in vocabulary.WHIFFS:
        return THROWN | SWING | WHIFF
    if description in vocabulary.CONTACT:
        return THROWN | SWING
    return 0 if description in vocabulary.NOT_THROWN else THROWN


class Tally:
    """The distinct pitches of some games, in order."""

    def __init__(self, pitch_keys: NDArray[np.int64], pitch_traits: NDArray[np.uint8]) -> None:
        packed = np.sort(pitch_keys * ALL_TRAITS + pitch_traits)
        packed = packed[np.diff(packed // ALL_TRAITS, append=-1) != 0]
        self.keys = packed // ALL_TRAITS
        self.traits = packed.astype(np.uint8) % ALL_TRAITS

    def turns_at_bat(self) -> int:
        return int(np.count_nonzero(np.diff(self.keys // SLOTS, append=-1)))

    def counts(self, last_keys: NDArray[np.int64]) -> dict[str, pa.Array]:
        """For the plate appearances that end at `last_keys`; null if pitches are missing."""
        last_pitch = last_keys % SLOTS
        start = np.searchsorted(self.keys, last_keys - last_pitch, side="right")
        stop = np.searchsorted(self.keys, last_keys, side="right")
        complete = np.count_nonzero((stop - start == last_pitch) & (last_pitch > 0))
        if complete < COMPLETE_SHARE * len(last_keys) or not self.traits.any():
            return dict.fromkeys(COUNTS, pa.nulls(len(last_keys), pa.int32()))

        def total(wanted: int) -> NDArray[np.int32]:
            running = np.zeros(len(self.traits) + 1, np.int32)
            np.cumsum(self.traits & wanted == wanted, out=running[1:])
            return running[stop] - running[start]

        untracked = (total(TRACKED) == 0) & (total(THROWN) > 0)
        return {
            name: pa.array(total(wanted), mask=untracked if wanted & IN_ZONE else None)
            for name, wanted in COUNTS.items()
        }
