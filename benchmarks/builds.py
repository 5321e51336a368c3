"""Whole builds against a warm `dbt parse`, and against ten times their input."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from harness import Contender, race, run, table

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
PARSE = "a warm `dbt parse`"


def dbt(scratch: Path, name: str, command: str, data: Path | None = None) -> Contender:
    """Every contender shares one target folder, so each starts from a warm parse."""
    env = {
        "LONGBALL_DB": str(scratch / name / "longball.duckdb"),
        "LONGBALL_DATA": str(data or ""),
        "DBT_TARGET_PATH": str(scratch / "target"),
        "DBT_LOG_PATH": str(scratch / "logs"),
        "DBT_PROJECT_DIR": str(ROOT),
        "DBT_PROFILES_DIR": str(ROOT),
    }
    return Contender([BIN / "dbt", command], env, cwd=scratch)


def cold_build(scratch: Path, name: str, data: Path | None = None) -> Contender:
    build = dbt(scratch, name, "build", data)
    clear = partial(shutil.rmtree, scratch / name, ignore_errors=True)
    return Contender(build.command, build.env, build.cwd, prepare=clear)


def one_more_day(scratch: Path, name: str) -> Contender:
    build = dbt(scratch, name, "build", scratch / "folders" / name)
    run(build)
    waiting = iter(sorted((scratch / "folders" / f"{name}_days").iterdir()))

    def add_day() -> None:
        shutil.move(next(waiting), scratch / "folders" / name / "statcast")

    return Contender(build.command, build.env, build.cwd, prepare=add_day)


def write_folders(layout: str, real: Path, folder: Path, count: int) -> Path:
    command = [sys.executable, ROOT / "benchmarks/folders.py", layout, real, folder, str(count)]
    subprocess.run(command, check=True)
    return folder


def builds(real: Path, scratch: Path, repeats: int) -> None:
    write_folders("days", real, scratch / "folders", repeats)
    contenders = {
        PARSE: dbt(scratch, "parse", "parse"),
        "The default build": cold_build(scratch, "default"),
        "A cold build of the real data": cold_build(scratch, "cold", real),
        "One new day, which opens a season": one_more_day(scratch, "finished"),
        "One new day, in August": one_more_day(scratch, "midseason"),
    }
    print(table("Builds", race(contenders, repeats), baseline=PARSE), flush=True)


def scale(real: Path, scratch: Path) -> None:
    os.environ["LONGBALL_MEMORY"] = "3.2GB"  # The default on a laptop with 8 GB.
    usual = "3 Statcast seasons, 12 of plays"
    contenders = {
        title: cold_build(scratch, "scale", write_folders("scaled", real, scratch / str(n), n))
        for title, n in {usual: 1, "30 and 120": 10}.items()
    }
    print(table("Scale", race(contenders, repeats=1), baseline=usual), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real", type=Path, help="the real data folder")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--scale", action="store_true", help="time ten times the input instead")
    parser.add_argument("--scratch", type=Path, help="an empty folder to leave the builds in")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        real, scratch = arguments.real.resolve(), (arguments.scratch or Path(folder)).resolve()
        run(dbt(scratch, "parse", "parse"))
        if arguments.scale:
            scale(real, scratch)
        else:
            builds(real, scratch, arguments.repeats)


if __name__ == "__main__":
    main()
