"""The contenders of savant.py. Each imports what it needs and returns the job to be timed."""

import json
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

KEY = ["game_pk", "at_bat_number"]
NULLS = ["", "NA", "null"]
TEXT = [
    *("game_date", "game_type", "home_team", "away_team", "inning_topbot", "stand", "p_throws"),
    *("events", "bb_type", "description", "des"),
]
NUMBERS = [
    *KEY,
    *("pitch_number", "batter", "pitcher", "inning", "outs_when_up", "on_1b", "on_2b", "on_3b"),
    *("bat_score", "post_bat_score", "zone", "launch_speed", "launch_angle", "launch_speed_angle"),
    *("hit_distance_sc", "hc_x", "hc_y"),
    *("estimated_ba_using_speedangle", "estimated_woba_using_speedangle"),
]
WHIFFS = [
    *("swinging_strike", "swinging_strike_blocked", "swinging_pitchout", "foul_tip"),
    *("missed_bunt", "bunt_foul_tip"),
]
SWINGS = [*WHIFFS, "foul", "foul_bunt", "foul_pitchout", "hit_into_play"]
COUNTS = ["pitches", "swings", "whiffs", "zone_pitches", "zone_swings", "zone_whiffs"]
SUMMED = [*COUNTS, "batter", "launch_speed"]


def on_all_cores(function, paths):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, paths))


def longball():
    import pyarrow.compute as pc

    from longball.sources.readers import read_file

    def read(path):
        return [rows for name, rows in read_file(path.name, path) if name != "file_notes"]

    def job(paths):
        pieces = [rows for tables in on_all_cores(read, paths) for rows in tables]
        sums = [sum(pc.sum(rows[name]).as_py() or 0 for rows in pieces) for name in SUMMED]
        return [sum(map(len, pieces)), *sums]

    return job


def longball_load():
    """All that a first build does: also digests, Lahman's tables and a committed database."""
    import duckdb

    from longball.sources.loader import load

    def job(paths):
        os.environ["LONGBALL_DATA"] = str(paths[0].parent)
        sums = ", ".join(f"sum({name})" for name in SUMMED)
        with tempfile.TemporaryDirectory() as scratch, duckdb.connect(f"{scratch}/w.db") as work:
            load(work)
            return work.sql(
                f"select count(*), {sums} from raw.savant_plate_appearances"
            ).fetchall()[0]

    return job


def pandas_filter(pitches):
    import pandas as pd

    pitches = pitches[pitches.game_type == "R"].drop_duplicates([*KEY, "pitch_number"])
    swing, whiff = pitches.description.isin(SWINGS), pitches.description.isin(WHIFFS)
    zone = pitches.zone <= 9
    marks = [True, swing, whiff, zone, zone & swing, zone & whiff]
    counts = pitches[KEY].assign(**dict(zip(COUNTS, marks, strict=True))).groupby(KEY).sum()
    last = pitches.loc[pitches.events.notna(), TEXT + NUMBERS].join(counts, on=KEY)
    return last.assign(game_date=pd.to_datetime(last.game_date))


def pandas_plain():
    """As most notebooks do it, but on both cores."""
    import pandas as pd

    def job(paths):
        rows = pandas_filter(pd.concat(on_all_cores(pd.read_csv, paths), ignore_index=True))
        return [len(rows), *rows[SUMMED].sum()]

    return job


def pandas_tuned():
    """Only the columns needed, with their types given."""
    import pandas as pd

    types = dict.fromkeys(TEXT, "str") | dict.fromkeys(NUMBERS, "float64")

    def read(path):
        return pd.read_csv(path, usecols=list(types), dtype=types)

    def job(paths):
        rows = pandas_filter(pd.concat(on_all_cores(read, paths), ignore_index=True))
        return [len(rows), *rows[SUMMED].sum()]

    return job


def polars_lazy():
    import polars as pl

    def job(paths):
        types = dict.fromkeys(NUMBERS, pl.Float64)
        pitches = (
            pl.scan_csv(paths, null_values=NULLS, infer_schema=False, schema_overrides=types)
            .select(TEXT + NUMBERS)
            .filter(pl.col("game_type") == "R")
            .unique([*KEY, "pitch_number"])
        )
        swing, whiff = pl.col("description").is_in(SWINGS), pl.col("description").is_in(WHIFFS)
        zone = pl.col("zone") <= 9
        marks = [swing, whiff, zone, zone & swing, zone & whiff]
        counts = pitches.group_by(KEY).agg(
            **dict(zip(COUNTS, [pl.len(), *(mark.sum() for mark in marks)], strict=True))
        )
        last = pitches.filter(pl.col("events").is_not_null()).join(counts, on=KEY)
        rows = last.with_columns(pl.col("game_date").str.to_date()).collect()
        return [len(rows), *rows.select(SUMMED).sum().row(0)]

    return job


if __name__ == "__main__":
    timed_job = globals()[sys.argv[1]]()
    start, cpu_start = time.perf_counter(), time.process_time()
    totals = timed_job(sorted(Path(sys.argv[2]).iterdir()))
    clock = {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}
    print(json.dumps({"clock": clock, "totals": [round(total) for total in totals]}))
