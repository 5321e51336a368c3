"""The filters behind hit_probability, on simulated batters and teams whose truth is known."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from longball.stats.presavg import form, panel, surroundings, talent
from longball.stats.presavg.parameters import RATES
from longball.stats.presavg.talent import Dynamics, Evidence

DYNAMICS = Dynamics(
    debut=-0.02, talent_sd=0.1, carry=0.9, drift=0.01, ageing=-0.002, form_sd=0.05, form_days=20
)


def test_the_filter_equals_conditioning_the_joint_normal():
    days, trials = np.array([0, 1, 1, 2, 40, 41.0]), np.array([4, 3, 0, 5, 4, 4.0])
    excess = np.array([1.5, -2, 0, 3, -1, 0.5])
    opening = np.full(6, 0.03), np.full(6, 0.004)
    state = talent.after_games(
        Evidence(excess, trials),
        opening,
        np.diff(days, prepend=0),
        panel.steps(range(1, 7)),
        DYNAMICS,
    )
    covariance = 0.004 + 0.05**2 * np.exp(-abs(days - days[:, None]) / 20)
    seen = trials > 0
    noisy = covariance[seen][:, seen] + np.diag(1 / trials[seen])
    weights = np.linalg.solve(noisy, excess[seen] / trials[seen] - 0.03)
    assert state.talent[-1] + state.form[-1] == pytest.approx(0.03 + covariance[-1, seen] @ weights)
    assert state.talent[-1] == pytest.approx(0.03 + 0.004 * weights.sum())


def test_a_season_opens_from_the_seasons_before_it_alone():
    # 100 trials equal the prior's weight, so he ends halfway from -0.02 to 0.3. Two years pass.
    evidence = Evidence(np.array([30.0, 999]), np.array([100.0, 500]))
    mean, variance = talent.before_seasons(
        evidence,
        season=np.array([2000.0, 2002]),
        age=np.array([31.0, 33]),
        has_hidden_past=[False, False],
        steps=panel.steps([1, 2]),
        dynamics=replace(DYNAMICS, form_sd=0, ageing=-0.004),
    )
    assert mean == pytest.approx([-0.02, 0.81 * 0.14 + 2 * (0.01 - 0.02)])
    assert variance == pytest.approx([0.01, 0.81**2 * 0.005 + (1 - 0.81**2) * 0.01])


def test_a_batter_whose_past_is_hidden_is_not_taken_for_a_newcomer():
    nothing = np.zeros(2)
    mean, _ = talent.before_seasons(
        Evidence(nothing, nothing), nothing, nothing, [True, False], panel.steps([1, 1]), DYNAMICS
    )
    assert mean.tolist() == [0, DYNAMICS.debut]


def test_an_unrecorded_count_is_no_evidence():
    lines = pd.DataFrame({"k_count": [np.nan, 3], "k_trials": 4, "k_league": 0.5})
    assert np.array(Evidence.of(lines, "k")).tolist() == [[0, 2], [0, 4]]


def simulated_season(swing, batters=500, games=120):
    """Batters whose in-play rate is .300, plus or minus `swing` for twenty games at a time."""
    random = np.random.default_rng(2)
    spells = random.choice([-swing, swing], batters * games // 20).repeat(20)
    hits = random.binomial(4, 0.3 + spells)
    season = pd.DataFrame({"game_seq": np.tile(np.arange(1, games + 1), batters), "h": hits})
    season = season.assign(ab=4, days_since_last_game=1)
    for rate in RATES:
        count, league = (hits, 0.3) if rate == "in_play" else (0, 0.001)
        parts = {"count": count, "trials": 4, "league": league, "opening": 0.0, "variance": 1e-3}
        season = season.assign(**{f"{rate}_{part}": value for part, value in parts.items()})
    return season


@pytest.mark.parametrize(("swing", "low", "high"), [(0, -0.045, 0.045), (0.1, 0.25, 0.5)])
def test_shuffling_finds_form_only_where_there_is_some(swing, low, high):
    sums = form.form_effect(simulated_season(swing), dict.fromkeys(RATES, DYNAMICS), seed=0)
    # The standard error of the difference is .015.
    carry_over = sums["heat_by_surprise"] / sums["heat_squared"]
    assert low < carry_over[0] - carry_over[1:].mean() < high
    assert (sums["loss_saved"][0] - sums["loss_saved"][1:].mean() > 100) == (swing > 0)
    assert (sums["at_bats"] == 500 * 107 * 4).all()


@pytest.fixture
def team_games():
    """Eight teams; A's park adds 30 points and B's pitchers take 30 away."""
    random, rows = np.random.default_rng(3), []
    for day in range(160):
        for home, away in random.permutation(list("ABCDEFGH")).reshape(4, 2):
            rows += [(day, home, away, home, home), (day, away, home, home, away)]
    games = pd.DataFrame(rows, columns=["day", "team", "opponent", "park", "home_park"])
    truth = 0.25 + 0.03 * (games["park"] == "A") - 0.03 * (games["opponent"] == "B")
    return games.assign(season=2000, h=340 * truth, ab=340, hit_league=0.25, is_whole_game=True)


def test_parks_are_told_from_pitchers_and_fade_over_the_winter(team_games):
    _, belief = surroundings.follow_season(team_games, None)
    effects = belief.mean
    assert effects["park:A"] - effects["park:C"] == pytest.approx(0.03, abs=0.003)
    assert effects["opponent:B"] - effects["opponent:C"] == pytest.approx(-0.03, abs=0.003)
    assert effects["opponent:A"] - effects["opponent:C"] == pytest.approx(0, abs=0.003)

    spring, _ = surroundings.follow_season(team_games.assign(season=2001), belief)
    first = team_games["opponent"].eq("B").idxmax()
    assert spring["opponent_effect"][first] == pytest.approx(0.75 * effects["opponent:B"])


def test_effects_use_neither_the_day_itself_nor_partial_games(team_games):
    whole, _ = surroundings.follow_season(team_games, None)
    early = team_games[team_games["day"] <= 50].copy()
    early.loc[early["day"] == 50, "h"] = 0
    pd.testing.assert_frame_equal(surroundings.follow_season(early, None)[0], whole[: len(early)])
    partial, _ = surroundings.follow_season(team_games.assign(is_whole_game=False), None)
    assert not partial.to_numpy().any()
