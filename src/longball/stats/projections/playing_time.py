"""A batter's share of a full-time job over the games left, which is beta-binomial.

That leaves room for injury, demotion and retirement. One regression knows only earlier seasons,
and another, which builds on it, takes over in the course of his team's first games.
`value` is how well he hits, from `skills.value`.
"""

import numpy as np
import pandas as pd
from scipy import special

from longball.stats import regressions
from longball.stats.projections import skills
from longball.stats.totals import Floats

STEPS = 12
SHARES = np.arange(STEPS + 1) / STEPS
TAKEOVER_GAMES = 10
NEWTON_STEPS = 5
GREATEST_SHIFT = 1.5
# The terms in season before any season has been learnt from.
PRIOR = pd.Series(
    {
        "season_constant": -2.5,
        "season_so_far": 1.0,
        "season_last_18": 1.5,
        "season_role": 1.5,
        "season_preseason": 0.5,
        "season_idle": -0.5,
        "season_waiting": -2.0,
        "season_value": 0.5,
        "season_volatility_constant": 0.25,
    }
)


def full_time(rows: pd.DataFrame) -> pd.Series:
    """Plate appearances per team game if he never sits: most for the top of the order."""
    return (_pa_per_game_played(rows) + 0.05).clip(lower=4.1)


def learn_preseason(rows: pd.DataFrame, value: pd.Series) -> pd.Series:
    return _learn("preseason", rows, _preseason_features(rows, value), value)


def learn_in_season(rows: pd.DataFrame, value: pd.Series, preseason: Floats) -> pd.Series:
    return _learn("season", rows, _season_features(rows, value, preseason), value)


def preseason_share(rows: pd.DataFrame, value: pd.Series, terms: pd.Series) -> Floats:
    return _mean("preseason", _preseason_features(rows, value), terms)


def probabilities(
    rows: pd.DataFrame, value: pd.Series, hr_if_full_time: Floats, terms: pd.Series
) -> Floats:
    """The chance of each of SHARES, a row a batter."""
    preseason = preseason_share(rows, value, terms)
    in_season = _mean("season", _season_features(rows, value, preseason), terms)
    has_past = rows.is_past_known & rows.past_pa.gt(0)
    weight = (rows.games / TAKEOVER_GAMES).clip(upper=1).where(has_past, 1).to_numpy(float)
    parts = {"preseason": (1 - weight, preseason), "season": (weight, in_season)}

    # There are only so many turns at bat. All of a date's batters gain or lose alike, on the logit
    # scale, until they leave newcomers their usual part of the league's home runs.
    left = rows.games_left / (rows.games + rows.games_left)
    target = rows.league_hr_left * (1 - terms.get("newcomers", 0.0) * (0.1 + 0.9 * left))
    date, shift = pd.factorize(rows.as_of_date)[0], np.zeros(len(rows))
    # If the batters who have yet to play are unknown, the first to play cannot take their turns.
    is_roster_known = (rows.is_past_known | (rows.games >= TAKEOVER_GAMES)).to_numpy(float)
    for _ in range(NEWTON_STEPS):
        means = [(part, _shifted(mean, shift)) for part, mean in parts.values()]
        total = np.bincount(date, hr_if_full_time * sum(part * mean for part, mean in means))
        slope = np.bincount(date, hr_if_full_time * sum(w * m * (1 - m) for w, m in means))
        shift += (target.to_numpy(float) - total[date]) / np.maximum(slope[date], 1e-9)
        shift = np.clip(shift, -GREATEST_SHIFT, GREATEST_SHIFT * is_roster_known)
    return np.asarray(
        sum(
            part[:, None] * _spread(name, rows, _shifted(mean, shift), terms)
            for name, (part, mean) in parts.items()
        )
    )


def _shifted(mean: Floats, shift: Floats) -> Floats:
    return np.asarray(special.expit(special.logit(mean) + shift))


def _learn(part: str, rows: pd.DataFrame, features: pd.DataFrame, value: pd.Series) -> pd.Series:
    share = (rows.actual_pa / rows.games_left / full_time(rows)).clip(upper=1).to_numpy(float)
    # Good hitters' playing time matters most, and pitchers' hardly at all.
    weight = np.exp(value).mask(rows.is_pitcher, 0.1).to_numpy(float)
    terms = regressions.fit_shares(part, features, share, weight)
    mean = _mean(part, features, terms)
    greatest = mean * (1 - mean)
    volatility = regressions.fit_variances(
        f"{part}_volatility", _volatility(rows, mean), (share - mean) ** 2 / greatest, greatest
    )
    return pd.Series(pd.concat([terms, volatility]))


def _mean(part: str, features: pd.DataFrame, terms: pd.Series) -> Floats:
    return np.asarray(special.expit(np.clip(regressions.linear(terms, part, features), -8, 3)))


def _spread(part: str, rows: pd.DataFrame, mean: Floats, terms: pd.Series) -> Floats:
    volatility = regressions.linear(terms, f"{part}_volatility", _volatility(rows, mean))
    strength = 1 / np.clip((STEPS * volatility - 1) / (STEPS - 1), 0.01, 0.9) - 1
    plays, sits = (mean * strength)[:, None], ((1 - mean) * strength)[:, None]
    # Each term follows from the one before, which is far cheaper than SciPy's.
    step = np.arange(STEPS)
    ratios = (STEPS - step) * (plays + step) / ((step + 1) * (sits + STEPS - 1 - step))
    terms_by_step = np.column_stack([np.ones(len(rows)), ratios.cumprod(axis=1)])
    return np.asarray(terms_by_step / terms_by_step.sum(axis=1, keepdims=True))


def _volatility(rows: pd.DataFrame, mean: Floats) -> pd.DataFrame:
    played = rows.games / (rows.games + rows.games_left)
    return pd.DataFrame({"constant": 1.0, "played": played, "regular": mean, "reserve": 1 - mean})


def _pa_per_game_played(rows: pd.DataFrame) -> pd.Series:
    """Over 4 for one who starts whenever he plays, and 1 for a pinch hitter."""
    pa = rows.pa + 0.2 * rows.past_pa.fillna(0)
    return (pa + 9) / (rows.games_played + 0.2 * rows.past_games_played.fillna(0) + 3)


def _share(pa_per_game: pd.Series) -> pd.Series:
    return pa_per_game.astype(float) / skills.FULL_TIME_PA


def _preseason_features(rows: pd.DataFrame, value: pd.Series) -> pd.DataFrame:
    last = _share(rows.pa_per_game_1_ago).fillna(0)
    second = _share(rows.pa_per_game_2_ago).fillna(last)
    third = _share(rows.pa_per_game_3_ago).fillna(second)
    role = _share((rows.past_pa.fillna(0) + 9) / (rows.past_games_played.fillna(0) + 3))
    age = skills.age(rows)
    return pd.DataFrame(
        {
            "constant": 1.0,
            "last": last,
            "last_root": last**0.5,
            "absent": last == 0,
            "second": second,
            "third": third,
            "last_by_second": last * second,
            "role": role,
            "age": age,
            "age_squared": age**2,
            "age_by_last": age * last,
            "age_by_absent": age * (last == 0),
            "value": value,
            "value_by_last": value * last,
            "catcher": rows.position.isin(["C"]),
            "up_the_middle": rows.position.isin(["2B", "SS", "CF"]),
            "first_or_dh": rows.position.isin(["1B", "DH"]),
        }
    )


def _season_features(rows: pd.DataFrame, value: pd.Series, preseason: Floats) -> pd.DataFrame:
    so_far, last_18 = _share(rows.pa / rows.games.clip(lower=1)), _share(rows.pa_per_game_last_18)
    before = so_far.mask(rows.is_past_known, preseason * rows.past_pa.gt(0))
    role, age = _share(_pa_per_game_played(rows)), skills.age(rows)
    left = rows.games_left / (rows.games + rows.games_left)
    # A short absence ends with the injured list's term; a long one often with the season.
    idle, long_idle = np.log1p(rows.games_idle) / 3, rows.games_idle.clip(10, 70) / 60 - 1 / 6
    waiting = rows.games_played == 0
    plain = {
        "constant": 1.0,
        "so_far": so_far,
        "last_6": _share(rows.pa_per_game_last_6),
        "last_18": last_18,
        "preseason": before,
        "role": role,
        "idle": idle,
        "idle_by_role": idle * role,
        "long_idle": long_idle,
        "value": value,
        "age": age,
    }
    return pd.DataFrame(
        {
            **plain,
            **{f"left_by_{name}": left * feature for name, feature in plain.items()},
            "idle_by_preseason": idle * before,
            "idle_by_age": idle * age,
            "idle_by_value": idle * value,
            "last_18_squared": last_18**2,
            "waiting": waiting,
            "waiting_by_preseason": waiting * before,
            "waiting_by_absent": waiting & rows.pa_per_game_1_ago.eq(0),
            "catcher": rows.position.isin(["C"]),
            "pitcher": rows.is_pitcher,
        }
    )
