import numpy as np
import pandas as pd
import pytest

from longball.stats.speed_iso.estimate import estimate, train
from longball.stats.speed_iso.hits import KEY, Season


@pytest.fixture(scope="module")
def hits(simulated_hits):
    return simulated_hits().query("season < 2103")


@pytest.fixture(scope="module")
def result(hits):
    first, second = estimate(hits, 2101), estimate(hits, 2102)
    return {name: pd.concat([first[name], second[name]]) for name in first}


def test_the_first_season_is_cross_fitted_and_every_hit_is_scored_once(hits, result):
    assert result["seasons"].values.tolist() == [[2101, "cross-fitted"], [2102, "fitted on 2101"]]
    assert len(result["hits"].drop_duplicates([*KEY, "model"])) == 2 * len(hits)
    assert result["hits"].predicted_bases.notna().all()


def test_no_hit_is_scored_by_a_model_that_saw_it(hits, result):
    first = hits[hits.season == 2101]
    # These share a fold under either model.
    is_altered = (first.game_pk + first.at_bat_number) % 6 == 0
    altered = estimate(first.assign(extra_bases=first.extra_bases.mask(is_altered, 2)), 2101)
    both = altered["hits"].merge(result["hits"], on=[*KEY, "model"])
    both = both.merge(first[KEY].assign(is_altered=is_altered))
    is_same = both.p_triple_x == both.p_triple_y
    assert is_same[both.is_altered].all()
    assert not is_same[~both.is_altered].groupby(both.model).all().any()


def test_models_trained_beforehand_give_the_same_from_shuffled_hits(hits, result):
    shuffled = hits.sample(frac=1, random_state=0)
    again = estimate(shuffled, 2102, train(shuffled[shuffled.season < 2102]))
    for name, frame in again.items():
        assert len(frame) > 0
        pd.testing.assert_frame_equal(frame, result[name].tail(len(frame)))


@pytest.mark.parametrize("query", ["index < 0", "index < 300", "extra_bases < 2"])
def test_too_little_to_fit_gives_empty_frames_of_the_same_shape(hits, result, query):
    for name, frame in estimate(hits.query(query), 2101).items():
        assert frame.empty
        assert frame.dtypes.equals(result[name].dtypes)


def test_one_hit_of_a_new_season_is_scored(hits):
    opening = hits[hits.season == 2102].head(1)
    scores = estimate(pd.concat([hits[hits.season == 2101], opening]), 2102)["scores"]
    scores = scores.query("season == 2102 and model == 'longball'").set_index("metric").value
    assert scores.hits == 1
    assert np.isnan(scores.roc_auc)


def test_training_takes_only_recent_seasons_and_measured_speeds(hits):
    big = hits.sample(35_000, replace=True, random_state=0)
    big = big.assign(has_sprint_speed=np.arange(len(big)) >= 1_000)
    last = Season.of(pd.concat(big.assign(season=year) for year in range(2015, 2021)), 2019)
    assert last.fitted_on == "fitted on 2017-2018"
    assert len(last.earlier) == 68_000


def test_scraps_of_an_earlier_season_do_not_train_alone(hits):
    scraps, full = hits.head(1_500).assign(season=2100), hits.iloc[1_500:].assign(season=2101)
    assert Season.of(pd.concat([scraps, full]), 2101).is_cross_fitted
