import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import ROOT
from scipy.linalg import block_diag
from sklearn.linear_model import LogisticRegression

from longball.stats.phr.xhr.balls import Balls
from longball.stats.phr.xhr.logistic import Belief, Group, update
from longball.stats.phr.xhr.reference import learn_reference, read_reference
from longball.stats.phr.xhr.season import score_season

REFERENCE = read_reference(pd.read_csv(ROOT / "seeds/fitted/xhr_reference.csv"))


def score(*seasons, reference=REFERENCE, test_season=None):
    """The last season's scores."""
    learnt = reference
    for season, balls in enumerate(seasons, 2101):
        learnt, scores = score_season(learnt, season, balls, test_season)
    return scores


def test_the_solver_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    designs = [rng.normal(size=(200, 5)) for _ in range(3)]
    outcomes = [(rng.logistic(size=200) < rows @ rng.normal(size=5)) * 1.0 for rows in designs]
    own_prior = Belief(np.zeros(2), np.eye(2))
    groups = [Group(*group, own_prior) for group in zip(designs, outcomes, strict=True)]
    shared, own = update(Belief(np.zeros(3), np.eye(3)), groups)

    whole = np.hstack([np.vstack(designs)[:, :3], block_diag(*(rows[:, 3:] for rows in designs))])
    fit = LogisticRegression(fit_intercept=False, tol=1e-10).fit(whole, np.concatenate(outcomes))
    weights = fit.predict_proba(whole).prod(axis=1)
    covariance = np.linalg.inv(whole.T * weights @ whole + np.eye(9))
    means = np.concatenate([belief.mean for belief in (shared, *own)])
    assert means == pytest.approx(fit.coef_[0], abs=1e-3)
    assert shared.covariance == pytest.approx(covariance[:3, :3], abs=1e-3)
    assert own[2].covariance == pytest.approx(covariance[7:, 7:], abs=1e-3)


def test_a_short_porch_is_learnt_for_the_balls_hit_toward_it(make_balls):
    balls = make_balls(8000)
    balls["player_id"] = np.where(balls["spray_angle"] > 10, "to_right", "elsewhere")
    scores = score(balls)
    assert (scores.balls["xhr"] - balls["truth"]).abs().mean() < 0.045
    totals = scores.parks.groupby(["player_id", "park"])["xhr"].sum().unstack()
    gain = totals["PORCH"] / totals["ONE"]
    assert gain["to_right"] > 1.4
    assert gain["elsewhere"] == pytest.approx(1, abs=0.12)
    assert totals.sum().mean() == pytest.approx(scores.balls["neutral_xhr"].sum())


def test_a_parks_error_covers_the_truth_and_is_wider_where_little_was_played(make_balls):
    balls = make_balls(8000)
    balls.loc[:19, "park"] = "VISITED"
    scores = score(balls)
    parks = scores.parks.groupby(["park", "stand"])["xhr"].sum()
    errors = scores.park_errors.set_index(["park", "stand"])
    assert errors["xhr_error"]["VISITED"].min() > 3 * errors["xhr_error"]["ONE"].max()
    assert list(errors["is_home_park"].xs("L", level=1)[["ONE", "VISITED"]]) == [True, False]
    # These three parks are alike, so their totals differ by error alone.
    alike = parks[["ONE", "TWO", "THREE"]]
    misses = (alike - alike.groupby("stand").transform("mean")) / errors["xhr_error"][alike.index]
    assert 0.2 < misses.std() < 1.5


def test_no_outcome_of_a_game_moves_its_own_chances(make_balls):
    balls = make_balls(1000)
    balls.loc[::7, "launch_speed"] = np.nan
    own = balls["game_pk"] == 3
    flipped = balls.assign(is_home_run=balls["is_home_run"] ^ own)
    before, after = score(balls).balls["xhr"], score(flipped).balls["xhr"]
    assert before[own].equals(after[own])
    assert not before[~own].equals(after[~own])


def test_the_reference_has_not_seen_the_games_that_it_scores(make_balls):
    balls = make_balls(1000)
    own = balls["game_pk"] == 3
    flipped = balls.assign(is_home_run=balls["is_home_run"] ^ own)
    before, after = (learn_reference(seen) for seen in (balls, flipped))
    assert not before.equals(after)
    game = balls[own]
    scores = [score(game, reference=read_reference(table)).balls for table in (before, after)]
    assert scores[0].equals(scores[1])
    assert set(scores[0]["xhr_fit"]) == {"reference"}


def test_a_livelier_ball_is_learnt_by_the_published_fit_and_hidden_from_the_holdout(make_balls):
    first = make_balls(3000)
    usual, lively = (make_balls(3000, seed=1, extra_feet=feet) for feet in (0, 8))
    before, after = (score(first, second, test_season=2102).balls for second in (usual, lively))
    assert lively["is_home_run"].sum() > 1.1 * usual["is_home_run"].sum()
    assert after["xhr"].sum() == pytest.approx(lively["is_home_run"].sum(), rel=0.03)
    assert before["holdout_xhr"].notna().all()
    assert before["holdout_xhr"].equals(after["holdout_xhr"])


def test_a_filtered_export_is_scored_and_teaches_nothing(make_balls):
    balls = make_balls(1000)
    homers = make_balls(1000, seed=1).query("is_home_run")
    homers = homers.assign(is_whole_game=False, is_whole_batter_game=False)
    alone, together = score(balls), score(pd.concat([balls, homers]))
    assert together.balls["xhr"].notna().all()
    assert list(together.balls["xhr"][:1000]) == pytest.approx(list(alone.balls["xhr"]))
    assert together.parks["xhr"].sum() == pytest.approx(alone.parks["xhr"].sum())


def test_balls_with_missing_measurements_are_scored_by_what_is_known(make_balls):
    balls = make_balls(4).assign(
        launch_speed=[102, 102, np.nan, np.nan],
        launch_angle=[29, -10, np.nan, np.nan],
        spray_angle=np.nan,
        bb_type=["fly_ball", "ground_ball", "fly_ball", "popup"],
    )
    scores = score(balls).balls
    assert list(scores["basis"]) == [
        "no_direction",
        "out_of_range",
        "untracked_fly_ball",
        "untracked_popup",
    ]
    assert list(scores["xhr"]) == pytest.approx([0.6, 0, 0.12, 0], abs=0.1)


def test_a_ball_charted_far_into_foul_ground_is_no_home_run_however_hard(make_balls):
    balls = make_balls(3).assign(launch_speed=110, launch_angle=30, spray_angle=[-63, 120, -44])
    scores = score(balls).balls
    assert list(scores["basis"]) == ["foul_ground", "foul_ground", "carry"]
    assert list(scores["xhr"]) == pytest.approx([0, 0, 1], abs=0.06)


def test_a_season_without_tracking_says_nothing_of_parks(make_balls):
    scores = score(make_balls(100).assign(launch_speed=np.nan, launch_angle=np.nan))
    assert scores.balls["xhr"].notna().all()
    assert scores.parks.empty


def test_no_balls_give_empty_tables(make_balls):
    scores = score(make_balls(0))
    assert scores.balls.empty
    assert list(scores.parks) == ["player_id", "stand", "park", "xhr", "season"]


@given(
    angle=st.floats(20, 38),
    spray=st.floats(-45, 45),
    park=st.sampled_from(["BOS07", "DEN02", "KAN06", "never seen"]),
)
def test_a_harder_ball_is_likelier_to_go_out(make_balls, angle, spray, park):
    balls = make_balls(5).assign(
        launch_speed=[60, 92, 98, 104, 112], launch_angle=angle, spray_angle=spray, park=park
    )
    flights = Balls(balls.assign(stand="R"))
    chances = REFERENCE.by_fold[0].chances(flights, np.ones(5, bool), [park]).ravel()
    assert chances[0] < 0.001
    assert (np.diff(chances[1:]) > 0).all()
    assert chances[-1] <= 1
