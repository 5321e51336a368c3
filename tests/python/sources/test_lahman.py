"""Lahman's own download, with an invented season, beside the installed package."""

import zipfile

import jinja2
import pytest
from exports import as_csv
from project import ROOT

from longball.errors import LongballError
from longball.sources import lahman
from longball.sources.loader import load

ROOKIE = {"playerid": "nunezzo01", "namelast": "Núñez", "debut": "2101-04-15"}
SEASONS = [
    ROOKIE | {"yearid": 2101, "teamid": "QUA", "hr": 74},
    {"playerid": "ruthba01", "namelast": "Misprint", "yearid": 1927, "teamid": "NYA", "hr": 6},
]
DOWNLOAD = {
    f"{table.file}.csv": as_csv(
        [{name: row.get(name, 1) for name in [*table.columns, *table.marks]} for row in SEASONS]
    )
    for table in lahman.TABLES.values()
} | {"Salaries.csv": b"yearID,playerID,salary\n2101,nunezzo01,9\n", "readme2101.txt": b"Hello"}


def chosen(work, table, key):
    """The rows that staging takes."""
    macros = "".join(
        (ROOT / "macros" / f"{name}.sql").read_text()
        for name in ("lahman_rows", "newest_file_first")
    )
    template = jinja2.Template(macros + "from {{ lahman_rows(table, key) }}")
    return work.sql(template.render(table=table, key=key, source=lambda _, name: f"raw.{name}"))


def test_a_download_adds_its_new_season_once_and_changes_no_other(data, work):
    with zipfile.ZipFile(data / "lahman.zip", "w") as archive:
        for name, content in DOWNLOAD.items():
            archive.writestr(f"csv/{name}", content)
            (data / name).write_bytes(content.decode().encode("cp1252"))
    load(work)
    batting = chosen(work, "lahman_batting", "season").filter("hr >= 60 and season in (1927, 2101)")
    assert sorted(batting.select("lahman_id, hr").fetchall()) == [
        ("nunezzo01", 74),
        ("ruthba01", 60),
    ]
    people = chosen(work, "lahman_people", "lahman_id")
    names = people.filter("lahman_id in ('nunezzo01', 'ruthba01')").select("last_name, year(debut)")
    assert sorted(names.fetchall()) == [("Núñez", 2101), ("Ruth", 1914)]
    assert work.sql("select distinct severity from raw.file_notes").fetchall() == [("info",)]
    assert work.sql("select bool_or(is_simulated) from raw.files").fetchall() == [(False,)]


def test_part_of_a_download_is_refused(data, work):
    for name in ("Batting.csv", "BattingPost.csv", "Pitching.csv", "Appearances.csv"):
        (data / name).write_bytes(DOWNLOAD[name])
    with pytest.raises(LongballError, match=r"reach 2101. Add .* Teams.csv, People.csv"):
        load(work)
