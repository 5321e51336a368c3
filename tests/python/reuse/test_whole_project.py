"""A warehouse with a past of an older release, other files and a crash ends as a new one."""

import json
import shutil
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from project import build, start_dbt
from publishing import read, write

# As longball 0.1.0 left them: format 1, with fewer columns and a table that has since gone.
OLD_FILE = """
    create table players (
        player_id varchar, player_name varchar, mlbam_id integer, retro_id varchar,
        bbref_id varchar, lahman_id varchar, birth_date date
    );
    insert into players (player_id, player_name) values ('gone', 'Left Over');
    create table batter_seasons as select 'gone' as player_id, 2101 as season, 74 as hr;
    create table retired as select 1;
    create table longball_metadata as select
        1 as format_version, '0.1.0' as longball_version, timestamp '2025-04-01' as built_at,
        true as is_simulated, ['batter_seasons', 'players', 'retired'] as published_tables;
"""
USERS_OBJECTS = """
    create table keepers as select 'ruthb101' as player_id, 'first round' as note;
    create view kept_homers as
        select note, sum(hr) from keepers join batter_seasons using (player_id) group by note;
    create index by_player on batter_seasons (player_id);
"""
OLD_WORK = """
    create schema raw; create schema main_internal; create schema main_marts;
    create table raw.files as select 1 as file_id; comment on table raw.files is '0123456789abcdef';
    create table main_internal.presavg_fit as select 2101 as season;
    create view main_internal.stg_retrosheet__games as select 1 as game_id;
    create table main_internal.int_batter_games as select 'gone' as player_id;
    create table main_marts.plays as select 2101 as season;
"""


def disturb(statcast):
    """Revise the first season, keep the second, cut the third, and add a fourth."""
    first, _, third = sorted(statcast.iterdir())
    revised = pd.read_csv(first)
    revised.loc[np.random.default_rng(0).random(len(revised)) < 0.1, "launch_speed"] -= 5
    revised.to_csv(first, index=False)
    rows = pd.read_csv(third)
    rows[rows.game_date < rows.game_date.max()].to_csv(third, index=False)
    rows = rows[rows.game_date < "2103-05"]
    later = pd.to_datetime(rows.game_date) + pd.DateOffset(years=1)
    fourth = rows.assign(game_year=2104, game_date=later, game_pk=rows.game_pk + 10**6)
    fourth.to_csv(statcast / "fourth.csv", index=False)
    return first, third


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory, sample_path):
    scratch = tmp_path_factory.mktemp("refreshed")
    database, work = scratch / "longball.duckdb", scratch / "longball.duckdb.work"
    league = Path(f"{sample_path}.work/sample")
    first, third = disturb(shutil.copytree(league, work / "sample") / "statcast")
    write(database, OLD_FILE + USERS_OBJECTS)
    write(work / "work.duckdb", OLD_WORK)
    # Any var has dbt parse again, so a small one stands for all.
    build(scratch, "--vars", "{presavg_min_streak: 9}")
    assert read(database, "select max(season) from presavg_batter_games") == [(2104,)]

    # The past is put right before the new day, so that each refresh has seasons to leave alone.
    shutil.copy(league / "statcast" / first.name, first)
    (first.parent / "fourth.csv").unlink()
    with start_dbt(scratch, "build") as process:
        assert any("OK created" in line and "int_batter_games" in line for line in process.stdout)
        process.kill()
    build(scratch)
    shutil.copy(league / "statcast" / third.name, third)
    return build(scratch)


def contents(connection, table):
    frame = connection.table(table).df()
    exact = list(frame.select_dtypes(exclude="float"))
    return frame.sort_values([*exact, *frame.select_dtypes("float")], ignore_index=True)


def test_every_table_equals_that_of_a_build_from_scratch(refreshed, sample_db):
    [(tables,)] = sample_db.sql("select published_tables from longball_metadata").fetchall()
    assert read(refreshed, "select published_tables from longball_metadata") == [(tables,)]
    with duckdb.connect(refreshed, read_only=True) as connection:
        for table in tables:
            pd.testing.assert_frame_equal(
                contents(connection, table), contents(sample_db, table), rtol=1e-7, obj=table
            )


def test_the_older_release_left_nothing_but_the_users_own_objects(refreshed):
    assert read(refreshed, "from kept_homers") == [("first round", 714)]
    assert read(refreshed, "select index_name from duckdb_indexes()") == [("by_player",)]
    old = "from duckdb_tables() where table_name in ('retired', 'presavg_fit')"
    assert read(refreshed, old) == read(f"{refreshed}.work/work.duckdb", old) == []


def test_a_new_day_leaves_finished_seasons_of_every_big_table_alone(refreshed):
    results = json.loads((refreshed.parent / "target/run_results.json").read_text())["results"]
    outcomes = {each["unique_id"].split(".")[-1]: each["message"] for each in results}
    big = read(
        f"{refreshed}.work/work.duckdb",
        """
        select table_name from duckdb_tables() join duckdb_columns() using (table_oid, table_name)
        where column_name in ('game_id', 'game_pk') and estimated_size > 5000
        """,
    )
    # That one never holds more than the last two seasons.
    big = {name for (name,) in big} & outcomes.keys() - {"feat_matchups__appearances"}
    assert outcomes["int_batter_games"] == outcomes["fit_presavg__games"] == "OK 2103"
    assert outcomes["int_retrosheet_plays"] == "REUSED"
    assert {name for name in big if not outcomes[name].startswith(("REUSED", "OK 2103"))} == set()
