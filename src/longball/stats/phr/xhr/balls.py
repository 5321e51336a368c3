"""One season's batted balls, made ready once for the several models that learn and score them."""

import numpy as np
import pandas as pd

from longball.stats.phr.xhr import terms

# The chance that is assumed of each kind of ball that the carry model cannot take, until some
# have been seen. These are weak guesses, worth one home run each.
PRIOR_RATES = {
    "foul_ground": 0.02,
    "out_of_range": 1e-4,
    "untracked_fly_ball": 0.15,
    "untracked_line_drive": 0.02,
    "untracked_ground_ball": 1e-4,
    "untracked_popup": 1e-4,
    "untracked": 0.04,
}
# Equally likely directions of a hard-hit ball in the air, in degrees from centre field.
DIRECTIONS = np.array([-39.0, -27.0, -17.5, -8.5, 0.0, 8.5, 17.5, 27.0, 39.0])


class Balls:
    """Balls with the design of their flights: one flight a ball, or several without a direction."""

    def __init__(self, frame: pd.DataFrame) -> None:
        self.frame = frame = frame.reset_index(drop=True)
        self.basis = _basis(frame)
        charted = frame[self.basis == "carry"]
        uncharted = frame[self.basis == "no_direction"]
        guesses = uncharted.loc[uncharted.index.repeat(len(DIRECTIONS))]
        flights = pd.concat(
            [charted, guesses.assign(spray_angle=np.resize(DIRECTIONS, len(guesses)))]
        )

        self.ball_of_flight = flights.index.to_numpy()
        self.is_charted = np.arange(len(flights)) < len(charted)
        self.share = np.where(self.is_charted, 1, 1 / len(DIRECTIONS))
        self.flights_by_park = flights.groupby("park").indices
        self.outcomes = flights["is_home_run"].to_numpy(float)
        contact = terms.Contact(flights)
        self.league_design = terms.LEAGUE.design(contact)
        self.park_design = terms.PARK.design(contact)


def _basis(frame: pd.DataFrame) -> pd.Series:
    """What each ball's chance rests on: `carry`, `no_direction`, or a key of PRIOR_RATES."""
    speed, angle = frame["launch_speed"], frame["launch_angle"]
    in_range = (speed >= terms.MIN_SPEED) & angle.between(terms.MIN_ANGLE, terms.MAX_ANGLE)
    untracked = speed.isna() | angle.isna()
    cases = {
        # Caught foul, or charted in the wrong place: the direction says nothing of a fence.
        "foul_ground": in_range & (frame["spray_angle"].abs() > terms.MAX_SPRAY),
        "carry": in_range & frame["spray_angle"].notna(),
        "no_direction": in_range,
        "out_of_range": ~untracked,
        **{
            f"untracked_{kind}": frame["bb_type"] == kind
            for kind in ("fly_ball", "line_drive", "ground_ball", "popup")
        },
    }
    codes = np.select(list(cases.values()), range(len(cases)), len(cases))
    return pd.Series(pd.Categorical.from_codes(codes, pd.Index([*cases, "untracked"])))
