"""Warehouses that are built once and shared by every test."""

import os
import shutil
from pathlib import Path

import duckdb
import pytest
from hypothesis import settings
from project import build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The folder that LONGBALL_TEST_DATA names; tests that ask for it are skipped without one."""
    folder = os.environ.get("LONGBALL_TEST_DATA")
    if not folder:
        pytest.skip("LONGBALL_TEST_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def sample_path(tmp_path_factory):
    """The published database of a build with no files, which also runs dbt's unit tests."""
    prebuilt = os.environ.get("LONGBALL_TEST_SAMPLE_DB")
    if prebuilt:
        return Path(prebuilt)
    return build(tmp_path_factory.mktemp("sample"), variables={"LONGBALL_UNIT_TESTS": "1"})


@pytest.fixture(scope="session")
def real_path(tmp_path_factory, real_data):
    """The published database of a build of the real data."""
    prebuilt = os.environ.get("LONGBALL_TEST_REAL_DB")
    if prebuilt:
        return Path(prebuilt)
    scratch = tmp_path_factory.mktemp("real")
    # With a postseason beside it, so that every regular-season figure also shows that none leaks.
    for folder in ("real", "postseason"):
        shutil.copytree(real_data / folder, scratch / "data" / folder)
    return build(scratch, data=scratch / "data")


@pytest.fixture
def sample_db(sample_path):
    with duckdb.connect(sample_path, read_only=True) as connection:
        yield connection


@pytest.fixture
def real_db(real_path):
    with duckdb.connect(real_path, read_only=True) as connection:
        yield connection
