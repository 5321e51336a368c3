"""The log odds of a home run as a sum of terms: the league's carry, and each park's departures.

A smooth term is a row of Gaussian bumps with independent normal weights, which approximates a
Gaussian process. Widths and spreads were chosen by cross-validation on 2022-23.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Outside these limits only an inside-the-park home run is possible.
MIN_SPEED = 87.0
MIN_ANGLE, MAX_ANGLE = 14.0, 52.0
# Charted directions put the foul poles near 47 degrees.
MAX_SPRAY = 52.0
FIRST_DAY, LAST_DAY = 80.0, 290.0
# How a batter's earlier launches differ from the league's, and each trait's spread among batters.
SWING = {
    "swing_plane": 3.4,
    "swing_pull": 4.1,
    "swing_speed": 1.5,
    "swing_loft": 3.6,
    "swing_scatter": 1.5,
}


class Contact:
    """Balls' inputs, centred on a typical home run and scaled to about one standard deviation."""

    def __init__(self, balls: pd.DataFrame) -> None:
        self.one = np.ones(len(balls))
        self.speed = (balls["launch_speed"].to_numpy(float).clip(MIN_SPEED, 120) - 102) / 5
        self.degrees = balls["launch_angle"].to_numpy(float)
        self.angle = (self.degrees - 29) / 7
        self.spray = balls["spray_angle"].to_numpy(float)
        self.side = np.select([balls["stand"] == "L", balls["stand"] == "R"], [1.0, -1.0])
        self.pull = self.spray * self.side / 28
        self.day = balls["day"].to_numpy(float).clip(FIRST_DAY, LAST_DAY)
        self.swing = (balls[list(SWING)].to_numpy(float) / list(SWING.values())).clip(-4, 4)

    def by_angle(self, count: int) -> Floats:
        return bumps(self.degrees, MIN_ANGLE, MAX_ANGLE, count)

    def by_spray(self, count: int) -> Floats:
        return bumps(self.spray, -MAX_SPRAY, MAX_SPRAY, count)

    def by_pull(self, count: int) -> Floats:
        return bumps(self.pull * 28, -MAX_SPRAY, MAX_SPRAY, count)

    def by_day(self, count: int) -> Floats:
        return bumps(self.day, FIRST_DAY, LAST_DAY, count)

    def quadratic(self) -> Floats:
        speed, angle, pull = self.speed, self.angle, self.pull
        squares = [speed**2, angle**2, pull**2, speed * angle, pull * angle]
        return np.column_stack([self.one, speed, angle, pull, *squares])

    def by_swing(self) -> Floats:
        """A ball above the batter's swing plane has more backspin, and one off his line hooks."""
        curves = [0.4 * self.angle**2, 0.4 * self.pull**2]
        return crossed(self.swing, np.column_stack([self.quadratic()[:, :4], *curves]))

    def rough_margin(self) -> Floats:
        """About how far beyond an ordinary fence the ball lands, in no particular unit."""
        return np.asarray(self.speed - 0.55 * self.angle**2 + 0.6 * abs(self.spray / 28) ** 1.5)


def bumps(values: Floats, low: float, high: float, count: int) -> Floats:
    """Evenly spaced bumps, scaled so that unit weights give a curve of about unit spread."""
    centres, gap = np.linspace(low, high, count, retstep=True)
    return np.asarray(np.exp(-0.5 * ((values[:, None] - centres) / (0.8 * gap)) ** 2) / 1.19)


def crossed(left: Floats, right: Floats) -> Floats:
    """Every product of a column of one with a column of the other."""
    products = np.einsum("ij,ik->ijk", np.c_[left], np.c_[right])
    return np.asarray(products.reshape(len(left), products.shape[1] * products.shape[2]))


@dataclass(frozen=True)
class Term:
    """Columns whose weights have the prior spread `spread`, in log odds.

    Between seasons the weights take a random step of size `drift`; with None they start afresh.
    """

    name: str
    columns: Callable[[Contact], Floats]
    spread: float
    drift: float | None


class Terms:
    """Terms side by side, as one design matrix and its weights' priors."""

    def __init__(self, *terms: Term) -> None:
        self.terms = terms

    def design(self, contact: Contact) -> Floats:
        return np.column_stack([term.columns(contact) for term in self.terms])

    @cached_property
    def weights(self) -> pd.DataFrame:
        """One row per weight, indexed by name: spread, is_lasting, and the yearly step."""
        inputs = ["launch_speed", "launch_angle", "spray_angle", "stand", "day", *SWING]
        no_contact = Contact(pd.DataFrame(columns=inputs))
        rows = {
            f"{term.name}_{index}": (term.spread, term.drift is not None, term.drift or term.spread)
            for term in self.terms
            for index in range(np.c_[term.columns(no_contact)].shape[1])
        }
        return pd.DataFrame.from_dict(rows, "index", columns=["spread", "is_lasting", "step"])


LEAGUE = Terms(
    Term("carry", Contact.quadratic, 3.0, 0.04),
    # Spin is not exported, but depends on the angle and on how far the ball is pulled.
    Term("spin", lambda c: crossed(c.by_angle(6), c.by_pull(7)), 1.0, 0.04),
    Term("spin_speed", lambda c: crossed(crossed(c.by_angle(3), c.by_pull(5)), c.speed), 0.3, 0.03),
    Term("side", lambda c: crossed(c.quadratic()[:, :4], c.side), 0.2, 0.02),
    Term("swing", Contact.by_swing, 0.2, 0.015),
    Term("usual_fence", lambda c: c.by_spray(27), 0.5, 0.03),
    Term("usual_weather", lambda c: c.by_day(8), 0.4, 0.03),
    Term("ball", lambda c: c.one, 0.3, None),
    Term("spell", lambda c: c.by_day(16), 0.15, None),
)

PARK = Terms(
    Term("air", lambda c: c.one, 0.7, 0.05),
    Term("fence", lambda c: c.by_spray(8), 0.8, 0.15),
    Term("fence_corners", lambda c: c.by_spray(21), 0.6, 0.12),
    # A tall wall stops line drives and not high flies.
    Term("fence_height", lambda c: crossed(c.by_spray(8), c.angle), 0.3, 0.04),
    Term("loft", lambda c: c.angle, 0.2, 0.02),
    # Outcomes are sharper under a roof than in the wind.
    Term("calm", Contact.rough_margin, 0.25, 0.03),
    Term("climate", lambda c: c.by_day(4), 0.2, 0.02),
    Term("side", lambda c: c.side, 0.15, 0.02),
    Term("year", lambda c: c.one, 0.2, None),
)
