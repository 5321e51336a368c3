"""Learns from play-by-play what happens in each base-out state, and where it leaves the runners."""

import numpy as np
import pandas as pd

TRAINING_SEASONS = range(1999, 2025)
MIN_COVERAGE = 0.95
# Enough for the rarest state, a runner on third with none out, to come up a hundred times.
MIN_TRAINING_PLATE_APPEARANCES = 50_000
KEY = ["outs", "bases", "play", "outs_after", "bases_after", "runs"]

# The chain's kinds of play, and the column of league totals that counts each.
COUNTED_BY = {
    "out": None,
    "strikeout": "so",
    "double_play": "double_plays",
    "sacrifice_bunt": "sh",
    "reached_on_error": "errors",
    "walk": "walks",
    "intentional_walk": "ibb",
    "single": "singles",
    "double": "doubles",
    "triple": "triples",
    "home_run": "hr",
    "stolen_base": "sb",
    "caught_stealing": "cs",
    "other_running": None,
}
RUNNING_PLAYS = ["stolen_base", "caught_stealing", "other_running"]
# The totals of these take in other plays too: throwing errors, double steals, strike-'em-out
# double plays. How many is learnt with the table.
LOOSELY_COUNTED = ("double_play", "reached_on_error", "stolen_base", "caught_stealing")


def is_covered(seasons: pd.DataFrame) -> pd.Series:
    """Whether the loaded plays are of the same games as the league totals, or nearly."""
    return seasons.observed_pa.fillna(0) >= MIN_COVERAGE * seasons.pa


def training_data(plays: pd.DataFrame, seasons: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The plays and totals of those TRAINING_SEASONS that event files cover."""
    training = seasons[
        seasons.season.isin(TRAINING_SEASONS)
        & (seasons.observed_source == "retrosheet_events")
        & (seasons.pa >= MIN_TRAINING_PLATE_APPEARANCES)
        & is_covered(seasons)
    ]
    return plays[plays.season.isin(training.season)], training


def learn_advancement(transitions: pd.DataFrame, totals: pd.DataFrame) -> pd.DataFrame:
    """The chance of each play and result given the state, pooled over the seasons given.

    `transitions` has `season`, the KEY columns and a count of `plays`; `totals` has those seasons'
    league totals. `total_per_play` converts plays of a kind into the total that counts them.
    """
    table = transitions.groupby(KEY)[["plays"]].sum().reset_index()
    table["probability"] = table.plays / table.groupby(["outs", "bases"]).plays.transform("sum")

    seen = transitions.groupby(["season", "play"]).plays.sum().unstack(fill_value=0)
    totals = totals.set_index("season").reindex(seen.index)
    # The play-by-play may cover only part of a season.
    covered = seen.drop(columns=RUNNING_PLAYS, errors="ignore").sum(axis="columns") / totals.pa
    ratios = {}
    for play in seen.columns.intersection(list(LOOSELY_COUNTED)):
        official = (totals[str(COUNTED_BY[play])].astype(float) * covered).dropna()
        if seen.loc[official.index, play].any():
            ratios[play] = official.sum() / seen.loc[official.index, play].sum()
    unknown = np.where(table.play.isin(LOOSELY_COUNTED), np.nan, 1)
    table["total_per_play"] = table.play.map(ratios).fillna(pd.Series(unknown))
    return table.drop(columns="plays")
