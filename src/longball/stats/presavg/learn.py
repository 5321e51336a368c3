"""Fits the layer's settings to past seasons."""

from collections.abc import Mapping
from dataclasses import astuple

import numpy as np
import pandas as pd
from scipy.optimize import least_squares, minimize
from scipy.special import expit, logit
from statsmodels.genmod.families import Binomial
from statsmodels.genmod.generalized_linear_model import GLM

from longball.stats.presavg import article, panel, probability, seasons, talent
from longball.stats.presavg.panel import Floats
from longball.stats.presavg.parameters import RATES, Parameters
from longball.stats.presavg.talent import Dynamics, Evidence

FIRST_GUESS = Dynamics(0.0, 0.08, 0.9, 0.0, 0.0, 0.03, 40.0)
LOWEST = Dynamics(-1.0, 0.005, 0.3, -0.1, -0.1, 0.0, 3.0)
HIGHEST = Dynamics(1.0, 1.0, 1.0, 0.1, 0.1, 0.5, 365.0)


def fit_parameters(
    games: pd.DataFrame, team_games: pd.DataFrame, batter_seasons: pd.DataFrame
) -> Parameters:
    """Fit each rate's dynamics, then the chance per at-bat given them, then the chance per game."""
    belief, surroundings = None, []
    for _, rows in team_games.groupby("season"):
        effects, belief = seasons.with_surroundings(rows, belief)
        surroundings.append(effects)
    team_games = pd.concat(surroundings)

    careers = batter_seasons.sort_values(["player_id", "season"])
    rows = seasons.with_background(games, team_games, careers, dict.fromkeys(RATES, FIRST_GUESS))
    dynamics = {rate: fit_dynamics(rows, careers, rate) for rate in RATES}

    rows = seasons.with_background(games, team_games, careers, dynamics)
    hits, at_bats = (rows[name].to_numpy(float) for name in ("next_h", "next_ab"))
    terms = probability.at_bat_terms(rows, probability.filtered_rates(rows, dynamics))
    offset = logit(rows["hit_league"].to_numpy())
    at_bat = fit_logistic(terms, hits, at_bats, offset)
    terms = probability.game_terms(rows, expit(offset + probability.combine(terms, at_bat)))
    game = fit_logistic(terms, np.sign(hits), np.isfinite(hits).astype(float))
    return Parameters(dynamics, at_bat, game)


def fit_article(games: pd.DataFrame) -> article.Settings:
    """PresAvg's noise and phi; `games` has the columns `article.INPUTS`.

    The observation noise is binomial. Left free it goes to 0, since neighbouring averages share
    most of their games. Given it, phi and the state noise maximise the likelihood.
    """
    league = games["league_avg"].mean()
    binomial = float(np.sqrt(league * (1 - league) / article.REFERENCE_AT_BATS))

    def settings(values: Floats) -> article.Settings:
        return article.Settings(0.6, float(values[0]), float(values[1]), binomial)

    fit = minimize(
        lambda values: -article.log_likelihood(games, settings(values)),
        [0.8, 0.03],
        bounds=[(0, 1), (0.001, 0.2)],
        method="Nelder-Mead",
    )
    return settings(fit.x)


def fit_dynamics(games: pd.DataFrame, careers: pd.DataFrame, rate: str) -> Dynamics:
    """Least squares on each next game's rate, over batters who are not pitchers."""
    steps, evidence = panel.steps(games["game_seq"]), Evidence.of(games, rate)
    days = games["days_since_last_game"].to_numpy(float)
    own = pd.Index(careers["batter_season_key"]).get_indexer(games["batter_season_key"])
    has_next = np.roll(games["game_seq"], -1) > 1
    rows = np.flatnonzero(
        has_next & ~probability.is_pitcher(games) & (np.roll(evidence.trials, -1) > 0)
    )
    excess, trials = evidence.excess[rows + 1], evidence.trials[rows + 1]

    def errors(values: Floats) -> Floats:
        dynamics = Dynamics(*values)
        mean, variance = probability.opening_of(
            probability.openings(careers, {rate: dynamics}), rate
        )
        state = talent.after_games(evidence, (mean[own], variance[own]), days, steps, dynamics)
        return np.asarray((excess - trials * (state.talent + state.form)[rows]) / np.sqrt(trials))

    bounds = astuple(LOWEST), astuple(HIGHEST)
    fit = least_squares(errors, astuple(FIRST_GUESS), bounds=bounds, x_scale="jac", ftol=1e-7)
    return Dynamics(*map(float, fit.x))


def fit_logistic(
    terms: Mapping[str, Floats], successes: Floats, trials: Floats, offset: Floats | None = None
) -> dict[str, float]:
    """Binomial regression over the rows that have a trial."""
    used = trials > 0
    fit = GLM(
        np.column_stack([successes, trials - successes])[used],
        pd.DataFrame(terms)[used],
        Binomial(),
        offset=None if offset is None else offset[used],
    ).fit()
    return dict(fit.params)
