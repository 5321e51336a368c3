"""Scores every season's hits with both models, neither having seen them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from longball.stats.memo import Remember, recompute
from longball.stats.speed_iso import metrics
from longball.stats.speed_iso.calibrated import CalibratedModel
from longball.stats.speed_iso.forest import ArticleModel
from longball.stats.speed_iso.hits import (
    KEY,
    OUTCOMES,
    SPEED_CHANGES,
    Season,
    measured,
    seasons,
    stack,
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


def estimate(hits: pd.DataFrame, remember: Remember = recompute) -> dict[str, pd.DataFrame]:
    """The frames of `TABLES`, in which "bases" are extra bases, for the seasons that have a fit."""
    results = []
    latest = hits.season.max()
    for season in scorable_seasons(hits):
        # A finished season's results are worth keeping; of one that still grows, only the models.
        if season.year == latest and not season.is_cross_fitted:
            results.append(score_season(season.year, season.hits, season.earlier, remember))
        else:
            results.append(remember(score_season, season.year, season.hits, season.earlier))
    return {
        name: stack([result[name] for result in results], dtypes) for name, dtypes in TABLES.items()
    }


def scorable_seasons(hits: pd.DataFrame) -> Iterator[Season]:
    for season in seasons(hits):
        if all(season.can_be_scored(model.FOLDS) for model in (ArticleModel, CalibratedModel)):
            yield season


def score_season(
    year: int, hits: pd.DataFrame, earlier: pd.DataFrame, remember: Remember = recompute
) -> dict[str, pd.DataFrame]:
    season = Season(year, hits.reset_index(drop=True), earlier)
    parts = {
        "article": [
            _count_labels(remember(ArticleModel, training), scored)
            for training, scored in season.splits(ArticleModel.FOLDS)
        ],
        "longball": [
            _expect_bases(remember(CalibratedModel, training), scored)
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
        scores += [(model, *score) for score in _scores(season.hits, predicted).items()]
    return {
        "seasons": pd.DataFrame({"season": [year], "fitted_on": season.fitted_on}),
        "hits": pd.concat(predictions),
        "curves": pd.concat(curves).assign(season=year),
        "scores": pd.DataFrame(scores, columns=["model", "metric", "value"]).assign(season=year),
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
