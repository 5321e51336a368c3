"""One run for retrosheet.py: `longball|<a cwevent> DATABASE ZIP...`, or `check OURS THEIRS`.

A run prints its seconds and CPU seconds, counted from the end of the imports.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import duckdb

from longball.interpreter import tune_interpreter
from longball.warehouse.work import speed_up_writes

CORES = os.cpu_count() or 1

# Only the fields that our table needs, in the order that cwevent writes them.
FIELDS = ("-f", "0,2-4,8-12,14-16,26-28,33-36,38-40,43,58-61,66-71,75-77,96", "-x", "3,13,14,45")
BASES = "123"
COLUMNS = {
    "game_id": "varchar",
    "inning": "tinyint",
    "is_home": "boolean",
    "outs_before": "tinyint",
    "away_score": "tinyint",
    "home_score": "tinyint",
    "batter_retro_id": "varchar",
    "stand": "varchar",
    "charged_retro_id": "varchar",
    "pitcher_retro_id": "varchar",
    "p_throws": "varchar",
    "charged_pitcher_retro_id": "varchar",
    **{f"runner_{base}_retro_id": "varchar" for base in BASES},
    "lineup_slot": "tinyint",
    "event_code": "tinyint",
    "is_plate_appearance": "boolean",
    "is_at_bat": "boolean",
    "is_sacrifice_bunt": "boolean",
    "is_sacrifice_fly": "boolean",
    "outs_on_play": "tinyint",
    "rbi": "tinyint",
    "batter_destination": "tinyint",
    **{f"runner_{base}_destination": "tinyint" for base in BASES},
    **{f"runner_{base}_{try_}": "boolean" for try_ in ("sb", "cs") for base in BASES},
    **{f"runner_{base}_pitcher_retro_id": "varchar" for base in BASES},
    "play_number": "smallint",
    "is_bottom": "boolean",
    "bases_before": "tinyint",
    "bases_after": "tinyint",
    "runs_on_play": "tinyint",
}
# The plays, and the tables from which staging gives them their hands.
TABLES = ("retrosheet_plays", "retrosheet_games", "retrosheet_rosters")

Load = Callable[[duckdb.DuckDBPyConnection, Sequence[Path]], None]


def with_longball() -> Load:
    import pandas  # noqa: F401 - Arrow would import it at first use; a dbt build always has it.
    import pyarrow.dataset  # noqa: F401 - and DuckDB would import this.

    from longball.sources.readers import SCHEMAS, read_file

    def load(database: duckdb.DuckDBPyConnection, zips: Sequence[Path]) -> None:
        for name in TABLES:
            database.from_arrow(SCHEMAS[name].empty_table()).create(name)

        def load_zip(path: Path) -> None:
            with database.cursor() as cursor:
                speed_up_writes(cursor)
                for name, rows in read_file(path.name, path):
                    if name in TABLES:
                        cursor.from_arrow(rows).insert_into(name)

        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(load_zip, zips))

    return load


def with_cwevent(program: str, database: duckdb.DuckDBPyConnection, zips: Sequence[Path]) -> None:
    """Unzip, run a process on every core, and load all the CSV files in one statement."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(CORES) as pool:

        def unzip(path: Path) -> Path:
            with ZipFile(path) as archive:
                archive.extractall(Path(scratch, path.stem))
            return Path(scratch, path.stem)

        def convert(job: tuple[Path, int]) -> None:
            folder, share = job
            names = sorted(path.name for path in folder.glob("*.E[VD][ANF]"))[share::CORES]
            if names:
                with (folder / f"{share}.csv").open("wb") as output:
                    command = [program, "-Q", "-y", folder.name[:4], *FIELDS, *names]
                    subprocess.run(command, cwd=folder, stdout=output, check=True)

        jobs = [(folder, share) for folder in pool.map(unzip, zips) for share in range(CORES)]
        list(pool.map(convert, jobs))
        # Bound parameters would make DuckDB import pandas, which this contender has no use for.
        files = f"{scratch}/*/*.csv".replace("'", "''")
        options = f"columns = {COLUMNS}, auto_detect = false, header = false"
        database.execute(f"create table plays as from read_csv('{files}', {options})")


def check(ours: str, theirs: str) -> None:
    """Compare every column, once both tables write an absent runner or a run in the same way."""
    per_runner = ", ".join(
        f"stealing & {bit} > 0 as runner_{base}_sb, caught_stealing & {bit} > 0 as runner_{base}_cs"
        for base, bit in zip(BASES, (1, 2, 4), strict=True)
    )
    tests = {name: f"ours.{name} is distinct from theirs.{name}" for name in COLUMNS}
    for runner in ("batter", *(f"runner_{base}" for base in BASES)):
        end, pitcher = f"{runner}_destination", f"{runner}_pitcher_retro_id"
        tests[end] = f"coalesce(ours.{end}, 0) <> least(theirs.{end}, 4)"
        if pitcher in tests:
            tests[pitcher] += f" and theirs.{end} >= 4"
    with duckdb.connect(ours, read_only=True) as database:
        database.execute("attach '{}' as peer (read_only)".format(theirs.replace("'", "''")))
        [(plays, *differing)] = database.execute(
            f"""
            with ours as (
                select
                    plays.*,
                    event = 'sacrifice_bunt' as is_sacrifice_bunt,
                    event = 'sacrifice_fly' as is_sacrifice_fly,
                    coalesce(pitcher_hand, pitchers.throws) as p_throws,
                    coalesce(batter_hand, nullif(batters.bats, 'B'), if(p_throws = 'L', 'R', 'L'))
                        as stand,
                    {per_runner}
                from retrosheet_plays as plays
                join retrosheet_games using (game_id)
                left join retrosheet_rosters as batters
                    on (batters.retro_id, batters.season, batters.team)
                        = (batter_retro_id, plays.season, if(is_home, home_team, away_team))
                left join retrosheet_rosters as pitchers
                    on (pitchers.retro_id, pitchers.season, pitchers.team)
                        = (pitcher_retro_id, plays.season, if(is_home, away_team, home_team))
            )
            select count(*), {", ".join(f"count_if({test})" for test in tests.values())}
            from ours full join peer.plays as theirs
                on ours.game_id = theirs.game_id and ours.play_number = theirs.play_number
            """
        ).fetchall()
    counts = {name: count for name, count in zip(tests, differing, strict=True) if count}
    print(f"{plays:,} plays in {len(COLUMNS)} columns. Plays that differ: {counts or 'none'}.")


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


def main(program: str, database: str, *paths: str) -> None:
    if program == "check":
        check(database, *paths)
        return
    load = with_longball() if program == "longball" else partial(with_cwevent, program)
    start, cpu_start = time.perf_counter(), _cpu_seconds()
    # As in a build, and for every contender alike.
    tune_interpreter()
    with duckdb.connect(database) as connection:
        speed_up_writes(connection)
        load(connection, [Path(path) for path in paths])
    print(time.perf_counter() - start, _cpu_seconds() - cpu_start)


if __name__ == "__main__":
    main(*sys.argv[1:])
