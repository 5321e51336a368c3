import duckdb
import numpy as np
import pandas as pd
import pytest
from project import run_dbt

from longball.stats.speed_iso import metrics
from longball.stats.speed_iso.classifiers import twelve_classifiers
from longball.stats.speed_iso.forest import article_inputs, parks_of

ACTUAL = np.array([0, 0, 1, 2])
CHANCES = np.array([[0.8, 0.1, 0.1], [0.4, 0.5, 0.1], [0.2, 0.7, 0.1], [0.1, 0.6, 0.3]])
TABLES = ["scores", "confusion", "curves", "histograms", "projections"]


def test_scores_by_hand():
    assert metrics.scores(ACTUAL, CHANCES) == pytest.approx(
        {
            "hits": 4,
            "precision": (2 * 1 + 1 / 3 + 0) / 4,
            "recall": 2 / 4,
            "f1": (2 * 2 / 3 + 1 / 2 + 0) / 4,
            "log_loss": -np.log(0.8 * 0.4 * 0.7 * 0.3) / 4,
            "log_loss_error": np.log([0.8, 0.4, 0.7, 0.3]).std() / 2,
            "roc_auc": 1,
            "kappa": (8 / 16 - 5 / 16) / (1 - 5 / 16),
            "single_recall": 1 / 2,
            "double_recall": 1,
            "triple_recall": 0,
        }
    )


def test_an_outcome_with_no_vote_costs_what_one_in_a_thousand_would():
    scores = metrics.scores(np.array([2]), np.array([[0.5, 0.5, 0]]))
    assert scores["log_loss"] == pytest.approx(np.log(1001))


def test_curve_points_by_hand():
    singles = metrics.threshold_curves(ACTUAL, CHANCES).query("event == 'single'")
    np.testing.assert_allclose(
        singles[["threshold", "false_positive_rate", "recall", "precision"]],
        [[0.8, 0, 1 / 2, 1], [0.4, 0, 1, 1], [0.2, 1 / 2, 1, 2 / 3], [0.1, 1, 1, 1 / 2]],
    )


def test_confusion_runs_from_true_to_predicted():
    cells = metrics.confusion(ACTUAL, CHANCES).set_index(["event", "predicted_event"]).hits
    assert (cells["triple", "double"], cells["double", "triple"]) == (1, 0)


def test_the_first_five_take_the_coordinates_distance_and_the_rest_the_larger(simulated_hits):
    hits = simulated_hits().head(3).assign(coordinate_distance=200, hit_distance=[150, 250, np.nan])
    distances = [
        article_inputs(hits, parks_of(hits), classifier.takes_larger_distance)[:, 5].tolist()
        for classifier in twelve_classifiers()
    ]
    assert distances == [[200, 200, 200]] * 5 + [[200, 250, 200]] * 7


@pytest.mark.parametrize("table", TABLES)
def test_a_plain_build_has_no_comparison(sample_db, table):
    assert sample_db.table(f"speed_classifier_{table}").fetchall() == []


def test_the_var_fills_every_table(tmp_path):
    selected = [f"+speed_classifier_{table}" for table in TABLES]
    option = "{speed_compare_classifiers: true, as_of: 2102-12-31}"
    result = run_dbt(
        tmp_path, "build", "--vars", option, "-s", *selected, "--exclude", "resource_type:test"
    )
    assert result.returncode == 0, result.stdout[-3000:]
    with duckdb.connect(tmp_path / "longball.duckdb.work" / "work.duckdb") as work:
        scores, confusion, curves, histograms, projections = (
            work.table(f"main_marts.speed_classifier_{table}").df() for table in TABLES
        )

    scores = scores.set_index("classifier").sort_index()
    assert scores.family.value_counts().to_dict() == {
        "plain": 5,
        "pca_undersampled": 5,
        "forest": 2,
    }
    assert set(scores.fitted_on) == {"fitted on 2101"}
    assert scores.roc_auc.min() > 0.6
    assert scores.triple_recall.balanced_forest > scores.triple_recall.weighted_forest

    right = confusion.query("event == predicted_event").groupby("classifier").hits.sum()
    pd.testing.assert_series_equal(right / scores.hits, scores.recall, check_names=False)
    assert set(histograms.groupby(["classifier", "event"]).hits.sum()) == set(scores.hits)
    assert (curves.groupby(["classifier", "event"]).recall.max() == 1).sum() == 36

    kept = projections[projections.is_in_undersample].event.value_counts()
    assert kept.tolist() == [(projections.event == "triple").sum()] * 3
    # Centred on the training hits, so it was fitted to those alone.
    assert projections.filter(like="component").mean().abs().max() < 1e-9
