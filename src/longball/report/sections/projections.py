"""Projected batting lines, for a season to come or for the rest of one."""

from datetime import date

from longball.report import formats as f
from longball.report.blocks import Block, Board, Choice, Column, Heading, Links, Note, Option, Table
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse, grouped

LEADERS = 10
# A regular has at least this share of the most plate appearances that anyone is projected.
REGULAR = 0.5
# The latest season of each league, real and simulated.
LATEST = """
    select
        *,
        club(team, season) as club,
        season || '-' || horizon as outlook,
        pa >= {regular} * max(pa) over (partition by season, horizon, model) as is_regular
    from batter_projections
    qualify season = max(season) over (partition by is_simulated)
    order by is_simulated, horizon desc, model, hr desc, player_id
"""


def latest(warehouse: Warehouse) -> list[Row]:
    return warehouse.rows(LATEST.format(regular=REGULAR)) if warehouse.has("projections") else []


def outlook(warehouse: Warehouse, row: Row) -> str:
    """Such as "Rest of 2025"."""
    season = warehouse.season_name(row["season"])
    return f"{season} preseason" if row["horizon"] == "preseason" else f"Rest of {season}"


def next_season(warehouse: Warehouse) -> list[Block]:
    """The leaders of the latest preseason projections of real players."""
    rows = [
        row | {"span": f.span(row["hr_q10"], row["hr_q90"])}
        for row in latest(warehouse)
        if (row["horizon"], row["model"], row["is_simulated"]) == ("preseason", "longball", False)
    ]
    if not rows:
        return []
    season = rows[0]["season"]
    best = sorted((row for row in rows if row["is_regular"]), key=lambda row: -(row["woba"] or 0))
    stale = Note(
        f"{season} has begun by now, and none of its games is loaded, so the data is stale. "
        "Run longball fetch, longball build and longball report.",
        shown_from=date(season, 4, 10),
    )
    who = "Real players, from the Lahman database. " if warehouse.first_simulated else ""
    return [
        Heading(
            f"Projections for {season}",
            f"{who}Playing time allows for injuries, and a batter is listed with his last team.",
        ),
        *([] if warehouse.first_simulated else [stale]),
        Table(
            "Most home runs",
            "The mean of what may happen.",
            [*named("player_name hr"), Column("span", "80% range", str), *named("pa rbi")],
            rows[:LEADERS],
        ),
        Table(
            "Best hitters",
            "Regulars, by wOBA.",
            named("player_name woba avg obp slg"),
            best[:LEADERS],
        ),
        Links({"Every batter's projection": f"projections?for={rows[0]['outlook']}"}),
    ]


def blocks(warehouse: Warehouse) -> list[Block]:
    heading = Heading("Projections", "A batter is listed with the last team that he played for.")
    options = {}
    for key, rows in grouped(latest(warehouse), "outlook").items():
        name = outlook(warehouse, rows[0])
        models = {
            model: Option(_model_name(model), [_board(name, found)])
            for model, found in grouped(rows, "model").items()
        }
        options[key] = Option(name, [Choice("model", "Model", models)])
    if not options:
        return [heading, Note(f"Nothing to show yet. {warehouse.status('projections')[1]}")]
    return [heading, Choice("for", "Projections for", options)]


def _model_name(model: str) -> str:
    return "Marcel" if model == "marcel" else model


def _board(name: str, rows: list[Row]) -> Board:
    first = rows[0]
    known = (
        f"games through {f.day(first['as_of_date'])}" if first["as_of_date"] else "earlier seasons"
    )
    ranges = [Column("hr_q10", "HR low", f.whole), Column("hr_q90", "HR high", f.whole)]
    has_ranges = first["hr_q10"] is not None
    return Board(
        f"{name}, by {_model_name(first['model'])}",
        f"Made from {known}."
        + (" Low and high are the ends of an 80% range." if has_ranges else ""),
        [
            *named("player_name club age pa hr"),
            *(ranges if has_ranges else []),
            *named("r rbi sb h doubles triples bb so avg obp slg woba"),
        ],
        rows,
        turns="pa",
    )


def of_batter(warehouse: Warehouse, rows: list[Row]) -> Table:
    """One batter's rows of `latest`."""
    lines = [
        row
        | {
            "name": f"{outlook(warehouse, row)}, {_model_name(row['model'])}",
            "span": f.span(row["hr_q10"], row["hr_q90"]),
        }
        for row in rows
    ]
    shown = [
        Column("name", "For"),
        *named("pa hr"),
        Column("span", "80% range", str),
        *named("r rbi sb bb so avg obp slg woba"),
    ]
    caption = "His latest, beside Marcel's. Playing time allows for injuries."
    return Table("Projection", caption, shown, lines, is_wide=True)
