"""Data folders for the build benchmarks, made by shifting copies of real files to other years.

Run as a process of its own, so that its memory is not counted against the contenders.
"""

import gzip
import json
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import duckdb
from isal import igzip

LAST_SEASON = 2024
COPIED_SEASONS = range(1999, LAST_SEASON + 1)
TODAY = date(LAST_SEASON + 1, 8, 1)
DAYS = 3
ALIASES = Path(__file__).parents[1] / "seeds/team_aliases.csv"
# Years in a game's id and date records.
EVENT_YEAR = re.compile(rb"\n(id,\w{3}|info,date,)\d{4}")


def mornings(data: Path, folder: Path) -> None:
    """The season after the last as it stands in August, and the files of the next few fetches.

    `start`, `day_N` and `lineups_N` are each copied over the data folder in turn. Every day
    brings a rookie, the results in the schedule, and a longer sprint-speed leaderboard.
    """
    turns = duckdb.sql(f"""
        select * replace (
            game_year + 1 as game_year,
            (game_date + interval 1 year)::date as game_date,
            game_pk + 1000000 as game_pk
        )
        from '{data}/real/statcast/statcast_{LAST_SEASON}.parquet'
    """)
    games = _games(turns)
    speeds = (data / f"real/sprint_speed/sprint_speed_{LAST_SEASON}.csv").read_bytes().splitlines()
    for day in range(DAYS + 1):
        step, today = folder / (f"day_{day}" if day else "start"), TODAY + timedelta(day)
        rows = turns.filter(f"game_date {'=' if day else '<='} date '{today}' - 1")
        rookie = f"if(batter = min(batter) over (), 990000 + {day}, batter)"
        path = _made(step / f"statcast/{today}.parquet")
        rows.select(f"* replace ({rookie} as batter)").write_parquet(str(path))
        leaders = b"\n".join(speeds[: len(speeds) - DAYS + day])
        _made(step / f"sprint_speed/sprint_speed_{TODAY.year}.csv").write_bytes(leaders)
        _write_schedule(step, games, today, lineups=0)
    for number in range(1, DAYS + 1):
        _write_schedule(folder / f"lineups_{number}", games, today, lineups=3 * number)


def _games(turns: duckdb.DuckDBPyRelation) -> list[dict]:
    ids = f"""
        select names.alias as team, ids.alias::integer as team_id
        from '{ALIASES}' as names join '{ALIASES}' as ids using (team)
        where try_cast(ids.alias as integer) is not null
            and {TODAY.year} between names.first_season and names.last_season
    """
    sides = ", ".join(
        f"""
        any_value({side}.team_id) as {side}_id,
        arg_min(pitcher, at_bat_number) filter (inning_topbot != '{half}') as {side}_pitcher,
        (list(batter order by at_bat_number) filter (inning_topbot = '{half}'))[:9] as {side}_order
        """
        for side, half in (("home", "Bot"), ("away", "Top"))
    )
    query = f"""
        with ids as ({ids})
        select game_pk, game_date, {sides} from turns
        join ids as home on home_team = home.team join ids as away on away_team = away.team
        group by all order by game_date, game_pk
    """
    return turns.query("turns", query).to_arrow_table().to_pylist()


def _write_schedule(step: Path, games: list[dict], today: date, lineups: int) -> None:
    """As MLB lists the season that morning, with line-ups for some of today's games."""
    announced = [game for game in games if game["game_date"] == today][:lineups]
    dates = []
    for game in games:
        is_over = game["game_date"] < today
        listing = {"gamePk": game["game_pk"], "teams": {}, "lineups": {}}
        listing["status"] = {"detailedState": "Final" if is_over else "Scheduled"}
        for side in ("home", "away"):
            listing["teams"][side] = {"team": {"id": game[f"{side}_id"]}}
            if game["game_date"] <= today:
                listing["teams"][side]["probablePitcher"] = {"id": game[f"{side}_pitcher"]}
            if is_over or game in announced:
                order = dict.fromkeys(game[f"{side}_order"])
                listing["lineups"][f"{side}Players"] = [{"id": batter} for batter in order]
        dates.append({"date": str(game["game_date"]), "games": [listing]})
    _made(step / f"schedule/schedule_{today.year}.json").write_text(json.dumps({"dates": dates}))


def history(data: Path, folder: Path) -> None:
    """Event files for each of the last 120 seasons that the real data lacks."""
    seasons = range(LAST_SEASON - 119, LAST_SEASON + 1)
    lacking = [each for each in seasons if not (data / f"real/retrosheet/{each}eve.zip").exists()]
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(_write_events, data, folder), lacking))


def _write_events(data: Path, folder: Path, season: int) -> None:
    eras, place = divmod(season - COPIED_SEASONS[0], len(COPIED_SEASONS))
    copied = COPIED_SEASONS[place]
    target = _made(folder / f"retrosheet/{season}eve.zip")
    with (
        ZipFile(data / f"real/retrosheet/{copied}eve.zip") as old,
        ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            content = EVENT_YEAR.sub(rb"\n\g<1>%d" % season, b"\n" + old.read(name))[1:]
            # Each era has players of its own: troum001 becomes troum201, troum301 and so on.
            content = re.sub(rb"00(?<=[a-z-]00)", b"%d0" % (1 - eras), content)
            new.writestr(name.replace(str(copied), str(season)), content)


def pitches(data: Path, folder: Path) -> None:
    """Ten seasons of pitch-level days, each of 13 copies of the same fortnight."""
    days = sorted((data / "savant_days/statcast").iterdir())
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(_write_pitches, folder), days))


def _write_pitches(folder: Path, path: Path) -> None:
    content = gzip.decompress(path.read_bytes())
    day = date.fromisoformat(re.search(r"\d{4}-\d\d-\d\d", path.name)[0])
    game_pks = re.compile(rb",74(?=\d{4},)")
    for number, (years, fortnights) in enumerate(product(range(10), range(13))):
        moved = day.replace(year=day.year - years) + timedelta(14 * fortnights)
        copy = game_pks.sub(b",%d" % (100 + number), content)
        copy = copy.replace(str(day).encode(), str(moved).encode())
        copy = copy.replace(b",%d," % day.year, b",%d," % moved.year)
        _made(folder / f"statcast/{moved}.csv.gz").write_bytes(igzip.compress(copy))


def _made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


if __name__ == "__main__":
    layout, data, folder = sys.argv[1:]
    {"mornings": mornings, "history": history, "pitches": pitches}[layout](Path(data), Path(folder))
