"""The longball model: two advances in a row, and the expected bases that follow from them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit
from threadpoolctl import threadpool_limits

from longball.stats.speed_iso.advance import Advance
from longball.stats.speed_iso.bases import stopping_chances


@dataclass(frozen=True)
class Chances:
    """Log-odds that each hit reaches second, and third given second, with speed's hold on them.

    Every field is a pair: that for second base, then that for third.
    """

    log_odds: np.ndarray
    slopes: np.ndarray
    slope_errors: np.ndarray

    def probabilities(self, speed_change: np.ndarray | float = 0) -> np.ndarray:
        """A column each for single, double and triple."""
        return stopping_chances(self._advances(speed_change))

    def extra_bases(self, speed_change: np.ndarray | float = 0) -> np.ndarray:
        return np.asarray(self.probabilities(speed_change) @ np.arange(3))

    def errors(self, speed_change: np.ndarray | float) -> dict[str, np.ndarray]:
        """How far one standard error in each slope moves the gain from `speed_change`.

        Each adds up over hits. The slopes are independent, so the standard error of a total
        gain is the hypotenuse of the two sums.
        """
        second, third = self._advances(speed_change)
        second_shift, third_shift = self.slope_errors[:, None] * speed_change
        return {
            "second_error": second_shift * second * (1 - second) * (1 + third),
            "third_error": third_shift * second * third * (1 - third),
        }

    def _advances(self, speed_change: np.ndarray | float) -> np.ndarray:
        return np.asarray(expit(self.log_odds + self.slopes[:, None] * speed_change))


class CalibratedModel:
    """Expected extra bases are P(second) * (1 + P(third | second)); neither falls with speed."""

    FOLDS = 3

    def __init__(self, training: pd.DataFrame) -> None:
        reached_second = training.extra_bases.to_numpy() > 0
        long_hits = training[reached_second]
        with _one_thread():
            self.advances = (
                Advance(training, reached_second),
                Advance(long_hits, long_hits.extra_bases.to_numpy() > 1),
            )

    def chances(self, hits: pd.DataFrame) -> tuple[Chances, Chances]:
        """For each hit's own batter, and for anyone as fast as he is."""
        with _one_thread():
            own, anyone = zip(*(advance.log_odds(hits) for advance in self.advances), strict=True)
        slopes = np.array([advance.slope for advance in self.advances])
        errors = np.array([advance.slope_error for advance in self.advances])
        return Chances(np.array(own), slopes, errors), Chances(np.array(anyone), slopes, errors)


def _one_thread() -> threadpool_limits:
    """Fits this small gain nothing from OpenMP or BLAS threads, which spin while they wait."""
    return threadpool_limits(1)
