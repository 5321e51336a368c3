"""How home runs per barrel rise and fall with the weather over a season."""

import duckdb
import numpy as np
import pandas as pd

WEEKS = """
    with weeks as (
        select
            season,
            week(game_date) as week,
            count_if(event = 'home_run')::double as hr,
            count(*) filter (is_barrel and not is_imputed)::double as barrels
        from main_internal.int_batted_balls
        where is_whole_game
        group by all
    )
    select
        week,
        barrels,
        hr / barrels / (sum(hr) over whole / sum(barrels) over whole) as factor
    from weeks
    where barrels > 0
    window whole as (partition by season)
    qualify count(*) over whole >= 25
    order by season, week
"""


def learn(work: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    """A parabola through the weeks of whole seasons, level outside them."""
    seen = work.sql(WEEKS).df()
    if seen.empty:
        return pd.DataFrame()
    curve = np.polynomial.Polynomial.fit(seen["week"], seen["factor"], 2, w=seen["barrels"] ** 0.5)
    weeks = np.arange(1, 54)
    played = weeks.clip(*seen["week"].quantile([0.03, 0.97]))
    return pd.DataFrame({"week": weeks, "factor": curve(played).round(3)})
