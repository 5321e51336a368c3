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
DBT_PROJECT = ["dbt_project.yml", "profiles.yml", "macros", "models", "python_models", "seeds"]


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


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", scratch, ROOT], check=True)
    return Install(scratch / "venv", *scratch.glob("*.whl"))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_an_install_from_git_has_the_whole_dbt_project(tmp_path):
    from_git = Install(tmp_path / "venv", f"git+{ROOT.as_uri()}")
    project = Path(from_git.run(tmp_path, "longball project").strip())
    installed = {path.relative_to(project).as_posix() for path in project.rglob("*")}
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD", *DBT_PROJECT]
    committed = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    assert project.is_relative_to(from_git.packages)
    assert set(committed) <= installed


def test_a_wheel_publishes_the_manuals_own_model_and_reports(install, tmp_path):
    manual = (ROOT / "docs" / "extending.md").read_text("utf-8")
    for name, content in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", manual, re.M | re.S):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    with (tmp_path / "dbt_project.yml").open("a") as project:
        project.write("vars: {as_of: 2101-06-30, favourite_team: ZAP}\n")

    output = install.run(tmp_path, *re.findall(r"```sh\n(.*?)```", manual, re.S))

    assert "SIMULATED" in output
    assert read(tmp_path / "longball.duckdb", "select max(season) from batter_games") == [(2101,)]
    [(sluggers, expected, comment)] = read(
        tmp_path / "longball.duckdb",
        """select
            (select count(*) from sluggers),
            (select count(*) from batter_seasons where hr >= 10),
            (select comment from duckdb_columns() where table_name = 'sluggers'
                and column_name = 'hr_per_pa')
        """,
    )
    assert sluggers == expected > 0
    assert comment == "Home runs per plate appearance."
    assert install.run(tmp_path, "longball project").startswith(str(install.packages))
    install.run(tmp_path, "longball report --season 2101")
    assert "simulated" in (tmp_path / "longball.html").read_text("utf-8").lower()
    assert install.files() == install.as_installed
