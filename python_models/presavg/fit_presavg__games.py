import joblib
import pyarrow as pa

from longball.stats.presavg import article, seasons
from longball.stats.presavg.parameters import Parameters
from longball.warehouse.fingerprint import code_fingerprint
from longball.warehouse.fits import FitCache


def model(dbt, session):
    chosen = dbt.config.meta_get("settings")
    settings = article.Settings(**chosen)
    parameters = Parameters.from_frame(dbt.ref("presavg_parameters").df())
    team_games = dbt.ref("feat_presavg__team_games").df()
    batter_seasons = dbt.ref("feat_presavg__batter_seasons").df()
    with FitCache("presavg") as remember:
        background = seasons.Background(team_games, batter_seasons, parameters.dynamics, remember)

    method = code_fingerprint("stats"), repr(settings), repr(parameters)
    versions = {
        season: joblib.hash((method, digest))
        for season, digest in dbt.ref("feat_presavg__season_digests").order("season").fetchall()
    }
    games = dbt.ref("feat_presavg__batter_games").order("batter_season_key, game_seq")

    def fit(season, version):
        rows = games.filter(f"season = {season}").project(f"*, '{version}' as version")
        return seasons.with_estimates(rows.to_arrow_table(), background, settings, parameters)

    # No game has season 0, which gives the table its shape when there is nothing to fit.
    shape = fit(0, "")
    fitted = _fitted_versions(session, dbt.this, shape) if dbt.is_incremental else []
    stale = [item for item in versions.items() if item not in fitted]
    return pa.concat_tables([shape, *(fit(*item) for item in stale)])


def _fitted_versions(session, table, shape):
    """Each kept season and its version. A table with an older release's columns is emptied."""
    if session.sql(f"from {table}").description != session.from_arrow(shape).description:
        session.register("shape", shape).execute(f"create or replace table {table} as from shape")
    return session.sql(f"select distinct season, version from {table}").fetchall()
