"""Scores a season's hits with both models, neither having seen them."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.speed_iso import metrics
from longball.stats.speed_iso.calibrated import CalibratedModel
from longball.stats.speed_iso.forest import ArticleModel
from longball.stats.speed_iso.hits import (
    KEY,
    OUTCOMES,
    SPEED_CHANGES,
    Season,
    can_train,
    measured,
    stack,
    training_hits,
)

PROBABILITIES = [f"p_{outcome}" for outcome in OUTCOMES]
ERRORS = ["second_error", "third_error"]
TABLES = {
    "seasons": {"season": "int32", "fitted_on": "str"},
    "hits": dict.fromkeys(KEY, "int32")
    | {"model": "str"}
    | dict.fromkeys(PROBABILITIES, "float64")
    | dict.fromkeys(["predicted_bases", "average_runner_bases", "contact_bases"], "float64")
    | dict.fromkeys(ERRORS, "float64"),
    "curves": {"player_id": "str", "season": "int32", "model": "str"}
    | dict.fromkeys(["speed_change", "gained_bases", *ERRORS], "float64"),
    "scores": {"season": "int32", "model": "str", "metric": "str", "value": "float64"},
}
Scored = tuple[pd.DataFrame, pd.DataFrame]  # Predictions by hit; gains by hit and speed change.


class Models(NamedTuple):
    article: ArticleModel
    longball: CalibratedModel


def train(earlier: pd.DataFrame) -> Models | None:
    """The models that score the season after these hits, if they are enough."""
    training = training_hits(earlier)
    if not can_train(training):
        return None
    return Models(ArticleModel(training), CalibratedModel(training))


def estimate(
    hits: pd.DataFrame, year: int, trained: Models | None = None
) -> dict[str, pd.DataFrame]:
    """One season's frames of `TABLES`, in which "bases" are extra bases; empty without a fit.

    `hits` also holds the earlier seasons. `trained` is what `train` made of those, if at hand.
    """
    season = Season.of(hits, year)
    results = [_score_season(season, trained)] if can_be_scored(season) else []
    return {
        name: stack([result[name] for result in results], dtypes) for name, dtypes in TABLES.items()
    }


def can_be_scored(season: Season) -> bool:
    return all(season.can_be_scored(model.FOLDS) for model in (ArticleModel, CalibratedModel))


def _score_season(season: Season, trained: Models | None) -> dict[str, pd.DataFrame]:
    if season.is_cross_fitted:
        trained = None
    parts = {
        "article": [
            _count_labels(trained.article if trained else ArticleModel(training), scored)
            for training, scored in season.splits(ArticleModel.FOLDS)
        ],
        "longball": [
            _expect_bases(trained.longball if trained else CalibratedModel(training), scored)
            for training, scored in season.splits(CalibratedModel.FOLDS)
        ],
    }
    predictions, curves, scores = [], [], []
    for model, folds in parts.items():
        predicted, gains = (pd.concat(frames) for frames in zip(*folds, strict=True))
        predictions.append(season.hits[KEY].join(predicted).assign(model=model))
        batter = season.hits.player_id.take(gains.index).array
        curve = gains.groupby([batter, "speed_change"]).sum()
        curves.append(curve.reset_index(names=["player_id", "speed_change"]).assign(model=model))
        for metric, value in _scores(season.hits, predicted).items():
            scores.append({"model": model, "metric": metric, "value": value})
    return {
        "seasons": pd.DataFrame({"season": [season.year], "fitted_on": season.fitted_on}),
        "hits": pd.concat(predictions),
        "curves": pd.concat(curves).assign(season=season.year),
        "scores": pd.DataFrame(scores).assign(season=season.year),
    }


def _count_labels(model: ArticleModel, hits: pd.DataFrame) -> Scored:
    probabilities = model.probabilities(hits)
    labels = probabilities.argmax(axis=2)
    own_speed = int(np.flatnonzero(SPEED_CHANGES == 0)[0])
    predicted = pd.DataFrame(probabilities[:, own_speed], hits.index, PROBABILITIES)
    gains = (
        pd.DataFrame({"speed_change": change, "gained_bases": gained}, hits.index)
        for change, gained in zip(SPEED_CHANGES, labels.T - labels[:, own_speed], strict=True)
    )
    return predicted.assign(predicted_bases=labels[:, own_speed]), pd.concat(gains)


def _expect_bases(model: CalibratedModel, hits: pd.DataFrame) -> Scored:
    own, anyone = model.chances(hits)
    expected = own.extra_bases()
    to_average = (hits.league_speed - hits.sprint_speed).to_numpy()
    predicted = pd.DataFrame(own.probabilities(), hits.index, PROBABILITIES).assign(
        predicted_bases=expected,
        average_runner_bases=own.extra_bases(to_average),
        contact_bases=anyone.extra_bases(to_average),
        **own.errors(to_average),
    )
    gains = (
        pd.DataFrame(own.errors(change), hits.index).assign(
            speed_change=change, gained_bases=own.extra_bases(change) - expected
        )
        for change in SPEED_CHANGES
    )
    return predicted, pd.concat(gains)


def _scores(hits: pd.DataFrame, predicted: pd.DataFrame) -> dict[str, float]:
    tested = measured(hits)
    if tested.empty:
        return {}
    actual = tested.extra_bases.to_numpy()
    probabilities = predicted.loc[tested.index, PROBABILITIES].to_numpy()
    triples = {"triples": np.sum(actual == 2), "expected_triples": probabilities[:, 2].sum()}
    return metrics.scores(actual, probabilities) | triples
