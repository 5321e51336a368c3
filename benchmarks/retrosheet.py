"""Event zips to a DuckDB table of plays: longball against Chadwick's cwevent and chadwickpy.

    LONGBALL_DATA=data CHADWICKPY_PYTHON=~/chadwickpy/bin/python python benchmarks/retrosheet.py

Both give the same 41 columns; longball also loads the games and rosters that its hands come from.
cwevent is taken from PATH. CHADWICKPY_PYTHON is the interpreter of an environment with chadwickpy.
A peer that is missing is left out.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from harness import Contender, Run, race, run, table

CONTENDER = Path(__file__).with_name("retrosheet_contender.py")


def compare(title: str, zips: Sequence[Path], peers: Mapping[str, Path], repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        programs: dict[str, str | Path] = {"longball": "longball", **peers}
        databases = {name: Path(scratch, f"{name}.duckdb") for name in programs}
        contenders = {
            name: Contender(
                [sys.executable, CONTENDER, program, databases[name], *zips],
                prepare=partial(databases[name].unlink, missing_ok=True),
            )
            for name, program in programs.items()
        }
        results = race(contenders, repeats)
        print(table(f"{title}, whole process", results, "longball"))
        timed_inside = {name: list(map(_without_imports, runs)) for name, runs in results.items()}
        print(table(f"{title}, once the libraries are imported", timed_inside, "longball"))
        for peer in peers:
            # In a process of its own, so that this one stays small for the next race.
            pair = databases["longball"], databases[peer]
            check = Contender([sys.executable, CONTENDER, "check", *pair])
            print(f"{peer}: {run(check).output}")


def _without_imports(whole: Run) -> Run:
    seconds, cpu_seconds = map(float, whole.output.split())
    return replace(whole, seconds=seconds, cpu_seconds=cpu_seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=os.environ.get("LONGBALL_DATA") or "data")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    zips = sorted(options.data.resolve().rglob("[12][0-9][0-9][0-9]eve.zip"))
    if not zips:
        print(f"Retrosheet: skipped, as {options.data} has no event zips such as 2024eve.zip.\n")
        return

    peers = {}
    if cwevent := shutil.which("cwevent"):
        peers["cwevent"] = Path(cwevent)
    else:
        print("cwevent is not on PATH, so it is left out.\n")
    compare(f"{len(zips)} seasons of event files to plays", zips, peers, options.repeats)
    if python := os.environ.get("CHADWICKPY_PYTHON"):
        peers["chadwickpy"] = Path(python).absolute().with_name("cwevent")
    else:
        print("CHADWICKPY_PYTHON is not set, so chadwickpy is left out.\n")
    compare(f"{zips[-1].name} to plays", zips[-1:], peers, options.repeats)


if __name__ == "__main__":
    main()
