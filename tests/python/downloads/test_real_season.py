"""A new user's first two commands, on real files that a local server hands out."""

import gzip
import json
import subprocess
import sys
from datetime import date
from functools import partial
from unittest.mock import Mock

import duckdb
import pandas as pd
from click.testing import CliRunner
from loopback import Loopback
from project import ROOT, clean_environment, rows

from longball import cli
from longball.sources.downloads import run
from longball.sources.downloads.client import Client

TODAY = date(2024, 10, 2)
STATUSES = {False: "Final", True: "Completed Early: Rain"}
GAME = ["game_date", "game_pk", "game_type", "home_team", "away_team"]


class RealSites(Loopback):
    """The sites on the second day of 2024's postseason, before Retrosheet has that season.

    The season is cut down to its pitch-level fortnight and the days of games that rain ended.
    """

    def __init__(self, data):
        super().__init__()
        season = pd.read_parquet(data / "real/statcast/statcast_2024.parquet")
        season["game_date"] = season.game_date.astype(str)
        rainy_days = season.game_date[season.game_pk.isin(called_games(season))]
        is_kept = season.game_date.between("2024-04-01", "2024-04-14")
        self.season = season = season[is_kept | season.game_date.isin(rainy_days)]
        self.files = {day: as_csv(turns) for day, turns in season.groupby("game_date")}
        for path in (data / "savant_days/statcast").iterdir():
            self.files[path.name[3:13]] = gzip.decompress(path.read_bytes())
        october = data / "exports/postseason_day.csv.gz"
        self.files["2024-10-01"] = gzip.decompress(october.read_bytes())

        games = pd.concat([season[GAME], pd.read_csv(october)[GAME]]).drop_duplicates("game_pk")
        games["status"] = games.game_pk.isin(called_games(season)).map(STATUSES)
        self.files["/api/v1/schedule"] = schedule(games)
        self.files["next days"] = schedule(games[games.game_date == "2024-10-01"])
        for address, path in {
            "/leaderboard/sprint_speed": "real/sprint_speed/sprint_speed_2024.csv",
            "/schedule/2024SKED.zip": "real/retrosheet/2024SKED.zip",
            "/schedule/2016SKED.zip": "real/retrosheet/2016SKED.zip",
            "/gamelogs/gl2016.zip": "real/retrosheet/gl2016.zip",
            "/events/2016eve.zip": "real/retrosheet/2016eve.zip",
            "/events/2016post.zip": "postseason/retrosheet/2016post.zip",
        }.items():
            self.files[address] = (data / path).read_bytes()

        people = pd.read_csv(data / "real/register/people.csv.gz", dtype=str)
        # The whole register has birthdays like these.
        people.loc[people.key_retro == "judga001", "birth_day"] = "0"
        people.loc[people.key_retro == "ohtas001", ["birth_month", "birth_day"]] = ["2", "31"]
        for part, some in people.groupby(people.key_person.str[0]):
            self.files[f"/data/people-{part}.csv"] = as_csv(some)

    def truth(self, key):
        return self.files.get(key, b"")


def as_csv(frame):
    return frame.to_csv(index=False).encode()


def called_games(turns):
    """Those that rain ended before the ninth inning."""
    sides = turns.sort_values("at_bat_number").groupby("game_pk").inning_topbot
    halves = sides.agg(lambda side: (side != side.shift()).sum())
    return halves.index[halves < 17]


def schedule(games):
    aliases = pd.read_csv(ROOT / "seeds/team_aliases.csv", dtype={"alias": str})
    aliases = aliases[(aliases.first_season <= 2024) & (aliases.last_season >= 2024)]
    ids = {row.team: int(row.alias) for row in aliases.itertuples() if row.alias.isdecimal()}
    ids |= {row.alias: ids[row.team] for row in aliases.itertuples()}
    matchups = games.groupby(["game_date", "home_team"]).game_pk
    games = games.assign(number=matchups.rank(), is_twin=matchups.transform("size") > 1)
    listings = [
        {
            "date": day,
            "games": [
                {
                    "gamePk": game.game_pk,
                    "gameType": game.game_type,
                    "gameNumber": int(game.number),
                    "doubleHeader": "S" if game.is_twin else "N",
                    "status": {"detailedState": game.status},
                    "teams": {
                        "home": {"team": {"id": ids[game.home_team]}},
                        "away": {"team": {"id": ids[game.away_team]}},
                    },
                }
                for game in that_day.itertuples()
            ],
        }
        for day, that_day in games.groupby("game_date")
    ]
    return json.dumps({"dates": listings}).encode()


def test_fetch_and_then_build_publish_the_season(real_data, tmp_path, monkeypatch):
    monkeypatch.setenv("LONGBALL_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(
        run, "date", Mock(wraps=date, min=date.min, max=date.max, today=lambda: TODAY)
    )
    monkeypatch.setattr(run, "Client", partial(Client, sleep=Mock()))
    with RealSites(real_data) as server:
        monkeypatch.setattr(run, "Sites", lambda: server.sites)
        for line in ("fetch", "fetch --season 2016 --source retrosheet"):
            fetched = CliRunner().invoke(cli.main, line, catch_exceptions=False)
            assert fetched.exit_code == 0, fetched.output
            assert "incomplete" not in fetched.output
    assert set(server.files) <= set(server.asked)

    built = subprocess.run(
        [sys.executable, "-m", "longball", "build"],
        cwd=tmp_path,
        env=clean_environment(),
        capture_output=True,
        text=True,
    )

    assert (built.returncode, built.stderr) == (0, ""), built.stdout
    assert len(built.stdout.splitlines()) < 30
    games, homers = server.season.game_pk.nunique(), server.season.query("events == 'home_run'")
    assert games > 180
    with duckdb.connect(tmp_path / "longball.duckdb", read_only=True) as published:
        seasons = "select season, count(*) // 2, sum(hr) from team_games group by 1 order by 1"
        assert rows(published, seasons) == [(2016, 2428, 5610), (2024, games, len(homers))]
        line = "select hr from batter_seasons where season = 2024 and player_name = ?"
        for name, batter in {"Aaron Judge": 592450, "Shohei Ohtani": 660271}.items():
            assert rows(published, line, name) == [((homers.batter == batter).sum(),)]
