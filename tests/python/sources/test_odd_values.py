"""One odd value costs its field or its game; many of them refuse the file."""

import pytest
from exports import HOMER, as_csv, homers, read

from longball.sources import savant, sprint_speed
from longball.sources.documents import Document, SourceError


def games(count, first=1, **changes):
    return [HOMER | {"game_pk": first + number} | changes for number in range(count)]


def read_with_odd_last_row(change):
    """A title and an empty line put the odd row, of game 2, on line 6."""
    rows = [*games(2), HOMER | {"game_pk": 2, "at_bat_number": 2} | change]
    content = b"Title\n" + as_csv(rows).replace(b"\n", b"\n\n", 1)
    tables = savant.read(Document("day.csv", content))
    [note] = tables["file_notes"].to_pylist()
    assert (note["document"], note["rows"], note["severity"]) == ("day.csv", 1, "warning")
    return tables["savant_plate_appearances"].to_pylist(), note


@pytest.mark.parametrize(
    ("change", "unknown", "message"),
    [
        ({"launch_speed": "fast"}, "launch_speed", "launch_speed 'fast' is not a number"),
        ({"launch_speed": 1045}, "launch_speed", "launch_speed '1045' is not between 0 and 200"),
        ({"launch_angle": "inf"}, "launch_angle", "launch_angle 'inf' is not between"),
        ({"inning": 1.5}, "inning", "inning '1.5' is not a whole number"),
        ({"stand": "?"}, "stand", "stand '?' is not a word"),
        ({"on_2b": "Ott"}, "bases", "on_2b 'Ott' is not a number"),
        ({"description": "wobble"}, "swings", "description 'wobble' is not a word"),
    ],
)
def test_an_odd_measurement_costs_its_field(change, unknown, message):
    rows, note = read_with_odd_last_row(change)
    assert [row[unknown] is None for row in rows] == [False, False, True]
    assert rows[2]["event"] == "home_run"
    assert note["issue"] == "odd_value" and note["detail"].startswith(f"line 6: {message}")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"batter": 1.5}, "batter '1.5' is not a whole number"),
        ({"batter": None}, "batter is empty"),
        ({"at_bat_number": "x"}, "at_bat_number 'x' is not a number"),
        ({"home_team": "QUA."}, "home_team 'QUA.' is not a team's code"),
        ({"game_type": "Z"}, "game_type 'Z' is not a word"),
        ({"game_date": "#######"}, "game_date '#######' is not a date"),
    ],
)
def test_a_row_that_cannot_be_credited_costs_its_game(change, message):
    rows, note = read_with_odd_last_row(change)
    assert [row["game_pk"] for row in rows] == [1]
    assert note["issue"] == "unreadable_game" and note["detail"].startswith(f"line 6: {message}")


def test_an_unknown_event_is_marked_so_that_it_costs_its_game():
    rows, note = read_with_odd_last_row({"events": "moon_shot"})
    assert [row["event"] for row in rows] == ["home_run", "home_run", "unknown"]
    assert note["issue"] == "unknown_event"
    assert note["detail"].startswith("line 6: events 'moon_shot' is not a word")


@pytest.mark.parametrize("change", [{"events": "dinger"}, {"batter": None}, {"launch_speed": 1045}])
def test_many_odd_values_refuse_the_file(change):
    assert read(games(96) + games(4, first=97, **change))[0]
    with pytest.raises(SourceError, match=f"^day.csv, line 96: {next(iter(change))} .*; 6 "):
        read(games(94) + games(6, first=95, **change))


def test_a_relabelled_optional_column_costs_only_itself():
    rows, notes = read(homers(9, launch_speed_angle="Barrel"))
    assert [(row["launch_speed"], row["launch_speed_angle"]) for row in rows] == [(104.5, None)] * 9
    assert notes == {"odd_value": 9}


def test_a_row_without_a_game_refuses_the_file():
    with pytest.raises(SourceError, match="line 3: game_pk is empty"):
        read([HOMER, HOMER | {"game_pk": None}])


def test_an_odd_leaderboard_row_costs_its_field_or_itself():
    text = b"player_id,age,sprint_speed\n7,old,28.5\n8,30,285\n,30,27\n"
    tables = sprint_speed.read(Document("2023.csv", text))
    [row] = tables["sprint_speeds"].to_pylist()
    assert (row["mlbam_id"], row["age"], row["sprint_speed"]) == (7, None, 28.5)
    assert tables["file_notes"]["issue"].to_pylist().count("odd_value") == 3
