"""The few lines that end a build: where it went, what each layer has, and what to look at."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from longball.warehouse.publish.tables import Table

WARNINGS_SHOWN = 5


def summarize(
    work: duckdb.DuckDBPyConnection, tables: Sequence[Table], database: Path, is_simulated: bool
) -> list[str]:
    relations = {table.name: table.relation for table in tables}
    lines = [f"Published {len(tables)} tables to {database}"]
    if is_simulated:
        lines.append(
            "No data files were found, so seasons from 2101 on are a SIMULATED league. "
            "`longball fetch` downloads real ones."
        )
    else:
        lines.append("Built from your data files; nothing is simulated.")
    if "layer_status" in relations:
        lines += _layers(work, relations["layer_status"])
    if "data_issues" in relations:
        lines += _warnings(work, relations["data_issues"])
    return lines


def _layers(work: duckdb.DuckDBPyConnection, relation: str) -> list[str]:
    layers = work.execute(f"select layer, status, reason from {relation} order by 1").fetchall()
    return [f"  {layer:<12} {status:<8} {reason or ''}" for layer, status, reason in layers]


def _warnings(work: duckdb.DuckDBPyConnection, relation: str) -> list[str]:
    # One of each kind comes first, so that a common warning cannot hide a rare one.
    warnings = work.execute(f"""
        select concat_ws(
            ': ',
            coalesce(document, nullif(concat_ws(' ', source, season), '')),
            coalesce(detail, issue)
        ) as warning
        from {relation}
        where severity = 'warning'
        order by row_number() over (partition by issue order by season desc, warning), warning
    """).fetchall()
    lines = [f"Warning: {warning}" for (warning,) in warnings[:WARNINGS_SHOWN]]
    if len(warnings) > WARNINGS_SHOWN:
        lines.append(f"{len(warnings) - WARNINGS_SHOWN} more warnings are in data_issues.")
    return lines
