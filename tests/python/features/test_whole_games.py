"""Overlapping, filtered and unfinished exports of games whose truth we have, in one folder.

Each case has a season to itself, or a game.
"""

import random
from functools import cache

import duckdb
import pandas as pd
import pytest
from pitch_by_pitch import (
    IN_PLAY,
    RUNNERS,
    SCORES,
    STATE,
    SWITCH_HITTER,
    game,
    player,
    save,
    schedule,
    turns_with,
)
from project import build, rows
from scorebook import content

OUTS = ["strikeout", "field_out", "field_out"]
WALK_OFF = [*OUTS * 17, "home_run"]
ONE_TO_NOTHING = (*OUTS, "home_run", *OUTS * 16)
FIRST_INNING = ["single", "steal", "strikeout", "intent_walk", "home_run", *OUTS[1:]]
GAMES = {
    pk: game(
        pk, f"2040-05-{pk:02}", script={2: WALK_OFF, 9: FIRST_INNING, 14: WALK_OFF}.get(pk, ())
    )
    for pk in range(1, 19)
}
SEEDS = [2051, 2052, 2053]


@cache
def season(year, games, **options):
    days = pd.date_range(f"{year}-04-01", periods=games).strftime("%Y-%m-%d")
    return pd.concat(
        [game(year * 1000 + number, day, **options) for number, day in enumerate(days)],
        ignore_index=True,
    )


def without(pitches, *events):
    return pitches[~turns_with(pitches, *events)]


def last_pitches(pitches):
    return pitches[pitches.events.notna()]


def single_games():
    g = GAMES
    shifted = g[4].assign(at_bat_number=g[4].at_bat_number + 1, launch_speed=50.0)
    first_pitch = g[4][:1].assign(events="game_advisory")
    return {
        "whole": pd.concat([g[1], g[2], g[3], g[4], g[5]]),
        "no walks": without(g[1], "walk"),
        "no last turn": without(g[2], "home_run"),
        "fewer columns": g[3].drop(columns=STATE).assign(launch_speed=51.0),
        "renumbered": pd.concat([first_pitch, shifted]),
        "old numbers": last_pitches(g[4])[10:20].assign(launch_speed=52.0),
        "visitors": g[6][g[6].inning_topbot == "Top"],
        "hosts": g[6][g[6].inning_topbot == "Bot"],
        "under way": g[7][g[7].inning <= 5],
        "called": g[8][g[8].inning <= 6],
        "no signalled walk": without(g[9], "intent_walk"),
        "odd word": pd.concat([g[5], g[10].replace({"events": {"single": "bloop"}})]),
        "lost out": g[11][
            g[11].at_bat_number != g[11][g[11].events == "strikeout"].at_bat_number.iloc[0]
        ],
        "short of the log": g[12],
        "other score": g[13],
        "walk-off lost": without(g[14], "home_run"),
        "minors": g[15].assign(home_team="COL", away_team="TOL"),
        "october": g[16].assign(game_type="W", game_date="2040-10-25"),
        "only walks lost": without(g[17], "walk"),
    }


def batters_exports():
    regular, lefties, filtered = season(2041, 40), season(2042, 40), season(2043, 12)
    star = filtered[filtered.batter == player("NYY", 1)]
    return {
        "one batter": regular[regular.batter == player("NYY", 1)],
        "left-handed": lefties[(lefties.stand == "L") & (lefties.inning_topbot == "Bot")],
        "one whole game": filtered[filtered.game_pk == filtered.game_pk.min()],
        "lacks a turn": star[2:],
        "home runs": last_pitches(season(2044, 12)).query("events == 'home_run'"),
        "in play": last_pitches(season(2045, 12)).query(f"events in {IN_PLAY}"),
        "balls": season(2046, 1, script=ONE_TO_NOTHING).query(f"events in {IN_PLAY}"),
        "some balls": season(2047, 1, script=ONE_TO_NOTHING).query(f"events in {IN_PLAY}")[1:-9],
    }


def rainy_days():
    """In one export a game stops after six innings; in the other every game does."""
    finished, cut = season(2038, 5), season(2039, 5)
    called = game(38, "2038-04-02", "SEA", "TEX", script=ONE_TO_NOTHING)
    return {
        "rain": pd.concat([finished, called[called.inning <= 6]]),
        "six innings": cut[cut.inning <= 6],
    }


def walks_exports():
    traced, untraced = season(2048, 30, intentional=0.07), season(2049, 30, intentional=0.07)
    return {
        "traced": without(traced, "intent_walk"),
        "untraced": last_pitches(without(untraced, "intent_walk")).drop(columns=[*STATE, "inning"]),
    }


def scattered(seed):
    """Five files, each with a random part of each game and without some columns."""
    rng, exports = random.Random(seed), {}
    games = season(seed, 40).groupby("game_pk")
    for number in rng.sample(range(5), 5):
        parts = []
        for _, pitches in games:
            turns = range(1, pitches.at_bat_number.max() + 1)
            kept = rng.choice([0.5, 0.9, 0.99])
            choices = [
                *[[]] * 3,
                turns,
                turns[: rng.randrange(len(turns))],
                turns[:-1],
                [turn for turn in turns if rng.random() < kept],
                [turn for turn in turns if rng.random() < kept],
            ]
            parts.append(pitches[pitches.at_bat_number.isin(rng.choice(choices))])
        export = pd.concat(parts)
        optional = [RUNNERS, SCORES, ["outs_when_up"], ["inning"], ["des"]]
        export = export.drop(columns=[c for group in optional if rng.random() < 0.4 for c in group])
        exports[f"{seed} {number}"] = last_pitches(export) if rng.random() < 0.4 else export
    return exports


def event_file(pitches):
    """For games of solo home runs and outs."""
    turns, notation = (
        last_pitches(pitches),
        {"strikeout": "K", "field_out": "8", "home_run": "HR/F7"},
    )
    lines = [f"id,NYA{turns.game_date.iloc[0].replace('-', '')}0", "version,2"]
    lines += ["info,visteam,BOS", "info,hometeam,NYA"]
    for side in (0, 1):
        lines += [f'start,plyr{side}00{n},"A B",{side},{n},{n + 1}' for n in range(1, 10)]
        lines.append(f'start,pitc{side}001,"C D",{side},0,1')
    for turn in turns.itertuples():
        side = int(turn.inning_topbot == "Bot")
        batter = f"plyr{side}00{turn.batter % 10}"
        lines.append(f"play,{turn.inning},{side},{batter},??,,{notation[turn.events]}")
    return content([*lines, "data,er,pitc0001,1", "data,er,pitc1001,0"])


def game_log(day, at_bats):
    fields = [day, "0", "Sun", "BOS", "AL", "1", "NYA", "AL", "1", *["0"] * 152]
    fields[21] = fields[49] = str(at_bats)
    return content([",".join(fields)])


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
    with duckdb.connect(build(scratch, data=data), read_only=True) as connection:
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
