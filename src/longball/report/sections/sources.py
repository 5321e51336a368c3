"""What the warehouse was built from, and what the build warned of."""

from longball.report import formats as f
from longball.report.blocks import Block, Column, Heading, Table
from longball.report.warehouse import Warehouse

NAMES = {"mlb_schedule": "MLB schedule", "statcast_partial": "Statcast, partial games"}


def blocks(warehouse: Warehouse) -> list[Block]:
    coverage = warehouse.rows("""
        select source, is_simulated, list(season) as seasons, sum(games) as games
        from data_coverage group by all order by source
    """)
    for row in coverage:
        name = NAMES.get(row["source"], f.words(row["source"]))
        row["source"] = f"{name} (simulated)" if row["is_simulated"] else name
        row["seasons"] = f.year_spans(row["seasons"])
    warnings = warehouse.rows("""
        select issue, count(*) as times, arg_min(detail, issue_number) as example
        from data_issues where severity = 'warning' group by issue order by min(issue_number)
    """)
    return [
        Heading("Sources", "What this warehouse was built from. The credits are below."),
        Table(
            "Loaded",
            "A game that several sources cover counts once in every figure.",
            [
                Column("source", "Source"),
                Column("seasons", "Seasons"),
                Column("games", "Games", f.whole),
            ],
            coverage,
        ),
        Table(
            "Warnings",
            "What the build wants you to know. The table data_issues has the rest.",
            [
                Column("issue", "Issue", f.words),
                Column("times", "Times", f.whole),
                Column("example", "For example"),
            ],
            warnings,
            if_empty="There are none.",
        ),
    ]
