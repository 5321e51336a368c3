"""The package as users get it: installed outside the checkout, and run in an empty folder."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from project import ROOT, clean_environment
from publishing import read

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


class Install:
    """A new environment with its own longball, which borrows only the dependencies from ours."""

    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=True)
        self.bin = folder / "bin"
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        (self.packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        self.run(folder, f"python -m pip install -q -I {' '.join(OFFLINE)} '{requirement}'")
        self.as_installed = self.files()

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.packages.rglob("*")}

    def run(self, folder, script):
        environment = clean_environment()
        environment.pop("PYTHONPATH", None)
        environment["PATH"] = f"{self.bin}:{Path(sys.executable).parent}:{environment['PATH']}"
        result = subprocess.run(
            ["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout[-4000:] + result.stderr
        return result.stdout

    def assert_reports_and_is_untouched(self, folder):
        assert self.run(folder, "longball project").startswith(str(self.packages))
        self.run(folder, "longball report")
        assert "simulated" in (folder / "longball.html").read_text("utf-8").lower()
        assert self.files() == self.as_installed


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "empty").mkdir()
    return tmp_path / "empty"


def test_a_wheel_builds_with_dbts_options_and_reports(tmp_path, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
    install = Install(tmp_path / "venv", *tmp_path.glob("*.whl"))

    output = install.run(
        folder,
        "DBT_PROFILES_DIR=.. longball build --vars '{as_of: 2102-12-31}' --target-path out"
        " --exclude-resource-type unit_test",
    )

    assert "SIMULATED" in output
    assert read(folder / "longball.duckdb", "select max(season) from batter_games") == [(2102,)]
    install.assert_reports_and_is_untouched(folder)
    written = {path.name for path in folder.iterdir()}
    assert written == {"longball.duckdb", "longball.duckdb.work", "longball.html", "out"}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_an_install_from_git_publishes_the_manuals_own_model(tmp_path, folder):
    install = Install(tmp_path / "venv", f"git+{ROOT.as_uri()}")
    manual = (ROOT / "docs" / "extending.md").read_text("utf-8")
    for name, content in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", manual, re.M | re.S):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content)

    install.run(folder, *re.findall(r"```sh\n(.*?)```", manual, re.S))

    [(sluggers, expected, comment)] = read(
        folder / "longball.duckdb",
        """select
            (select count(*) from sluggers),
            (select count(*) from batter_seasons where hr >= 10),
            (select comment from duckdb_columns() where table_name = 'sluggers'
                and column_name = 'hr_per_pa')
        """,
    )
    assert sluggers == expected > 0
    assert comment == "Home runs per plate appearance."
    install.assert_reports_and_is_untouched(folder)
