from longball.stats.presavg import article, seasons
from longball.stats.presavg.parameters import Parameters
from longball.warehouse.fits import keeping


def model(dbt, session):
    dbt.config(
        materialized="reused",
        meta={
            "seasons_of": "feat_presavg__team_games",
            "reads": {"feat_presavg__batter_seasons": "to_date"},
            "chained": True,
        },
    )
    chosen = dbt.config.meta_get("settings")
    settings = article.Settings(**chosen)
    parameters = Parameters.from_frame(dbt.ref("presavg_parameters").df())
    team_games = dbt.ref("feat_presavg__team_games").df()
    lines = dbt.ref("feat_presavg__batter_seasons")
    active = lines.filter(f"season = {dbt.season}").select("player_id").set_alias("active")
    careers = lines.join(active, "player_id", "semi").df()
    games = dbt.ref("feat_presavg__batter_games").order("batter_season_key, game_seq")
    rows, belief = seasons.with_estimates(
        games.to_arrow_table(), team_games, careers, dbt.previous, settings, parameters
    )
    return keeping(rows, belief)
