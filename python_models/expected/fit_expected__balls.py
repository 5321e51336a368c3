import pandas as pd

from longball.stats.expected.season import score_season


def model(dbt, session):
    dbt.config(materialized="reused")
    balls = dbt.ref("feat_expected__balls").order("game_pk, at_bat_number").df()
    reference = dbt.ref("expected_reference").df()
    seasons = [season for _, season in balls.groupby("season")] or [balls]
    return pd.concat(score_season(season, reference) for season in seasons)
