"""Where the user's files, the published database and the work folder are."""

import os
from pathlib import Path


def data_folder() -> Path:
    return Path(os.environ.get("LONGBALL_DATA") or "data")


def published_database() -> Path:
    return Path(os.environ.get("LONGBALL_DB") or "longball.duckdb")


def work_folder() -> Path:
    """Scratch space of one published database; deleting it costs only a slower next build."""
    return Path(f"{published_database()}.work")
