"""Predicted home runs: pHR and xHR against the real ones."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Chart, Column, Table
from longball.report.warehouse import Row, Warehouse, columns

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
    "pa_pace": "PA over a full season",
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
    callouts = [
        c.callout(row[key], row["hr"], f.batter_name(row), side * 14, side * 30)
        for row, side in ((by_luck[-1], -1), (by_luck[0], 1))
        if (row[key] - row["hr"]) * side > 0
    ]
    figure = c.figure(
        [
            c.diagonal([0, *data[key], *data["hr"]]),
            c.dots("Batters", data[key], data["hr"], colour, hover, opacity=0.6),
        ],
        c.axis(name),
        c.axis("Home runs"),
        showlegend=False,
        annotations=callouts,
    )
    return [Chart(f"Home runs against {name}, {rows[0]['season']}", caption, figure)]


def overall(warehouse: Warehouse) -> list[Block]:
    terms = warehouse.rows("from phr_coefficients order by term = 'intercept', p_value, term")
    blocks: list[Block] = [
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
    tenths = columns(
        warehouse.rows("""
            from xhr_calibration where fit = 'published' and decile > 0
            qualify season = max(season) over () order by decile
        """)
    )
    if tenths:
        blocks.append(
            Chart(
                f"Are xHR's chances right? {tenths['season'][0]}",
                "Balls with at least a 1% chance, in ten groups. On the dotted line, they left "
                "the park as often as xHR said.",
                c.calibration(tenths["expected_rate"], tenths["observed_rate"], ".0%"),
            )
        )
    return blocks
