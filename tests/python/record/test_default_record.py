"""What the default build knows: real history from Lahman, and the simulated league's truth."""

import pytest
from project import rows

from longball.sources.sample import simulate


@pytest.fixture(params=["sample_db", "real_db"])
def db(request):
    return request.getfixturevalue(request.param)


def test_who_hit_the_most_home_runs(db):
    assert rows(db, "select player_name, hr from batter_careers order by hr desc limit 3") == [
        ("Barry Bonds", 762),
        ("Hank Aaron", 755),
        ("Babe Ruth", 714),
    ]


def test_a_career_says_which_counts_some_seasons_lack(sample_db):
    query = "select partly_known from batter_careers where player_name = ? and hr > 700"
    assert rows(sample_db, query, "Hank Aaron") == [("ibb",)]
    assert rows(sample_db, query, "Barry Bonds") == [(None,)]


def test_a_traded_batters_home_runs_stay_with_the_team_that_got_them(db):
    for table in ("batter_team_seasons", "team_seasons"):
        query = f"select sum(hr) from {table} where season = 2024 and team = 'ATL'"
        assert rows(db, query) == [(213,)]


def test_steals_go_to_the_runner(db):
    query = """select hr, sb, position from batter_seasons
        where season = 2024 and player_name = 'Shohei Ohtani'"""
    assert rows(db, query) == [(54, 59, "DH")]


def test_a_franchise_outlives_its_codes(sample_db):
    assert rows(
        sample_db,
        """select team_name, abbreviation, franchise_id from teams
        where (team, season) in (('MON', 2004), ('WAS', 2005), ('NYA', 2024)) order by season""",
    ) == [
        ("Montreal Expos", "MON", "WSN"),
        ("Washington Nationals", "WSH", "WSN"),
        ("New York Yankees", "NYY", "NYY"),
    ]


def test_a_league_of_non_pitchers_has_a_wrc_plus_of_100(sample_db):
    averages = rows(
        sample_db,
        """select weighted_avg(wrc_plus, pa) from batter_seasons
        where season in (1930, 1968, 2024, 2102) and position != 'P' group by season""",
    )
    assert [average for (average,) in averages] == pytest.approx([100] * 4, abs=2)


def test_runs_of_batters_pitchers_and_teams_are_those_that_were_simulated(sample_db):
    turns = simulate().plate_appearances
    truth = turns.groupby(["game_year", "game_pk", "inning_topbot"]).post_bat_score.max()
    for table, runs, seasons in [
        ("team_seasons", "runs", [2101, 2102, 2103]),
        ("batter_seasons", "r", [2101, 2102, 2103]),
        ("pitcher_seasons", "r", [2101, 2102]),
    ]:
        for season in seasons:
            query = f"select sum({runs}) from {table} where season = ?"
            assert rows(sample_db, query, season) == [(truth[season].sum(),)], (table, season)


def test_statcast_alone_leaves_steals_and_earned_runs_unknown(sample_db):
    assert rows(
        sample_db,
        """select count(sb), count(cs), count(woba) > 50, count(chase_rate) > 50
        from batter_seasons where season = 2103""",
    ) == [(0, 0, True, True)]
    query = "select count(er), count(era), count(fip) > 20 from pitcher_seasons where season = 2103"
    assert rows(sample_db, query) == [(0, 0, True)]
