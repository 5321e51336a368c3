"""Runs dbt on the project as a user does, with everything it writes kept in a scratch folder."""

import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).parents[2]


def clean_environment():
    """The caller's variables, less any that would send a build to their own files."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("LONGBALL_", "DBT_"))
    }


def start_dbt(scratch, *arguments, data=None, project=ROOT, variables=None, **options):
    environment = clean_environment() | {
        "LONGBALL_DB": str(scratch / "longball.duckdb"),
        "DBT_TARGET_PATH": str(scratch / "target"),
        "DBT_LOG_PATH": str(scratch / "logs"),
        "DBT_PROJECT_DIR": str(project),
        "DBT_PROFILES_DIR": str(ROOT),
        **({} if data is None else {"LONGBALL_DATA": str(data)}),
        **(variables or {}),
    }
    command = [Path(sys.executable).with_name("dbt"), *arguments]
    return subprocess.Popen(
        command, cwd=scratch, env=environment, stdout=PIPE, stderr=PIPE, text=True, **options
    )


def run_dbt(scratch, *arguments, **options):
    process = start_dbt(scratch, *arguments, **options)
    stdout, stderr = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def build(scratch, *arguments, **options):
    """Build, and return the published database's path."""
    result = run_dbt(scratch, "build", *arguments, **options)
    assert result.returncode == 0, result.stdout[-6000:] + result.stderr
    return scratch / "longball.duckdb"


def rows(connection, query, *parameters):
    return connection.execute(query, parameters).fetchall()
