"""The simulated league's files as they stood one morning, with that day's line-ups posted."""

import json
import shutil

import duckdb
import pandas as pd
import pytest
from project import rows, run_dbt

from longball.sources.sample import write_league

SEASON = 2103
CALL_UP = {"id": 999_999, "fullName": "Called Up"}
FORECASTS = """
    select player_id, game_id, lineup_slot, pitcher_id, park, columns('^p_h|^expected_|_factor$')
    from batter_matchups where game_date <= ? order by game_id, player_id
"""


@pytest.fixture(scope="module")
def morning(sample_path, tmp_path_factory):
    """The day, the next one (which has a call-up and a rain-out), and the work database."""
    scratch = tmp_path_factory.mktemp("morning")
    with duckdb.connect(sample_path, read_only=True) as whole:
        starters = whole.sql(f"""
            select game_date::varchar as day, game_pk, is_home, player_id, pitcher_id
            from batter_matchups join games using (game_id, game_date, season)
            where season = {SEASON}
            qualify dense_rank() over (order by game_date) = 10
            order by lineup_slot
        """).df()
    day = starters["day"][0]

    write_league(scratch / "data")
    export = scratch / f"data/statcast/statcast_{SEASON}.csv"
    pitches = pd.read_csv(export, dtype=str, keep_default_na=False)
    pitches[pitches["game_date"] < day].to_csv(export, index=False)

    path = scratch / f"data/schedule/schedule_{SEASON}.json"
    schedule = json.loads(path.read_text("utf-8"))
    ahead = [listed["games"] for listed in schedule["dates"] if listed["date"] >= day]
    for game in (game for games in ahead for game in games):
        game["status"]["detailedState"], game["lineups"] = "Scheduled", {}
        for side in game["teams"].values():
            side.pop("score", None), side.pop("probablePitcher", None)
    for game in ahead[0]:
        for side, other in (("home", "away"), ("away", "home")):
            nine = starters[starters["game_pk"] == game["gamePk"]]
            nine = nine[nine["is_home"] == (side == "home")]
            game["lineups"][f"{side}Players"] = [{"id": int(each)} for each in nine["player_id"]]
            game["teams"][other]["probablePitcher"] = {"id": int(nine["pitcher_id"].iloc[0])}
    ahead[1][0]["lineups"]["homePlayers"] = [CALL_UP]
    ahead[1][1]["status"]["detailedState"] = "Postponed"
    path.write_text(json.dumps(schedule), "utf-8")

    shutil.copytree(f"{sample_path}.work", scratch / "longball.duckdb.work")
    result = run_dbt(scratch, "run", "-s", "+batter_matchups", data=scratch / "data")
    assert result.returncode == 0, result.stdout
    with duckdb.connect(scratch / "longball.duckdb.work/work.duckdb", read_only=True) as work:
        work.execute("use main_marts")
        yield day, ahead[1][0]["officialDate"], work


def test_deleting_a_day_and_all_later_ones_changes_no_forecast_for_it(morning, sample_db):
    day, _, work = morning
    [(last_played,)] = rows(work, "select max(game_date) from batter_matchups where is_played")
    assert str(last_played) < day
    cut, whole = (database.execute(FORECASTS, [day]).df() for database in (work, sample_db))
    # Factors are published to three places, and chances to five.
    pd.testing.assert_frame_equal(cut, whole, rtol=0, atol=1.1e-3)
    chances = ["p_hit", "p_hr"]
    pd.testing.assert_frame_equal(cut[chances], whole[chances], rtol=0, atol=1.1e-5)


def test_a_call_up_has_his_name_and_an_ordinary_forecast(morning):
    *_, work = morning
    query = (
        "select player_name, p_hit, p_hr from batter_matchups where player_id = ? and p_start = 1"
    )
    [(name, p_hit, p_hr)] = rows(work, query, str(CALL_UP["id"]))
    assert name == CALL_UP["fullName"]
    assert 0.55 < p_hit < 0.72
    assert 0.07 < p_hr < 0.18


def test_a_postponed_game_has_no_forecast(morning, sample_db):
    _, next_day, work = morning
    query = "select count(distinct game_id) from batter_matchups where game_date = ?"
    assert rows(work, query, next_day)[0][0] == rows(sample_db, query, next_day)[0][0] - 1
