"""Small invented Savant exports."""

import csv
import io

from longball.sources import savant
from longball.sources.documents import Document

PITCH = {
    "game_date": "2101-04-15",
    "game_year": 2101,
    "game_type": "R",
    "game_pk": 900001,
    "at_bat_number": 1,
    "pitch_number": 1,
    "home_team": "QUA",
    "away_team": "ZOT",
    "inning": 1,
    "inning_topbot": "Top",
    "batter": 910001,
    "pitcher": 920001,
    "stand": "L",
    "p_throws": "R",
    "events": None,
    "description": "ball",
    "zone": 12,
    "bb_type": None,
    "launch_speed": None,
    "launch_angle": None,
    "hit_distance_sc": None,
    "hc_x": None,
    "hc_y": None,
    "on_1b": None,
    "on_2b": None,
    "on_3b": None,
    "sv_id": None,
    "des": 'Zoé "Zip" Núñez homers, deep; gone.',
}
HOMER = PITCH | {
    "events": "home_run",
    "description": "hit_into_play",
    "zone": 5,
    "bb_type": "fly_ball",
    "launch_speed": 104.5,
    "launch_angle": 28,
    "hit_distance_sc": 410,
    "hc_x": 200.25,
    "hc_y": 50.5,
}


def homers(count, **changes):
    return [HOMER | {"at_bat_number": number + 1} | changes for number in range(count)]


def as_csv(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), **{"lineterminator": "\n"} | dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def read(content):
    """The plate appearances of an export, and its notes as {issue: rows}."""
    tables = savant.read(
        Document("day.csv", content if isinstance(content, bytes) else as_csv(content))
    )
    notes = {note["issue"]: note["rows"] for note in tables["file_notes"].to_pylist()}
    return tables["savant_plate_appearances"].to_pylist(), notes
