"""Scores seasons in order, each ball by a model that has seen no game of its fold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from longball.stats.memo import Remember, recompute
from longball.stats.phr.xhr.balls import Balls
from longball.stats.phr.xhr.model import Mask, Model
from longball.stats.phr.xhr.terms import Floats

FOLDS = 5
FITS = pd.Index(["reference", "updated"])
# Days of games after which every club has been at home, so the season's parks are known.
DAYS_TO_SEE_EVERY_PARK = 30


class Scores(NamedTuple):
    """A season's chances by ball, and their sums by batter, side and park."""

    balls: pd.DataFrame
    parks: pd.DataFrame


def score_seasons(
    seasons: Iterable[tuple[int, pd.DataFrame]],
    reference: Sequence[Model],
    test_season: int | None = None,
    remember: Remember = recompute,
) -> Iterator[Scores]:
    """Score (season, balls) pairs, given in order.

    In `test_season`, `holdout_xhr` comes from the earlier seasons alone, without the reference.
    """
    models, from_scratch = list(reference), Model()
    folds_loaded: set[int] = set()
    for season, years, balls in with_gaps(seasons):
        models, scores = remember(score_season, models, years, balls)
        holdout = np.full(len(balls), np.nan)
        if test_season is not None and season < test_season:
            from_scratch = remember(learn_every_game, from_scratch, years, balls)
        elif season == test_season:
            holdout = remember(forecast, from_scratch, years, balls)

        folds = balls["game_pk"].to_numpy() % FOLDS
        folds_loaded.update(np.unique(folds[balls["is_whole_game"].to_numpy(bool)]))
        has_learnt = np.array([bool(folds_loaded - {fold}) for fold in range(FOLDS)])
        fit = pd.Categorical.from_codes(has_learnt[folds].astype(int), FITS)
        by_ball = scores.balls.assign(holdout_xhr=holdout, xhr_fit=fit)
        yield Scores(by_ball, scores.parks.assign(season=season))


def with_gaps(
    seasons: Iterable[tuple[int, pd.DataFrame]],
) -> Iterator[tuple[int, int, pd.DataFrame]]:
    """Each season with the years since the one before."""
    previous = None
    for season, balls in seasons:
        yield season, 1 if previous is None else season - previous, balls
        previous = season


def learn_season(models: Sequence[Model], years: int, frame: pd.DataFrame) -> list[Model]:
    """Each fold's model after a season's whole games of the other folds."""
    return _learn_folds(models, years, Balls(frame))


def score_season(
    models: Sequence[Model], years: int, frame: pd.DataFrame
) -> tuple[list[Model], Scores]:
    """Each fold's model after the season, and what they make of the games that they left out."""
    balls = Balls(frame)
    models = _learn_folds(models, years, balls)
    shares = models[0].shares
    parks = sorted({*shares, *frame["park"].unique()})
    chances = np.empty((len(frame), len(parks)))
    for fold, model in enumerate(models):
        rows = _in_fold(balls, fold)
        chances[rows] = model.chances(balls, rows, parks)

    by_ball = balls.frame[["game_pk", "at_bat_number"]].assign(
        basis=balls.basis,
        xhr=_where_hit(chances, balls, parks),
        neutral_xhr=chances @ np.array([shares.get(park, 0.0) for park in parks]),
    )
    # Without a flight to measure against the fences, every park would come out as average.
    counted = balls.frame["is_whole_batter_game"].to_numpy(bool) & balls.is_charted.any()
    batter = ["player_id", "stand"]
    by_park = (
        pd.concat([balls.frame[batter], pd.DataFrame(chances, columns=parks)], axis=1)[counted]
        .groupby(batter, dropna=False, as_index=False)
        .sum()
        .melt(batter, var_name="park", value_name="xhr")
        .astype(dict.fromkeys([*batter, "park"], "str"))
    )
    return models, Scores(by_ball, by_park)


def learn_every_game(model: Model, years: int, frame: pd.DataFrame) -> Model:
    return model.later(years).learn(Balls(frame), frame["is_whole_game"].to_numpy(bool))


def forecast(model: Model, years: int, frame: pd.DataFrame) -> Floats:
    """Each ball's chance where it was hit, with nothing learnt from its season."""
    balls, parks = Balls(frame), sorted(frame["park"].unique())
    chances = model.later(years).chances(balls, np.ones(len(frame), bool), parks)
    return _where_hit(chances, balls, parks)


def _in_fold(balls: Balls, fold: int) -> Mask:
    return np.asarray(balls.frame["game_pk"] % FOLDS == fold)


def _learn_folds(models: Sequence[Model], years: int, balls: Balls) -> list[Model]:
    whole = balls.frame["is_whole_game"].to_numpy(bool)
    shares = _league_shares(balls.frame) or models[0].shares
    return [
        replace(model.later(years).learn(balls, whole & ~_in_fold(balls, fold)), shares=shares)
        for fold, model in enumerate(models)
    ]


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
