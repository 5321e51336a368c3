"""A batter's skills: rates that are each regressed, aged and park-adjusted in their own way.

A row has, for each skill, his `<skill>_events` and what an average batter in his parks would have
had, `<skill>_expected`, both fading with the years; and the rate to come, `<skill>_league`.
macros/projections.sql says what each skill counts.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from longball.stats import regressions
from longball.stats.totals import Floats

# The events of an average batter that a record is diluted with. Strikeouts show within a few
# weeks; singles take seasons.
BALLAST = {
    "so": 11,
    "walks": 12,
    "ibb": 3,
    "hbp": 2.7,
    "sh": 1,
    "hr": 3.3,
    "singles": 120,
    "gap_hits": 50,
    "sf": 15,
    "triples": 3,
    "sb": 1.1,
    "r": 60,
    "rbi": 50,
}
PARK_FACTORS = {"hr": "hr_factor", "singles": "hit_factor", "gap_hits": "hit_factor"}
# Skills that tell of others: a batter who is pitched around has power, whatever his home runs.
TELLING = ["so", "walks", "hr", "gap_hits", "singles", "sb", "triples", "ibb", "sh"]
PENALTY = 70
# Pitchers all hit alike, as a multiple of a batter's rate.
PITCHERS = {"so": 1.9, "walks": 0.4, "hbp": 0.3, "sh": 20, "hr": 0.2, "gap_hits": 0.5, "ibb": 0}
FULL_TIME_PA = 4.5


def records(rows: pd.DataFrame) -> pd.DataFrame:
    """The log of each skill's diluted record over the league's."""
    ratio = _diluted(rows, "events") / _diluted(rows, "expected")
    return pd.DataFrame(np.log(ratio), rows.index, list(BALLAST))


def doubts(rows: pd.DataFrame) -> pd.DataFrame:
    """The weight that each skill's record leaves to the ballast: 1 for a newcomer."""
    weights = np.array(list(BALLAST.values())) / _diluted(rows, "expected")
    return pd.DataFrame(weights, rows.index, list(BALLAST))


def age(rows: pd.DataFrame) -> pd.Series:
    """In units of five years from 28, which also stands in for an unknown age."""
    return (rows.age.fillna(28).clip(19, 41) - 28) / 5


def learn(rows: pd.DataFrame) -> pd.Series:
    """For each skill, a Poisson regression of what batters went on to do on their records."""
    rows = rows[(rows.actual_pa > 0) & ~rows.is_pitcher]
    record, terms = records(rows), []
    for skill, features in _features(rows, record):
        expected = rows[f"actual_{skill}_chances"] * rows[f"actual_{skill}_league"]
        expected *= park(rows, skill) * np.exp(record[skill])
        events = rows[f"actual_{skill}_events"]
        terms.append(regressions.fit_counts(skill, features, events, expected, PENALTY))
    return pd.Series(pd.concat(terms))


def predict(rows: pd.DataFrame, terms: pd.Series) -> pd.DataFrame:
    """The log of each skill over the league's, in an average park."""
    record = records(rows)
    moves = {
        skill: regressions.linear(terms, skill, features)
        for skill, features in _features(rows, record)
    }
    return record + pd.DataFrame(moves, rows.index)


def line(rows: pd.DataFrame, talent: pd.DataFrame) -> pd.DataFrame:
    """The batting line of one plate appearance, in his parks and in the league to come."""
    relative = np.column_stack([np.exp(talent[skill]) * park(rows, skill) for skill in BALLAST])
    relative[rows.is_pitcher.to_numpy(bool)] = [PITCHERS.get(skill, 0.8) for skill in BALLAST]
    league = rows[[f"{skill}_league" for skill in BALLAST]].to_numpy(float)
    rate = pd.DataFrame(league * relative, rows.index, list(BALLAST))
    bb = rate.walks + rate.ibb
    contact = (1 - bb - rate.so - rate.hbp - rate.sh).clip(lower=0.05)
    hr = contact * rate.hr
    singles, gap_hits, sf = ((contact - hr) * rate[name] for name in ("singles", "gap_hits", "sf"))
    h, triples = singles + gap_hits + hr, gap_hits * rate.triples.clip(upper=0.6)
    on_first = singles + bb + rate.hbp
    driven_in = 0.22 * singles + 0.42 * gap_hits + 0.6 * hr + 0.03 * (contact - h)
    return rate[["ibb", "hbp", "so", "sh"]].assign(
        ab=contact + rate.so - sf,
        h=h,
        doubles=gap_hits - triples,
        triples=triples,
        hr=hr,
        bb=bb,
        sf=sf,
        r=hr + (on_first + 1.4 * gap_hits) * rate.r,
        rbi=hr + driven_in * rate.rbi,
        sb=on_first * rate.sb,
    )


def value(talent: pd.DataFrame) -> pd.Series:
    """Roughly, tenths of wOBA above average: what a manager sees in him."""
    weights = pd.Series({"hr": 0.55, "singles": 1.3, "gap_hits": 0.6, "walks": 0.3, "so": -0.85})
    return pd.Series(np.expm1(talent[weights.index]) @ weights)


def park(rows: pd.DataFrame, skill: str) -> pd.Series | float:
    return rows[PARK_FACTORS[skill]] if skill in PARK_FACTORS else 1.0


def _diluted(rows: pd.DataFrame, count: str) -> Floats:
    counts = rows[[f"{skill}_{count}" for skill in BALLAST]].to_numpy(float)
    return np.asarray(np.nan_to_num(counts) + list(BALLAST.values()))


def _features(rows: pd.DataFrame, record: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """For each skill, what moves it from his record."""
    # Managers know more than a record shows, and play those who can hit.
    weight = rows.games / (rows.games + 40)
    this_season = rows.pa / rows.games.clip(lower=1)
    last_season = rows.pa_per_game_1_ago.fillna(0).where(rows.is_past_known, this_season)
    job = ((weight * this_season + (1 - weight) * last_season) / FULL_TIME_PA).to_numpy(float)
    years, doubt = age(rows).to_numpy(float), doubts(rows)
    others = {skill: record[skill].to_numpy() for skill in BALLAST}
    catcher, middle_infield, first_or_dh = (
        rows.position.isin(positions).to_numpy()
        for positions in (["C"], ["2B", "SS"], ["1B", "DH"])
    )
    shared = {"constant": np.ones(len(rows)), "age": years, "job": job}
    for skill, own in others.items():
        # These say the more, the less his record does.
        priors = shared | {"middle_infield": middle_infield, "first_or_dh": first_or_dh}
        priors |= {other: others[other] for other in TELLING[:6]}
        unknown = doubt[skill].to_numpy()
        features = {
            **shared,
            "age_squared": years**2,
            "catcher": catcher,
            "age_by_record": years * own,
            "record_squared": own**2,
            **{other: others[other] for other in [skill, *TELLING]},
            **{f"doubt_by_{name}": unknown * prior for name, prior in priors.items()},
        }
        yield skill, pd.DataFrame(np.array(list(features.values())).T, columns=list(features))
