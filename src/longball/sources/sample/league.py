"""Simulates the league, and writes it as the files that a user would have."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from longball.sources.sample import batting, innings, people
from longball.sources.sample.schedule import SEASONS, TEAMS, draw_schedule, retrosheet_schedule

SEED = 2101
SPEED_EFFECT = 0.25
FIRST_GAME_PK = 9_000_001
DAY_OFF_CHANCE = 0.06
STARTER_INNINGS = 6


@dataclass(frozen=True)
class League:
    """The simulated files as frames, and the truth behind them.

    `plate_appearances` has Savant's columns, and three that are never written to a file:
    `true_sprint_speed` and, for singles, doubles and triples, `true_extra_bases` (the expected
    bases beyond first) and `true_bases_per_fps` (its slope in sprint speed).
    `rosters` has each player's true skills by season.
    """

    plate_appearances: pd.DataFrame
    sprint_speeds: pd.DataFrame
    register: pd.DataFrame
    schedule: pd.DataFrame
    rosters: pd.DataFrame


def simulate(seed: int = SEED, speed_effect: float = SPEED_EFFECT) -> League:
    """Play three seasons, the last unfinished.

    `speed_effect` is what 1 ft/s adds to the log-odds that a hit goes for one more base. Speed
    changes nothing else.
    """
    rng = np.random.default_rng(seed)
    rosters = people.draw_rosters(rng)
    schedule = draw_schedule(rng)
    plate_appearances = _play(schedule[schedule.is_played], rosters, speed_effect, rng)
    return League(
        plate_appearances=plate_appearances,
        sprint_speeds=people.sprint_leaderboards(rosters, plate_appearances),
        register=people.register(rosters, rng),
        schedule=schedule,
        rosters=rosters,
    )


def write_league(folder: Path) -> None:
    """Write the default league as a data folder; the bytes are the same every time."""
    league = simulate()
    for source in ("statcast", "sprint_speed", "register", "retrosheet"):
        (folder / source).mkdir(parents=True, exist_ok=True)
    league.register.to_csv(folder / "register/people.csv", index=False)
    for season, rows in league.plate_appearances.filter(regex="^(?!true_)").groupby("game_year"):
        table = pa.Table.from_pandas(rows, preserve_index=False)
        unquoted = csv.WriteOptions(quoting_style="none")
        csv.write_csv(table, folder / f"statcast/statcast_{season}.csv", unquoted)
    for season, rows in league.sprint_speeds.groupby("season"):
        path = folder / f"sprint_speed/sprint_speed_{season}.csv"
        rows.drop(columns="season").to_csv(path, index=False)
    for season, rows in league.schedule.groupby("season"):
        retrosheet_schedule(rows).to_csv(folder / f"retrosheet/{season}schedule.csv", index=False)


def _play(
    games: pd.DataFrame, rosters: pd.DataFrame, speed_effect: float, rng: np.random.Generator
) -> pd.DataFrame:
    # Each side's first row in `rosters`, visitors first.
    teams = games[["away", "home"]].to_numpy()
    roster = ((games[["season"]].to_numpy() - SEASONS[0]) * len(TEAMS) + teams) * people.ROSTER
    lineups = roster.reshape(-1, 1) + _draw_lineups(roster.size, rng)
    order = lineups[:, np.arange(innings.TURNS) % people.REGULARS].ravel()
    batters = rosters.drop(columns=["team", "first_name", "last_name"]).iloc[order]
    park = np.repeat(teams[:, 1], 2 * innings.TURNS)
    turns = batting.draw_outcomes(batters, park, speed_effect, rng).assign(
        batter=batters.player_id.array,
        stand=batters.hand.array,
        true_sprint_speed=batters.sprint_speed.array,
    )

    played = innings.play_games(turns, rng)
    game, half = played.pop("game").to_numpy(), played.pop("half").to_numpy()
    inning, side = half // 2 + 1, half % 2
    starter = games["round"].to_numpy()[game] % people.STARTERS
    reliever = people.STARTERS + inning % people.RELIEVERS
    on_mound = np.where(inning <= STARTER_INNINGS, starter, reliever)
    pitchers = rosters.iloc[roster[game, 1 - side] + people.BATTERS + on_mound]
    for base in ("on_1b", "on_2b", "on_3b"):
        played[base] = played[base].astype("Int64").where(played[base] > 0)
    context = {
        "game_year": games.season.array[game],
        "game_date": games.date.dt.strftime("%Y-%m-%d").array[game],
        "game_pk": FIRST_GAME_PK + game,
        "game_type": "R",
        "home_team": pd.array(TEAMS, "str")[teams[game, 1]],
        "away_team": pd.array(TEAMS, "str")[teams[game, 0]],
        "inning": inning,
        "inning_topbot": pd.array(["Top", "Bot"], "str")[side],
        "pitcher": pitchers.player_id.array,
        "p_throws": pitchers.hand.array,
    }
    return pd.concat([pd.DataFrame(context), played], axis="columns")


def _draw_lineups(sides: int, rng: np.random.Generator) -> np.ndarray:
    """Roster slots in batting order: the regulars, with bench players for those who rest."""
    rests = rng.random((sides, people.REGULARS)) < DAY_OFF_CHANCE
    resting = rests.cumsum(axis=1)
    substitute = (resting + rng.integers(people.BENCH, size=(sides, 1))) % people.BENCH
    is_replaced = rests & (resting <= people.BENCH)
    return np.where(is_replaced, people.REGULARS + substitute, np.arange(people.REGULARS))
