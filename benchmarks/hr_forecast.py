"""A season of daily forecasts: longball against a statsmodels fit and simulation for each date.

    python benchmarks/hr_forecast.py GAME_LOG [--repeats 5]

Both give the article's mu, size, and the mean and quantiles of the home runs to come. The peer
starts each fit from the day before's, and draws a simulated season's total in one go.
"""

import argparse
import json
import sys
import time
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from harness import race, table

SIMULATIONS = 1000
LEVELS = (0.05, 0.5, 0.95)
# A game log's columns for the date and each side's home runs.
DATE, AWAY_HR, HOME_HR = 0, 25, 53


def read_days(game_log: Path) -> pd.Series:
    games = pd.read_csv(game_log, header=None, usecols=[DATE, AWAY_HR, HOME_HR]).dropna()
    return games.melt([DATE]).astype({"value": int}).groupby(DATE).value.apply(np.array)


def ours(days: pd.Series, left: np.ndarray) -> np.ndarray:
    from longball.stats.hr_forecast import article, league

    posterior = article.fit(league.counts_to_date(days))
    remaining = posterior.predict(left)
    quantiles = [remaining.quantile(level) for level in LEVELS]
    return np.column_stack([posterior.mu, 1 / posterior.size, remaining.mean, *quantiles])


def peer(days: pd.Series, left: np.ndarray) -> np.ndarray:
    from statsmodels.discrete.discrete_model import NegativeBinomial

    rng, rows, start = np.random.default_rng(0), [], np.array([0, 0.1])
    for day, games_left in enumerate(left):
        hr = np.concatenate(days.iloc[: day + 1].to_list())
        with warnings.catch_warnings(action="ignore"):
            fit = NegativeBinomial(hr, np.ones(len(hr))).fit(start, disp=0)
        # The first days can leave the dispersion at 0, with no covariance.
        is_sound = fit.normalized_cov_params is not None and np.isfinite(fit.bse).all()
        errors = fit.bse if is_sound else [len(hr) ** -0.5, 0]
        log_mu, alpha = rng.normal(fit.params, errors, (SIMULATIONS, 2)).T
        size = 1 / np.clip(alpha, 1e-6, None)
        seasons = rng.negative_binomial(games_left * size + 1e-12, size / (size + np.exp(log_mu)))
        rows.append([np.exp(fit.params[0]), fit.params[1], seasons.mean()])
        rows[-1].extend(np.quantile(seasons, LEVELS))
        start = np.array([fit.params[0], max(fit.params[1], 0.01)])
    return np.array(rows)


CONTENDERS = {"longball": ours, "statsmodels": peer}


def contend(name: str, game_log: Path) -> None:
    days = read_days(game_log)
    left = (days.map(len).sum() - days.map(len).cumsum()).to_numpy()
    # Imports are off the clock: a notebook or a dbt run has paid for them already.
    CONTENDERS[name](days.head(5), left[:5])
    start, cpu_start = time.perf_counter(), time.process_time()
    rows = CONTENDERS[name](days, left)
    clock = {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}
    print(json.dumps({"clock": clock, "rows": rows.tolist()}))


def check_equal(exact: np.ndarray, simulated: np.ndarray) -> None:
    """To within simulation error, once three weeks have left the vague prior no say."""
    exact, simulated = exact[21:], simulated[21:]
    np.testing.assert_allclose(exact[:, 0], simulated[:, 0], rtol=1e-3)
    np.testing.assert_allclose(exact[:, 1], simulated[:, 1], atol=0.05)
    # A tenth of the 90% interval is five standard errors of its simulated ends.
    allowed = 1 + (exact[:, [-1]] - exact[:, [-3]]) / 10
    np.testing.assert_array_less(np.abs(exact - simulated)[:, 2:] - allowed, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game_log", type=Path, help="one season's Retrosheet game log")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--contender", choices=CONTENDERS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.contender:
        contend(arguments.contender, arguments.game_log)
        return

    command = [sys.executable, __file__, arguments.game_log, "--contender"]
    results = race({name: [*command, name] for name in CONTENDERS}, arguments.repeats)
    exact, simulated = (np.array(json.loads(runs[0].output)["rows"]) for runs in results.values())
    check_equal(exact, simulated)
    timed = {
        name: [replace(run, **json.loads(run.output)["clock"]) for run in runs]
        for name, runs in results.items()
    }
    print(table(f"{len(exact)} daily forecasts of one season", timed, baseline="longball"))


if __name__ == "__main__":
    main()
