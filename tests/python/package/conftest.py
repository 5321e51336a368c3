import pytest
from click.testing import CliRunner

from longball import cli


@pytest.fixture
def longball(tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LONGBALL_DB", raising=False)
    monkeypatch.delenv("LONGBALL_DATA", raising=False)
    return lambda line, **more: CliRunner().invoke(cli.main, line, catch_exceptions=False, **more)
