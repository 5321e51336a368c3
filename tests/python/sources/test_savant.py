import csv
import io
import random
from datetime import date

import pandas as pd
import pytest
from exports import HOMER, PITCH, as_csv, homers, read
from hypothesis import given, settings
from hypothesis import strategies as st
from project import ROOT

from longball.sources import delimited
from longball.sources.documents import SourceError
from longball.sources.savant import reader, vocabulary

# Newest first, as Savant sends them: a homer on the fifth pitch, after a first-pitch ground out.
GAME = [
    HOMER | {"at_bat_number": 2, "pitch_number": 5, "on_1b": 910002, "on_3b": 910003},
    PITCH | {"at_bat_number": 2, "pitch_number": 4, "description": "foul", "launch_speed": 70.1},
    PITCH | {"at_bat_number": 2, "pitch_number": 3, "description": "foul_tip", "zone": 9},
    PITCH | {"at_bat_number": 2, "pitch_number": 2, "description": "automatic_ball", "zone": None},
    PITCH | {"at_bat_number": 2, "pitch_number": 1, "description": "called_strike", "zone": 1},
    HOMER | {"events": "force_out", "bb_type": "ground_ball", "launch_angle": -12, "zone": None},
]
CSV = as_csv(GAME)


def test_pitches_become_plate_appearances():
    (out, homer), notes = read(GAME)
    expected = {
        "game_pk": 900001,
        "at_bat_number": 2,
        "season": 2101,
        "game_date": date(2101, 4, 15),
        "event": "home_run",
        "launch_speed": 104.5,
        "estimated_slg": None,
        "bases": 5,
        "des": PITCH["des"],
    }
    assert {name: homer[name] for name in expected} == expected
    assert [homer[name] for name in reader.PITCH_COUNTS] == [4, 3, 1, 3, 2, 1, 1, 1]
    assert [out[name] for name in reader.PITCH_COUNTS] == [1, 1, 0, *[None] * 5]
    assert (out["events"], out["event"], out["bases"]) == ("force_out", "field_out", 0)
    assert notes == {}


@pytest.mark.parametrize("kept", [(0, 5), (0, 2, 5)], ids=["last pitches", "some pitch types"])
def test_pitch_counts_are_unknown_when_pitches_are_left_out(kept):
    rows, _ = read([GAME[row] for row in kept])
    assert [row["pitches"] for row in rows] == [None, None]


def test_a_turn_has_its_state_at_its_first_and_last_pitch():
    start = {"on_1b": 7, "outs_when_up": 0, "bat_score": 0, "post_bat_score": 0, "fld_score": 4}
    end = start | {"on_1b": None, "on_3b": 7, "outs_when_up": 1, "post_bat_score": 2}
    [turn], _ = read([HOMER | end | {"pitch_number": 2}, PITCH | start])
    assert (turn["first_on_1b"], turn["first_bases"], turn["first_outs"]) == (7, 1, 0)
    assert (turn["on_3b"], turn["bases"], turn["outs_when_up"]) == (7, 4, 1)
    assert (turn["first_bat_score"], turn["post_bat_score"], turn["fld_score"]) == (0, 2, 4)


@pytest.mark.parametrize(
    ("word", "narrative", "event"),
    [
        (None, "", None),
        ("truncated_pa", "", None),
        ("fielder_interference", "", "interference"),
        ("fan_interference", "Al Ott hits a ground-rule double, on fan interference.", "double"),
        ("fan_interference", "Al Ott flies out, on fan interference.", "field_out"),
    ],
)
def test_unusual_ends_of_a_turn(word, narrative, event):
    [turn], notes = read([PITCH | {"events": word, "des": narrative}])
    assert (turn["events"], turn["event"], notes) == (word, event, {})


def test_the_postseason_is_kept_apart():
    rows, _ = read([HOMER, HOMER | {"game_pk": 900002, "game_type": "W", "game_date": "11/1/2101"}])
    assert [row["game_type"] for row in rows] == ["regular", "postseason"]
    assert rows[1]["game_date"] == date(2101, 11, 1)


def test_bases_are_unknown_without_the_runner_columns():
    rows, _ = read([{name: value for name, value in HOMER.items() if name != "on_2b"}])
    assert rows[0]["bases"] is None


def test_every_event_is_in_the_shared_vocabulary():
    assert set(vocabulary.EVENTS.values()) <= {
        None,
        *pd.read_csv(ROOT / "seeds/event_types.csv").event,
    }


def respelt(spell):
    return [{name: spell(name, value) for name, value in row.items()} for row in GAME]


def decimal_comma(_, value):
    return str(value).replace(".", ",") if isinstance(value, float) else value


def parquet(frame):
    stream = io.BytesIO()
    frame.to_parquet(stream)
    return stream.getvalue()


RESAVED = {
    "byte-order mark, quoted": b"\xef\xbb\xbf" + as_csv(GAME, quoting=csv.QUOTE_ALL),
    "CRLF": as_csv(GAME, lineterminator="\r\n"),
    "CR": as_csv(GAME, lineterminator="\r"),
    "no final newline": CSV.rstrip(),
    "UTF-16": CSV.decode().encode("utf-16"),
    "Windows-1252": CSV.decode().encode("cp1252"),
    "R's row names": b"".join(
        (b'"%d",' % number if number else b"") + line
        for number, line in enumerate(CSV.splitlines(keepends=True))
    ),
    "joined in mid-line": as_csv(GAME[:2]).rstrip() + b"\xef\xbb\xbf" + as_csv(GAME[2:]),
    "tabs": as_csv(GAME, delimiter="\t"),
    "semicolons, decimal commas": as_csv(respelt(decimal_comma), delimiter=";"),
    "quoted decimal commas": as_csv(respelt(decimal_comma)),
    "null": as_csv(respelt(lambda _, value: "null" if value is None else value)),
    "NA": as_csv(respelt(lambda _, value: "NA" if value is None else value)),
    "padded": as_csv(respelt(lambda _, value: " " if value is None else f" {value} ")),
    "thousands": as_csv(respelt(lambda _, v: f"{v:,}" if isinstance(v, int) else v)),
    "thousands, points": as_csv([row | {"batter": "910.001,0"} for row in GAME]),
    "upper case": as_csv(
        respelt(lambda name, v: v.upper() if name != "des" and v == str(v) else v)
    ),
    "headings": as_csv([{k.replace("_", " ").title(): v for k, v in row.items()} for row in GAME]),
    "column order": as_csv([dict(reversed(row.items())) for row in GAME]),
    "repeated column": as_csv([row | {"Pitcher": 1} for row in GAME]),
    "title rows": b"Search results, April\n\n" + CSV,
    "empty rows": CSV.replace(b"\n", b"\n\n  \n" + b"," * (len(PITCH) - 1) + b"\n", 2),
    "joined files": as_csv(GAME[:2]) + as_csv(GAME[2:]),
    "pandas, with an index": pd.DataFrame(GAME).to_csv().encode(),
    "Parquet": parquet(pd.DataFrame(GAME)),
    "Parquet, typed": parquet(
        pd.DataFrame(GAME).astype(
            {"game_date": "datetime64[ns]", "events": "category", "game_pk": "float64"}
        )
    ),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_file_reads_the_same(form):
    assert read(RESAVED[form]) == read(CSV)


def test_rows_left_out_are_accounted_for():
    revised = GAME[0] | {"launch_speed": 105.0}
    others = homers(2, game_type="S", game_pk=7)
    rows, notes = read([*GAME, *GAME[1:3], revised, *others])
    assert [(row["launch_speed"], row["pitches"]) for row in rows] == [(104.5, 1), (105.0, 4)]
    assert notes == {"not_regular_season": 2, "repeated_rows": 1}
    assert read(others) == ([], {"not_regular_season": 2})
    assert read(CSV.splitlines()[0]) == ([], {"empty_file": 0})


def test_a_reply_at_the_row_cap_is_noted(monkeypatch):
    monkeypatch.setattr(reader, "ROW_CAPS", (3,))
    assert ["row_cap" in read(homers(count))[1] for count in (2, 3, 4)] == [False, True, False]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CSV[:-60], "line 7: .* truncated"),
        (CSV[:-8], "line 7: .* truncated"),
        (CSV.replace(b"launch_speed", b"speed"), "lacks the required column launch_speed"),
        (CSV.decode().encode("utf-16")[:-1], "is not UTF-16 text throughout"),
        (CSV + b"x" * 2**20 + b"x\n", "is not valid CSV"),
        (RESAVED["Parquet"][:-100], "truncated Parquet"),
        (parquet(pd.DataFrame([HOMER, HOMER | {"game_pk": -1}])), "row 2: game_pk"),
    ],
    ids=["cut", "cut in quotes", "column", "encoding", "long line", "cut Parquet", "Parquet row"],
)
def test_a_damaged_file_is_refused(content, message):
    with pytest.raises(SourceError, match=message):
        read(content)


def test_a_large_file_reads_the_same_in_blocks(monkeypatch):
    rows = [row | {"game_pk": game, "des": "a\nb\nc"} for game in range(1, 41) for row in GAME]
    random.Random(1).shuffle(rows)
    whole, _ = read(rows)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 1500)
    assert len(whole) == 80 and read(rows) == (whole, {})
    with pytest.raises(SourceError, match=f"line {3 * len(rows) + 2}: game_pk"):
        read([*rows, HOMER | {"game_pk": "?"}])


@settings(max_examples=50)
@given(st.sampled_from([CSV, RESAVED["Parquet"]]), st.data())
def test_any_damage_gives_rows_or_a_message(content, data):
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, min(start + 40, len(content))))
    try:
        rows, _ = read(content[:start] + data.draw(st.binary(max_size=8)) + content[end:])
    except SourceError as error:
        assert str(error).startswith("day.csv")
    else:
        assert all(row["batter"] and row["game_date"] for row in rows)
