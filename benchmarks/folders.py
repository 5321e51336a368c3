"""Data folders for the build benchmarks, cut and shifted from a real one.

Run as a process of its own, so that its memory is not counted against the contenders.
"""

import re
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import duckdb

LAST_SEASON = 2024
USUAL_SEASONS = 12
MIDSEASON = f"{LAST_SEASON}-07-31"
# Years in a game's id and date records.
EVENT_YEAR = re.compile(rb"(?m)^(id,\w{3}|info,date,)(\d{4})")


def copy(real: Path, folder: Path, pattern: str) -> None:
    for path in real.glob(pattern):
        target = folder / path.relative_to(real)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def write_statcast(source: Path, target: Path, years: int = 0, where: str = "true") -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    duckdb.read_parquet(str(source)).filter(where).select(
        f"""* replace (
            game_year + {years} as game_year,
            (game_date + interval {years} year)::date as game_date,
            game_pk + {years} * 1000000 as game_pk
        )"""
    ).write_parquet(str(target))


def write_events(source: Path, target: Path, years: int) -> None:
    season = source.name[:4]
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(source) as old, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            content = EVENT_YEAR.sub(lambda m: m[1] + b"%d" % (int(m[2]) + years), old.read(name))
            new.writestr(name.replace(season, str(int(season) + years)), content)


def days(real: Path, folder: Path, count: int) -> None:
    """Two folders that await a day, and the days to add to each, one at a time."""
    latest = real / f"statcast/statcast_{LAST_SEASON}.parquet"
    for name in ("finished", "midseason"):
        copy(real, folder / name, "*/*")
    for name in (f"{LAST_SEASON}eve.zip", f"gl{LAST_SEASON}.zip"):
        (folder / "midseason/retrosheet" / name).unlink()
    write_statcast(
        latest, folder / "midseason/statcast" / latest.name, 0, f"game_date <= '{MIDSEASON}'"
    )
    for day in range(count):
        for name, start, years in (
            ("finished", f"{LAST_SEASON}-03-27", 1),
            ("midseason", MIDSEASON, 0),
        ):
            target = folder / f"{name}_days/day_{day}.parquet"
            write_statcast(latest, target, years, f"game_date = date '{start}' + {day + 1}")


def scaled(real: Path, folder: Path, copies: int) -> None:
    """The last twelve seasons of plays and three of Statcast, repeated into later years."""
    copy(real, folder, "register/*")
    for years in range(0, copies * USUAL_SEASONS, USUAL_SEASONS):
        for season in range(LAST_SEASON - USUAL_SEASONS + 1, LAST_SEASON + 1):
            shifted = season + years
            events = real / f"retrosheet/{season}eve.zip"
            write_events(events, folder / f"retrosheet/{shifted}eve.zip", years)
            if (statcast := real / f"statcast/statcast_{season}.parquet").exists():
                write_statcast(statcast, folder / f"statcast/statcast_{shifted}.parquet", years)
                (folder / "sprint_speed").mkdir(exist_ok=True)
                shutil.copyfile(
                    real / f"sprint_speed/sprint_speed_{season}.csv",
                    folder / f"sprint_speed/sprint_speed_{shifted}.csv",
                )


if __name__ == "__main__":
    layout, real, folder, count = sys.argv[1:]
    {"days": days, "scaled": scaled}[layout](Path(real), Path(folder), int(count))
