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
    players = columns(
        rows, "retro_id", "season", "team", "first_name", "last_name", "bats", "throws"
    )
    assert len(players) == 18
    assert set(players) >= {
        ("batta001", 2101, "VVV", "Alfred", "Batt", "L", "R"),
        ("battb001", 2101, "HHH", "Bo", "Van Batt, Jr.", None, None),
        ("pitca001", 2101, "VVV", "Abe", "Pitcher", None, "R"),
    }


def test_a_team_list():
    rows = read({"TEAM2101": ["hhh,a,Home,Hosts", "VVV,,Away,Guests"]})["teams"]
    assert columns(rows, "team", "season", "league", "city", "nickname") == [
        ("HHH", 2101, "AL", "Home", "Hosts"),
        ("VVV", 2101, None, "Away", "Guests"),
    ]


def test_a_game_log():
    # Each field holds its own number in Retrosheet's guide to the format.
    fields = ["21010501", "B", "Sun", "VVV", "NL", "1", "HHH", "AL", *map(str, range(9, 162))]
    [row] = read({"gl2101.txt": [",".join(fields)]})["game_logs"]
    assert (row["game_id"], row["game_date"]) == ("HHH210105012", date(2101, 5, 1))
    assert (row["outs"], row["completion"], row["forfeit"], row["park"]) == (12, "14", "15", "17")
    expected = {
        "team": ("VVV", "HHH"),
        "league": ("NL", "AL"),
        "score": (10, 11),
        "ab": (22, 50),
        "h": (23, 51),
        "hr": (26, 54),
        "sh": (28, 56),
        "sf": (29, 57),
        "hbp": (30, 58),
        "bb": (31, 59),
        "ibb": (32, 60),
        "so": (33, 61),
        "interference": (37, 65),
        "starter_retro_id": ("102", "104"),
    }
    assert {name: (row[f"away_{name}"], row[f"home_{name}"]) for name in expected} == expected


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


def test_an_odd_count_is_null_and_noted():
    tables = read({"gl2101.txt": [log_line(counts="25x135")]})
    assert columns(tables["game_logs"], "away_ab", "home_ab") == [(None, 3)]
    assert columns(tables["notes"], "issue") == ["odd_value"]


@pytest.mark.parametrize("line", [log_line()[:200], log_line(day="5/1/2101"), log_line(number="9")])
def test_a_bad_game_log_line_costs_its_game_but_many_stop_the_build(line):
    tables = read({"gl2101.txt": [line, log_line()]})
    assert len(tables["game_logs"]) == 1
    assert columns(tables["notes"], "issue", "severity") == [("unreadable_record", "warning")]
    with pytest.raises(SourceError, match=r"^gl2101\.txt, line 1: "):
        read({"gl2101.txt": [*[line] * 4, log_line()]})


def test_a_game_log_cut_short_is_refused():
    with pytest.raises(SourceError, match=r"^gl2101\.txt, line 2: .*cut short"):
        read({"gl2101.txt": [log_line(), log_line()[:200]]})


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
        ("GLAS.TXT", [log_line()], "exhibition"),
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
