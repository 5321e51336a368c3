"""A folder of overlapping and filtered exports, cut from a simulated league whose truth we have."""

import os

import duckdb
import pandas as pd
import pytest
from project import build

from longball.sources.sample import simulate

NOT_IN_PLAY = ["strikeout", "walk", "hit_by_pitch"]


@pytest.fixture(scope="module")
def truth():
    return simulate().plate_appearances


@pytest.fixture(scope="module")
def regular(truth):
    return int(truth[truth.game_year == 2103].batter.mode()[0])


@pytest.fixture(scope="module")
def db(tmp_path_factory, truth, regular):
    first, second, third = (truth[truth.game_year == season] for season in (2101, 2102, 2103))
    games = first.game_pk.unique()
    revised = first[first.game_pk == games[0]].assign(launch_speed=50.0)
    # The revision gains a row, which renumbers the at-bats after it.
    steal = revised[:1].assign(events="stolen_base_2b")
    revised = pd.concat([steal, revised.assign(at_bat_number=revised.at_bat_number + 1)])
    split = first.game_pk == games[1]
    by_team = first.game_pk.isin(games[10:90])
    batting = first.home_team.where(first.inning_topbot == "Bot", first.away_team)
    under_way = first[(first.game_pk == games[2]) & (first.inning <= 7)]
    slugger = second[second.batter == second.batter.mode()[0]]
    exports = {
        "whole": first[~split & ~by_team],
        "two teams": first[by_team & batting.isin(["QUA", "ZOT"])],
        "six teams": first[by_team & ~batting.isin(["QUA", "ZOT"])],
        "during the game": under_way,
        "revised": revised,
        "visitors": first[split & (first.inning_topbot == "Top")],
        "hosts": first[split & (first.inning_topbot == "Bot")],
        "home runs again": first[first.events == "home_run"].assign(launch_speed=60.0)[-50:],
        "home runs": second[second.events == "home_run"],
        "in play": second[~second.events.isin(NOT_IN_PLAY) & (second.game_pk % 4 == 0)],
        "no walks": second[(second.events != "walk") & (second.game_pk % 4 == 1)],
        "five innings": second[(second.inning <= 5) & (second.game_pk % 4 == 2)],
        "late innings": second[(second.inning >= 4) & (second.game_pk % 4 == 3)],
        "his at-bats": slugger[~slugger.events.isin(["walk", "hit_by_pitch"])],
        "his first six innings": slugger[slugger.inning <= 6],
        "one pitcher": third[third.pitcher == third.pitcher.mode()[0]],
        "one batter": third[third.batter == regular],
    }
    scratch = tmp_path_factory.mktemp("messy")
    folder = scratch / "files/statcast"
    folder.mkdir(parents=True)
    for age, (name, frame) in enumerate(exports.items()):
        frame.to_csv(folder / f"{name}.csv", index=False)
        os.utime(folder / f"{name}.csv", (1e9 + age, 1e9 + age))
    with duckdb.connect(build(scratch, data=folder.parent), read_only=True) as connection:
        yield connection


def test_overlapping_and_pieced_exports_count_once(db, truth):
    season = truth[truth.game_year == 2101]
    home_runs = (season.events == "home_run").sum()
    batters = db.sql("select sum(pa), sum(hr) from batter_seasons where season = 2101")
    assert batters.fetchall() == [(len(season), home_runs)]
    teams = db.sql("select count(*), sum(hr) from team_games where season = 2101")
    assert teams.fetchall() == [(2 * season.game_pk.nunique(), home_runs)]


def test_the_newest_whole_game_wins_even_over_a_newer_filtered_export(db, truth):
    games = db.sql(
        """select game_pk, min(launch_speed), max(launch_speed) from batted_balls
        where season = 2101 group by 1 having mode(launch_speed) = 50"""
    )
    assert games.fetchall() == [(truth.game_pk.iloc[0], 50, 50)]
    slow = db.sql("from batted_balls where event = 'home_run' and launch_speed = 60")
    assert slow.fetchall() == []


def test_filtered_exports_give_no_rate_total_or_forecast(db):
    for table in ("batter_games", "batter_seasons", "team_games", "base_state_frequencies"):
        assert db.sql(f"from {table} where season = 2102").fetchall() == [], table
    assert db.sql("from team_games where season = 2103").fetchall() == []


def test_filtered_exports_keep_their_balls_and_are_named(db, truth):
    home_runs = ((truth.game_year == 2102) & (truth.events == "home_run")).sum()
    kept = db.sql("select count(*) from batted_balls where season = 2102 and event = 'home_run'")
    assert kept.fetchall() == [(home_runs,)]
    named = db.sql("select document from data_issues where issue = 'filtered_export'").fetchall()
    assert {document for (document,) in named} == {
        f"statcast/{name}.csv"
        for name in (
            *("home runs", "in play", "no walks", "five innings", "late innings"),
            *("his at-bats", "his first six innings", "one pitcher"),
        )
    }


def test_one_batters_export_is_a_season_and_has_no_borrowed_name(db, truth, regular):
    turns = ((truth.game_year == 2103) & (truth.batter == regular)).sum()
    seasons = db.sql("select player_id, player_name, pa from batter_seasons where season = 2103")
    assert seasons.fetchall() == [(str(regular), None, turns)]


def test_one_batter_makes_no_park_factors(db):
    assert db.sql("select distinct season from xhr_park_factors").fetchall() == [(2101,)]
    assert db.sql("from xhr_batter_parks where season = 2103").fetchall()


def test_the_few_runners_plays_that_statcast_has_get_no_linear_weight(db):
    events = {event for (event,) in db.sql("select event from linear_weights").fetchall()}
    assert "single" in events
    assert "stolen_base" not in events
