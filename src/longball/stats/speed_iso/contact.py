"""A hit's contact, described in the terms that decide how far a runner gets."""

import numpy as np
import pandas as pd

from longball.stats.speed_iso.bases import grid_weights

# Spray angle in degrees and depth in feet, at an ordinary alignment.
OUTFIELDERS = ((-27, 297), (0, 322), (27, 295))
SECOND_BASE = (0, 127.3)
THIRD_BASE = (-45, 90)
# A park's effect is a surface through these angles and depths, linear between them.
PARK_ANGLES = (-45, -22, 0, 22, 45)
PARK_DEPTHS = (180, 280, 380)


def contact_inputs(hits: pd.DataFrame) -> np.ndarray:
    """Launch values and field geometry, which trees would otherwise have to piece together."""
    spray = hits.spray_angle.to_numpy()
    bats_left = hits.bats_left.to_numpy(float)
    fielded_at = hits.coordinate_distance.to_numpy()
    landed_at = hits.hit_distance.fillna(hits.coordinate_distance).to_numpy()
    fielded, landed = _point(spray, fielded_at), _point(spray, landed_at)
    velocity = _point(hits.launch_angle.to_numpy(), hits.launch_speed.to_numpy())
    return np.column_stack(
        [
            hits.launch_speed,
            hits.launch_angle,
            velocity.real,
            velocity.imag,
            bats_left,
            spray,
            np.abs(spray),
            np.where(bats_left, spray, -spray),
            fielded_at,
            landed_at,
            fielded_at - landed_at,
            fielded.real,
            fielded.imag,
            np.abs(fielded - _point(*SECOND_BASE)),
            np.abs(fielded - _point(*THIRD_BASE)),
            _to_nearest_outfielder(fielded),
            _to_nearest_outfielder(landed),
            np.min([np.abs(spray - angle) for angle, _ in OUTFIELDERS], axis=0),
        ]
    )


def field_zones(hits: pd.DataFrame) -> np.ndarray:
    """Each hit's weights, which sum to 1, on the grid of `PARK_ANGLES` by `PARK_DEPTHS`."""
    places = hits[["spray_angle", "coordinate_distance"]].to_numpy()
    return np.asarray(grid_weights(places, (PARK_ANGLES, PARK_DEPTHS)).toarray())


def _point(degrees: np.ndarray | float, length: np.ndarray | float) -> np.ndarray:
    """Polar coordinates as a complex number, so that a distance is an absolute difference."""
    return np.asarray(length * np.exp(1j * np.radians(degrees)))


def _to_nearest_outfielder(ball: np.ndarray) -> np.ndarray:
    return np.asarray(np.min([np.abs(ball - _point(*spot)) for spot in OUTFIELDERS], axis=0))
