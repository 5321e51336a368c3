"""Runs the benchmarks named, or all of them, and prints Markdown tables.

LONGBALL_TEST_DATA names a folder with `real/`, a data folder that ends in 2024, and
`savant_days/`, some days of pitch-level exports.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from builds import Builds, builds, history, pitches
from waits import checkout, waits


def script(name: str, *arguments: str | Path) -> None:
    command = [sys.executable, Path(__file__).with_name(name), *arguments, "--repeats=3"]
    subprocess.run(command, check=True)


def events(bench: Builds) -> None:
    script("retrosheet.py", "--data", bench.data / "real")


def models(bench: Builds) -> None:
    assert bench.real
    script("hr_forecast.py", bench.data / "real/retrosheet/gl2016.zip")
    script("presavg.py", bench.scratch / "real/longball.duckdb")


PARTS = {
    each.__name__: each for each in (builds, waits, history, pitches, events, models, checkout)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scratch", type=Path, help="an empty folder to leave the builds in")
    arguments = parser.parse_args()
    if not os.environ.get("LONGBALL_TEST_DATA") or not set(arguments.parts) <= PARTS.keys():
        sys.exit(parser.format_help())
    if arguments.scratch:
        arguments.scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        data = Path(os.environ["LONGBALL_TEST_DATA"]).resolve()
        bench = Builds(data, (arguments.scratch or Path(folder)).resolve())
        for name in arguments.parts or PARTS:
            PARTS[name](bench)


main()
