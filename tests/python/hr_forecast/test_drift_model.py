"""Our league model, on seasons simulated with a known calendar and known drift."""

import numpy as np
import pandas as pd
import pytest

from longball.stats import vintages
from longball.stats.hr_forecast import drift, league
from longball.stats.hr_forecast.drift import Hyperparameters

DAY = np.arange(0, 180, 2)
CALENDAR = 0.12 * np.sin(np.pi * DAY / 180)
LEVEL = (0.0, 0.1**2)
TRUTH = Hyperparameters(variances=np.array([1.0, 0.04**2, 0.06**2, 0.03**2]))
DRIFT = np.linalg.cholesky(
    LEVEL[1] + np.tensordot(TRUTH.variances[1:], drift.drift_kernels(DAY), 1)
)


def simulate(seed, calendar=0):
    rng = np.random.default_rng(seed)
    rate = np.exp(calendar + DRIFT @ rng.normal(size=len(DAY)))
    return pd.DataFrame(
        {"day": DAY, "team_games": 54, "hr": rng.poisson(54 * rate), "team_games_unplayed": 0.0}
    )


def unplayed(days, rows):
    """The same season, with these days not in the files."""
    cut = days.copy()
    cut.loc[rows, ["team_games", "hr", "team_games_unplayed"]] = 0, 0, 54
    return cut


def test_intervals_hold_nine_times_in_ten():
    rows, held = np.array([5, 30, 60, 85]), []
    for seed in range(150):
        days = simulate(seed)
        remaining = drift.forecast(days, LEVEL, TRUTH).totals()[rows]
        actual = (days.hr.sum() - days.hr.cumsum()).to_numpy()[rows]
        held.append((remaining.quantile(0.05) <= actual) & (actual <= remaining.quantile(0.95)))

    assert np.mean(held) == pytest.approx(0.9, abs=0.035)


def test_a_forecast_does_not_depend_on_later_days():
    days = simulate(0)
    whole = drift.forecast(days, LEVEL, TRUTH)
    cut = drift.forecast(unplayed(days, days.index > 40), LEVEL, TRUTH)

    np.testing.assert_allclose(cut.mean[:41], whole.mean[:41], rtol=1e-10)
    np.testing.assert_allclose(cut.rate_variance[:41], whole.rate_variance[:41], rtol=1e-10)


def test_missing_days_are_forecast_and_not_counted_as_homerless():
    days = simulate(1)
    outlook = drift.forecast(unplayed(days, days.index[30:50]), LEVEL, TRUTH)

    assert outlook.mean[-1] == pytest.approx(days.hr[30:50].sum(), rel=0.15)


@pytest.fixture(scope="module")
def history():
    seasons = [simulate(season, CALENDAR).assign(season=season) for season in range(2001, 2041)]
    days = pd.concat(seasons).assign(is_full_season=True)
    return days, days.groupby("season").hr.mean() / 54


def test_learning_finds_the_calendar_and_the_drift(history):
    learnt = Hyperparameters.from_terms(league.learn(*history)[2041])
    curve = drift.calendar_basis(DAY) @ learnt.calendar

    assert np.std(curve - CALENDAR) < 0.5 * np.std(CALENDAR)
    assert learnt.variances[0] == pytest.approx(1, abs=0.12)
    assert learnt.variances[2] ** 0.5 == pytest.approx(0.06, abs=0.02)


def test_a_vintage_learns_nothing_from_its_own_or_later_seasons(history):
    days, rates = history
    few = league.learn(days[days.season < 2004], rates[rates.index < 2004])
    more = league.learn(days[days.season < 2008], rates)

    assert list(few) == [2002, 2003, 2004]
    pd.testing.assert_series_equal(few[2004], more[2004])


def test_a_season_never_gets_a_vintage_that_has_seen_it():
    seed = vintages.to_seed({year: pd.Series({"year": year}) for year in (1990, 2025)}, "league")
    default = pd.Series({"year": 0})
    chosen = [vintages.choose(seed, "league", year, default).year for year in (1989, 2024, 2025)]

    assert chosen == [0, 1990, 2025]


def test_a_few_stray_seasons_make_no_vintage():
    assert vintages.training_seasons([1927, 1941, *range(1950, 1956)]) == {
        1955: [1927, 1941, *range(1950, 1955)],
        1960: [1927, 1941, *range(1950, 1956)],
    }


def test_the_starting_level_grows_vaguer_with_years_unseen():
    rates = pd.Series({2022: 1.2, 2023: 1.2, 2024: 1.2, 2030: 9.0})
    near, far = drift.starting_level(rates, 2025), drift.starting_level(rates, 2027)

    assert near == pytest.approx((np.log(1.2), 0.12**2 / 3))
    assert far == pytest.approx((near[0], 3 * near[1]))
