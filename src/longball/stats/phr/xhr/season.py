"""Scores a season's balls, each by a model that has seen no game of its fold."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.phr.xhr.balls import Balls
from longball.stats.phr.xhr.model import Mask, Model
from longball.stats.phr.xhr.terms import Floats

FOLDS = 5
# Days of games after which every club has been at home, so the season's parks are known.
DAYS_TO_SEE_EVERY_PARK = 30
# A club's home has about 3% of the league's balls, and the site of one series 0.1%.
MIN_HOME_PARK_SHARE = 0.01


@dataclass(frozen=True)
class Learnt:
    """What the seasons so far have taught. `holdout` has learnt them without the reference."""

    by_fold: Sequence[Model]
    holdout: Model = field(default_factory=Model)
    season: int | None = None
    folds_loaded: frozenset[int] = frozenset()

    def years_until(self, season: int) -> int:
        return 1 if self.season is None else season - self.season


class Scores(NamedTuple):
    """A season's chances by ball, their sums by batter, side and park, and the parks' errors."""

    balls: pd.DataFrame
    parks: pd.DataFrame
    park_errors: pd.DataFrame


def learn_season(before: Learnt, season: int, balls: Balls) -> Learnt:
    """Each fold's model after a season's whole games of the other folds."""
    whole = balls.frame["is_whole_game"].to_numpy(bool)
    shares = _league_shares(balls.frame) or before.by_fold[0].shares
    aged = (model.later(before.years_until(season)) for model in before.by_fold)
    by_fold = [
        replace(model.learn(balls, whole & ~_in_fold(balls, fold)), shares=shares)
        for fold, model in enumerate(aged)
    ]
    folds = {fold for fold in range(FOLDS) if (whole & _in_fold(balls, fold)).any()}
    return Learnt(by_fold, before.holdout, season, before.folds_loaded | folds)


def score_season(
    before: Learnt, season: int, frame: pd.DataFrame, test_season: int | None = None
) -> tuple[Learnt, Scores]:
    """What is learnt by the season's end, and what that makes of the games that it left out.

    In `test_season`, `holdout_xhr` comes from the earlier seasons alone, without the reference.
    """
    balls = Balls(frame)
    learnt = learn_season(before, season, balls)
    shares = learnt.by_fold[0].shares
    parks = sorted({*shares, *frame["park"].unique()})
    chances = np.empty((len(frame), len(parks)))
    for fold, model in enumerate(learnt.by_fold):
        rows = _in_fold(balls, fold)
        chances[rows] = model.chances(balls, rows, parks)

    holdout = before.holdout.later(before.years_until(season))
    holdout_xhr = np.full(len(frame), np.nan)
    if season == test_season:
        every_ball = np.ones(len(frame), bool)
        holdout_xhr = _where_hit(holdout.chances(balls, every_ball, parks), balls, parks)
    elif test_season is not None and season < test_season:
        holdout = holdout.learn(balls, frame["is_whole_game"].to_numpy(bool))

    fits = ["updated" if learnt.folds_loaded - {fold} else "reference" for fold in range(FOLDS)]
    by_ball = balls.frame[["game_pk", "at_bat_number"]].assign(
        basis=balls.basis,
        xhr=_where_hit(chances, balls, parks),
        neutral_xhr=chances @ np.array([shares.get(park, 0.0) for park in parks]),
        holdout_xhr=holdout_xhr,
        xhr_fit=pd.array(fits, "str").take(frame["game_pk"].to_numpy(int) % FOLDS),
    )
    by_park = _sum_by_batter(chances, balls, parks).assign(season=season)
    errors = _park_errors(learnt.by_fold[0], balls, parks).assign(season=season)
    return replace(learnt, holdout=holdout), Scores(by_ball, by_park, errors)


def _sum_by_batter(chances: Floats, balls: Balls, parks: list[str]) -> pd.DataFrame:
    # Without a flight to measure against the fences, every park would come out as average.
    counted = balls.frame["is_whole_batter_game"].to_numpy(bool) & balls.is_charted.any()
    batter = ["player_id", "stand"]
    return (
        pd.concat([balls.frame[batter], pd.DataFrame(chances, columns=parks)], axis=1)[counted]
        .groupby(batter, dropna=False, as_index=False)
        .sum()
        .melt(batter, var_name="park", value_name="xhr")
        .astype(dict.fromkeys([*batter, "park"], "str"))
    )


def _park_errors(model: Model, balls: Balls, parks: list[str]) -> pd.DataFrame:
    """The standard error of the season's xHR from each side, were all balls hit in each park."""
    frame = balls.frame
    loaded = frame["park"].value_counts(normalize=True)
    shares = np.array([max(loaded.get(park, 0), model.shares.get(park, 0)) for park in parks])
    rows = pd.DataFrame({"park": parks, "is_home_park": shares >= MIN_HOME_PARK_SHARE})
    sides = []
    for stand in "LR":
        counted = (frame["is_whole_batter_game"] & (frame["stand"] == stand)).to_numpy(bool)
        sides.append(rows.assign(stand=stand, xhr_error=model.errors(balls, counted, parks)))
    return pd.concat(sides)


def _in_fold(balls: Balls, fold: int) -> Mask:
    return np.asarray(balls.frame["game_pk"] % FOLDS == fold)


def _where_hit(chances: Floats, balls: Balls, parks: list[str]) -> Floats:
    columns = pd.Categorical(balls.frame["park"], parks).codes
    return np.asarray(chances[np.arange(len(chances)), columns])


def _league_shares(frame: pd.DataFrame) -> dict[str, float]:
    """Each park's part of the balls; nothing in the first weeks, or from one club's games."""
    whole = frame[frame["is_whole_game"]]
    shares = whole["park"].value_counts(normalize=True).sort_index()
    if whole["day"].nunique() < DAYS_TO_SEE_EVERY_PARK or shares.max() > 1 / 3:
        return {}
    return dict(shares)
