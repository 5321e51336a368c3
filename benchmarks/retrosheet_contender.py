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

CORES = os.cpu_count() or 1

# Only the fields that our table needs, in the order that cwevent writes them.
FIELDS = ("-f", "0,2,4,10,12,14,34-36,38-40,96", "-x", "1,3,13,14,45")
COLUMNS = {
    "game_id": "varchar",
    "inning": "integer",
    "outs_before": "integer",
    "batter_retro_id": "varchar",
    "charged_retro_id": "varchar",
    "pitcher_retro_id": "varchar",
    "event_code": "integer",
    "is_plate_appearance": "boolean",
    "is_at_bat": "boolean",
    "is_sacrifice_bunt": "boolean",
    "is_sacrifice_fly": "boolean",
    "outs_on_play": "integer",
    "play_number": "integer",
    "batting_team": "varchar",
    "is_bottom": "boolean",
    "bases_before": "integer",
    "bases_after": "integer",
    "runs_on_play": "integer",
}

Load = Callable[[duckdb.DuckDBPyConnection, Sequence[Path]], None]


def with_longball() -> Load:
    import pandas  # noqa: F401 - Arrow would import it at first use; a dbt build always has it.
    import pyarrow.dataset  # noqa: F401 - and DuckDB would import this.

    from longball.sources.readers import SCHEMAS, read_file

    def load(database: duckdb.DuckDBPyConnection, zips: Sequence[Path]) -> None:
        database.from_arrow(SCHEMAS["retrosheet_plays"].empty_table()).create("plays")

        def load_zip(path: Path) -> None:
            with database.cursor() as cursor:
                for name, rows in read_file(path.name, path):
                    if name == "retrosheet_plays":
                        cursor.from_arrow(rows).insert_into("plays")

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
    columns = ", ".join(COLUMNS)
    with duckdb.connect(ours, read_only=True) as database:
        database.execute("attach '{}' as peer (read_only)".format(theirs.replace("'", "''")))
        [(plays, differing)] = database.execute(
            f"""
            with ours as (
                select {columns} from (
                    select
                        *,
                        event = 'sacrifice_bunt' as is_sacrifice_bunt,
                        event = 'sacrifice_fly' as is_sacrifice_fly
                    from plays
                )
            )
            select count(*), count_if(ours is distinct from theirs)
            from ours full join peer.plays as theirs
                on ours.game_id = theirs.game_id and ours.play_number = theirs.play_number
            """
        ).fetchall()
    if differing:
        sys.exit(f"{differing:,} of {plays:,} plays differ.")
    print(f"all {plays:,} plays are equal, in all {len(COLUMNS)} columns.")


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


def main(program: str, database: str, *paths: str) -> None:
    if program == "check":
        check(database, *paths)
        return
    load = with_longball() if program == "longball" else partial(with_cwevent, program)
    start, cpu_start = time.perf_counter(), _cpu_seconds()
    with duckdb.connect(database) as connection:
        load(connection, [Path(path) for path in paths])
    print(time.perf_counter() - start, _cpu_seconds() - cpu_start)


if __name__ == "__main__":
    main(*sys.argv[1:])
