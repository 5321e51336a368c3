"""The invented players: who they are, how good they are, and where they play each season."""

from itertools import product

import numpy as np
import pandas as pd

from longball.sources.sample.schedule import SEASONS, TEAMS

FIRST_ID = 9_000_001
REGULARS, BENCH, STARTERS, RELIEVERS = 9, 4, 5, 5
BATTERS = REGULARS + BENCH
ROSTER = BATTERS + STARTERS + RELIEVERS
TURNOVER = 0.08
DAY_OFF_CHANCE = 0.06
AVERAGE_SPEED = 27.0
# As Retrosheet numbers them, by roster slot; 10 is the designated hitter.
POSITIONS = (8, 6, 9, 3, 10, 7, 5, 2, 4)
# After this round of each season two teams swap a regular: the teams' numbers and his slot.
TRADE_ROUND = 32
TRADES = (((0, 4), 2), ((1, 5), 3), ((2, 6), 1))

FIRST_NAMES = "Ersatz Faux Figment Mock Notional Phantom Pixel Pretend Proxy Pseudo Sham Sim"
STEMS = "Dummy Fixture Sample Synth Testcase Widget"
ENDINGS = "berg ford ington son wick worth"


def draw_rosters(rng: np.random.Generator) -> pd.DataFrame:
    """A row per season, team and roster slot, in that order, with that season's true skills.

    A batter's `power`, `loft`, `contact`, `patience` and `pull`, and a pitcher's `stuff`,
    `control` and `deception`, are in standard deviations. They belong to the player and drift a
    little from season to season. `team` is his first of the season, and `last_team` his last.
    """
    shape = (len(SEASONS), len(TEAMS), ROSTER)
    season, team, slot = (axis.ravel() for axis in np.indices(shape))
    is_new = (rng.random(len(slot)) < TURNOVER) | (season == 0)
    newcomer = (is_new * is_new.cumsum()).reshape(shape)
    holder, last_team = np.maximum.accumulate(newcomer, axis=0) - 1, team.reshape(shape).copy()
    for year, (pair, traded) in enumerate(TRADES):
        holder[year + 1 :, pair, traded] = holder[year + 1 :, pair[::-1], traded]
        last_team[year, pair, traded] = pair[::-1]
    person = holder.ravel()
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
            "last_team": np.array(TEAMS)[last_team.ravel()],
            "slot": slot,
            "is_batter": slot < BATTERS,
            "player_id": FIRST_ID + person,
            "retro_id": [f"zzsim{number + 1:03}" for number in person],
            "first_name": first_name,
            "last_name": last_name,
            "birth_year": birth_year,
            "age": age,
            "bats": rng.choice(["R", "L", "B"], people, p=[0.56, 0.34, 0.1])[person],
            "throws": rng.choice(["R", "L"], people, p=[0.7, 0.3])[person],
            "power": power,
            "loft": skill(),
            "contact": skill() - 0.4 * power,
            "patience": skill(),
            "pull": skill(),
            "stuff": skill(),
            "control": skill(),
            "deception": skill(),
            "sprint_speed": speed.round(1),
        }
    )


def draw_lineups(games: pd.DataFrame, rng: np.random.Generator) -> np.ndarray:
    """Rows of the rosters, by game, side (the visitors first) and place in the batting order.

    The regulars keep their places, and bench players stand in for those who rest.
    """
    rests = rng.random((len(games), 2, REGULARS)) < DAY_OFF_CHANCE
    resting = rests.cumsum(axis=2)
    substitute = (resting + rng.integers(BENCH, size=(len(games), 2, 1))) % BENCH
    slots = np.where(rests & (resting <= BENCH), REGULARS + substitute, np.arange(REGULARS))
    lineups = _first_rows(games) + slots
    for year, (pair, traded) in enumerate(TRADES):
        one, other = (year * len(TEAMS) + np.array(pair)) * ROSTER + traded
        is_after = (games["round"] > TRADE_ROUND).to_numpy()[:, None, None]
        is_traded = is_after & np.isin(lineups, [one, other])
        lineups = np.where(is_traded, one + other - lineups, lineups)
    return np.asarray(lineups)


def draw_pitchers(games: pd.DataFrame, turns: int, rng: np.random.Generator) -> np.ndarray:
    """Rows of the rosters, by game, batting side and turn: the other side's pitcher.

    Starters go in rotation. Each pitcher faces a number of batters that is set beforehand.
    """
    shape = (len(games), 2)
    faced = rng.integers(3, 8, (*shape, RELIEVERS))
    faced[..., 0] = rng.integers(18, 29, shape)
    relieved = (np.arange(turns)[:, None] >= faced.cumsum(axis=2)[:, :, None]).sum(axis=3)
    starter = games["round"].to_numpy()[:, None, None] % STARTERS
    reliever = STARTERS + (relieved + rng.integers(RELIEVERS, size=(*shape, 1))) % RELIEVERS
    return np.asarray(_first_rows(games)[:, ::-1] + BATTERS + np.where(relieved, reliever, starter))


def _first_rows(games: pd.DataFrame) -> np.ndarray:
    year, teams = games[["season"]].to_numpy() - SEASONS[0], games[["away", "home"]].to_numpy()
    return np.asarray((year * len(TEAMS) + teams)[:, :, None] * ROSTER)


def register(rosters: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Everyone, in the columns of the Chadwick register."""
    careers = rosters.groupby("player_id")
    people = careers.first().reset_index()
    number = (people.player_id - FIRST_ID + 1).astype(str).str.zfill(3)
    return pd.DataFrame(
        {
            "key_person": "simul" + number,
            "key_mlbam": people.player_id,
            "key_retro": people.retro_id,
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
            "team": batters.last_team,
            "age": batters.age,
            "competitive_runs": batters.in_play // 2 + 1,
            "sprint_speed": batters.sprint_speed,
        }
    ).reset_index(drop=True)
