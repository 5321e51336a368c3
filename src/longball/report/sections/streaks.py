"""Hitting streaks, and whether form says anything about the next game."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import Block, Board, Chart, Column, Heading, Note
from longball.report.columns import named
from longball.report.warehouse import Warehouse, columns, grouped

LEADERS = 100
STREAKS = f"""
    select
        streaks.* replace ($1 as season),
        club(lines.team, $1) as club,
        streaks.h / streaks.ab as avg,
        (
            select count(*) from batter_games as played
            where played.player_id = streaks.player_id and played.season = $1 and played.h > 0
                and played.game_id[4:] between start_game_id[4:] and end_game_id[4:]
        ) as games_in_season
    from presavg_streaks as streaks
    left join (select player_id, team from batter_seasons where season = $1) as lines
        using (player_id)
    where $1 between start_season and streaks.season
    order by games desc, end_date, player_id limit {LEADERS}
"""


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    if not warehouse.row("from presavg_batter_games where season = ? limit 1", season):
        return []
    streaks = warehouse.rows(STREAKS, season)
    if not streaks:
        return [
            Note(f"No hitting streak of {season} is long enough, in games known to be in a row.")
        ]
    return [
        Board(
            f"Longest hitting streaks, {season}",
            "A streak that runs across a winter is listed in both seasons, at its whole length. "
            "The odds are those of a streak that long somewhere in a season, for a batter of "
            "his quality with no hot hand at all.",
            [
                *named("player_name club"),
                Column("games", "Games", f.whole),
                Column("games_in_season", f"In {season}", f.whole),
                *named("avg"),
                Column("probability_in_a_season", "Odds", f.chance),
                Column("start_date", "From", f.day),
                Column("end_date", "To", f.day),
                Column("status", "Status", f.words),
            ],
            streaks,
        )
    ]


def overall(warehouse: Warehouse) -> list[Block]:
    charts = [*_carry_over(warehouse), *_calibration(warehouse)]
    return [Heading("Over all loaded seasons"), *charts] if charts else []


def _carry_over(warehouse: Warehouse) -> list[Block]:
    orders = grouped(
        warehouse.rows("""
            select *, sum(carry_over * at_bats) over orders / sum(at_bats) over orders as pooled
            from presavg_form_effect where carry_over is not null
            window orders as (partition by game_order) order by season
        """),
        "game_order",
    )
    if len(orders) < 2:
        return []
    real, shuffled = columns(orders["real"]), columns(orders["shuffled"])
    traces = [
        c.dots("As played", real["season"], real["carry_over"], c.BLUE, size=8),
        c.dots(
            "Shuffled", shuffled["season"], shuffled["carry_over"], c.GREY, symbol="x-thin-open"
        ),
    ]
    return [
        Chart(
            "How much of a hot week carries over",
            "Of a batter's last seven games above his season average, "
            f"{f.percent(real['pooled'][0])} shows in his next game, over "
            f"{f.count(len(real['season']), 'season')}. With the games shuffled, which leaves no "
            f"form to find, {f.percent(shuffled['pooled'][0])} does.",
            c.figure(
                traces,
                c.year_axis(real["season"]),
                c.axis("Carried over", tickformat=".0%", hoverformat=".1%"),
                hovermode="x",
                shapes=[c.rule("y", 0)],
            ),
        )
    ]


def _calibration(warehouse: Warehouse) -> list[Block]:
    data = columns(
        warehouse.rows("""
            from presavg_calibration
            where sample = (
                select sample from presavg_calibration
                group by sample order by sum(at_bats) desc, sample limit 1
            )
            order by decile
        """)
    )
    if not data:
        return []
    return [
        Chart(
            f"Are the chances of a hit right? {data['sample'][0].capitalize()}",
            "longball's chance of a hit per at-bat in the next game, in ten groups, against the "
            "average that followed.",
            c.calibration(data["predicted"], data["observed"], ".3f"),
        )
    ]
