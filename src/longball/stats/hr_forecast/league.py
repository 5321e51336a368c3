"""Both league models on every date of a season, with what a backtest needs.

`days` is as in `drift`, with also `season`, `game_date`, `hr_by_team_game`, `is_forecast`,
`keeps_distribution` and `is_full_season`. `dates` has a row per day that `is_forecast`:
`team_games_left`, `hr_needed`, `hr_needed_for_rate`, and the home runs and team-games to date.
"""

from dataclasses import asdict

import numpy as np
import pandas as pd

from longball.stats import totals, vintages
from longball.stats.hr_forecast import article, drift
from longball.stats.hr_forecast.drift import HORIZONS, Hyperparameters
from longball.stats.hr_forecast.drift_learning import Evidence, learn_season
from longball.stats.totals import Floats, Totals
from longball.stats.vintages import Vintages

Frames = dict[str, pd.DataFrame]


def season_rates(team_seasons: pd.DataFrame) -> pd.Series:
    """Home runs per team-game by season, from teams' `hr` and `games`."""
    seasons = team_seasons.groupby("season")[["hr", "games"]].sum().astype(float)
    return seasons.hr / seasons.games


def learn(days: pd.DataFrame, rates: pd.Series) -> Vintages:
    """The hyperparameters as they stood after each full season."""
    evidence, learnt = Evidence(), {}
    for season, rows in vintages.by_season(days[days.is_full_season]):
        if rows.hr.any():
            evidence = learn_season(evidence, rows, drift.starting_level(rates, season))
            learnt[season + 1] = evidence.learnt.to_terms()
    return learnt


def counts_to_date(hr_by_team_game: pd.Series) -> Floats:
    """A row a day, whose column k counts the team-games so far with k home runs."""
    hr = np.concatenate(hr_by_team_game.to_list()).astype(int)
    counts = np.zeros((len(hr_by_team_game), hr.max() + 1))
    np.add.at(counts, (np.repeat(np.arange(len(counts)), hr_by_team_game.map(len)), hr), 1)
    return counts.cumsum(axis=0)


def forecast_season(
    season: int, days: pd.DataFrame, dates: pd.DataFrame, rates: pd.Series, seed: pd.DataFrame
) -> Frames:
    """The `forecasts`, `outlook`, `posteriors`, `count_fits`, `distributions` and `backtest`."""
    if dates.empty:
        return _no_forecasts(rates, seed)
    terms = vintages.choose(seed, "league", season, Hyperparameters().to_terms())
    counts = counts_to_date(days.hr_by_team_game)
    shown = days.is_forecast.to_numpy()
    dates = dates.reset_index(drop=True)
    keys = dates[["season", "as_of_date"]]
    posterior = article.fit(counts[shown])
    outlook = drift.forecast(
        days, drift.starting_level(rates, season), Hyperparameters.from_terms(terms)
    )
    models = {
        "article": posterior.predict(dates.team_games_left.to_numpy(float)),
        "longball": outlook.totals()[shown],
    }
    kept = np.flatnonzero(days.keeps_distribution[shown])
    forecasts, distributions, backtest = [], [], []
    for model, remaining in models.items():
        rows = keys.assign(model=model)
        forecasts.append(rows.assign(**summarise(remaining, dates)))
        distributions.append(totals.long_form(rows.iloc[kept], remaining[kept].pmf()))
        backtest.append(_backtest(rows, remaining, days[shown]))
    aic, fitted = article.compare_with_poisson(counts[shown], posterior)
    so_far = dates.hr_to_date / dates.team_games_to_date
    return {
        "forecasts": pd.concat(forecasts),
        # What the forecasts of teams and batters build on, in home runs per team-game.
        "outlook": keys.assign(
            league_hr_per_game=so_far,
            league_rate_ahead=(outlook.mean[shown] / dates.team_games_left).fillna(so_far),
            league_rate_variance=outlook.rate_variance[shown],
        ),
        "posteriors": keys.assign(**asdict(posterior), **aic),
        "count_fits": fitted.assign(season=season),
        "distributions": pd.concat(distributions),
        "backtest": pd.concat(backtest),
    }


def summarise(remaining: Totals, dates: pd.DataFrame) -> dict[str, np.ndarray]:
    return {
        "remaining_mean": remaining.mean,
        "remaining_sd": np.sqrt(remaining.variance),
        **{f"remaining_q{level:02}": remaining.quantile(level / 100) for level in (5, 50, 95)},
        "p_record": remaining.at_least(dates.hr_needed.astype(float)),
        "p_rate_record": remaining.at_least(dates.hr_needed_for_rate.astype(float)),
    }


def _backtest(keys: pd.DataFrame, remaining: Totals, days: pd.DataFrame) -> pd.DataFrame:
    """Score the forecasts made at each horizon before a full season's last game."""
    horizons = np.array(HORIZONS)
    horizons = horizons[(horizons < len(days)) & days.is_full_season.all()]
    rows = len(days) - 1 - horizons
    actual = (days.hr.sum() - days.hr.cumsum()).to_numpy(int)[rows]
    return keys.iloc[rows].assign(
        horizon_days=horizons,
        actual_remaining=actual,
        p_at_most_actual=1 - remaining[rows].at_least(actual + 1),
        crps=totals.crps(remaining[rows].pmf(), actual),
    )


def _no_forecasts(rates: pd.Series, seed: pd.DataFrame) -> Frames:
    """Empty frames of the right columns and types, from a season of one made-up day."""
    day = dict.fromkeys(["day", "team_games", "hr", "team_games_unplayed", "is_forecast"], True)
    day |= dict.fromkeys(["keeps_distribution", "is_full_season"], False)
    counts = ["hr_to_date", "team_games_to_date", "team_games_left", "hr_needed"]
    date = dict.fromkeys(["season", *counts, "hr_needed_for_rate"], 1)
    days = pd.DataFrame([day]).assign(hr_by_team_game=pd.Series([[1]]))
    dates = pd.DataFrame([date]).assign(as_of_date=pd.Timestamp(0))
    frames = forecast_season(0, days, dates, rates, seed)
    return {name: frame.head(0) for name, frame in frames.items()}
