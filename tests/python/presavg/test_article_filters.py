from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.tsa.statespace.kalman_filter import KalmanFilter

from longball.stats.presavg import article, panel

SETTINGS = article.Settings(recent_weight=0.6, phi=0.9, state_noise=0.03, observation_noise=0.09)


def batter(hits, at_bats, fresh=()):
    lines = pd.DataFrame({"h": hits, "ab": at_bats}, dtype=float)
    season, window = lines.cumsum(), lines.rolling(7, min_periods=1).sum()
    return lines.assign(
        game_seq=lines.index + 1,
        ov_avg=season["h"] / season["ab"],
        window_avg=window["h"] / window["ab"],
        window_ab=window["ab"],
        is_fresh_start=lines.index.isin(fresh),
        league_avg=0.25,
    )


def league(batters, games=40):
    random = np.random.default_rng(1)
    at_bats = [random.integers(0, 6, games - number) for number in range(batters)]
    return pd.concat([batter(random.binomial(ab, 0.27), ab) for ab in at_bats], ignore_index=True)


def test_first_game_by_hand():
    # A prior of .250 +- .06 meets 2 for 4, whose variance is .09^2 * 25 / 4.
    gain = 0.0036 / (0.0036 + 0.050625)
    row = article.present_average(batter([2], [4]), SETTINGS).iloc[0]
    assert row["rec_avg"] == pytest.approx(0.25 + gain * 0.25)
    assert row["rec_avg_sd"] == pytest.approx(0.06 * np.sqrt(1 - gain))
    assert row["pres_avg"] == pytest.approx(0.6 * row["rec_avg"] + 0.4 * 0.5)


def test_with_phi_of_one_it_is_statsmodels_local_level():
    games = batter(np.random.default_rng(0).binomial(4, 0.3, 60), [4] * 60)
    peer = KalmanFilter(1, 1, design=[[1]], transition=[[1]], selection=[[1]], state_cov=[[9e-4]])
    peer.bind(games["window_avg"].to_numpy(copy=True))
    peer["obs_cov"] = (0.09**2 * 25 / games["window_ab"].to_numpy()).reshape(1, 1, -1)
    peer.initialize_known([0.25], [[0.06**2]])
    expected = peer.filter()
    mean, sd = article.kalman_filter(games, replace(SETTINGS, phi=1))
    assert mean == pytest.approx(expected.filtered_state[0])
    assert sd**2 == pytest.approx(expected.filtered_state_cov[0, 0])


def test_particles_converge_on_the_kalman_filter():
    games = league(5)
    exact = article.present_average(games, SETTINGS)
    errors = []
    for count in (100, 1600, 25600):
        settings = replace(SETTINGS, filter="gaussian", particles=count)
        errors.append(((article.present_average(games, settings) - exact) ** 2).mean() ** 0.5)
    # Sixteen times the particles should quarter the error.
    assert (errors[1] < errors[0] / 2).all()
    assert (errors[2] < errors[1] / 2).all()
    assert (errors[2] < 0.001).all()


def test_heavy_tails_discount_one_wild_average():
    games = batter([1] * 30, [4] * 30)
    games.loc[29, "window_avg"] = 0.9
    gaussian, heavy = (
        article.present_average(games, replace(SETTINGS, filter=kind, particles=20000))["rec_avg"]
        for kind in ("gaussian", "student_t")
    )
    assert heavy[28] == pytest.approx(0.25, abs=0.002)
    assert 0 < heavy[29] - 0.25 < (gaussian[29] - 0.25) / 2


@pytest.mark.parametrize("phi", [0, 0.5, 0.9, 1])
def test_no_phi_drags_a_steady_batter_down(phi):
    result = article.present_average(batter([2] * 80, [5] * 80), replace(SETTINGS, phi=phi))
    assert result["pres_avg"].iloc[-1] == pytest.approx(0.4)


def test_games_with_no_at_bat_add_only_doubt():
    result = article.present_average(batter([0] + [1] * 9 + [0], [0] + [4] * 9 + [0]), SETTINGS)
    assert result.iloc[0].isna().all()
    assert result["rec_avg"][10] == pytest.approx(0.25)
    assert result["rec_avg_sd"][10] > result["rec_avg_sd"][9]


def test_an_absence_forgets_a_hot_streak():
    hits, at_bats = [1] * 30 + [3] * 7 + [0], [4] * 37 + [0]
    stayed = article.present_average(batter(hits, at_bats), SETTINGS).iloc[-1]
    returned = article.present_average(batter(hits, at_bats, fresh=[37]), SETTINGS).iloc[-1]
    assert stayed["rec_avg"] > 0.5
    assert returned["rec_avg"] == pytest.approx(51 / 148)
    assert returned["rec_avg_sd"] == pytest.approx(article.STARTING_SD)


@given(
    kind=st.sampled_from(["kalman", "gaussian", "student_t"]),
    lengths=st.lists(st.integers(0, 12), min_size=4),
)
def test_a_row_depends_on_no_later_game_and_no_other_batter(kind, lengths):
    games, settings = league(4, games=12), replace(SETTINGS, filter=kind, particles=50)
    kept = games["game_seq"] <= np.take(lengths, (games["game_seq"] == 1).cumsum() - 1)
    pd.testing.assert_frame_equal(
        article.present_average(games[kept], settings),
        article.present_average(games, settings)[kept],
    )


@pytest.mark.parametrize("sequence", [[1, 3, 2], [2, 1], [2, 3], [1, 2, 2]])
def test_games_out_of_order_are_refused(sequence):
    with pytest.raises(ValueError, match="sorted"):
        panel.steps(sequence)
