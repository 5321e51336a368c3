from datetime import date

import pytest

from longball.sources import register, sprint_speed
from longball.sources.documents import Document, SourceError

LEADERBOARD = (
    '\ufeff"last_name, first_name","player_id","age","competitive_runs","sprint_speed"\n'
    '"Núñez Jr.,\xa0Zoé",910001,24,"120","29.5"\n'
    '"Slow, Sam",910002,35,"0",\n'
)


def rows(module, name, text):
    tables = module.read(Document(name, text.encode()))
    notes = [(note["issue"], note["rows"]) for note in tables["file_notes"].to_pylist()]
    return [tuple(row.values()) for row in tables[module.TABLE].to_pylist()], notes


@pytest.mark.parametrize(
    "name", ["sprint_speed_2023.csv", "2023/sprint speed (1).csv", "2019/2023.csv.gz"]
)
def test_sprint_speed_takes_its_season_from_the_nearest_name(name):
    assert rows(sprint_speed, name, LEADERBOARD) == (
        [(2023, 910001, "Zoé Núñez Jr.", 24, 120, 29.5)],
        [("no_sprint_speed", 1)],
    )


def test_sprint_speed_prefers_a_year_column():
    text = "last_name, first_name,player_id,year,sprint_speed\nFast, Flo,7,2018,30.1\n"
    assert rows(sprint_speed, "2023.csv", text)[0] == [(2018, 7, "Flo Fast", None, None, 30.1)]


@pytest.mark.parametrize("name", ["sprint_speed.csv", "sprint_speed_2022-2023.csv"])
def test_sprint_speed_never_guesses_its_season(name):
    with pytest.raises(SourceError, match="put one season in its name"):
        rows(sprint_speed, name, LEADERBOARD)


def test_register():
    text = (
        "key_person,key_mlbam,key_retro,key_bbref,name_last,name_first,name_suffix,"
        "birth_year,birth_month,birth_day,mlb_played_first,mlb_played_last,key_fangraphs\n"
        "00012e45,910001.0,nunez001,nunezzo01,Núñez,Zoe\N{COMBINING ACUTE ACCENT},"
        "Jr.,2076,2,29,2101,2103,77\n"
        "b,-1,oldto101,,Oldtimer,,,1850,4,0,,,-1\n"
        "c,910003,,,Misprint,Max,,1901,2,29,,,\n"
        "d,,,,Amateur,Al,,,,,,,\n"
    )
    born = date(2076, 2, 29)
    assert rows(register, "people-0.csv", text) == (
        [
            (
                "00012e45",
                910001,
                "nunez001",
                "nunezzo01",
                "Zoé",
                "Núñez",
                "Jr.",
                born,
                2101,
                2103,
                77,
            ),
            ("b", None, "oldto101", None, None, "Oldtimer", None, None, None, None, None),
            ("c", 910003, None, None, "Max", "Misprint", None, None, None, None, None),
        ],
        [("odd_value", 2), ("no_player_id", 1)],
    )
