"""The invented teams and their round-robin schedule."""

import numpy as np
import pandas as pd

TEAMS = ("QUA", "QUI", "XAN", "XYL", "ZAP", "ZEB", "ZIG", "ZOT")
SEASONS = (2101, 2102, 2103)
GAMES_PER_TEAM = 63
LAST_SEASON_PLAYED = 0.8
SEASON_DAYS = 180


def draw_schedule(rng: np.random.Generator) -> pd.DataFrame:
    """A row per game, by date; `home` and `away` index TEAMS. Every team plays in each round."""
    others = len(TEAMS) - 1
    games = []
    for season in SEASONS:
        order = rng.permutation(len(TEAMS))
        for turn in range(GAMES_PER_TEAM):
            circle = order[[*np.roll(np.arange(others), turn), others]]
            day = round(turn * SEASON_DAYS / (GAMES_PER_TEAM - 1))
            date = np.datetime64(f"{season}-04-02") + day
            is_played = season < SEASONS[-1] or turn < LAST_SEASON_PLAYED * GAMES_PER_TEAM
            for pair in range(len(TEAMS) // 2):
                sides = (circle[pair], circle[others - pair])
                home, away = sides if turn % 2 else sides[::-1]
                games.append((season, date, turn + 1, home, away, is_played))
    return pd.DataFrame(games, columns=["season", "date", "round", "home", "away", "is_played"])


def retrosheet_schedule(games: pd.DataFrame) -> pd.DataFrame:
    """One season's games under the header of a Retrosheet schedule, which repeats two names."""
    home, away = np.array(TEAMS)[games.home], np.array(TEAMS)[games.away]
    columns = [
        ("Date", games.date.dt.strftime("%Y%m%d")),
        ("Num", 0),
        ("Day", games.date.dt.day_name()),
        ("Visitor", away),
        ("League", "SL"),
        ("Game", games["round"]),
        ("Home", home),
        ("League", "SL"),
        ("Game", games["round"]),
        ("Day/Night", "n"),
        ("Location", np.char.add(home, "01")),
        ("Postponed", ""),
        ("Makeup", ""),
    ]
    names, values = zip(*columns, strict=True)
    return pd.DataFrame(dict(enumerate(values))).set_axis(names, axis="columns")
