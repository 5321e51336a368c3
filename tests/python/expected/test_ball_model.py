import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import ROOT
from scipy.special import expit

from longball.stats.expected.model import OUTCOMES
from longball.stats.expected.season import learn_reference, score_season

REFERENCE = pd.read_csv(ROOT / "seeds/fitted/expected_reference.csv")
CHANCES = [f"p_{outcome}" for outcome in OUTCOMES]
REFERENCE_CHANCES = [f"reference_{chance}" for chance in CHANCES]


def make_balls(count, seed=0, extra_mph=0):
    """Balls whose true chances are known. Legs help toward first and toward third."""
    rng = np.random.default_rng(seed)
    speed, angle = rng.normal(90, 12, count), rng.normal(15, 20, count)
    legs = rng.normal(0, 1.4, count)
    home_run = expit((speed + extra_mph - 101) / 2 - ((angle - 29) / 7) ** 2)
    first = (1 - home_run) * expit(0.7 - abs(angle - 14) / 10 + 0.1 * legs)
    second = first * expit((speed - 100) / 10 - 2 * (angle < 5))
    third = second * expit(-2.5 + 0.3 * legs)
    truth = np.c_[1 - home_run - first, first - second, second - third, third, home_run]
    return pd.DataFrame(
        {
            "game_pk": np.arange(count) // 50,
            "at_bat_number": np.arange(count) % 50,
            "season": 2101,
            "launch_speed": speed,
            "launch_angle": angle,
            "bb_type": np.where(angle < 10, "ground_ball", "fly_ball"),
            "speed_above_league": legs,
            "total_bases": rng.multinomial(1, truth).argmax(axis=1),
            "is_training": True,
            "true_hit": 1 - truth[:, 0],
        }
    )


@pytest.fixture(scope="module")
def simulated_reference():
    return learn_reference(make_balls(30_000, seed=2))


def test_known_chances_are_recovered_on_new_balls(simulated_reference):
    balls = make_balls(5000, seed=1).assign(is_training=False)
    miss = 1 - score_season(balls, simulated_reference)["p_out"] - balls["true_hit"]
    assert miss.abs().mean() < 0.025
    assert abs(miss.mean()) < 0.005
    # Ignoring legs would miss the fast runners by .035.
    assert abs(miss[balls["speed_above_league"] > 1].mean()) < 0.01


def test_no_outcome_of_a_game_moves_its_own_chances():
    balls = make_balls(1000)
    balls.loc[::7, "launch_speed"] = np.nan
    own = balls["game_pk"] == 3
    altered = balls.assign(total_bases=balls["total_bases"].mask(own, 4))
    before, after = (score_season(seen, learn_reference(seen)) for seen in (balls, altered))
    assert before[own].equals(after[own])
    assert not before[~own].equals(after[~own])


def test_a_livelier_ball_is_learnt_but_the_reference_columns_stay(simulated_reference):
    usual, lively = make_balls(40_000), make_balls(40_000, extra_mph=2)
    before, after = (score_season(balls, simulated_reference) for balls in (usual, lively))
    home_runs = (lively["total_bases"] == 4).sum()
    assert home_runs > 1.2 * before["p_home_run"].sum()
    assert after["p_home_run"].sum() == pytest.approx(home_runs, rel=0.04)
    assert before[REFERENCE_CHANCES].equals(after[REFERENCE_CHANCES])


def test_a_filtered_export_is_scored_by_the_reference():
    homers = make_balls(2000).query("total_bases == 4")
    scores = score_season(homers.assign(is_training=False, speed_above_league=0), REFERENCE)
    assert len(scores) == len(homers) > 20
    np.testing.assert_allclose(scores[CHANCES], scores[REFERENCE_CHANCES])


def test_an_untracked_ball_is_scored_by_its_type():
    types = ["popup", "ground_ball", "line_drive", None]
    balls = make_balls(4).assign(launch_angle=np.nan, bb_type=types, is_training=False)
    hit = 1 - score_season(balls, REFERENCE)["p_out"]
    assert list(hit) == pytest.approx([0.02, 0.24, 0.63, 0.32], abs=0.02)


def test_no_balls_give_an_empty_table_of_the_same_shape():
    none, some = (score_season(make_balls(10)[:count], REFERENCE) for count in (0, 10))
    assert none.empty
    assert none.dtypes.equals(some.dtypes)


@given(speed=st.floats(0, 130), angle=st.floats(-90, 90), game=st.integers(0, 4))
def test_chances_sum_to_one_and_legs_never_cost_bases(speed, angle, game):
    balls = make_balls(2).assign(launch_speed=speed, launch_angle=angle, game_pk=game)
    balls = balls.assign(speed_above_league=[-2, 2], is_training=False)
    slow, fast = score_season(balls, REFERENCE)[CHANCES].to_numpy()
    assert (slow.sum(), fast.sum()) == pytest.approx((1, 1))
    assert (fast.cumsum() <= slow.cumsum() + 1e-12).all()
    assert fast[-1] == slow[-1]
