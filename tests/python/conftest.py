"""Warehouses that are built once and shared by every test."""

import os
import shutil
from functools import partial
from pathlib import Path

import duckdb
import pytest
from filelock import FileLock
from hypothesis import settings
from project import build

from longball.interpreter import tune_interpreter

tune_interpreter()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
settings.load_profile("seeded")
# They make builds of their own, and so would leave cores idle at the end of a run.
STARTED_FIRST = {"test_install.py", "test_whole_games.py", "test_whole_project.py"}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in STARTED_FIRST)


@pytest.fixture(scope="session")
def real_data():
    """The folder that LONGBALL_TEST_DATA names; tests that ask for it are skipped without one."""
    folder = os.environ.get("LONGBALL_TEST_DATA")
    if not folder:
        pytest.skip("LONGBALL_TEST_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Makes a warehouse in a folder that the workers of pytest-xdist share, unless one has."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared

    def database(name, make):
        if prebuilt := os.environ.get(f"LONGBALL_TEST_{name.upper()}_DB"):
            return Path(prebuilt)
        scratch = shared / name
        with FileLock(shared / f"{name}.lock"):
            if not scratch.exists():
                scratch.mkdir()
                make(scratch)
        assert (scratch / "longball.duckdb").exists(), f"see the first failure, or {scratch}/logs"
        return scratch / "longball.duckdb"

    return database


@pytest.fixture(scope="session")
def sample_path(built_once):
    """The published database of a build with no files, which also runs dbt's unit tests."""
    return built_once("sample", partial(build, variables={"LONGBALL_UNIT_TESTS": "1"}))


@pytest.fixture(scope="session")
def real_path(built_once, real_data):
    """The published database of a build of the real data."""

    def make(scratch):
        # With a postseason, so that every regular-season figure also shows that none leaks.
        for folder in ("real", "postseason"):
            shutil.copytree(real_data / folder, scratch / "data" / folder)
        build(scratch, data=scratch / "data")

    return built_once("real", make)


@pytest.fixture
def sample_db(sample_path):
    with duckdb.connect(sample_path, read_only=True) as connection:
        yield connection


@pytest.fixture
def real_db(real_path):
    with duckdb.connect(real_path, read_only=True) as connection:
        yield connection
