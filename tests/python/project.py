"""Runs dbt on the project as a user does, with everything it writes kept in a scratch folder."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_dbt(scratch, *arguments, data=None):
    environment = {key: value for key, value in os.environ.items() if key != "LONGBALL_DATA"}
    environment |= {
        "LONGBALL_DB": str(scratch / "longball.duckdb"),
        "DBT_TARGET_PATH": str(scratch / "target"),
        "DBT_LOG_PATH": str(scratch / "logs"),
        "DBT_PROJECT_DIR": str(ROOT),
        "DBT_PROFILES_DIR": str(ROOT),
    }
    if data is not None:
        environment["LONGBALL_DATA"] = str(data)
    command = [Path(sys.executable).with_name("dbt"), *arguments]
    return subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True)


def build(scratch, *arguments, data=None):
    """Build, and return the published database's path."""
    result = run_dbt(scratch, "build", *arguments, data=data)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr
    return scratch / "longball.duckdb"
