"""Predicted home runs: pHR and xHR against the real ones."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Chart, Column, Table
from longball.report.warehouse import Row, Warehouse, columns

# With fewer, a calibration chart shows only noise.
BALLS_PER_TENTH = 50
LEADERBOARD = [
    BATTER,
    Column("hr", "HR", f.whole),
    Column("phr", "pHR", f.tenths),
    Column("hr_minus_phr", "Over pHR", f.signed),
    Column("xhr", "xHR", f.tenths),
    Column("hr_minus_xhr", "Over xHR", f.signed),
    Column("neutral_xhr", "Neutral xHR", f.tenths),
    Column("pa", "PA", f.whole),
]
TERMS = {
    "brls_per_pa": "Barrels per PA",
    "projected_pa": "Projected PA",
    "pulled_fb_ld_rate": "Pulled flies and liners",
    "ld_rate": "Line-drive rate",
    "k_rate": "Strikeout rate",
    "bb_rate": "Walk rate",
}


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    batters = warehouse.rows(
        "from phr_batter_seasons where season = ? order by hr desc, xhr desc, player_id", season
    )
    if not batters:
        return []
    return [
        *_against_home_runs(
            batters,
            "pHR",
            c.ORANGE,
            "pHR is the article's estimate from a batter's barrels, pulled fly balls and "
            "approach. Above the dotted line he hit more than it predicts.",
        ),
        *_against_home_runs(
            batters,
            "xHR",
            c.BLUE,
            "xHR is longball's estimate: the sum of each ball's chance of leaving the park "
            "in which it was hit.",
        ),
        Table(
            f"Home-run leaderboard, {season}",
            "Choose a heading to sort. Neutral xHR moves all his balls to an average park.",
            LEADERBOARD,
            batters,
            is_wide=True,
        ),
    ]


def _against_home_runs(batters: list[Row], name: str, colour: str, caption: str) -> list[Block]:
    key = name.lower()
    rows = [row for row in batters if row[key] is not None]
    if not rows:
        return []
    data = columns(rows)
    hover = (f"{f.batter_name(row)}: {row['hr']} HR, {f.tenths(row[key])} {name}" for row in rows)
    by_luck = sorted(rows, key=lambda row: row["hr"] - row[key])
    top = max(*data[key], *data["hr"], 1)
    # A name sits above or below the crowd, on the side of its dot that has room.
    callouts = [
        c.callout(row[key], row["hr"], f.batter_name(row), -8 if row[key] > top * room else 8, rise)
        for row, room, rise in ((by_luck[-1], 0.4, -45), (by_luck[0], 0.6, 30))
        if (row[key] - row["hr"]) * rise > 0
    ]
    figure = c.figure(
        [
            c.diagonal([0, top]),
            c.dots("Batters", data[key], data["hr"], colour, hover, opacity=0.6),
        ],
        c.axis(name),
        c.axis("Home runs"),
        showlegend=False,
        annotations=callouts,
    )
    return [Chart(f"Home runs against {name}, {rows[0]['season']}", caption, figure)]


def overall(warehouse: Warehouse) -> list[Block]:
    return [*_formula(warehouse), *_calibration(warehouse)]


def _formula(warehouse: Warehouse) -> list[Block]:
    terms = warehouse.rows("from phr_coefficients order by term = 'intercept', p_value, term")
    if not terms:
        return []
    return [
        Table(
            "The pHR formula",
            "Home runs per plate appearance gained for a unit of each input. The article keeps "
            "an input if p is under 0.05 and VIF under 2.5.",
            [
                Column("term", "Input"),
                Column("coefficient", "Weight", f.number(".3g")),
                Column("p_value", "p", f.p_value),
                Column("vif", "VIF", f.number(".2f")),
            ],
            [row | {"term": TERMS.get(row["term"], f.words(row["term"]))} for row in terms],
        )
    ]


def _calibration(warehouse: Warehouse) -> list[Block]:
    tenths = columns(
        warehouse.rows(f"""
            select decile, sum(xhr) / sum(bbe) as expected, sum(hr) / sum(bbe) as observed
            from xhr_calibration where fit = 'published' and decile > 0
            group by decile having sum(bbe) >= {BALLS_PER_TENTH} order by decile
        """)
    )
    if not tenths:
        return []
    return [
        Chart(
            "Are xHR's chances right?",
            "All loaded balls with at least a 1% chance, in ten groups. On the dotted line, they "
            "left the park as often as xHR said.",
            c.calibration(tenths["expected"], tenths["observed"], ".0%"),
        )
    ]
