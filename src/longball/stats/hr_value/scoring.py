"""Predicts each observed season's runs per home run with nothing learnt from that season."""

import numpy as np
import pandas as pd

from longball.stats.hr_value.advancement import TRAINING_SEASONS, is_covered, learn_advancement
from longball.stats.hr_value.realistic import realistic_chain

MIN_HOME_RUNS = 100
MIN_REGRESSION_SEASONS = 5
COLUMNS = {"season": "int64", "model": "str", "runs_per_hr": "float64", "runs_per_nine": "float64"}


def leave_one_season_out(plays: pd.DataFrame, training: pd.DataFrame) -> pd.DataFrame:
    """The realistic chain of each training season, on a table learnt from the others."""
    rows = []
    for season in training.season if len(training) > 1 else []:
        is_scored = training.season == season
        table = learn_advancement(plays[plays.season != season], training[~is_scored])
        chain = realistic_chain(training[is_scored], table)
        rows.append((season, "longball", *np.ravel([chain.value, chain.runs_per_nine])))
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)


def backtest(seasons: pd.DataFrame, solved: pd.DataFrame, held_out: pd.DataFrame) -> pd.DataFrame:
    """A row per scored season and model.

    `solved` has the chains on the shipped table, which is fair only outside TRAINING_SEASONS.
    Inside them the realistic chain comes from `held_out`, and a season without one is not scored.
    """
    scored = seasons[is_covered(seasons) & (seasons.observed_hr.fillna(0) >= MIN_HOME_RUNS)]
    is_unseen = ~scored.season.isin(TRAINING_SEASONS)
    scored = scored[is_unseen | scored.season.isin(held_out.season)].merge(solved, on="season")
    is_training = scored.season.isin(held_out.season)

    rows: list[tuple[object, ...]] = []
    for row in scored.itertuples():
        season = row.season
        rows.append((season, "article", row.article_chain_value, None))
        rows.append((season, "exact_chain", row.exact_chain_value, row.exact_runs_per_nine))
        if season not in TRAINING_SEASONS:
            rows.append(
                (season, "longball", row.realistic_chain_value, row.realistic_runs_per_nine)
            )
        others = scored[is_training & (scored.season != season)]
        for model, value in _baselines(others, scored[scored.season == season]).items():
            rows.append((season, model, value, None))
    predictions = pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)
    # An empty `held_out` comes back from DuckDB without its text type.
    return pd.concat([predictions, held_out[held_out.season.isin(scored.season)]]).astype(COLUMNS)


def _baselines(training: pd.DataFrame, scored: pd.DataFrame) -> dict[str, float]:
    """What is to be beaten: the training seasons' mean, and a line in OBP and home-run rate."""
    predictions = {}
    if len(training):
        predictions["constant"] = float(training.observed_runs_per_hr.mean())
    if len(training) >= MIN_REGRESSION_SEASONS:
        line, *_ = np.linalg.lstsq(_predictors(training), training.observed_runs_per_hr)
        predictions["obp_hr_regression"] = (_predictors(scored) @ line).item()
    return predictions


def _predictors(seasons: pd.DataFrame) -> np.ndarray:
    return np.column_stack([np.ones(len(seasons)), seasons.obp, seasons.hr / seasons.pa])
