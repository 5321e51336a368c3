"""From a morning's effects to the game: expected turns, hits, home runs and bases, and why.

The filter's rates give a first figure for each count. Regressions then correct it, because the
rates are followed apart but tell of each other: a batter who hits doubles will hit home runs.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from longball.stats.matchups.beliefs import Floats
from longball.stats.matchups.effects import MOST_TURNS, OUTCOMES, RATES, REASONS
from longball.stats.matchups.filtering import Mornings

INPUTS = ["lineup_slot", "age", "is_pitcher"]
# What is counted per plate appearance.
COUNTS = ("hit", "hr", "bases")
SHOWN_REASONS = ("batter", "pitcher", "platoon", "park")
# Bases beyond first in a double or triple.
GAP_BASES = 1.09
TYPICAL_AGE = 28
TYPICAL_DOUBT = 0.3
MIDDLE_SLOT = 5


class Terms(NamedTuple):
    """What the regressions read, a row a batter-game."""

    first: dict[str, Floats]  # The filter's own figure: `pa`, and each of COUNTS per turn
    corrections: pd.DataFrame  # Columns named `<reason>_<what>`, and `intercept`
    by_reason: Floats  # The log of each of SHOWN_REASONS' part in each of COUNTS


def terms_of(games: pd.DataFrame, mornings: Mornings) -> Terms:
    odds = mornings.league + mornings.effects.sum(axis=2)
    turns, stay, length = expit(odds[:, 0, len(OUTCOMES) :]).T
    shares = np.column_stack([length, 1 - length])
    rates = _per_turn(odds, shares)
    by_reason = [
        np.log(rates / _per_turn(odds - mornings.effects[:, :, REASONS.index(reason)], shares))
        for reason in SHOWN_REASONS
    ]

    effects = np.einsum("gp,gper->ger", shares, mornings.effects)
    corrections = {}
    for reason in SHOWN_REASONS:
        for rate in OUTCOMES:
            corrections[f"{reason}_{rate}"] = effects[:, REASONS.index(reason), RATES.index(rate)]
    power, strikeouts = corrections["batter_home_run"], corrections["batter_strikeout"]
    slot = (games["lineup_slot"].to_numpy(float, na_value=MIDDLE_SLOT) - MIDDLE_SLOT) / 10
    # Without an age he is linked to no record, so a short one says nothing of him.
    doubt = (mornings.doubt - TYPICAL_DOUBT) * games["age"].notna().to_numpy()
    usage = mornings.effects[:, 0]
    corrections |= {
        "batter_doubt": doubt,
        "batter_age": (games["age"].to_numpy(float, na_value=TYPICAL_AGE) - TYPICAL_AGE) / 10,
        # Managers know more than the box score, and bat the better hitters higher.
        "batter_slot": slot,
        "batter_slot_squared": slot**2,
        "batter_slot_by_doubt": slot * doubt,
        "batter_stay": usage[:, REASONS.index("batter"), RATES.index("stay")] / 10,
        "pitcher_length": usage[:, REASONS.index("pitcher"), RATES.index("length")],
        # Power has a ceiling, and the strongest batters depend least on their surroundings.
        "batter_power_squared": power**2,
        "batter_strikeout_squared": strikeouts**2,
        "batter_strikeout_by_power": strikeouts * power,
        **{f"{r}_by_power": corrections[f"{r}_home_run"] * power for r in SHOWN_REASONS[1:]},
    }
    # Pitchers at bat are so unlike the rest that they would decide every coefficient.
    is_pitcher = games["is_pitcher"].to_numpy(float, na_value=0)
    columns = {name: column * (1 - is_pitcher) for name, column in corrections.items()}
    columns |= {"intercept": np.ones(len(games)), "batter_is_pitcher": is_pitcher}
    frame = pd.DataFrame(np.array(list(columns.values())).T, columns=list(columns), copy=False)
    first = {"pa": MOST_TURNS * turns * stay, **dict(zip(COUNTS, rates.T, strict=True))}
    return Terms(first, frame, np.stack(by_reason))


def expected(terms: Terms, weights: pd.DataFrame, count: str) -> Floats:
    """Plate appearances in the game, or one of COUNTS per plate appearance."""
    return np.asarray(terms.first[count] * np.exp(_correction(terms, weights[count])))


def game_terms(per_turn: Floats, pa: Floats) -> pd.DataFrame:
    """Terms for at least one. Turns are not independent trials: a hit brings more of them."""
    independent = np.log(np.expm1(-pa * np.log1p(-per_turn)))
    return pd.DataFrame({"intercept": 1.0, "independent": independent, "turns": np.log(pa)})


def forecast(terms: Terms, parameters: pd.DataFrame) -> dict[str, Floats]:
    """The chances, expected counts and reasons of each batter-game, given that he starts."""
    weights = parameters.pivot(index="term", columns="part", values="value")
    pa, hit, hr, bases = (expected(terms, weights, count) for count in ("pa", *COUNTS))
    hr = np.minimum(hr, hit)
    chances = {}
    for count, per_turn in (("hit", hit), ("hr", hr)):
        weight = weights[f"any_{count}"].dropna()
        chance = expit(game_terms(per_turn, pa)[weight.index].to_numpy() @ weight.to_numpy())
        chances[count] = np.minimum(chance, pa * per_turn)
    columns = {
        "p_hit": chances["hit"],
        "p_hr": np.minimum(chances["hr"], chances["hit"]),
        "expected_pa": pa,
        "expected_hits": pa * hit,
        "expected_hr": pa * hr,
        "expected_total_bases": pa * np.maximum(bases, hit + 3 * hr),
    }
    typical = weights["typical"]
    return columns | {name: part / typical[name] for name, part in factors(terms, weights).items()}


def factors(terms: Terms, weights: pd.DataFrame) -> dict[str, Floats]:
    """What each reason multiplies hits and home runs by, before the typical value is made 1."""
    columns = {"slot_factor": expected(terms, weights, "pa")}
    for place, count in enumerate(("hit", "hr")):
        for reason, own in zip(SHOWN_REASONS, terms.by_reason[..., place], strict=True):
            correction = _correction(terms, weights[count].filter(regex=f"^{reason}_"))
            columns[f"{count}_{reason}_factor"] = np.exp(own + correction)
    return columns


def _correction(terms: Terms, weights: pd.Series) -> Floats:
    used = weights.reindex(terms.corrections.columns).fillna(0)
    return np.asarray(terms.corrections.to_numpy() @ used.to_numpy())


def _per_turn(odds: Floats, shares: Floats) -> Floats:
    """Each of COUNTS per plate appearance, over the starter's turns and the bullpen's."""
    walk, strikeout, home_run, in_play, gap = expit(np.moveaxis(odds[..., : len(OUTCOMES)], 2, 0))
    contact = shares * (1 - walk) * (1 - strikeout)
    hr, other = contact * home_run, contact * (1 - home_run) * in_play
    by_pitcher = np.stack([hr + other, hr, 4 * hr + other * (1 + GAP_BASES * gap)], axis=2)
    return np.asarray(by_pitcher[:, 0] + by_pitcher[:, 1])
