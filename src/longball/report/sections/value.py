"""The value of a home run: the chains beside what happened, and run expectancy."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import Block, Chart, Fact, Facts, Heading, Note
from longball.report.warehouse import Warehouse, columns

# In the order of how many are on, with first = 1, second = 2 and third = 4.
BASES = {
    0: "Empty",
    1: "1st",
    2: "2nd",
    4: "3rd",
    3: "1st, 2nd",
    5: "1st, 3rd",
    6: "2nd, 3rd",
    7: "Loaded",
}
CHAINS = (
    ("article_chain_value", "Article's chain", c.ORANGE, "dash"),
    ("exact_chain_value", "Its rules, solved exactly", c.GREEN, "dot"),
    ("realistic_chain_value", "longball's chain", c.BLUE, "solid"),
)
VALUES = (
    (
        "realistic_chain_value",
        "longball's chain",
        "Runs that a home run drives in, by a Markov chain",
    ),
    ("article_chain_value", "Article's chain", "The same, under simpler rules"),
    ("observed_runs_per_hr", "Really driven in", "Counted from the plays"),
    ("re24_value", "Runs added", "By RE24, as some would have scored anyway"),
)


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    row = warehouse.row("from hr_value_seasons where season = ?", season)
    if not row:
        return []
    values = [
        Fact(f"{name}, {season}", f.thousandths(row[key]), detail)
        for key, name, detail in VALUES
        if row[key] is not None
    ]
    return [Facts(values), *_run_expectancy(warehouse, season), *_base_states(warehouse, season)]


def _run_expectancy(warehouse: Warehouse, season: int) -> list[Block]:
    states = warehouse.rows("from run_expectancy where season = ?", season)
    runs = {(row["bases"], row["outs"]): row["expected_runs"] for row in states}
    if not runs:
        return [
            Note(
                f"There is no run expectancy for {season}. It takes Retrosheet event files, or "
                "Statcast exports with their base, out and score columns."
            )
        ]
    cells = [[runs.get((bases, outs)) for outs in range(3)] for bases in BASES]
    texts = [[f.hundredths(cell) for cell in row] for row in cells]
    matrix = c.heatmap(["No outs", "One out", "Two outs"], list(BASES.values()), cells, texts)
    return [
        Chart(
            f"Run expectancy, {season}",
            "Runs that followed, on average, from each situation to the end of the inning, "
            f"over {f.count(sum(row['plays'] for row in states), 'play')}.",
            c.figure(
                [matrix],
                c.axis(side="top", showline=False),
                c.axis(autorange="reversed", showgrid=False),
            ),
        )
    ]


def _base_states(warehouse: Warehouse, season: int) -> list[Block]:
    states = columns(
        warehouse.rows(
            "from hr_value_base_states where season = ? order by bit_count(bases), bases", season
        )
    )
    if not states:
        return []
    names = [BASES[bases] for bases in states["bases"]]
    traces = [
        c.bars("What happened", states["observed_share"], names, "#ccd2d9", orientation="h"),
        c.dots("Article", states["article_share"], names, c.ORANGE, symbol="diamond", size=10),
        c.dots("longball", states["realistic_share"], names, c.BLUE, size=9),
    ]
    return [
        Chart(
            f"Who is on base, {season}",
            "The article's chain ignores how outs and runners go together, and so loads the "
            "bases more often than baseball does.",
            c.figure(
                [trace for trace in traces if any(trace["x"])],
                c.axis("Share of plate appearances", tickformat=".0%", hoverformat=".1%"),
                c.axis("Runners", autorange="reversed"),
            ),
        )
    ]


def history(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("from hr_value_seasons order by season")
    eras = {
        "A home run's value through history": [
            row for row in rows if not warehouse.is_simulated(row["season"])
        ],
        "The same in the simulated league": [
            row for row in rows if warehouse.is_simulated(row["season"])
        ],
    }
    blocks: list[Block] = [Heading("Season by season")]
    for title, seasons in eras.items():
        if not seasons:
            continue
        data = columns(seasons)
        years = data["season"]
        traces = [c.line(name, years, data[key], *style) for key, name, *style in CHAINS]
        traces += [
            c.dots("Runs driven in", years, data["observed_runs_per_hr"], c.INK, size=6),
            c.dots("Runs added (RE24)", years, data["re24_value"], c.RED, symbol="x-thin-open"),
        ]
        figure = c.figure(
            [trace for trace in traces if any(trace["y"])],
            c.year_axis(years),
            c.axis("Runs per home run", hoverformat=".3f"),
            hovermode="x",
        )
        caption = (
            "Lines are what each Markov chain expects a home run to drive in, from the league's "
            "totals. Where plays are loaded, dots are what it really drove in, and crosses what "
            "it added, since some runners would have scored anyway. The article's value is too "
            "high because its chain leaves too many runners on base: it forgets that full bases "
            "tend to come with two out, nobody scores from second on a single or is doubled up, "
            "and home runs are taken to be as common with runners on as without."
        )
        blocks.append(Chart(title, caption, figure, is_wide=True))
    return blocks
