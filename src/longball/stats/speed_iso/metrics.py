"""How well probabilities of single, double and triple match what happened."""

import numpy as np
import pandas as pd
from sklearn import metrics

from longball.stats.speed_iso.hits import OUTCOMES

CLASSES = np.arange(len(OUTCOMES))
CURVE_POINTS = 200
HISTOGRAM_BINS = 20
# A forest gives some outcomes no vote at all. Unfloored, a few such hits would decide its log loss.
MIN_PROBABILITY = 0.001


def scores(actual: np.ndarray, probabilities: np.ndarray) -> dict[str, float]:
    """Averages weigh each class by its hits. A figure that needs an absent class is NaN."""
    predicted = probabilities.argmax(axis=1)
    precision, recall, f1, hits = metrics.precision_recall_fscore_support(
        actual, predicted, labels=CLASSES, zero_division=0
    )
    present = CLASSES[hits > 0]
    floored = probabilities.clip(MIN_PROBABILITY)
    losses = -np.log(floored[np.arange(len(actual)), actual] / floored.sum(axis=1))
    figures = {
        "hits": len(actual),
        "precision": np.average(precision, weights=hits),
        "recall": np.average(recall, weights=hits),
        "f1": np.average(f1, weights=hits),
        "log_loss": losses.mean(),
        "log_loss_error": losses.std() / np.sqrt(len(losses)),
        "roc_auc": np.nan,
        "kappa": np.nan,
    }
    if len(present) > 1:
        areas = [metrics.roc_auc_score(actual == kind, probabilities[:, kind]) for kind in present]
        figures["roc_auc"] = np.average(areas, weights=hits[present])
        figures["kappa"] = metrics.cohen_kappa_score(actual, predicted)
    for kind, outcome in enumerate(OUTCOMES):
        figures[f"{outcome}_recall"] = recall[kind] if hits[kind] else np.nan
    return {name: float(value) for name, value in figures.items()}


def confusion(actual: np.ndarray, probabilities: np.ndarray) -> pd.DataFrame:
    counts = metrics.confusion_matrix(actual, probabilities.argmax(axis=1), labels=CLASSES)
    cells = pd.MultiIndex.from_product([OUTCOMES, OUTCOMES], names=["event", "predicted_event"])
    return pd.DataFrame({"hits": counts.ravel()}, index=cells).reset_index()


def threshold_curves(actual: np.ndarray, probabilities: np.ndarray) -> pd.DataFrame:
    """Points of each class's ROC and precision-recall curves, strictest threshold first."""
    curves = []
    for kind in np.unique(actual):
        is_kind, chance = actual == kind, probabilities[:, kind]
        # The ROC curve starts, and the other ends, at a point that has no threshold.
        false_rate, recall, threshold = (
            values[1:] for values in metrics.roc_curve(is_kind, chance, drop_intermediate=False)
        )
        precision = metrics.precision_recall_curve(is_kind, chance)[0][-2::-1]
        # Even steps along the ROC curve keep its corner, however rare the class.
        length = recall + np.nan_to_num(false_rate)
        kept = np.unique(np.searchsorted(length, np.linspace(0, length[-1], CURVE_POINTS)))
        points = {
            "threshold": threshold,
            "false_positive_rate": false_rate,
            "recall": recall,
            "precision": precision,
        }
        curves.append(pd.DataFrame(points).iloc[kept].assign(event=OUTCOMES[kind]))
    return pd.concat(curves)


def histograms(actual: np.ndarray, probabilities: np.ndarray) -> pd.DataFrame:
    """Hits by the probability given to each class, and how many of them were of that class."""
    edges = np.arange(HISTOGRAM_BINS + 1) / HISTOGRAM_BINS
    chances = probabilities.clip(0, 1)
    return pd.concat(
        pd.DataFrame(
            {
                "event": outcome,
                "probability_from": edges[:-1],
                "probability_to": edges[1:],
                "hits": np.histogram(chances[:, kind], edges)[0],
                "actual_hits": np.histogram(chances[actual == kind, kind], edges)[0],
            }
        )
        for kind, outcome in enumerate(OUTCOMES)
    )
