"""A season of PresAvg: longball's filters against a NumPy particle filter run batter by batter.

    python benchmarks/presavg.py DATABASE [--season YEAR] [--repeats 5]

DATABASE is a LONGBALL_DB whose work folder is still there. Every contender starts from the same
rolling averages in memory, and must agree with the exact filter to within Monte Carlo error.
"""

import argparse
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from harness import race, table

CONTENDERS = Path(__file__).with_name("presavg_contenders.py")
NAMES = {
    "longball": "kalman",
    "longball, 1,000 particles": "gaussian",
    "NumPy per batter, 1,000 particles": "per_batter",
}
# A mean of 1,000 particles with a spread of .045 is off by .0014; PresAvg takes 0.6 of that.
TOLERANCE = 0.002


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--season", type=int, default=0, help="the latest, unless given")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        source = [arguments.database, str(arguments.season)]
        outputs = {name: Path(scratch, f"{kind}.npy") for name, kind in NAMES.items()}
        results = race(
            {
                name: [sys.executable, CONTENDERS, kind, *source, outputs[name]]
                for name, kind in NAMES.items()
            },
            arguments.repeats,
        )
        import numpy as np

        exact, *others = map(np.load, outputs.values())

    error = max(np.sqrt(np.nanmean((other - exact) ** 2)) for other in others)
    if error > TOLERANCE or any((np.isnan(other) != np.isnan(exact)).any() for other in others):
        sys.exit(f"The contenders disagree, by a root mean square of {error:.4f}.")
    timed = {
        name: [replace(run, **json.loads(run.output)) for run in runs]
        for name, runs in results.items()
    }
    print(table(f"PresAvg after each of {len(exact):,} batter-games", timed, baseline="longball"))
    print(f"The particle filters are within {error:.4f} of the exact one (root mean square).")


if __name__ == "__main__":
    main()
