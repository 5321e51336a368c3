import duckdb
import pytest


@pytest.fixture
def data(tmp_path, monkeypatch):
    """An empty data folder, with a name that SQL and patterns would choke on."""
    folder = tmp_path / """Zoé's "data" [1] *"""
    folder.mkdir()
    monkeypatch.setenv("LONGBALL_DATA", str(folder))
    monkeypatch.setenv("LONGBALL_DB", str(tmp_path / "longball.duckdb"))
    return folder


@pytest.fixture
def work():
    with duckdb.connect() as connection:
        yield connection


@pytest.fixture
def without_lahman(monkeypatch):
    """Saves most of the time of a small load."""
    monkeypatch.setattr("longball.sources.lahman.load_package", lambda cursor: None)
