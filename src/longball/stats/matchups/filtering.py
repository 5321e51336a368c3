"""A filter that learns every effect together, a day at a time.

A rate's log odds are the league's plus the sum of its effects. After each day, every effect moves
by its variance times the surprise in the plate appearances that it had a part in. So a batter is
not credited with his park, nor a pitcher with his opponents. This is an extended Kalman filter
that keeps no covariances.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csc_array
from scipy.special import expit, logit

from longball.stats.matchups.beliefs import (
    DAILY_CARRY,
    NAMES,
    PRIOR_VARIANCE,
    Beliefs,
    Floats,
    Places,
    label_rows,
)
from longball.stats.matchups.effects import (
    BATTERS_CONTACT,
    CONTACT,
    EFFECTS,
    MOST_TURNS,
    OUTCOMES,
    PITCHERS_CONTACT,
    RATES,
    REASONS,
    TYPICAL,
    Contact,
)

PITCHERS = ("starter", "bullpen")
COUNTS = ("pa", "walks", "so", "hr", "h", "gap_hits")
N_OUTCOMES = len(OUTCOMES)
HITS = slice(RATES.index("home_run"), RATES.index("in_play") + 1)
APPLIES = np.array([[e.against in (who, "all") for e in EFFECTS.values()] for who in PITCHERS])
IS_REASON = np.array([[e.reason == r for e in EFFECTS.values()] for r in REASONS], np.float32)
# Home runs' and hits' worth of belief that a day's contact is worth what it was in 2022.
CONTACT_PRIOR = 10
# A reliever's log odds less his own as a starter, in the order of OUTCOMES.
RELIEF = np.array([0.1, 0.15, -0.1, -0.02, 0])
HOME_SHARE = 0.5
NEWTON_STEPS = 4


class Mornings(NamedTuple):
    """What was believed of each batter-game before its day."""

    effects: Floats  # Log odds by row, PITCHERS, REASONS and RATES
    league: Floats  # The log odds that they add to
    doubt: Floats  # About the batter's power: 1 for a newcomer, less with a longer record


def follow_days(beliefs: Beliefs, games: pd.DataFrame) -> Mornings:
    """Learn from one season's batter-games, sorted by `day`. Unplayed ones teach nothing."""
    codes, labels = label_rows(games, EFFECTS)
    places = beliefs.places(labels)
    mean, variance, effect = beliefs.mean[places], beliefs.variance[places], beliefs.effect[places]
    fading = np.flatnonzero(DAILY_CARRY[effect] < 1)
    daily, prior = DAILY_CARRY[effect[fading], None], PRIOR_VARIANCE[effect[fading]]
    hearers = {
        contact: np.flatnonzero(NAMES[effect].isin([n for n in CONTACT if CONTACT[n] == contact]))
        for contact in (BATTERS_CONTACT, PITCHERS_CONTACT)
    }

    # From here on a batter-game is two rows, one for each of PITCHERS.
    codes = (codes[:, None] * APPLIES).reshape(-1, len(EFFECTS))
    successes, trials, quality = _evidence(games)
    league = logit(beliefs.league).astype(np.float32)
    effects = np.empty((len(codes), len(REASONS), len(RATES)), np.float32)
    doubt = np.empty(len(codes), np.float32)
    days, starts = np.unique(games["day"].to_numpy(int).repeat(2), return_index=True)
    for day, start, end in zip(days.tolist(), starts, [*starts[1:], len(codes)], strict=False):
        carry = daily ** max(day - beliefs.day, 0)
        mean[fading] *= carry
        variance[fading] = prior + carry**2 * (variance[fading] - prior)
        beliefs.day = day

        today = slice(start, end)
        by_reason = np.tensordot(IS_REASON, mean.take(codes[today].T, axis=0), axes=1)
        effects[today] = by_reason.swapaxes(0, 1)
        doubt[today] = variance[codes[today, 0], RATES.index("home_run")]

        chance = expit(league + by_reason.sum(axis=0))
        expected = trials[today] * chance
        evidence = np.stack([successes[today] - expected, expected * (1 - chance)], axis=1)
        by_label = _by_label(codes[today], len(labels))
        totals = _total(by_label, evidence)
        if np.isfinite(quality[today]).any():
            park = effects[today, REASONS.index("park")] * (1 - chance)
            deserved = _surprise_of_contact(quality[today], expected[:, HITS], park[:, HITS])
            for contact, rows in hearers.items():
                blend = _blend(evidence[..., HITS], deserved, contact)
                totals[rows, :, HITS] = _total(by_label, blend)[rows]
        variance /= 1 + variance * totals[:, 1]
        mean += variance * totals[:, 0]

    beliefs.mean[places], beliefs.variance[places] = mean, variance
    newcomer = PRIOR_VARIANCE[NAMES.get_loc("batter"), RATES.index("home_run")]
    shape = len(games), len(PITCHERS), len(REASONS), len(RATES)
    return Mornings(effects.reshape(shape), league, doubt[::2] / newcomer)


def learn_lines(beliefs: Beliefs, lines: pd.DataFrame) -> None:
    """Learn from one season's totals: the league's, and what its games did not show of players.

    A row with neither a `player_id` nor a `pitcher_id` is the league's.
    """
    successes, trials = _outcomes(lines, "")
    is_league = (lines["player_id"].isna() & lines["pitcher_id"].isna()).to_numpy()
    for row in np.flatnonzero(is_league):
        is_known = successes[row] > 0
        rates = np.where(
            is_known, successes[row] / trials[row].clip(1), beliefs.league[:N_OUTCOMES]
        )
        beliefs.league = (*rates.tolist(), *TYPICAL[N_OUTCOMES:])

    codes, labels = label_rows(lines, ["batter", "pitcher", "age", "pitcher_batting", "park"])
    places = beliefs.places(labels)
    start = beliefs.mean[places, :N_OUTCOMES]
    doubt = beliefs.variance[places, :N_OUTCOMES]
    players, setting, park = (_by_label(part, len(labels)).T for part in np.split(codes, [2, 4], 1))
    offset = logit(beliefs.league[:N_OUTCOMES]) + setting @ start + HOME_SHARE * (park @ start)
    offset += lines[["relief_share"]].to_numpy(float) * RELIEF
    # A season is too much evidence for one step to land near the best estimate.
    mean = start
    for _ in range(NEWTON_STEPS):
        chance = expit(offset + players @ mean)
        precision = players.T @ (trials * chance * (1 - chance))
        gradient = players.T @ (successes - trials * chance)
        variance = doubt / (1 + doubt * precision)
        mean = start + variance * (gradient + precision * (mean - start))
    beliefs.mean[places, :N_OUTCOMES], beliefs.variance[places, :N_OUTCOMES] = mean, variance


def _outcomes(lines: pd.DataFrame, prefix: str) -> tuple[Floats, Floats]:
    """Successes and trials of each of OUTCOMES. A count that is unknown is no evidence."""
    pa, walks, so, hr, h, gap_hits = (
        lines[prefix + count].to_numpy(np.float32, na_value=np.nan) for count in COUNTS
    )
    successes = np.column_stack([walks, so, hr, h - hr, gap_hits])
    contact = pa - walks - np.nan_to_num(so)
    trials = np.column_stack([pa, pa - walks, contact, contact - hr, h - hr])
    is_known = (successes >= 0) & (trials >= successes)
    return np.where(is_known, successes, 0), np.where(is_known, trials, 0)


def _evidence(games: pd.DataFrame) -> tuple[Floats, Floats, Floats]:
    """Successes and trials by rate, and the quality of contact, in two rows a batter-game."""
    successes, trials = np.zeros((2, len(games), len(PITCHERS), len(RATES)), np.float32)
    quality = np.full((len(games), len(PITCHERS), 2), np.nan, np.float32)
    if "slot_pa" in games:
        for row, who in enumerate(PITCHERS):
            successes[:, row, :N_OUTCOMES], trials[:, row, :N_OUTCOMES] = _outcomes(
                games, f"{who}_"
            )
            quality[:, row] = games[[f"{who}_power", f"{who}_sharpness"]].to_numpy(
                float, na_value=np.nan
            )
        starts = games["is_starter"].to_numpy(bool)
        turns, own = games["slot_pa"], games["starter_pa"] + games["bullpen_pa"]
        successes[starts, 0, N_OUTCOMES:] = np.column_stack(
            [turns.clip(upper=MOST_TURNS), own, games["slot_starter_pa"]]
        )[starts]
        trials[starts, 0, N_OUTCOMES:] = np.column_stack(
            [np.full(len(games), MOST_TURNS), turns, turns]
        )[starts]
    return successes.reshape(-1, len(RATES)), trials.reshape(-1, len(RATES)), quality.reshape(-1, 2)


def _surprise_of_contact(quality: Floats, expected: Floats, park: Floats) -> Floats:
    """What the contact deserved in that park, less what was expected; NaN where untracked.

    It is scaled to the day's league, so that a livelier ball is not taken for anyone's skill.
    """
    deserved = quality * np.exp(park)
    tracked = (expected * np.isfinite(quality)).sum(axis=0)
    scale = (tracked + CONTACT_PRIOR) / (np.nansum(deserved, axis=0) + CONTACT_PRIOR)
    return np.asarray(deserved * scale - expected)


def _blend(evidence: Floats, deserved: Floats, contact: Contact) -> Floats:
    """Surprise and information, with contact heard wherever it was tracked."""
    weight, noise = np.array(contact, np.float32)
    heard = evidence / noise
    heard[:, 0] += weight * (deserved - evidence[:, 0]) / noise
    return np.where(np.isnan(deserved)[:, None], evidence, heard)


def _total(by_label: csc_array, evidence: Floats) -> Floats:
    return np.asarray(by_label @ evidence.reshape(len(evidence), -1)).reshape(
        -1, *evidence.shape[1:]
    )


def _by_label(codes: Places, labels: int) -> csc_array:
    """The matrix that adds up, for each label, the rows that bear it."""
    starts = np.arange(0, codes.size + 1, codes.shape[1], dtype=np.int32)
    ones = np.ones(codes.size, np.float32)
    return csc_array((ones, codes.ravel(), starts), shape=(labels, len(codes)))
