"""The twelve classifiers side by side on the latest season, and the PCA of their training hits."""

from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from longball.stats.speed_iso import metrics
from longball.stats.speed_iso.estimate import can_be_scored
from longball.stats.speed_iso.forest import ArticleModel, article_inputs, parks_of
from longball.stats.speed_iso.hits import KEY, OUTCOMES, Season, measured, stack

if TYPE_CHECKING:
    from longball.stats.speed_iso.classifiers import Classifier

SCORES = ["precision", "recall", "f1", "roc_auc", "kappa", "log_loss"]
COMPONENTS = ["component_1", "component_2", "component_3"]
TABLES = {
    "scores": {"classifier": "str", "family": "str", "season": "int32", "fitted_on": "str"}
    | {"hits": "int32"}
    | dict.fromkeys([*SCORES, *(f"{outcome}_recall" for outcome in OUTCOMES)], "float64"),
    "confusion": {"classifier": "str", "event": "str", "predicted_event": "str", "hits": "int32"},
    "curves": {"classifier": "str", "event": "str"}
    | dict.fromkeys(["threshold", "false_positive_rate", "recall", "precision"], "float64"),
    "histograms": {"classifier": "str", "event": "str"}
    | dict.fromkeys(["probability_from", "probability_to"], "float64")
    | dict.fromkeys(["hits", "actual_hits"], "int32"),
    "projections": dict.fromkeys(KEY, "int32")
    | {"event": "str", "is_in_undersample": "bool"}
    | dict.fromkeys(COMPONENTS, "float64"),
}


def compare(hits: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The frames of `TABLES`; they are empty when no season can be scored."""
    tables: dict[str, list[pd.DataFrame]] = {name: [] for name in TABLES}
    newest_first = (Season.of(measured(hits), year) for year in np.unique(hits.season)[::-1])
    for season in islice(filter(can_be_scored, newest_first), 1):
        # Imported late, as most builds skip the comparison and imbalanced-learn loads slowly.
        from longball.stats.speed_iso.classifiers import twelve_classifiers

        for classifier in twelve_classifiers():
            for name, frame in _evaluate(classifier, season).items():
                tables[name].append(frame.assign(classifier=classifier.name))
        training, _ = next(season.splits(ArticleModel.FOLDS))
        tables["projections"].append(_project(training))
    return {name: stack(tables[name], dtypes) for name, dtypes in TABLES.items()}


def _evaluate(classifier: "Classifier", season: Season) -> dict[str, pd.DataFrame]:
    outcomes, predictions = [], []
    for training, scored in season.splits(ArticleModel.FOLDS):
        parks, larger = parks_of(training), classifier.takes_larger_distance
        classifier.estimator.fit(article_inputs(training, parks, larger), training.extra_bases)
        predictions.append(
            classifier.estimator.predict_proba(article_inputs(scored, parks, larger))
        )
        outcomes.append(scored.extra_bases)
    actual, probabilities = np.concatenate(outcomes), np.concatenate(predictions)
    labels = {"family": classifier.family, "season": season.year, "fitted_on": season.fitted_on}
    return {
        "scores": pd.DataFrame([labels | metrics.scores(actual, probabilities)]),
        "confusion": metrics.confusion(actual, probabilities),
        "curves": metrics.threshold_curves(actual, probabilities),
        "histograms": metrics.histograms(actual, probabilities),
    }


def _project(training: pd.DataFrame) -> pd.DataFrame:
    from longball.stats.speed_iso.classifiers import projection, undersampler

    components = projection().fit_transform(article_inputs(training, parks_of(training)))
    sampler = undersampler()
    sampler.fit_resample(components, training.extra_bases)
    return training[KEY].assign(
        event=OUTCOMES[training.extra_bases],
        is_in_undersample=np.isin(np.arange(len(training)), sampler.sample_indices_),
        **dict(zip(COMPONENTS, components.T, strict=True)),
    )
