"""A warehouse with a past of other files and other vars ends as one built from scratch."""

import json

import duckdb
import numpy as np
import pandas as pd
from project import build

from longball.sources.sample import write_league

OTHER_VARS = {"presavg_window": 4, "phr_min_batted_balls": 90, "phr_variables": "selected"}
# The default build differs only in knowing that these files are simulated, and when it ran.
ABOUT_THE_BUILD = {"is_simulated", "built_at"}


def disturb(data, random):
    """Revise the first season, keep the second, cut the third, and add a fourth."""
    first, _, third = sorted((data / "statcast").iterdir())
    revised = pd.read_csv(first)
    revised.loc[random.random(len(revised)) < 0.1, "launch_speed"] -= 5
    revised.to_csv(first, index=False)
    rows = pd.read_csv(third)
    days = np.sort(rows.game_date.unique())
    rows[rows.game_date <= random.choice(days[10:-1])].to_csv(third, index=False)
    later = pd.to_datetime(rows.game_date) + pd.DateOffset(years=1)
    extra = data / "statcast/extra.csv"
    rows.assign(game_year=2104, game_date=later, game_pk=rows.game_pk + 10**6).to_csv(
        extra, index=False
    )
    return extra


def contents(connection, table):
    frame = connection.table(table).df().drop(columns=ABOUT_THE_BUILD, errors="ignore")
    exact = list(frame.select_dtypes(exclude="float"))
    return frame.sort_values([*exact, *frame.select_dtypes("float")], ignore_index=True)


def test_a_refresh_equals_a_build_from_scratch(tmp_path, sample_db):
    data = tmp_path / "files"
    write_league(data)
    extra = disturb(data, np.random.default_rng(0))
    with duckdb.connect(build(tmp_path, "--vars", json.dumps(OTHER_VARS), data=data)) as before:
        assert before.sql("select max(season) from presavg_batter_games").fetchall() == [(2104,)]

    extra.unlink()
    write_league(data)
    with duckdb.connect(build(tmp_path, data=data), read_only=True) as refreshed:
        [(tables,)] = sample_db.sql("select published_tables from longball_metadata").fetchall()
        for table in tables:
            pd.testing.assert_frame_equal(
                contents(refreshed, table), contents(sample_db, table), atol=1e-7, obj=table
            )
