"""Where the user's files, the published database and the work folder are."""

import os
from pathlib import Path

from longball.errors import LongballError


def data_folder() -> Path:
    return Path(os.environ.get("LONGBALL_DATA") or "data").expanduser()


def published_database() -> Path:
    """The file itself, so that publishing through a symbolic link keeps the link."""
    return Path(os.environ.get("LONGBALL_DB") or "longball.duckdb").expanduser().resolve()


def database_to_read() -> Path:
    if not (database := published_database()).exists():
        raise LongballError(f"There is no database at {database}. Run `longball build` first.")
    return database


def work_folder() -> Path:
    """Scratch space of one published database; deleting it costs only a slower next build."""
    return Path(f"{published_database()}.work")


def work_database() -> Path:
    """Where dbt builds: the raw, internal and mart schemas."""
    return work_folder() / "work.duckdb"


def dbt_project() -> Path:
    """The dbt project: inside the package when installed from a wheel, else the checkout."""
    package = Path(__file__).parent
    return package / "project" if (package / "project").is_dir() else package.parents[1]
