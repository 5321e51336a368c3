import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from longball.sources.readers import read_file
from longball.sources.sample import simulate, write_league

BASES = ["on_1b", "on_2b", "on_3b"]


@pytest.fixture(scope="module")
def league():
    return simulate()


@pytest.fixture(scope="module")
def plays(league):
    return league.plate_appearances.assign(runs=lambda p: p.post_bat_score - p.bat_score)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_league(path := tmp_path_factory.mktemp("league"))
    return path


def read(folder, name):
    tables = {}
    for table, rows in read_file(name, folder / name):
        tables.setdefault(table, []).append(rows)
    return {table: pa.concat_tables(parts).to_pandas() for table, parts in tables.items()}


def test_files_are_the_same_every_time_and_hold_no_truth(folder, tmp_path):
    def written(root):
        return {path.relative_to(root): path.read_bytes() for path in root.rglob("*.*")}

    write_league(tmp_path)
    files = written(folder)
    assert len(files) == 12
    assert files == written(tmp_path)
    assert not any(b"true_" in content for content in files.values())


def test_event_files_replay_to_the_state_that_statcast_reports(league, folder):
    tables = read(folder, "retrosheet/2101eve.zip")
    assert tables["file_notes"].empty
    assert set(tables["retrosheet_games"].ending) == {"decided"}
    plays = tables["retrosheet_plays"].astype({"game_id": str})
    turns = pd.concat([league.regular_season.turns, league.postseason.turns]).query(
        "game_year == 2101"
    )
    turns["game_id"] = turns.home_team + turns.game_date.str.replace("-", "") + "0"
    both = turns.merge(
        plays, left_on=["game_id", "at_bat_number"], right_on=["game_id", "pa_number"]
    )
    assert len(both) == len(turns) == plays.is_plate_appearance.sum()

    ids = league.register.set_index("key_retro").key_mlbam
    people = {"batter": "batter", "pitcher": "pitcher"} | {f"on_{b}b": f"runner_{b}" for b in "123"}
    for savant, retrosheet in people.items():
        named = both[f"{retrosheet}_retro_id"].astype(object).map(ids)
        assert (named.fillna(0) == both[savant].fillna(0)).all(), savant
    assert (both.outs_before == both.outs_when_up).all()
    assert (both.runs_on_play == both.post_bat_score - both.bat_score).all()
    assert (both.home_score + both.away_score == both.bat_score + both.fld_score).all()
    assert (plays.stealing > 0).sum() == (turns.stealer.notna() & ~turns.is_caught).sum() > 100
    assert (
        0.88 < tables["retrosheet_earned_runs"].earned_runs.sum() / plays.runs_on_play.sum() < 0.97
    )


def test_pitches_reduce_to_the_turns_with_real_rates(league, folder):
    [turns] = read(folder, "statcast/statcast_2103.csv").values()
    truth = league.regular_season.turns.query("game_year == 2103")
    assert turns.events.tolist() == truth.events.tolist()
    assert (turns.first_bases != turns.bases).sum() == truth.stealer.count()
    assert turns[turns.events == "intent_walk"].pitches.max() == 0
    assert turns.whiffs.sum() / turns.swings.sum() == pytest.approx(0.25, abs=0.04)
    assert turns.chases.sum() / turns.outside_pitches.sum() == pytest.approx(0.28, abs=0.05)


def test_the_next_day_is_partly_announced(folder):
    [games] = read(folder, "schedule/schedule_2103.json").values()
    is_played = games.status == "Final"
    slate = games[games.game_date == games.game_date[~is_played].min()]
    assert (slate.game_date.iloc[0] - games.game_date[is_played].max()).days == 1
    assert slate[["home_pitcher_id", "home_lineup_ids", "away_lineup_ids"]].count().tolist() == [
        3,
        2,
        1,
    ]


def test_each_series_stops_when_it_is_won(league):
    games = league.postseason.results
    winner = games.home.where(games.home_score > games.away_score, games.away)
    wins = winner.groupby([games.season, winner]).cumcount() + 1
    assert wins.index[wins >= 3].tolist() == games.groupby("season").tail(1).index.tolist()


def test_the_traded_players_alone_bat_for_two_teams(league, plays):
    team = plays.home_team.where(plays.inning_topbot == "Bot", plays.away_team)
    teams = team.groupby([plays.game_year, plays.batter]).nunique()
    traded = league.rosters.query("team != last_team")
    assert set(teams.index[teams > 1]) == set(zip(traded.season, traded.player_id, strict=True))
    assert len(traded) == 6


def test_pitchers_talent_and_the_platoon_show(league, plays):
    is_strikeout = plays.events == "strikeout"
    rates = is_strikeout.groupby([plays.game_year, plays.pitcher]).mean()
    stuff = league.rosters.set_index(["season", "player_id"]).stuff.loc[rates.index.tolist()]
    assert np.polyfit(stuff, np.log(rates), 1)[0] == pytest.approx(0.17, abs=0.03)
    by_hands = is_strikeout.groupby(plays.stand == plays.p_throws).mean()
    assert np.log(by_hands[True] / by_hands[False]) == pytest.approx(0.12, abs=0.06)


def test_every_batter_is_put_out_scores_or_is_still_on_base(plays):
    half = plays.assign(runners=plays[BASES].count(axis=1))
    after = half.groupby(["game_pk", "inning", "inning_topbot"])[["runners", "outs_when_up"]]
    after = after.shift(-1).dropna()
    half = half.loc[after.index]
    outs = after.outs_when_up - half.outs_when_up
    assert (half.runners + 1 == after.runners + outs + half.runs).all()


def test_games_are_numbered_without_gaps_and_have_a_winner(plays):
    assert (plays.at_bat_number == plays.groupby("game_pk").cumcount() + 1).all()
    final = plays.groupby(["game_pk", "inning_topbot"]).post_bat_score.max().unstack()
    assert (final.Top != final.Bot).all()
    assert plays.groupby("game_pk").inning.max().min() == 9


def test_rates_are_near_real_baseball(plays):
    shares = plays.events.value_counts(normalize=True)
    real = {"single": 0.142, "double": 0.044, "triple": 0.004, "home_run": 0.03, "walk": 0.08}
    assert shares[list(real)].to_dict() == pytest.approx(real, rel=0.25, abs=0.002)
    assert 3.8 < plays.runs.sum() / (2 * plays.game_pk.nunique()) < 5


def test_finished_seasons_have_enough_regulars_to_fit(plays):
    balls = plays.groupby(["game_year", "batter"]).bb_type.count()
    assert (balls >= 150).groupby("game_year").sum()[[2101, 2102]].min() >= 50


def test_nobody_shares_a_name_or_an_id(league):
    people = league.register
    assert not people.duplicated(["name_first", "name_last"]).any()
    assert all(people[key].is_unique for key in people.filter(like="key_"))
    assert set(league.plate_appearances.batter) <= set(people.key_mlbam)


def test_true_slope_is_the_derivative_of_true_extra_bases(plays):
    # Without the effect the same balls are hit, so the two leagues' hits can be paired.
    ball = ["batter", "launch_speed", "hc_x", "hc_y"]
    without = simulate(speed_effect=0).plate_appearances
    assert without.true_bases_per_fps.max() == 0
    hits = pd.merge(
        *(p.dropna(subset=[*ball, "true_extra_bases"]) for p in (plays, without)), on=ball
    )
    gain = hits.true_extra_bases_x - hits.true_extra_bases_y
    linear = hits.true_bases_per_fps_x * (hits.true_sprint_speed_x - 27)
    assert np.polyfit(linear, gain, 1)[0] == pytest.approx(1, abs=0.05)


def test_hits_go_for_their_true_extra_bases(plays):
    hits = plays.dropna(subset="true_extra_bases")
    extra = hits.events.map({"single": 0, "double": 1, "triple": 2})
    assert np.polyfit(hits.true_extra_bases, extra, 1) == pytest.approx([1, 0], abs=0.03)


def test_the_published_records_are_the_simulated_ones(league, sample_db):
    turns = league.regular_season.turns.query("game_year == 2101")
    runs = int((turns.post_bat_score - turns.bat_score).sum())
    steals, caught = turns.stealer.count() - turns.is_caught.sum(), turns.is_caught.sum()
    intended = (turns.events == "intent_walk").sum()
    batting = "select sum(r), sum(sb), sum(cs), sum(ibb) from batter_seasons where season = 2101"
    assert sample_db.sql(batting).fetchall() == [(runs, steals, caught, intended)]
    earned = (turns.filter(like="earned_") > 0).to_numpy().sum()
    pitching = "select sum(bf), sum(er) from pitcher_seasons where season = 2101"
    assert sample_db.sql(pitching).fetchall() == [(len(turns), earned)]
