"""The frame that this layer works on, and which hits may train the model for which.

A row is a single, double or triple with usable tracking. Its columns are `game_pk`,
`at_bat_number`, `season`, `week`, `player_id`, `park`, `bats_left`, `launch_speed`,
`launch_angle`, `spray_angle`, `hit_distance` (where it landed; may be unknown),
`coordinate_distance` (where it was fielded), `sprint_speed`, `league_speed`, `has_sprint_speed`
(false where the league's stands in) and the outcome, `extra_bases` (0, 1 or 2).
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

KEY = ["game_pk", "at_bat_number"]
OUTCOMES = np.array(["single", "double", "triple"])  # Indexed by extra bases.
SPEED_CHANGES = np.linspace(-1.5, 1.5, 7)
SEED = 0

# About two full seasons. Older ones describe other fences and cameras, and would make the
# time of a build grow with the square of the seasons.
TRAINING_HITS = 60_000
MIN_TRAINING_HITS = 1_000
MIN_BATTERS_PER_OUTCOME = 10
# Earlier seasons train alone only if they are not mere scraps beside the season being scored.
MIN_EARLIER_SHARE = 1 / 3


@dataclass(frozen=True)
class Season:
    """One season's hits, with the earlier hits that its models learn from."""

    year: int
    hits: pd.DataFrame
    earlier: pd.DataFrame

    @property
    def is_cross_fitted(self) -> bool:
        is_scraps = len(self.earlier) < MIN_EARLIER_SHARE * len(self.hits)
        return is_scraps or not _can_train(self.earlier)

    @property
    def fitted_on(self) -> str:
        if self.is_cross_fitted:
            return "cross-fitted"
        years = sorted({self.earlier.season.min(), self.earlier.season.max()})
        return "fitted on " + "-".join(map(str, years))

    def splits(self, folds: int) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
        """Pairs of training hits and hits to score: each hit is scored once, and unseen."""
        if not self.is_cross_fitted:
            yield self.earlier, self.hits
            return
        fold = (self.hits.game_pk + self.hits.at_bat_number) % folds
        for held_out, scored in self.hits.groupby(fold):
            yield pd.concat([self.earlier, measured(self.hits[fold != held_out])]), scored

    def can_be_scored(self, folds: int) -> bool:
        return all(_can_train(training) for training, _ in self.splits(folds))


def seasons(hits: pd.DataFrame) -> Iterator[Season]:
    """Each season, oldest first, with the newest earlier seasons that make up `TRAINING_HITS`."""
    earlier: list[pd.DataFrame] = []
    for _, own in hits.sort_values(KEY).groupby("season"):
        yield Season(int(own.season.iloc[0]), own, pd.concat([own.iloc[:0], *earlier]))
        earlier.append(measured(own))
        while sum(map(len, earlier[1:])) >= TRAINING_HITS:
            del earlier[0]


def measured(hits: pd.DataFrame) -> pd.DataFrame:
    """The hits that can teach or test a model: those whose batter's speed is known."""
    return hits[hits.has_sprint_speed]


def stack(frames: list[pd.DataFrame], dtypes: dict[str, str]) -> pd.DataFrame:
    """Concatenate, with the same columns and types even when there is nothing to concatenate."""
    whole = pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()
    return whole.reindex(columns=list(dtypes)).astype(dtypes)


def _can_train(hits: pd.DataFrame) -> bool:
    if len(hits) < MIN_TRAINING_HITS:
        return False
    batters = hits.player_id.groupby(hits.extra_bases).nunique()
    return len(batters) == len(OUTCOMES) and bool(batters.min() >= MIN_BATTERS_PER_OUTCOME)
