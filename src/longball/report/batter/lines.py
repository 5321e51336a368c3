"""A batter's tables: games to come, projection, seasons, splits and biggest home runs."""

import calendar

from longball.report import formats as f
from longball.report.blocks import Block, Column, Table
from longball.report.columns import named
from longball.report.sections import matchups, projections
from longball.report.warehouse import Row, Warehouse, grouped

SEASONS_SHOWN = 6
HOME_RUNS_SHOWN = 8
GAMES_SHOWN = 3
SPLITS = {
    "vs_left": "v left-handers",
    "vs_right": "v right-handers",
    "home": "Home",
    "away": "Away",
    "risp": "RISP",
    "no_risp": "No RISP",
    **{month.lower(): month for month in calendar.month_name[1:]},
}
SEASONS = f"""
    select *, club(team, season) as club from batter_seasons
    where season <= $1 and pa > 0
        and player_id in (select player_id from batter_seasons where season = $1)
    qualify row_number() over (partition by player_id order by season desc) <= {SEASONS_SHOWN}
    order by season
"""
HOME_RUNS = f"""
    select
        *,
        if(is_home, 'v ', 'at ') || club(opponent, season) as game,
        count(*) over (partition by player_id) as total,
        row_number() over (
            partition by player_id order by wpa desc, distance desc, game_id, pa_number
        ) as place
    from home_runs where season = ? and game_type = 'regular'
    qualify place <= {HOME_RUNS_SHOWN} order by place
"""

Batters = dict[str, Row]


def next_games(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    games = [row for day in matchups.slate(warehouse).values() for row in day]
    shown = [
        *named("game_date"),
        *matchups.CHANCES.values(),
        matchups.STARTS,
        matchups.GAME,
        matchups.PITCHER,
        *named("park_name"),
    ]
    caption = "His chance of at least one, given that he starts."
    return {
        key: Table("Next games", caption, shown, rows[:GAMES_SHOWN], is_wide=True)
        for key, rows in grouped(games, "player_id").items()
        if rows[0]["season"] == season
    }


def projection(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    return {
        key: projections.of_batter(warehouse, rows)
        for key, rows in grouped(projections.latest(warehouse), "player_id").items()
    }


def seasons(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    shown = named(
        "season club games pa h doubles triples hr r rbi sb bb so avg obp slg woba wrc_plus"
    )
    caption = f"Up to {SEASONS_SHOWN} seasons, through {season}, each with his last team."
    return {
        key: Table("Season by season", caption, shown, rows, is_wide=True)
        for key, rows in grouped(warehouse.rows(SEASONS, season), "player_id").items()
    }


def splits(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    shown = [Column("name", "Split"), *named("pa hr avg obp slg woba")]
    cards: dict[str, Block] = {}
    found = warehouse.rows("from batter_splits where season = ?", season)
    for key, rows in grouped(found, "player_id").items():
        by_split = {row["split"]: row for row in rows}
        lines = [
            by_split[split] | {"name": name} for split, name in SPLITS.items() if split in by_split
        ]
        loaded = sum(row["pa"] for row in rows if row["split_type"] == "site")
        caption = f"From the {f.whole(loaded)} PA in the loaded games."
        cards[key] = Table("Splits", caption, shown, lines)
    return cards


def biggest_home_runs(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    shown = [
        Column("day", "Date"),
        Column("wpa", "WPA", f.number("+z.0%")),
        Column("inning", "Inning", f.whole),
        Column("runs", "Runs", f.whole),
        Column("distance", "Feet", f.whole),
        Column("pitcher_name", "Off"),
    ]
    return {
        key: Table(
            "Biggest home runs",
            f"Of the {f.whole(rows[0]['total'])} in the loaded games, those that did most to win, "
            "or else the longest.",
            [
                column
                for column in shown
                if column.key == "day" or any(row[column.key] is not None for row in rows)
            ],
            [row | {"day": f"{f.short_day(row['game_date'])} {row['game']}"} for row in rows],
        )
        for key, rows in grouped(warehouse.rows(HOME_RUNS, season), "player_id").items()
    }
