"""One build of all the cases in export_cases.py."""

import duckdb
import pandas as pd
import pytest
from export_cases import (
    GAMES,
    ONE_TO_NOTHING,
    SEEDS,
    batters_exports,
    event_file,
    game_log,
    last_pitches,
    rainy_days,
    scattered,
    season,
    single_games,
    walks_exports,
)
from pitch_by_pitch import SWITCH_HITTER, build_last_season_apart, player, save, schedule
from project import build, rows


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("exports")
    data = scratch / "files"
    exports = single_games() | rainy_days() | batters_exports() | walks_exports()
    for seed in SEEDS:
        exports |= scattered(seed)
    save(data / "statcast", exports)
    listings = [
        (7, "2040-05-07", "NYY", "BOS", "In Progress"),
        (8, "2040-05-08", "NYY", "BOS", "Completed Early: Rain"),
        (13, "2040-05-13", "NYY", "BOS", "Final", 40, 41),
    ]
    (data / "statcast/schedule.json").write_text(schedule(listings))
    (data / "GL2040.TXT").write_bytes(game_log("20400512", 60))
    for year in (2046, 2047):
        pitches = season(year, 1, script=ONE_TO_NOTHING)
        (data / f"{year}NYA.EVA").write_bytes(event_file(pitches))
    published = build(scratch, data=data, preexec_fn=build_last_season_apart)
    with duckdb.connect(published, read_only=True) as connection:
        yield connection


def true_lines(pitches):
    turns = last_pitches(pitches)
    counts = turns.assign(
        pa=1,
        h=turns.events.isin(["single", "double", "home_run"]),
        hr=turns.events == "home_run",
        bb=turns.events.isin(["walk", "intent_walk"]),
    )
    lines = counts.groupby("batter")[["pa", "h", "hr", "bb"]].sum()
    return [(str(batter), *line) for batter, *line in lines.itertuples()]


def lines(db, game_pk):
    query = """select player_id, pa, h, hr, bb from batter_games join games using (game_id)
        where game_pk = ? order by 1"""
    return rows(db, query, game_pk)


def documents(db, issue):
    named = rows(db, "select document from data_issues where issue = ?", issue)
    return {document.removeprefix("statcast/").removesuffix(".csv") for (document,) in named}


@pytest.mark.parametrize("game_pk", [1, 2, 3, 4, 5, 6, 9])
def test_a_poorer_or_partial_file_takes_nothing_away(db, game_pk):
    assert lines(db, game_pk) == true_lines(GAMES[game_pk])


def test_a_newer_value_corrects_an_older_one_and_an_absent_column_erases_nothing(db):
    query = "select distinct launch_speed from batted_balls where game_pk = ?"
    assert rows(db, query, 3) == [(51,)]
    query = "select count(*), count(bases_before) from plate_appearances where game_pk = 3"
    assert rows(db, query) == [(len(last_pitches(GAMES[3])),) * 2]


def test_rows_under_a_games_old_numbers_are_dropped(db):
    assert rows(db, "select distinct launch_speed from batted_balls where game_pk = 4") == [(50,)]


@pytest.mark.parametrize(
    ("game_pk", "issue"),
    [
        (7, "unfinished_game"),
        (14, "unfinished_game"),
        (12, "game_disagrees"),
        (13, "game_disagrees"),
    ],
)
def test_a_game_that_is_unfinished_or_disputed_enters_no_total(db, game_pk, issue):
    assert lines(db, game_pk) == []
    query = """select issue from data_issues join games using (game_id)
        where game_pk = ? and issue in ('unfinished_game', 'game_disagrees')"""
    assert rows(db, query, game_pk) == [(issue,)]


def test_the_schedule_vouches_for_a_game_that_rain_ended(db):
    assert lines(db, 8) == true_lines(GAMES[8].query("inning <= 6"))


def test_a_short_game_among_finished_ones_is_taken_as_called_and_flagged(db):
    query = "select season, count(*) from team_games where season < 2040 group by 1"
    assert rows(db, query) == [(2038, 12)]
    query = "select game_id from data_issues where issue = 'end_assumed' and season < 2040"
    assert rows(db, query) == [("SEA203804020",)]


def test_one_teams_games_do_not_stand_for_the_leagues_days(db):
    query = """select team_games_to_date, team_games_missing from hr_forecasts
        where as_of_date = '2048-04-14' and model = 'longball'"""
    # The other 28 teams are taken to have played 12 of those 14 days.
    assert rows(db, query) == [(28, 28 * 12)]


def test_an_unknown_word_costs_its_game(db):
    assert lines(db, 10) == []
    assert documents(db, "unknown_event") == {"odd word"}


@pytest.mark.parametrize("game_pk", [11, 17])
def test_lost_turns_are_not_taken_for_intentional_walks(db, game_pk):
    assert lines(db, game_pk) == []


def test_other_leagues_and_the_postseason_stay_out_of_the_regular_season(db):
    assert rows(db, "from batted_balls where game_pk in (15, 16)") == []
    assert documents(db, "other_league") == {"minors"}
    query = "select distinct game_pk, game_type from plate_appearances where game_pk in (15, 16)"
    assert rows(db, query) == [(16, "postseason")]


def test_a_hand_worked_inning(db):
    query = """select event, lineup_slot, outs_before, bases_before, lead_before, rbi, is_inferred
        from plate_appearances where game_pk = 9 and pa_number <= 5 order by pa_number"""
    assert rows(db, query) == [
        ("single", 1, 0, 0, 0, 0, False),
        ("strikeout", 2, 0, 2, 0, 0, False),
        ("intentional_walk", 3, 1, 2, 0, 0, True),
        ("home_run", 4, 1, 3, 0, 3, False),
        ("field_out", 5, 1, 0, 3, 0, False),
    ]


def test_runs_and_scores_follow_from_the_runners(db):
    truth = last_pitches(season(2048, 30, intentional=0.07))
    runs = (truth.post_bat_score - truth.bat_score).sum()
    query = "select sum(r), sum(rbi) from batter_seasons where season = 2048"
    assert rows(db, query) == [(runs, runs)]
    assert rows(db, "select sum(home_score + away_score) from games where season = 2048") == [
        (runs,)
    ]


def test_a_batters_export_is_a_season_whose_intentional_walks_are_unknown(db):
    batter, *line = next(
        line for line in true_lines(season(2041, 40)) if line[0] == str(player("NYY", 1))
    )
    query = "select player_id, pa, h, hr, bb, ibb from batter_seasons where season = 2041"
    assert rows(db, query) == [(batter, *line, None)]


def test_a_careers_export_vouches_for_a_season_too_short_to_judge(db):
    assert rows(db, "select pa, h from batter_seasons where season = 2056") == [(3, 0)]


def test_a_switch_hitter_seen_from_one_side_has_no_line(db):
    query = "select count(*) from {} where season = 2042 and player_id = ?"
    batter = str(player("NYY", SWITCH_HITTER))
    assert rows(db, query.format("batter_seasons"), batter) == [(0,)]
    assert rows(db, query.format("batted_balls"), batter) != [(0,)]


def test_a_batters_export_that_lacks_a_known_turn_is_not_believed(db):
    assert rows(db, "select distinct games from batter_seasons where season = 2043") == [(1,)]


def test_filtered_exports_are_named_and_make_no_totals(db):
    assert rows(db, "from batter_games where season in (2044, 2045)") == []
    assert {name for name in documents(db, "filtered_export") if name[0] != "2"} == {
        *("lost out", "only walks lost", "left-handed", "lacks a turn"),
        *("home runs", "in play", "some balls"),
    }


def test_event_files_supply_the_turns_of_a_balls_in_play_export(db):
    query = """select season, pa, statcast_pa, barrels, brls_per_pa from batter_seasons
        where season in (2046, 2047) and hr = 1 order by season"""
    assert rows(db, query) == [(2046, 3, 3, 1, 1 / 3), (2047, 3, None, None, None)]


def test_intentional_walks_are_restored_from_their_trace(db):
    truth = season(2048, 30, intentional=0.07).query("events == 'intent_walk'")
    query = """select game_pk, at_bat_number, player_id::integer from plate_appearances
        where season = 2048 and is_inferred order by all"""
    assert len(truth) > 5
    assert rows(db, query) == list(
        zip(truth.game_pk, truth.at_bat_number, truth.batter, strict=True)
    )
    assert rows(db, "select sum(ibb) from batter_seasons where season = 2048") == [(len(truth),)]


def test_without_a_trace_ibb_is_unknown_for_those_who_may_have_walked(db):
    walked = season(2049, 30, intentional=0.07).query("events == 'intent_walk'").batter
    query = "select player_id::integer from batter_seasons where season = 2049 and ibb is null"
    assert {batter for (batter,) in rows(db, query)} == set(walked)
    assert rows(db, "select count(*) from team_games where season = 2049") == [(60,)]
    assert rows(db, "from data_issues where season = 2049 and issue = 'intentional_walks_missing'")


@pytest.mark.parametrize("seed", SEEDS)
def test_scattered_games_are_true_or_flagged(db, seed):
    loaded = pd.concat(scattered(seed).values()).groupby("game_pk").at_bat_number.nunique()
    query = "select game_pk from games join data_issues using (game_id) where games.season = ?"
    flagged = {game_pk for (game_pk,) in rows(db, query, seed)}
    complete = 0
    for game_pk, pitches in season(seed, 40).groupby("game_pk"):
        if loaded.get(game_pk) == pitches.at_bat_number.max():
            complete += 1
            assert lines(db, game_pk) == true_lines(pitches), game_pk
        else:
            assert lines(db, game_pk) == [] or game_pk in flagged, game_pk
    assert 10 < complete < 38
