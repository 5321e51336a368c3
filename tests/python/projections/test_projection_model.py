"""The parts of the model, on hand-worked cases and on batters simulated with known talent."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from longball.stats import totals
from longball.stats.projections import contact, home_runs, model, playing_time, skills

LEAGUE = {"so": 0.2, "walks": 0.07, "ibb": 0.01, "hbp": 0.01, "sh": 0.01, "hr": 0.05}
LEAGUE |= {"singles": 0.2, "gap_hits": 0.1, "sf": 0.01, "triples": 0.1, "sb": 0.05, "r": 0.3}
LEAGUE |= {"rbi": 1.0}


def batters(count, **columns):
    """Average regulars of 28, before a season of 160 games."""
    row = dict.fromkeys(["games", "games_idle", "games_played", "pa", "hr"], 0)
    row |= dict.fromkeys(["pa_per_game_last_6", "pa_per_game_last_18"], 0.0)
    row |= {f"pa_per_game_{years}_ago": 3.6 for years in (1, 2, 3)}
    row |= dict.fromkeys([*contact.MEASURES, "balls", "actual_hr"], np.nan)
    row |= {"hr_factor": 1.0, "hit_factor": 1.0, "age": 28.0, "position": "LF", "games_left": 160}
    row |= {"is_pitcher": False, "is_past_known": True, "keeps_distribution": False}
    row |= {"past_pa": 1200.0, "past_games_played": 290.0, "league_rate_variance": 0.0}
    row |= {"season": 2101, "as_of_date": pd.Timestamp("2101-01-01"), "record_hr": 73}
    row |= {"league_hr_left": 15 * count}
    for skill, rate in LEAGUE.items():
        row |= {f"{skill}_league": rate, f"{skill}_events": 900 * rate}
        row |= {f"{skill}_expected": 900 * rate}
    return pd.DataFrame(row, range(count)).assign(player_id=range(count), **columns)


def average(rows):
    return pd.DataFrame(0.0, rows.index, list(LEAGUE))


def test_a_line_is_put_together_from_its_skills():
    rows = batters(1, hr_factor=1.2)
    line = 1000 * skills.line(rows, average(rows)).iloc[0]

    # Of 1,000 turns 700 make contact; 6% of those leave his park, and 658 stay in it.
    expected = {"bb": 80, "hr": 42, "h": 42 + 0.3 * 658, "triples": 6.58, "ab": 900 - 6.58}
    assert line[list(expected)].to_dict() == pytest.approx(expected)
    assert line.sb == pytest.approx(0.05 * (131.6 + 90))


def test_a_short_record_is_believed_less_and_none_not_at_all():
    rows = batters(3, hr_events=[np.nan, 6.7, 66.7], hr_expected=[np.nan, 1.7, 31.7])

    assert np.exp(skills.records(rows).hr).tolist() == pytest.approx([1, 2, 2])
    assert skills.doubts(rows).hr.tolist() == pytest.approx([1, 0.66, 3.3 / 35])


def test_learning_finds_how_each_skill_ages():
    rng = np.random.default_rng(0)
    rows = batters(4000, age=rng.uniform(22, 38, 4000), actual_pa=600)
    for skill, rate in LEAGUE.items():
        ageing = np.exp({"sb": -0.04, "walks": 0.01}.get(skill, 0) * (rows.age - 28))
        rows[f"actual_{skill}_events"] = rng.poisson(500 * rate * ageing)
        rows[f"actual_{skill}_chances"], rows[f"actual_{skill}_league"] = 500, rate
    talent = skills.predict(batters(2, age=[25, 35]), skills.learn(rows))

    change = talent.diff().iloc[1]
    assert change[["sb", "walks", "hr"]].tolist() == pytest.approx([-0.4, 0.1, 0], abs=0.02)


def test_statcast_moves_only_those_whose_contact_belies_their_record():
    power = np.exp(np.linspace(-0.5, 0.5, 200))
    rows = batters(200, balls=400.0, **dict.fromkeys(contact.BALLAST, 400.0))
    rows["hr_events"] = 48.3 * power - 3.3
    rows["barrels"] = 500 * power - 100
    rows.loc[100, "barrels"] += 250
    rows.loc[0, ["balls", *contact.BALLAST]] = np.nan
    shift = contact.shifts(model.surprises(rows), contact.PRIOR).hr

    assert shift[100] == pytest.approx(contact.PRIOR.hr_barrels * np.log(1.5), rel=0.02)
    assert shift[0] == 0
    assert shift.drop(100).abs().max() < 0.001


def test_home_runs_of_a_certain_job_are_negative_binomial():
    rows = batters(2, league_rate_variance=0.05)
    shares = np.tile(np.eye(playing_time.STEPS + 1)[-1], (2, 1))
    pmf = home_runs.pmf(rows, np.array([0.5, 25]), shares, pd.Series(dtype=float))

    exact = stats.nbinom.pmf(np.arange(home_runs.MOST_HR), 20, [[20 / 20.5], [20 / 45]])
    np.testing.assert_allclose(pmf, exact, atol=1e-8)


def test_smooth_quantiles_enclose_their_level_of_small_counts():
    rng = np.random.default_rng(1)
    mean = rng.uniform(3, 8, 20_000)
    pmf, drawn = stats.poisson.pmf(np.arange(40), mean[:, None]), rng.poisson(mean)
    low, high = (totals.smooth_quantile(pmf, level) for level in (0.1, 0.9))

    assert np.mean((low <= drawn) & (drawn <= high)) == pytest.approx(0.8, abs=0.015)


@pytest.mark.parametrize("league_hr_left", [500, 700])
def test_batters_leave_newcomers_their_part_of_the_league(league_hr_left):
    terms = pd.Series({"newcomers": 0.06, "preseason_constant": 0.0})
    lines = model.project(batters(50, league_hr_left=league_hr_left), terms)["lines"]

    assert (lines.pa * lines.hr).sum() == pytest.approx(0.94 * league_hr_left)
    assert lines.final_mean.sum() == pytest.approx(0.94 * league_hr_left)
