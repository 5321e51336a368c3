"""A season of pitch-level Savant CSVs to plate appearances: longball, pandas and Polars.

    python benchmarks/savant.py FOLDER_OF_DAYS [--copies 13] [--repeats 5]

The days are scaled up to a season with copies that have new game ids. Every contender keeps the
same columns and rows, counts the same pitches, and must report the same totals.
"""

import argparse
import csv
import gzip
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from harness import race, table

CONTENDERS = Path(__file__).with_name("savant_contenders.py")
NAMES = {
    "longball": "longball",
    "longball, into DuckDB": "longball_load",
    "pandas": "pandas_plain",
    "pandas, tuned": "pandas_tuned",
    "Polars": "polars_lazy",
}
LAYOUTS = {"days.csv.gz": "gzipped days", "days.csv": "plain days", "season.csv": "one file"}


def write_season(days: list[Path], copies: int, scratch: Path) -> None:
    """Write the same rows in each layout."""
    for layout in LAYOUTS:
        (scratch / layout).mkdir()
    with (scratch / "season.csv" / "season.csv").open("wb") as season:
        for day in days:
            opener = gzip.open if day.suffix == ".gz" else open
            with opener(day, "rt", encoding="utf-8-sig", newline="") as stream:
                header, *rows = csv.reader(stream)
            game = header.index("game_pk")
            for copy in range(copies):
                plain = scratch / "days.csv" / f"{copy}_{day.name.removesuffix('.gz')}"
                with plain.open("w", encoding="utf-8", newline="") as stream:
                    csv.writer(stream, lineterminator="\n").writerows([header, *rows])
                content = plain.read_bytes()
                packed = gzip.compress(content, compresslevel=6)
                (scratch / "days.csv.gz" / f"{plain.name}.gz").write_bytes(packed)
                season.write(content.partition(b"\n")[2] if season.tell() else content)
                for row in rows:
                    row[game] = str(int(row[game]) + 1_000_003)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", type=Path, help="a folder of pitch-level days with one header")
    parser.add_argument("--copies", type=int, default=13)
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    days = sorted(arguments.days.rglob("*.csv*"))
    if not days:
        sys.exit(f"{arguments.days} holds no CSV files")

    with tempfile.TemporaryDirectory() as scratch:
        write_season(days, arguments.copies, Path(scratch))
        for layout, title in LAYOUTS.items():
            commands = {
                name: [sys.executable, CONTENDERS, function, Path(scratch, layout)]
                for name, function in NAMES.items()
            }
            results = race(commands, arguments.repeats)
            reports = {run: json.loads(run.output) for runs in results.values() for run in runs}
            totals = {tuple(report["totals"]) for report in reports.values()}
            if len(totals) > 1:
                sys.exit(f"The contenders disagree: {totals}")
            # Imports are off the clock: a notebook or a dbt run has paid for them already.
            timed = {
                name: [replace(run, **reports[run]["clock"]) for run in runs]
                for name, runs in results.items()
            }
            [(rows, pitches, *_)] = totals
            heading = f"{pitches:,} pitches in {rows:,} plate appearances, as {title}"
            print(table(heading, timed, baseline="longball"), flush=True)


if __name__ == "__main__":
    main()
