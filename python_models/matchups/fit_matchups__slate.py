from longball.stats.matchups import seasons
from longball.warehouse.fits import kept


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={
            "seasons_of": "feat_matchups__slate",
            "reads": {"feat_matchups__lines": [-6, -1], "fit_matchups__games": "to_date"},
        },
    )
    lines, openings = dbt.ref("feat_matchups__lines").df(), dbt.ref("matchups_openings").df()
    beliefs = seasons.open_season(kept(dbt.ref("fit_matchups__games")), dbt.season, lines, openings)
    games = dbt.ref("feat_matchups__slate").to_arrow_table()
    return seasons.with_forecasts(games, beliefs, dbt.ref("matchups_parameters").df())
