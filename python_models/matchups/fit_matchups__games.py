from longball.stats.matchups import seasons
from longball.warehouse.fits import keeping


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={
            "seasons_of": "feat_matchups__batter_games",
            "reads": {"feat_matchups__lines": [-6, -1]},
            "chained": True,
        },
    )
    lines, openings = dbt.ref("feat_matchups__lines").df(), dbt.ref("matchups_openings").df()
    beliefs = seasons.open_season(dbt.previous, dbt.season, lines, openings)
    games = dbt.ref("feat_matchups__batter_games").to_arrow_table()
    rows = seasons.with_forecasts(games, beliefs, dbt.ref("matchups_parameters").df())
    return keeping(rows, beliefs)
