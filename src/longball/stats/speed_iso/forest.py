"""The article's model: a class-weighted random forest whose labels are counted."""

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier

from longball.stats.speed_iso.hits import SEED, SPEED_CHANGES


def article_inputs(hits: pd.DataFrame, parks: pd.Index, larger_distance: bool = True) -> np.ndarray:
    """The article's seven inputs, sprint speed last. A park that is not in `parks` is -1."""
    distance = hits.coordinate_distance.to_numpy()
    if larger_distance:
        distance = np.fmax(distance, hits.hit_distance)
    park = parks.get_indexer(pd.Index(hits.park))
    launch = hits[["launch_speed", "launch_angle", "spray_angle"]]
    return np.column_stack([hits.week, park, launch, distance, hits.sprint_speed])


def parks_of(hits: pd.DataFrame) -> pd.Index:
    parks: pd.Index = pd.Index(sorted(hits.park.unique()))
    return parks


def weighted_forest() -> RandomForestClassifier:
    return RandomForestClassifier(class_weight="balanced", random_state=SEED)


class ArticleModel:
    """The weighted forest, fitted to hits with their sprint speeds exactly as measured."""

    FOLDS = 2  # Full-grown trees are the layer's main cost.

    def __init__(self, training: pd.DataFrame) -> None:
        self.parks = parks_of(training)
        self.forest = weighted_forest().set_params(n_jobs=-1)
        self.forest.fit(article_inputs(training, self.parks), training.extra_bases)
        # Threads would add the trees' votes in varying order, and so break ties at random.
        self.forest.set_params(n_jobs=1)

    def probabilities(self, hits: pd.DataFrame) -> np.ndarray:
        """Shares of the vote, shaped hits by `SPEED_CHANGES` by outcomes."""
        # A hit's variants stay adjacent: they walk the same branches, which is much faster.
        inputs = article_inputs(hits, self.parks).repeat(len(SPEED_CHANGES), axis=0)
        inputs[:, -1] += np.tile(SPEED_CHANGES, len(hits))
        votes = np.asarray(self.forest.predict_proba(inputs))
        return votes.reshape(len(hits), len(SPEED_CHANGES), -1)
