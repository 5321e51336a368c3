"""Every benchmark in turn, as Markdown tables.

LONGBALL_TEST_DATA names a folder with `real/`, a data folder that ends in 2024, and
`savant_days/`, some days of pitch-level exports.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> None:
    if not os.environ.get("LONGBALL_TEST_DATA"):
        sys.exit(__doc__)
    data = Path(os.environ["LONGBALL_TEST_DATA"]).resolve()
    real = data / "real"
    with tempfile.TemporaryDirectory() as scratch:
        for script, *arguments in (
            ("retrosheet.py", "--data", real),
            ("savant.py", data / "savant_days"),
            ("hr_forecast.py", real / "retrosheet/gl2016.zip"),
            ("builds.py", real, "--scratch", scratch),
            ("presavg.py", Path(scratch, "cold/longball.duckdb")),
            ("waits.py", real, scratch),
            ("builds.py", real, "--scale"),
        ):
            command = [sys.executable, Path(__file__).with_name(script), *arguments]
            subprocess.run(command, check=True)


main()
