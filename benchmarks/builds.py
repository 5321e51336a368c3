"""Whole builds and refreshes, against a warm `dbt parse`."""

import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from harness import Contender, Run, race, run, table

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
PARSE = "A warm `dbt parse`"
REPEATS = 3  # As many as folders.py has days.


class Builds:
    """The warehouses in a scratch folder, each built when a part first needs it."""

    def __init__(self, data: Path, scratch: Path) -> None:
        self.data, self.scratch = data, scratch
        self.parse = self.dbt("parse", "parse")
        run(self.parse)

    def dbt(self, name: str, command: str = "build", data: Path | None = None) -> Contender:
        """Every contender shares one target folder, so each starts from a warm parse."""
        env = {
            "LONGBALL_DB": str(self.scratch / name / "longball.duckdb"),
            "LONGBALL_DATA": str(data or ""),
            "DBT_TARGET_PATH": str(self.scratch / "target"),
            "DBT_LOG_PATH": str(self.scratch / "logs"),
            "DBT_PROJECT_DIR": str(ROOT),
            "DBT_PROFILES_DIR": str(ROOT),
        }
        return Contender([BIN / "dbt", command], env, cwd=self.scratch)

    def cold(self, name: str, data: Path | None = None) -> Contender:
        clear = partial(shutil.rmtree, self.scratch / name, ignore_errors=True)
        return replace(self.dbt(name, data=data), prepare=clear)

    def folder(self, layout: str) -> Path:
        folder = self.scratch / "folders" / layout
        if not folder.exists():
            script = Path(__file__).with_name("folders.py")
            subprocess.run([sys.executable, script, layout, self.data, folder], check=True)
        return folder

    def fetching(self, name: str, *steps: str) -> Contender:
        """A build of the warehouse's own folder, each time after the next step's files arrive."""
        files, waiting = self.scratch / name / "data", iter(steps)

        def arrive() -> None:
            _copy(self.folder("mornings") / next(waiting), files)

        return replace(self.dbt(name, data=files), prepare=arrive)

    @cached_property
    def real(self) -> Run:
        """The cold build of the real data, which leaves the warehouse `real`."""
        _copy(self.data / "real", self.scratch / "real/data")
        return run(self.dbt("real", data=self.scratch / "real/data"))

    def copy_of_real(self, name: str) -> Path:
        """Start another warehouse from `real`, and give its data folder."""
        assert self.real
        return shutil.copytree(self.scratch / "real", self.scratch / name) / "data"

    def new_days(self, name: str) -> Contender:
        return self.fetching(name, *_numbered("day"))

    @cached_property
    def mornings(self) -> dict[str, list[Run]]:
        """Refreshes of the warehouse `august`, which they leave with tonight's line-ups."""
        self.copy_of_real("august")
        run(self.fetching("august", "start"))
        days = race({PARSE: self.parse, "One new day": self.new_days("august")}, REPEATS)
        lineups = self.fetching("august", *_numbered("lineups"))
        return days | race({"Only tonight's line-ups changed": lineups}, REPEATS)


def builds(bench: Builds) -> None:
    default = race({"The default build": bench.cold("default")}, repeats=1)
    results = {**bench.mornings, **default, "The real data, cold": [bench.real]}
    print(table("Builds", results, baseline=PARSE), flush=True)


def history(bench: Builds) -> None:
    usual = "One new day, with 30 seasons of plays"
    results = {usual: bench.mornings["One new day"]}
    files = bench.copy_of_real("history")
    _copy(bench.folder("history"), files)
    # Those years' real game logs list other games.
    for events in bench.folder("history").glob("retrosheet/*"):
        (files / f"retrosheet/gl{events.name[:4]}.zip").unlink(missing_ok=True)
    results["Adding 90 seasons"] = [run(bench.fetching("history", "start"))]
    results |= race({"One new day, with 120": bench.new_days("history")}, REPEATS)
    print(table("History", results, baseline=usual), flush=True)
    shutil.rmtree(bench.scratch / "history")


def pitches(bench: Builds) -> None:
    files = bench.scratch / "pitches/data"
    _copy(bench.folder("pitches"), files)
    last_day = max((files / "statcast").iterdir())
    last_day.unlink()
    build = bench.dbt("pitches", data=files)
    results = {PARSE: [run(bench.parse)], "Cold": [run(build)]}
    shutil.copy(bench.folder("pitches") / "statcast" / last_day.name, last_day)
    results["One new day"] = [run(build)]
    report = replace(build, command=[BIN / "longball", "report"])
    results["`longball report`"] = [run(report)]
    print(table("Ten pitch-level seasons", results, baseline=PARSE), flush=True)
    shutil.rmtree(bench.scratch / "pitches")


def _numbered(step: str) -> list[str]:
    return [f"{step}_{number + 1}" for number in range(REPEATS)]


def _copy(source: Path, target: Path) -> None:
    """Without the permissions, as the real data may be read-only."""
    for path in source.glob("*/*"):
        (target / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / path.parent.name / path.name)
