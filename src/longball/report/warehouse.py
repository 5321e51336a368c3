"""Read-only access to a published database."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from longball.errors import LongballError
from longball.report.formats import year_spans
from longball.warehouse.publish.metadata import FORMAT_VERSION, NAME
from longball.warehouse.work import LOCKED

Row = dict[str, Any]
Columns = dict[str, list[Any]]

DEFAULT_SEASONS = 3


@dataclass(frozen=True)
class Warehouse:
    connection: duckdb.DuckDBPyConnection

    def rows(self, query: str, *parameters: object) -> list[Row]:
        result = self.connection.execute(query, parameters)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def row(self, query: str, *parameters: object) -> Row:
        """The first row, or an empty one."""
        return next(iter(self.rows(query, *parameters)), {})

    def choose_seasons(self, wanted: list[int]) -> list[int]:
        """The seasons to show, newest first: those wanted, or the latest that say the most."""
        loaded = [
            row["season"]
            for row in self.rows("""
                select season from games group by season
                order by
                    season = max(season) over () desc,
                    bool_or(source != 'retrosheet_game_logs') desc,
                    season desc
            """)
        ]
        chosen = set(wanted) & set(loaded) if wanted else loaded[:DEFAULT_SEASONS]
        if absent := set(wanted) - set(loaded):
            problem = f"No games of {year_spans(absent)} are loaded."
            if not chosen:
                raise LongballError(f"{problem} The database has {year_spans(loaded) or 'none'}.")
            print(problem)
        return sorted(chosen, reverse=True)


@contextmanager
def open_warehouse(database: Path) -> Iterator[Warehouse]:
    """Open a file that this longball can read, or say why it cannot."""
    not_ours = f"{database} is not a database that longball wrote. Check LONGBALL_DB."
    try:
        connection = duckdb.connect(f"duckdb:{database}", read_only=True)
    except duckdb.Error as error:
        if LOCKED.search(str(error)):
            raise LongballError(
                f"Another program has {database} open for writing. Close it, or connect it "
                "read-only, and try again."
            ) from error
        if "not a valid DuckDB" in str(error):
            raise LongballError(not_ours) from error
        raise LongballError(f"Cannot open {database}: {error}") from error
    with connection:
        try:
            [(version,)] = connection.execute(f"select format_version from {NAME}").fetchall()
        except (duckdb.Error, ValueError) as error:
            raise LongballError(not_ours) from error
        if version > FORMAT_VERSION:
            raise LongballError(
                f"{database} has format {version}, and this longball reads format "
                f"{FORMAT_VERSION}. Upgrade longball."
            )
        try:
            yield Warehouse(connection)
        except (duckdb.CatalogException, duckdb.BinderException, duckdb.IOException) as error:
            raise LongballError(
                f"{database} is incomplete or damaged. Run `longball build` again. "
                f"({str(error).splitlines()[0]})"
            ) from error


def columns(rows: list[Row]) -> Columns:
    """Rows as a list a column, with the digits that no chart can show left off."""
    return {
        name: [round(row[name], 5) if isinstance(row[name], float) else row[name] for row in rows]
        for name in (rows[0] if rows else ())
    }


def grouped(rows: list[Row], key: str) -> dict[Any, list[Row]]:
    """The rows of each value of `key`, in the order of first appearance."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[key], []).append(row)
    return groups
