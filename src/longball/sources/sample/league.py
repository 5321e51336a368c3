"""Simulates the league, and writes it as the files that a user would have."""

import json
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from longball.sources.sample import event_files, people, schedule
from longball.sources.sample.games import SAVANT_COLUMNS, Games, play
from longball.sources.sample.pitches import draw_pitches
from longball.sources.sample.slate import mlb_schedule

SEED = 2101
SPEED_EFFECT = 0.25


@dataclass(frozen=True)
class League:
    """The simulated games and people, and the truth behind them.

    `rosters` has each player's true skills by season, and `schedule` every game of the regular
    seasons, with the scores of those played.
    """

    regular_season: Games
    postseason: Games
    sprint_speeds: pd.DataFrame
    register: pd.DataFrame
    schedule: pd.DataFrame
    rosters: pd.DataFrame

    @property
    def plate_appearances(self) -> pd.DataFrame:
        """The regular seasons in Savant's columns, and three that are never written to a file.

        They are `true_sprint_speed` and, for singles, doubles and triples, `true_extra_bases` (the
        expected bases beyond first) and `true_bases_per_fps` (its slope in sprint speed).
        """
        return self.regular_season.plate_appearances


def simulate(seed: int = SEED, speed_effect: float = SPEED_EFFECT) -> League:
    """Play three seasons, the last unfinished and the others with a best-of-five series.

    `speed_effect` is what 1 ft/s adds to the log-odds that a hit goes for one more base. Speed
    changes nothing else at the plate.
    """
    rng = np.random.default_rng(seed)
    rosters = people.draw_rosters(rng)
    games = schedule.draw_schedule(rng)
    regular_season = play(games[games.is_played], rosters, speed_effect, rng)
    series = play(schedule.draw_series(regular_season.results), rosters, speed_effect, rng)
    return League(
        regular_season=regular_season,
        postseason=series.only(schedule.needed_games(series.results)),
        sprint_speeds=people.sprint_leaderboards(rosters, regular_season.turns),
        register=people.register(rosters, rng),
        schedule=games.join(regular_season.results[["away_score", "home_score"]]),
        rosters=rosters,
    )


def write_league(folder: Path) -> None:
    """Write the default league as a data folder; the bytes are the same every time.

    A finished season has event files and an export of last pitches. The season in progress has
    what a morning's fetch brings: every pitch, and MLB's schedule.
    """
    league, rng = simulate(), np.random.default_rng(SEED)
    for source in ("statcast", "sprint_speed", "register", "retrosheet", "schedule"):
        (folder / source).mkdir(parents=True, exist_ok=True)
    league.register.to_csv(folder / "register/people.csv", index=False)
    for season, rows in league.sprint_speeds.groupby("season"):
        path = folder / f"sprint_speed/sprint_speed_{season}.csv"
        rows.drop(columns="season").to_csv(path, index=False)

    all_turns = pd.concat([league.regular_season.turns, league.postseason.turns])
    for season, games in league.schedule.groupby("season"):
        turns = all_turns[all_turns.game_year == season]
        if games.is_played.all():
            export = turns[SAVANT_COLUMNS]
            with ZipFile(folder / f"retrosheet/{season}eve.zip", "w") as archive:
                for name, text in event_files.documents(turns, league.rosters).items():
                    archive.writestr(ZipInfo(name), text)
            path = folder / f"retrosheet/{season}schedule.csv"
            schedule.retrosheet_schedule(games).to_csv(path, index=False)
        else:
            export = draw_pitches(turns, rng)
            listing = mlb_schedule(games, league.rosters, rng)
            (folder / f"schedule/schedule_{season}.json").write_text(json.dumps(listing))
        table = pa.Table.from_pandas(export, preserve_index=False)
        unquoted = csv.WriteOptions(quoting_style="none")
        csv.write_csv(table, folder / f"statcast/statcast_{season}.csv", unquoted)
