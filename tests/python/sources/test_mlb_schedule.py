"""The reader of MLB's schedule. A unit test of stg_mlb__schedule covers how files are merged."""

import json
from datetime import date, datetime

import pytest

from longball.sources import mlb_schedule
from longball.sources.documents import Document, SourceError


def game(game_pk, **more):
    return {
        "gamePk": game_pk,
        "gameType": "R",
        "officialDate": "2101-04-01",
        "status": {"abstractGameState": "Preview", "detailedState": "Scheduled"},
        "teams": {"home": {"team": {"id": 1}}, "away": {"team": {"id": 2}}},
    } | more


def read(*games):
    content = json.dumps({"dates": [{"date": "2101-04-01", "games": games}]}).encode()
    assert mlb_schedule.recognises(content)
    tables = mlb_schedule.read(Document("schedule.json", content))
    notes = {note["issue"]: note["rows"] for note in tables["file_notes"].to_pylist()}
    return tables["mlb_schedule"].to_pylist(), notes


def test_a_night_game_with_one_side_announced():
    home = {"team": {"id": 1}, "probablePitcher": {"id": 70, "fullName": "Abe Arm"}}
    batters = [{"id": 10 + slot, "fullName": f"Batter {slot}"} for slot in range(1, 11)]
    [row], notes = read(
        game(
            1,
            gameDate="2101-04-02T02:10:00Z",
            venue={"id": 22, "name": "Dodger Stadium"},
            teams={"home": home, "away": {"team": {"id": 2}}},
            lineups={"awayPlayers": batters, "homePlayers": []},
        )
    )
    assert (row["game_date"], row["starts_at"]) == (date(2101, 4, 1), datetime(2101, 4, 2, 2, 10))
    assert (row["home_pitcher_id"], row["home_pitcher_name"]) == (70, "Abe Arm")
    assert (row["away_pitcher_id"], row["home_lineup_ids"], row["venue_id"]) == (None, None, 22)
    assert row["away_lineup_ids"] == list(range(11, 20))
    assert not notes


def test_games_are_numbered_as_retrosheet_numbers_them():
    unset = {"detailedState": "Scheduled", "startTimeTBD": True}
    rows, _ = read(
        game(1, gameNumber=1, doubleHeader="N"),
        game(2, gameNumber=1, doubleHeader="Y"),
        game(3, gameNumber=2, doubleHeader="Y", gameDate="2101-04-01T03:33:00Z", status=unset),
    )
    assert [row["game_number"] for row in rows] == [0, 1, 2]
    assert rows[2]["starts_at"] is None


def test_the_postseason_is_kept_and_exhibitions_are_not():
    rows, notes = read(*(game(pk, gameType=kind) for pk, kind in enumerate("RFDLWSAE")))
    assert [row["game_type"] for row in rows] == ["regular"] + 4 * ["postseason"]
    assert notes == {"not_regular_season": 3}


def test_an_odd_value_costs_only_its_field():
    lineups = {"homePlayers": [{"id": 5}, {"id": 5}], "awayPlayers": [{"fullName": "No Id"}]}
    [row], notes = read(game(1, gameDate="soon", venue={"id": 2**40}, lineups=lineups))
    assert row["starts_at"] is row["venue_id"] is row["home_lineup_ids"] is None
    assert notes == {"odd_value": 4}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"dates": [{"date"', "line 1: is truncated"),
        ('{"dates": [{"date": "2101-04-01", "games": [{}]}]}', "lacks the field 'gamePk'"),
        ('{"dates": 3}', "is not MLB's schedule"),
    ],
)
def test_a_broken_schedule_is_refused(text, message):
    with pytest.raises(SourceError, match=message):
        mlb_schedule.read(Document("schedule.json", text.encode()))
