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
# Earlier seasons train alone only if they hold this share of the hits being scored.
MIN_EARLIER_SHARE = 1 / 3


@dataclass(frozen=True)
class Season:
    """One season's hits, with the earlier hits that its models learn from."""

    year: int
    hits: pd.DataFrame
    earlier: pd.DataFrame

    @classmethod
    def of(cls, hits: pd.DataFrame, year: int) -> "Season":
        own = hits[hits.season == year].sort_values(KEY, ignore_index=True)
        return cls(year, own, training_hits(hits[hits.season < year]))

    @property
    def is_cross_fitted(self) -> bool:
        is_too_few = len(self.earlier) < MIN_EARLIER_SHARE * len(self.hits)
        return is_too_few or not can_train(self.earlier)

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
        trainings = (training for training, _ in self.splits(folds))
        return not self.hits.empty and all(map(can_train, trainings))


def training_hits(earlier: pd.DataFrame) -> pd.DataFrame:
    """The newest seasons of these hits that together make up `TRAINING_HITS`."""
    hits = measured(earlier).sort_values(["season", *KEY])
    counts = hits.season.value_counts().sort_index(ascending=False)
    newer = counts.cumsum() - counts
    return hits[hits.season.isin(counts.index[newer < TRAINING_HITS])]


def measured(hits: pd.DataFrame) -> pd.DataFrame:
    """The hits that can teach or test a model: those whose batter's speed is known."""
    return hits[hits.has_sprint_speed]


def stack(frames: list[pd.DataFrame], dtypes: dict[str, str]) -> pd.DataFrame:
    """Concatenate, with the same columns and types even when there is nothing to concatenate."""
    whole = pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()
    return whole.reindex(columns=list(dtypes)).astype(dtypes)


def can_train(hits: pd.DataFrame) -> bool:
    if len(hits) < MIN_TRAINING_HITS:
        return False
    batters = hits.player_id.groupby(hits.extra_bases).nunique()
    return len(batters) == len(OUTCOMES) and bool(batters.min() >= MIN_BATTERS_PER_OUTCOME)
