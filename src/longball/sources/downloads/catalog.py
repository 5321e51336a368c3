"""What each source offers, where it goes in the data folder, and when it is worth asking again."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

import pyarrow as pa

from longball.sources.mlb_schedule import GAME_TYPES

FIRST_SAVANT_SEASON = 2008
FIRST_SPRINT_SPEED_SEASON = 2015
REVISION_DAYS = 7
REGISTER_DAYS = 30
DAYS_AHEAD = 6

MLB_TERMS = (
    "Statcast, sprint speed and schedule data belong to MLB Advanced Media, whose notice allows "
    "individual, non-commercial, non-bulk use only. Downloading them is your choice."
)
TERMS = {
    "statcast": MLB_TERMS,
    "sprint_speed": MLB_TERMS,
    "schedule": MLB_TERMS,
    "lineups": MLB_TERMS,
    "retrosheet": (
        "The information used here was obtained free of charge from and is copyrighted by "
        'Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".'
    ),
    "register": "The register is the Chadwick Baseball Bureau's, under the ODC-By 1.0 licence.",
}


@dataclass(frozen=True)
class Sites:
    savant: str = "https://baseballsavant.mlb.com"
    mlb: str = "https://statsapi.mlb.com"
    retrosheet: str = "https://www.retrosheet.org"
    register: str = "https://raw.githubusercontent.com/chadwickbureau/register/master"


@dataclass(frozen=True)
class Download:
    name: str  # The path in the data folder.
    url: str
    table: str  # The raw table that the reply must have rows for.
    settled_on: date  # A copy fetched on or after this day is not fetched again.
    may_be_unpublished: bool = False
    may_be_empty: bool = False
    changes_hourly: bool = False  # Until it is settled. The others are fetched once a day.
    game_pks: list[int] = field(default_factory=list)
    edition: int = 1  # Raised when the request asks for more, so that older copies are renewed.


def mlb_schedule(sites: Sites, season: int) -> Download:
    return Download(
        f"statcast/schedule_{season}.json",
        _schedule_url(sites, f"season={season}"),
        "mlb_schedule",
        _after(season),
        changes_hourly=True,
        edition=2,  # The first had no postseason.
    )


def lineups(sites: Sites, today: date) -> Download:
    # From yesterday, which is still today at the ballpark for a user in Asia.
    days = f"startDate={today - timedelta(1)}&endDate={today + timedelta(DAYS_AHEAD)}"
    return Download(
        "statcast/schedule_next_days.json",
        _schedule_url(sites, f"{days}&hydrate=probablePitcher,lineups"),
        "mlb_schedule",
        settled_on=date.max,
        may_be_empty=True,
        changes_hourly=True,
    )


def statcast_days(sites: Sites, schedule: pa.Table, today: date) -> dict[date, Download]:
    """One request for each day with a finished game, which stays far below Savant's row cap."""
    finals = defaultdict(set)
    for game in schedule.select(["game_pk", "game_date", "is_final"]).to_pylist():
        # Today's other games may still be going on.
        if game["is_final"] and game["game_date"] < today:
            finals[game["game_date"]].add(game["game_pk"])
    game_types = "".join(f"{letter}%7C" for letter in GAME_TYPES)
    return {
        day: Download(
            f"statcast/{day.year}/{day}.csv.gz",
            f"{sites.savant}/statcast_search/csv?all=true&type=details&hfGT={game_types}"
            f"&player_type=batter&game_date_gt={day}&game_date_lt={day}",
            "savant_plate_appearances",
            settled_on=day + timedelta(REVISION_DAYS),
            # Savant loads a day's games overnight.
            may_be_unpublished=day == today - timedelta(1),
            game_pks=sorted(game_pks),
        )
        for day, game_pks in sorted(finals.items())
    }


def sprint_speed(sites: Sites, season: int, today: date) -> Download:
    url = f"{sites.savant}/leaderboard/sprint_speed?year={season}&position=&team=&min=0&csv=true"
    return Download(
        f"sprint_speed/sprint_speed_{season}.csv",
        url,
        "sprint_speeds",
        _after(season),
        # The leaderboard is empty in a season's first days.
        may_be_unpublished=today < date(season, 5, 1),
    )


def retrosheet(sites: Sites, season: int) -> Iterator[Download]:
    for folder, file, table in (
        ("events", f"{season}eve.zip", "retrosheet_plays"),
        ("events", f"{season}post.zip", "retrosheet_plays"),
        ("gamelogs", f"gl{season}.zip", "retrosheet_game_logs"),
        ("schedule", f"{season}SKED.zip", "retrosheet_schedules"),
    ):
        url = f"{sites.retrosheet}/{folder}/{file}"
        # The schedule comes out before the season, and again after it with the make-up dates.
        settled_on = _after(season) if folder == "schedule" else date(season, 1, 1)
        yield Download(f"retrosheet/{file}", url, table, settled_on, may_be_unpublished=True)


def register(sites: Sites, today: date) -> Iterator[Download]:
    for part in "0123456789abcdef":
        yield Download(
            f"register/people-{part}.csv.gz",
            f"{sites.register}/data/people-{part}.csv",
            "register_people",
            settled_on=today - timedelta(REGISTER_DAYS),
        )


def _schedule_url(sites: Sites, days: str) -> str:
    return f"{sites.mlb}/api/v1/schedule?sportId=1&gameType={','.join(GAME_TYPES)}&{days}"


def _after(season: int) -> date:
    return date(season, 12, 1)
