"""The command line: options, exit codes, and no traceback for a user's mistake."""

import subprocess
import sys
from datetime import date
from importlib.metadata import version
from unittest.mock import Mock

import duckdb
import pytest
import yaml
from project import ROOT

from longball import cli, reseed, settings
from longball.errors import LongballError


@pytest.fixture
def fetch(monkeypatch):
    monkeypatch.setattr("longball.sources.downloads.fetch", mock := Mock())
    return mock


@pytest.mark.parametrize(("command", "needed"), [("--help", set()), ("sql", {"duckdb"})])
def test_quick_commands_import_nothing_heavy(longball, command, needed):
    duckdb.connect("longball.duckdb").close()
    line = [sys.executable, "-X", "importtime", "-m", "longball", command, "select 1"]
    result = subprocess.run(line, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "longball.cli" in imported
    heavy = {"dbt", "duckdb", "httpx", "numpy", "pandas", "plotly", "pyarrow", "rich"}
    assert imported & heavy == needed


def test_the_package_and_the_dbt_project_have_one_version(longball):
    project = yaml.safe_load((ROOT / "dbt_project.yml").read_text("utf-8"))
    assert longball("--version").output == f"longball {version('longball')}\n"
    assert project["version"] == version("longball")


def test_fetch_takes_seasons_ranges_and_sources(longball, fetch):
    longball("fetch --season 2024 --season 2015-2017 --season 2016 --source register")
    fetch.assert_called_with([2015, 2016, 2017, 2024], None, None, ["register"], None)
    longball("fetch --start 2024-04-01 --end 2024-04-02", env={"LONGBALL_USER_AGENT": "me"})
    fetch.assert_called_with([], date(2024, 4, 1), date(2024, 4, 2), list(cli.SOURCES), "me")


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("fetch --season 24", 2, "not like 2024 or 2015-2024"),
        ("fetch --season 2024-2015", 2, "not like 2024 or 2015-2024"),
        ("fetch --start 4/1/2024", 2, "does not match the format"),
        ("fetch --start 2024-05-01 --end 2024-04-01", 2, "--end is before --start"),
        ("fetch --source fangraphs", 2, "'statcast'"),
        ("report", 1, "Run `longball build` first"),
        ("fetch --user-agent José", 2, "one line of ASCII"),
        ("sql 'select 1'", 1, "Run `longball build` first"),
        ("sql 'select 1' --out rows.xlsx", 2, "must end in .csv or .parquet"),
        ("sql 'select 1' --out nowhere/rows.csv", 2, "nowhere, which is not a folder"),
        ("build --vars '{as_of: 2024-02-30}'", 2, "impossible date: day"),
        ("build --vars '{as_of: ['", 2, "is not like"),
        ("report --out .", 2, "is a directory"),
        ("reseed nothing", 2, "'nothing' is not"),
        ("bild", 2, "No such command"),
    ],
)
def test_a_mistake_gets_a_message_and_an_exit_code(longball, fetch, line, code, message):
    result = longball(line)
    assert (result.exit_code, fetch.called) == (code, False)
    assert message in result.stderr


@pytest.mark.parametrize("error", [LongballError("Mend this."), PermissionError("Mend this.")])
def test_a_fixable_problem_is_shown_alone(longball, fetch, error):
    fetch.side_effect = error
    result = longball("fetch --season 2024")
    assert (result.exit_code, result.stderr) == (1, "Error: Mend this.\n")


def test_the_report_never_overwrites_the_database(longball, tmp_path):
    (tmp_path / "longball.duckdb").write_text("rows")
    assert longball("report --out ./longball.duckdb").exit_code == 2
    assert (tmp_path / "longball.duckdb").read_text() == "rows"


class TestReseed:
    @pytest.fixture(autouse=True)
    def checkout(self, longball, tmp_path, monkeypatch):
        (tmp_path / "seeds/fitted").mkdir(parents=True)
        (tmp_path / "pyproject.toml").touch()
        monkeypatch.setattr(settings, "dbt_project", lambda: tmp_path)
        module = Mock(learn=lambda work: work.sql("select weight from raw.files").df())
        monkeypatch.setitem(sys.modules, "longball.reseed.weights", module)

    def build(self, rows):
        settings.work_folder().mkdir()
        with duckdb.connect(settings.work_database()) as work:
            work.execute(f"create schema raw; create table raw.files as {rows}")

    def test_it_writes_what_the_module_learns(self):
        self.build("select false as is_simulated, 0.25 as weight")
        assert reseed.write_seed("weights").read_text() == "weight\n0.25\n"

    @pytest.mark.parametrize(
        ("rows", "message"),
        [
            (None, "There is no build"),
            ("select true as is_simulated, 1 as weight", "simulated league"),
            ("select false as is_simulated, 1 as weight limit 0", "no data"),
        ],
    )
    def test_it_keeps_the_seed_unless_real_data_was_built(self, tmp_path, rows, message):
        if rows:
            self.build(rows)
        with pytest.raises(LongballError, match=message):
            reseed.write_seed("weights")
        assert not list((tmp_path / "seeds/fitted").iterdir())

    def test_it_writes_nothing_into_an_installed_package(self, tmp_path):
        (tmp_path / "pyproject.toml").unlink()
        with pytest.raises(LongballError, match="in a checkout"):
            reseed.write_seed("weights")
