from longball.fits import FitCache
from longball.stats.presavg import article, seasons
from longball.stats.presavg.parameters import Parameters


def model(dbt, session):
    chosen = dbt.config.meta_get("settings")
    parameters = Parameters.from_frame(dbt.ref("presavg_parameters").df())
    games = dbt.ref("int_presavg__batter_games").order("season, batter_season_key, game_seq")
    team_games = dbt.ref("int_presavg__team_games").df()
    batter_seasons = dbt.ref("int_presavg__batter_seasons").df()
    with FitCache("presavg") as remember:
        estimates = seasons.fit_all(
            games.to_arrow_table(),
            seasons.Background(team_games, batter_seasons, parameters.dynamics, remember),
            article.Settings(**chosen),
            parameters,
            remember,
        )
    return estimates
