"""Predicted home runs: pHR and xHR against the real ones."""

from longball.report import charts as c
from longball.report import coverage
from longball.report import formats as f
from longball.report.blocks import Block, Board, Chart, Column, Heading, Table
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse, columns, ends

# With fewer, a calibration chart shows only noise.
BALLS_PER_TENTH = 50
LEADERS = 5
BATTERS = """
    select *, club(team, season) as club from phr_batter_seasons where season = ?
    order by hr_minus_xhr desc, player_id
"""
TERMS = {
    "brls_per_pa": "Barrels per PA",
    "projected_pa": "Projected PA",
    "pulled_fb_ld_rate": "Pulled flies and liners",
    "ld_rate": "Line-drive rate",
    "k_rate": "Strikeout rate",
    "bb_rate": "Walk rate",
}


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    batters = warehouse.rows(BATTERS, season)
    if not batters:
        return []
    return [
        *extremes(batters),
        *_against_home_runs(
            batters,
            "xHR",
            c.BLUE,
            "xHR is longball's estimate, and this report's yardstick of luck. Above the dotted "
            "line he hit more than it expects.",
        ),
        *_against_home_runs(
            batters,
            "pHR",
            c.ORANGE,
            "pHR is the article's estimate. It does not know where each ball went.",
        ),
        Board(
            f"Home runs, expected and predicted, {season}",
            f"Luck is measured against xHR.{coverage.remark(batters)}",
            [
                *named("player_name club pa hr xhr hr_minus_xhr neutral_xhr phr"),
                Column("hr_minus_phr", "HR less pHR", f.signed),
                *coverage.extra_columns(batters),
            ],
            sorted(batters, key=lambda row: -row["hr"]),
            turns="pa",
        ),
    ]


def extremes(batters: list[Row]) -> list[Block]:
    """The luckiest and the unluckiest of rows from BATTERS."""
    lists = zip(
        ("Luckiest", "Unluckiest"),
        ("More", "Fewer"),
        ends(batters, "hr_minus_xhr", LEADERS),
        strict=True,
    )
    return [
        Table(
            f"{title} of {batters[0]['season']}, by xHR",
            f"{amount} home runs than his batted balls deserved.{coverage.remark(rows)}",
            [*named("player_name hr xhr hr_minus_xhr"), *coverage.extra_columns(rows)],
            rows,
        )
        for title, amount, rows in lists
    ]


def _against_home_runs(batters: list[Row], name: str, colour: str, caption: str) -> list[Block]:
    key = name.lower()
    rows = [row for row in batters if row[key] is not None]
    if not rows:
        return []
    data = columns(rows)
    by_luck = sorted(rows, key=lambda row: row["hr"] - row[key])
    top = max(*data[key], *data["hr"], 1)
    # The two names stand above and below all the dots, where they can cover none.
    callouts = [
        c.callout((row[key], row["hr"]), f.player_name(row), place)
        for row, place in ((by_luck[-1], (0, 1.1 * top)), (by_luck[0], (top, -0.08 * top)))
        if (row["hr"] - row[key]) * (place[1] - place[0]) > 0
    ]
    figure = c.figure(
        [
            c.diagonal([0, top]),
            c.dots("Batters", data[key], data["hr"], colour, map(f.player_name, rows), opacity=0.6),
        ],
        c.axis(name, hoverformat=".1f"),
        c.axis("Home runs", range=[-0.14 * top, 1.16 * top]),
        points_are="Batter",
        showlegend=False,
        annotations=callouts,
    )
    title = f"Home runs against {name}, {rows[0]['season']}"
    return [Chart(title, caption + coverage.remark(rows), figure)]


def overall(warehouse: Warehouse) -> list[Block]:
    found = [*_formula(warehouse), *_calibration(warehouse)]
    return [Heading("The two models"), *found] if found else []


def input_name(term: str) -> str:
    return TERMS.get(term, f.words(term))


def _formula(warehouse: Warehouse) -> list[Block]:
    terms = warehouse.rows("from phr_coefficients order by term = 'intercept', p_value, term")
    if not terms:
        return []
    return [
        Table(
            "The pHR formula",
            "Home runs per plate appearance gained for a unit of each input. The article keeps "
            "an input if its p-value is under 0.05 and VIF under 2.5.",
            [
                Column("term", "Input"),
                Column("coefficient", "Weight", f.number(".3g")),
                Column("p_value", "p-value", f.p_value),
                Column("vif", "VIF", f.hundredths),
            ],
            [row | {"term": input_name(row["term"])} for row in terms],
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
            c.calibration(tenths["expected"], tenths["observed"], ".1~%"),
        )
    ]
