"""Rosters, game logs and schedules."""

from datetime import date

import pytest
from scorebook import columns, content, game, log_line, read

from longball.sources import retrosheet
from longball.sources.documents import Document, SourceError

HEADER = "Date,Num,Day,Visitor,League,Game,Home,League,Game,Day/Night,Location,Postponed,Makeup"


def scheduled(postponement="", makeup=""):
    return f'"21010501","0","Sun","VVV","AL",1,"HHH","AL",1,"N","{postponement}","{makeup}"'


def test_line_ups_name_the_players_whom_no_roster_lists():
    roster = ["batta001,Batt,Alfred,L,R,VVV,OF", "pitca001,Pitcher,Abe,?,R"]
    rows = read({"2101HHH.EVA": game(), "VVV2101.ROS": roster})["rosters"]
    assert sorted(
        columns(rows, "retro_id", "season", "team", "first_name", "last_name", "bats")
    ) == [
        ("batta001", 2101, "VVV", "Alfred", "Batt", "L"),
        ("battb001", 2101, "HHH", "Bo", "Van Batt, Jr.", None),
        ("pitca001", 2101, "VVV", "Abe", "Pitcher", None),
        ("pitcb001", 2101, "HHH", "Ben", "Pitcher", None),
    ]


def test_a_game_log():
    assert read({"gl2101.txt": [log_line(number="B")]})["game_logs"] == [
        {
            "game_id": "HHH210105012",
            "season": 2101,
            "game_date": date(2101, 5, 1),
            "game_number": 2,
            "home_team": "HHH",
            "away_team": "VVV",
            "park": "HHH01",
            "home_ab": 35,
            "away_ab": 31,
            "home_hr": 3,
            "away_hr": 1,
            "home_runs_scored": 5,
            "away_runs_scored": 2,
        }
    ]


@pytest.mark.parametrize("separator", [";", "\t", ", "])
def test_a_game_log_saved_with_another_separator(separator):
    resaved = log_line().replace(",", separator).replace("35", "35.0")
    assert read({"gl2101.txt": [resaved]}) == read({"gl2101.txt": [log_line()]})


def test_a_schedule_whose_columns_moved_is_refused():
    header = HEADER.replace("Visitor", "X").replace("Home", "Visitor").replace("X", "Home")
    with pytest.raises(SourceError, match="line 1: 'visitor' is not column 4"):
        read({"2101schedule.csv": [header, scheduled()]})


def test_unknown_counts_are_null_and_zero_is_zero():
    rows = read({"gl2101.txt": [log_line(counts=("2", "5", "", "-1", "", "0"))]})["game_logs"]
    assert columns(rows, "away_ab", "away_hr", "home_hr") == [(None, None, 0)]


@pytest.mark.parametrize(
    "line",
    [log_line()[:200], log_line(day="5/1/2101"), log_line(number="9"), log_line(counts="25x135")],
)
def test_a_bad_game_log_line_is_located(line):
    with pytest.raises(SourceError, match=r"^gl2101\.txt, line 2: "):
        read({"gl2101.txt": [log_line(), line]})


@pytest.mark.parametrize(
    ("makeup", "expected"),
    [
        ("21010502", date(2101, 5, 2)),
        ("21010502; 21010611", date(2101, 6, 11)),
        ("21010927 - Not made up", None),
        ("", None),
    ],
)
def test_a_postponed_game(makeup, expected):
    rows = read({"2101SKED.TXT": [scheduled("Rain", makeup)]})["schedules"]
    assert columns(rows, "park", "postponement", "makeup_date") == [(None, "Rain", expected)]


def test_a_schedule_with_a_header_has_parks_and_its_double_headers_get_numbers():
    line = "21010501,0,Sunday,VVV,AL,1,HHH,AL,1,n,HHH01,,"
    rows = read({"2101schedule.csv": [HEADER, line, line]})["schedules"]
    assert columns(rows, "game_number", "home_team", "park", "postponement") == [
        (1, "HHH", "HHH01", None),
        (2, "HHH", "HHH01", None),
    ]


@pytest.mark.parametrize(
    ("name", "lines", "issue"),
    [
        ("GLWS.TXT", [log_line()], "not_regular_season"),
        ("2020ORIG.TXT", [scheduled()], "abandoned_schedule"),
        ("2101HHH.EVA", [], "empty_file"),
    ],
)
def test_files_that_are_set_aside(name, lines, issue):
    tables = read({name: lines})
    assert columns(tables.pop("notes"), "issue", "rows") == [(issue, len(lines))]
    assert not any(tables.values())


def test_a_renamed_game_log_is_known_by_its_content_and_other_csv_is_not():
    assert len(read({"logs.csv": [log_line()]})["game_logs"]) == 1
    assert not retrosheet.recognises(Document("people.csv", content(["id,name", "1,Al"])))
