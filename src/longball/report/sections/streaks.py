"""Hitting streaks, and whether form says anything about the next game."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Chart, Column, Note, Table
from longball.report.warehouse import Warehouse, columns

LEADERS = 30


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    if not warehouse.row("from presavg_batter_games where season = ? limit 1", season):
        return []
    streaks = warehouse.rows(
        f"""
        select *, h / ab as avg from presavg_streaks where season = ?
        order by games desc, end_date, player_id limit {LEADERS}
        """,
        season,
    )
    if not streaks:
        return [
            Note(f"No hitting streak of {season} is long enough, in games known to be in a row.")
        ]
    return [
        Table(
            f"Longest hitting streaks, {season}",
            "The odds are those of a streak that long somewhere in a season, for a batter of "
            "his quality with no hot hand at all.",
            [
                BATTER,
                Column("games", "Games", f.whole),
                Column("avg", "AVG", f.average),
                Column("probability_in_a_season", "Odds", f.chance),
                Column("start_date", "From", f.day),
                Column("end_date", "To", f.day),
                Column("status", "Status", f.words),
            ],
            streaks,
            is_wide=True,
        )
    ]


def overall(warehouse: Warehouse) -> list[Block]:
    return [*_carry_over(warehouse), *_calibration(warehouse)]


def _carry_over(warehouse: Warehouse) -> list[Block]:
    pooled = columns(
        warehouse.rows("""
            select
                if(game_order = 'real', 'As played', 'Shuffled') as name,
                weighted_avg(carry_over, at_bats) as share,
                count(*) as seasons
            from presavg_form_effect where carry_over is not null
            group by game_order order by game_order
        """)
    )
    if not pooled:
        return []
    shares = [1, *pooled["share"]]
    trace = c.bars(
        "Carried over",
        ["All of it", *pooled["name"]],
        shares,
        c.BLUE,
        text=[f.percent(share) for share in shares],
        textposition="outside",
        cliponaxis=False,
        hoverinfo="skip",
    )
    return [
        Chart(
            "How much of a hot week carries over",
            "The share of a batter's last seven games, above his season, that shows in his next "
            f"one, over {f.count(pooled['seasons'][0], 'season')}. Shuffled games hold no form, "
            "so only what played games add to them is real.",
            c.figure([trace], c.axis(), c.axis("Carried over", tickformat=".0%")),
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
