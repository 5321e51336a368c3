"""The invented teams and their round-robin schedule."""

import numpy as np
import pandas as pd

# Each team's league, city and nickname. Its park goes by its code.
CLUBS = {
    "QUA": ("A", "Quarrytown", "Quails"),
    "QUI": ("A", "Quillford", "Quokkas"),
    "XAN": ("A", "Xanadu", "Xebecs"),
    "XYL": ("A", "Xylem Falls", "Xylophones"),
    "ZAP": ("N", "Zapville", "Zeppelins"),
    "ZEB": ("N", "Zebu Flats", "Zebras"),
    "ZIG": ("N", "Ziggurat City", "Zithers"),
    "ZOT": ("N", "Zotport", "Zephyrs"),
}
TEAMS = tuple(CLUBS)
SEASONS = (2101, 2102, 2103)
GAMES_PER_TEAM = 63
LAST_SEASON_PLAYED = 0.8
SEASON_DAYS = 180
FIRST_GAME_PK = 9_000_001
SERIES_WINS = 3


def draw_schedule(rng: np.random.Generator) -> pd.DataFrame:
    """A row per game, by date; `home` and `away` index TEAMS.

    Every team plays in each round, and the first round still to come is on the very next day.
    """
    others = len(TEAMS) - 1
    games = []
    for season in SEASONS:
        order = rng.permutation(len(TEAMS))
        for turn in range(GAMES_PER_TEAM):
            circle = order[[*np.roll(np.arange(others), turn), others]]
            is_played = season < SEASONS[-1] or turn < LAST_SEASON_PLAYED * GAMES_PER_TEAM
            is_next = not is_played and turn - 1 < LAST_SEASON_PLAYED * GAMES_PER_TEAM
            day = round((turn - is_next) * SEASON_DAYS / (GAMES_PER_TEAM - 1)) + is_next
            date = np.datetime64(f"{season}-04-02") + day
            for pair in range(len(TEAMS) // 2):
                sides = (circle[pair], circle[others - pair])
                home, away = sides if turn % 2 else sides[::-1]
                games.append((season, date, turn + 1, home, away, is_played))
    schedule = pd.DataFrame(games, columns=["season", "date", "round", "home", "away", "is_played"])
    return schedule.assign(game_pk=FIRST_GAME_PK + schedule.index, game_type="R")


def draw_series(results: pd.DataFrame) -> pd.DataFrame:
    """Every game that the two leagues' winners might need, after each finished season."""
    games = []
    for season, played in results[results.season < SEASONS[-1]].groupby("season"):
        winners = np.where(played.home_score > played.away_score, played.home, played.away)
        first, second = np.bincount(winners, minlength=len(TEAMS)).reshape(2, -1).argmax(axis=1)
        pair = first, second + len(TEAMS) // 2
        for number in range(2 * SERIES_WINS - 1):
            home, away = pair[::-1] if number in (2, 3) else pair
            date = played.date.max() + pd.Timedelta(days=10 + number)
            games.append((season, date, GAMES_PER_TEAM + 1 + number, home, away))
    series = pd.DataFrame(games, columns=["season", "date", "round", "home", "away"])
    return series.assign(game_pk=FIRST_GAME_PK + 100_000 + series.index, game_type="W")


def needed_games(series: pd.DataFrame) -> pd.DataFrame:
    """The games of each series up to the one that won it."""
    winner = np.where(series.home_score > series.away_score, series.home, series.away)
    clinches = series.groupby([series.season, winner]).cumcount() + 1 >= SERIES_WINS
    return series[clinches.groupby(series.season).cumsum() == clinches]


def retrosheet_schedule(games: pd.DataFrame) -> pd.DataFrame:
    """One season's games under the header of a Retrosheet schedule, which repeats two names."""
    home, away = np.array(TEAMS)[games.home], np.array(TEAMS)[games.away]
    columns = [
        ("Date", games.date.dt.strftime("%Y%m%d")),
        ("Num", 0),
        ("Day", games.date.dt.day_name()),
        ("Visitor", away),
        ("League", [f"{CLUBS[team][0]}L" for team in away]),
        ("Game", games["round"]),
        ("Home", home),
        ("League", [f"{CLUBS[team][0]}L" for team in home]),
        ("Game", games["round"]),
        ("Day/Night", "n"),
        ("Location", home),
        ("Postponed", ""),
        ("Makeup", ""),
    ]
    names, values = zip(*columns, strict=True)
    return pd.DataFrame(dict(enumerate(values))).set_axis(names, axis="columns")
