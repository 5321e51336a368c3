"""Pitch-level days and users' exports beside an event file, without the register."""

import shutil

import duckdb
import pytest
from project import build, rows

from longball.sources.sample import simulate


@pytest.fixture(scope="module")
def db(tmp_path_factory, real_data):
    scratch = tmp_path_factory.mktemp("days")
    data = scratch / "Bob's [2024] files"
    for source, folder in [("savant_days/statcast", "days"), ("exports", "old exports")]:
        (data / "statcast" / folder).mkdir(parents=True)
        for path in (real_data / source).iterdir():
            shutil.copyfile(path, data / "statcast" / folder / path.name)
    minors = simulate().plate_appearances[:400].assign(game_year=2024, game_date="2024-04-05")
    minors.to_csv(data / "statcast/triple_a.csv", index=False)
    (data / "retrosheet").mkdir()
    shutil.copyfile(real_data / "real/retrosheet/2024eve.zip", data / "retrosheet/2024eve.zip")
    with duckdb.connect(build(scratch, data=data), read_only=True) as connection:
        yield connection


def test_the_days_have_their_known_totals(db):
    query = """select count(distinct game_id), count(*), count_if(is_barrel),
        count_if(event = 'home_run') from batted_balls where season = 2024 and is_whole_game"""
    assert rows(db, query) == [(180, 9193, 689, 372)]


def test_nothing_is_counted_twice(db):
    assert rows(db, "select count(*) from games where season = 2024") == [(2429,)]
    assert rows(db, "select sum(hr) from batter_seasons where season = 2024") == [(5453,)]


def test_the_games_link_the_same_ids_as_the_register(db, real_db):
    query = """select distinct player_id, mlbam_id, retro_id
        from batted_balls join players using (player_id)
        where game_date between '2024-04-01' and '2024-04-14' order by 1"""
    assert rows(db, query) == rows(real_db, query)


def test_statcast_rates_use_only_statcasts_games(db):
    query = """select pa, statcast_pa < 100, barrels / statcast_pa = brls_per_pa
        from batter_seasons where player_name = 'Aaron Judge' and season = 2024"""
    assert rows(db, query) == [(704, True, True)]


def test_filtered_exports_are_named_and_make_no_totals(db):
    named = rows(db, "select document from data_issues where issue = 'filtered_export'")
    assert {document.rsplit("/", 1)[1] for (document,) in named} >= {
        "few_rows_saved_by_excel.csv.gz",
        "home_runs_only_one_park.csv.gz",
        "one_pitcher_2016_89_columns.csv.gz",
    }
    # The one game that two of the exports hold in full.
    for table in ("batter_games", "team_games"):
        query = f"select count(distinct game_id) from {table} where season != 2024"
        assert rows(db, query) == [(1,)]


def test_a_minor_league_export_is_left_out_by_name(db):
    query = "select document, row_count from data_issues where issue = 'other_league'"
    assert rows(db, query) == [("statcast/triple_a.csv", 400)]
