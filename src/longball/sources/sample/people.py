"""The invented players: who they are, how good they are, and where they play each season."""

from itertools import product

import numpy as np
import pandas as pd

from longball.sources.sample.schedule import SEASONS, TEAMS

FIRST_ID = 9_000_001
REGULARS, BENCH, STARTERS, RELIEVERS = 9, 4, 5, 3
BATTERS = REGULARS + BENCH
ROSTER = BATTERS + STARTERS + RELIEVERS
TURNOVER = 0.08
AVERAGE_SPEED = 27.0

FIRST_NAMES = "Ersatz Faux Figment Mock Notional Phantom Pixel Pretend Proxy Pseudo Sham Sim"
STEMS = "Dummy Fixture Sample Synth Testcase Widget"
ENDINGS = "berg ford ington son wick worth"


def draw_rosters(rng: np.random.Generator) -> pd.DataFrame:
    """A row per season, team and roster slot, in that order, with that season's true skills.

    `power`, `loft`, `contact`, `patience` and `pull` are in standard deviations. They belong to
    the player and drift a little from season to season.
    """
    shape = (len(SEASONS), len(TEAMS), ROSTER)
    season, team, slot = (axis.ravel() for axis in np.indices(shape))
    is_new = (rng.random(len(slot)) < TURNOVER) | (season == 0)
    newcomer = (is_new * is_new.cumsum()).reshape(shape)
    person = np.maximum.accumulate(newcomer, axis=0).ravel() - 1
    people = int(is_new.sum())

    def skill() -> np.ndarray:
        return np.asarray(rng.normal(0.95 * rng.normal(size=people)[person], 0.3))

    power = skill() - 0.4 * (slot >= REGULARS)
    birth_year = (SEASONS[0] + season[is_new] - rng.integers(22, 34, people))[person]
    age = SEASONS[0] + season - birth_year
    # Sluggers are slower, so a model that ignores how hard a ball was hit misjudges speed.
    speed = AVERAGE_SPEED + 1.3 * skill() - 0.3 * power - 0.1 * (age - 28)
    names = list(
        product(FIRST_NAMES.split(), map("".join, product(STEMS.split(), ENDINGS.split())))
    )
    first_name, last_name = rng.permutation(names)[person].T
    return pd.DataFrame(
        {
            "season": SEASONS[0] + season,
            "team": np.array(TEAMS)[team],
            "is_batter": slot < BATTERS,
            "player_id": FIRST_ID + person,
            "first_name": first_name,
            "last_name": last_name,
            "birth_year": birth_year,
            "age": age,
            "hand": rng.choice(["R", "L"], people, p=[0.62, 0.38])[person],
            "power": power,
            "loft": skill(),
            "contact": skill() - 0.4 * power,
            "patience": skill(),
            "pull": skill(),
            "sprint_speed": speed.round(1),
        }
    )


def register(rosters: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Everyone, in the columns of the Chadwick register."""
    careers = rosters.groupby("player_id")
    people = careers.first().reset_index()
    number = (people.player_id - FIRST_ID + 1).astype(str).str.zfill(3)
    return pd.DataFrame(
        {
            "key_person": "simul" + number,
            "key_mlbam": people.player_id,
            "key_retro": "zzsim" + number,
            "key_bbref": "zzsimu" + number,
            "name_last": people.last_name,
            "name_first": people.first_name,
            "name_suffix": None,
            "birth_year": people.birth_year,
            # Before July, so that age is the season less the birth year.
            "birth_month": rng.integers(1, 7, len(people)),
            "birth_day": rng.integers(1, 29, len(people)),
            "mlb_played_first": people.season,
            "mlb_played_last": careers.season.max().to_numpy(),
        }
    )


def sprint_leaderboards(rosters: pd.DataFrame, plate_appearances: pd.DataFrame) -> pd.DataFrame:
    """Every batter who played, in the columns of Savant's leaderboard, plus `season`."""
    in_play = plate_appearances.groupby(["game_year", "batter"]).bb_type.count()
    batters = rosters.join(in_play.rename("in_play"), on=["season", "player_id"], how="inner")
    return pd.DataFrame(
        {
            "season": batters.season,
            "last_name, first_name": batters.last_name + ", " + batters.first_name,
            "player_id": batters.player_id,
            "team": batters.team,
            "age": batters.age,
            "competitive_runs": batters.in_play // 2 + 1,
            "sprint_speed": batters.sprint_speed,
        }
    ).reset_index(drop=True)
