"""Says how much of a season Statcast covers, wherever its figures stand beside a season's."""

from collections.abc import Sequence

from longball.report import formats as f
from longball.report.blocks import Column
from longball.report.columns import named
from longball.report.warehouse import Row

# The sources differ by a plate appearance or two, such as on a catcher's interference.
WHOLE = 0.95


def is_partial(row: Row) -> bool:
    """Whether the Statcast files may lack some of this player's season."""
    lacks_home_runs = row.get("season_hr") not in (None, row.get("hr"))
    return (row["statcast_share"] or 0) < WHOLE or lacks_home_runs


def extra_columns(rows: Sequence[Row], keys: str = "season_hr statcast_share") -> list[Column]:
    return named(keys) if any(map(is_partial, rows)) else []


def remark(rows: Sequence[Row]) -> str:
    """A sentence for a caption, or nothing if the season is whole."""
    partial = [row for row in rows if is_partial(row)]
    if not partial:
        return ""
    shares = [row["statcast_share"] for row in partial if row["statcast_share"] is not None]
    if not shares:
        return " Only the games that Statcast covers count, and the files lack some of the season."
    amount = f.share(sum(shares) / len(shares))
    if len(rows) == 1:
        return f" Only the games that Statcast covers count: {amount} of his season."
    whose = (
        "their seasons" if len(partial) == len(rows) else f"the season for {len(partial)} of them"
    )
    return f" Only the games that Statcast covers count: on average {amount} of {whose}."
