"""Both league models on every date of every season, with what a backtest needs.

`days` is as in `drift`, for any number of seasons, with also `season`, `game_date`,
`hr_by_team_game`, `is_forecast`, `keeps_distribution` and `is_full_season`. `dates` has a row per
day that `is_forecast`: `team_games_left`, `hr_needed` and `hr_needed_for_rate`.
"""

from dataclasses import asdict

import numpy as np
import pandas as pd

from longball.stats.forecast import article, drift, totals, vintages
from longball.stats.forecast.drift import Hyperparameters
from longball.stats.forecast.drift_learning import HORIZONS, Evidence, learn_season
from longball.stats.forecast.totals import Floats, Totals
from longball.stats.forecast.vintages import Vintages
from longball.stats.memo import Remember, recompute

# With fewer of the last 30 seasons than this, the seed knows more than the user's files.
ENOUGH_SEASONS = 20
LEARNING_COLUMNS = ["day", "team_games", "hr", "team_games_unplayed"]
Frames = dict[str, pd.DataFrame]


def season_rates(team_seasons: pd.DataFrame) -> pd.Series:
    """Home runs per team-game by season, from teams' `hr` and `games`."""
    seasons = team_seasons.groupby("season")[["hr", "games"]].sum().astype(float)
    return seasons.hr / seasons.games


def learn(days: pd.DataFrame, rates: pd.Series, remember: Remember = recompute) -> Vintages:
    """The hyperparameters as they stood after each full season."""
    evidence, learnt = Evidence(), {}
    for season, rows in vintages.by_season(days[days.is_full_season]):
        if rows.hr.any():
            level = drift.starting_level(rates, season)
            evidence = remember(learn_season, evidence, rows[LEARNING_COLUMNS], level)
            learnt[season + 1] = vintages.rounded(evidence.learnt.to_terms())
    return learnt


def forecast_seasons(
    days: pd.DataFrame,
    dates: pd.DataFrame,
    rates: pd.Series,
    seeded: Vintages,
    remember: Remember = recompute,
) -> Frames:
    """The frames of `forecast_season`, for all seasons; `rates` is from `season_rates`."""
    learnt = learn(days, rates, remember)
    own = {
        first: terms
        for first, terms in learnt.items()
        if vintages.count_before(first + 1, learnt, years=30) >= ENOUGH_SEASONS
    }
    default = Hyperparameters().to_terms()
    parts = []
    for season, season_dates in vintages.by_season(dates):
        terms = vintages.choose(season, own, seeded, default)
        rows = days[days.season == season]
        parts.append(
            remember(
                forecast_season,
                rows.drop(columns="hr_by_team_game"),
                counts_to_date(rows.hr_by_team_game),
                season_dates,
                drift.starting_level(rates, season),
                Hyperparameters.from_terms(terms),
            )
        )
    parts = parts or [_no_forecasts()]
    return {name: pd.concat([part[name] for part in parts]) for name in parts[0]}


def counts_to_date(hr_by_team_game: pd.Series) -> Floats:
    """A row a day, whose column k counts the team-games so far with k home runs."""
    hr = np.concatenate(hr_by_team_game.to_list()).astype(int)
    counts = np.zeros((len(hr_by_team_game), hr.max() + 1))
    np.add.at(counts, (np.repeat(np.arange(len(counts)), hr_by_team_game.map(len)), hr), 1)
    return counts.cumsum(axis=0)


def forecast_season(
    days: pd.DataFrame,
    counts: Floats,
    dates: pd.DataFrame,
    level: tuple[float, float],
    learnt: Hyperparameters,
) -> Frames:
    """One season's `forecasts`, `posteriors`, `count_fits`, `distributions` and `backtest`."""
    shown = days.is_forecast.to_numpy()
    keys = dates[["season", "as_of_date"]].reset_index(drop=True)
    posterior = article.fit(counts[shown])
    outlook = drift.forecast(days, level, learnt)
    ours = outlook.totals()
    models = {
        "article": (
            posterior.predict(dates.team_games_left.to_numpy(float)),
            posterior.mu_variance / posterior.mu**2,
        ),
        "longball": (ours[shown], outlook.rate_variance[shown]),
    }
    kept = np.flatnonzero(days.keeps_distribution[shown])
    forecasts, distributions, backtest = [], [], []
    for model, (remaining, rate_variance) in models.items():
        rows = keys.assign(model=model)
        forecasts.append(rows.assign(rate_variance=rate_variance, **summarise(remaining, dates)))
        distributions.append(totals.long_form(rows.iloc[kept], remaining[kept].pmf()))
        backtest.append(_backtest(rows, remaining, days[shown]))
    aic, fitted = article.compare_with_poisson(counts[shown], posterior)
    return {
        "forecasts": pd.concat(forecasts),
        "posteriors": keys.assign(**asdict(posterior), **aic),
        "count_fits": fitted.assign(season=keys.season[0]),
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


def _no_forecasts() -> Frames:
    """Empty frames of the right columns and types, from a season of one made-up day."""
    day = pd.DataFrame([dict.fromkeys(LEARNING_COLUMNS, 1)]).assign(
        is_forecast=True, keeps_distribution=False, is_full_season=False
    )
    date = pd.DataFrame({"season": [0], "as_of_date": pd.Timestamp(0)}).assign(
        team_games_left=1, hr_needed=1, hr_needed_for_rate=1
    )
    frames = forecast_season(day, np.ones((1, 2)), date, drift.VAGUE_LEVEL, Hyperparameters())
    return {name: frame.head(0) for name, frame in frames.items()}
