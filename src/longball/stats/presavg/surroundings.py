"""A Kalman filter on what surrounds a batter: the league's level, his team, opponent and park.

A team's average in a game, less the league's so far, is the sum of four effects. Estimating them
together keeps a staff from being blamed for its park.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

AT_BAT_VARIANCE = 0.2


class Effect(NamedTuple):
    sd: float  # In batting average
    winter_carry: float
    daily_carry: float


EFFECTS = {
    "league": Effect(0.004, 0.0, 0.97),
    "team": Effect(0.009, 0.6, 0.998),
    "opponent": Effect(0.011, 0.75, 0.998),
    "park": Effect(0.009, 0.95, 1.0),
}


class Belief(NamedTuple):
    """The effects' means and covariance, labelled `park:DEN02` and so on."""

    season: int
    mean: pd.Series
    covariance: pd.DataFrame


def follow_season(team_games: pd.DataFrame, last: Belief | None) -> tuple[pd.DataFrame, Belief]:
    """Each team-game's effects as known that morning, and the belief at the season's end.

    `team_games` is one season, sorted by day. `last` counts only if it ends the season before.
    """
    kinds = team_games.assign(league="", home_park=team_games["home_park"].fillna(""))
    named = {kind: f"{kind}:" + kinds[kind].astype(str) for kind in EFFECTS}
    named["home_park"] = "park:" + kinds["home_park"].astype(str)
    codes, labels = pd.factorize(pd.concat(named.values()), sort=True)
    places = codes.reshape(len(named), -1).T
    sd, winter, daily = np.array([EFFECTS[label.partition(":")[0]] for label in labels]).T

    mean, covariance = np.zeros(len(labels)), np.diag(sd**2)
    season = int(team_games["season"].iloc[0])
    if last is not None and last.season == season - 1:
        carry = np.where(labels.isin(last.mean.index), winter, 0)
        mean = carry * last.mean.reindex(labels, fill_value=0).to_numpy()
        kept = last.covariance.reindex(index=labels, columns=labels, fill_value=0).to_numpy()
        covariance += np.outer(carry, carry) * (kept - covariance)

    at_bats = team_games["ab"].to_numpy(float)
    usable = team_games["is_whole_game"].to_numpy(bool) & (at_bats > 0)
    excess = (team_games["h"] / team_games["ab"] - team_games["hit_league"]).to_numpy(float)
    days, starts = np.unique(team_games["day"], return_index=True)
    effects, spread = np.zeros(places.shape), np.diag(sd**2)
    today = np.split(np.arange(len(places)), starts[1:])
    for gap, rows in zip(np.diff(days, prepend=days[0]), today, strict=True):
        carry = daily**gap
        mean = carry * mean
        covariance = spread + np.outer(carry, carry) * (covariance - spread)
        effects[rows] = mean[places[rows]]

        seen = rows[usable[rows]]
        design = np.zeros((len(seen), len(labels)))
        np.put_along_axis(design, places[seen, : len(EFFECTS)], 1, axis=1)
        shared = design @ covariance
        gain = np.linalg.solve(shared @ design.T + np.diag(AT_BAT_VARIANCE / at_bats[seen]), shared)
        mean = mean + (excess[seen] - design @ mean) @ gain
        covariance = covariance - shared.T @ gain

    return (
        pd.DataFrame(effects, team_games.index, [f"{kind}_effect" for kind in named]),
        Belief(season, pd.Series(mean, labels), pd.DataFrame(covariance, labels, labels)),
    )
