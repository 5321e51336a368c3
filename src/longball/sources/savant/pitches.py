"""Counts of pitches, swings and misses in each plate appearance."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from longball.sources.cells import LARGEST_ID, Cells
from longball.sources.savant import vocabulary

THROWN, SWING, WHIFF, IN_ZONE, TRACKED = 1, 2, 4, 8, 16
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


def count(
    pitch_keys: NDArray[np.int64], pitch_traits: NDArray[np.uint8], last_keys: NDArray[np.int64]
) -> dict[str, pa.Array]:
    """Count for the plate appearances that end at `last_keys`; null where pitches are missing."""
    distinct, first = np.unique(pitch_keys, return_index=True)
    bits = pitch_traits[first]
    last_pitch = last_keys % SLOTS
    start = np.searchsorted(distinct, last_keys - last_pitch, side="right")
    stop = np.searchsorted(distinct, last_keys, side="right")

    def total(wanted: int) -> NDArray[np.int32]:
        running = np.zeros(len(bits) + 1, np.int32)
        np.cumsum(bits & wanted == wanted, out=running[1:])
        return running[stop] - running[start]

    incomplete = (stop - start != last_pitch) | (last_pitch == 0)
    untracked = incomplete | ((total(TRACKED) == 0) & (total(THROWN) > 0))
    return {
        name: pa.array(total(wanted), mask=untracked if wanted & IN_ZONE else incomplete)
        for name, wanted in COUNTS.items()
    }
