"""Read-only access to a published database."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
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
# What fans call a team. A season that is only projected takes the name of the nearest one.
TEAM_MACRO = """
    create or replace temp macro {name}(code, year) as coalesce(
        (
            select arg_min(known_as, abs(known_in - year))
            from (select team as known_code, season as known_in, {column} as known_as from teams)
            where known_code = code
        ),
        code
    )
"""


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

    @cached_property
    def metadata(self) -> Row:
        return self.row(f"from {NAME}")

    def status(self, layer: str) -> tuple[str, str]:
        """Whether a layer is ok, partial or empty, and why."""
        state = self.row("from layer_status where layer = ?", layer)
        return state.get("status", "empty"), state.get("reason") or ""

    def has(self, layer: str) -> bool:
        return self.status(layer)[0] != "empty"

    @cached_property
    def first_simulated(self) -> int | None:
        query = "select min(season) as season from data_coverage where is_simulated"
        season: int | None = self.row(query)["season"]
        return season

    def is_simulated(self, season: int) -> bool:
        return self.first_simulated is not None and season >= self.first_simulated

    def season_name(self, season: int) -> str:
        """The year, and beside a simulated league also which kind of season it is."""
        if self.first_simulated is None:
            return str(season)
        return f"{season} ({'simulated' if self.is_simulated(season) else 'real'})"

    def choose_seasons(self, wanted: list[int]) -> list[int]:
        """The seasons to show, the one to open on first: those wanted, or those that say most."""
        known = self.rows("""
            with loaded as (
                select season, bool_or(source != 'retrosheet_game_logs') as has_batters
                from games group by season
            )
            select season
            from loaded full join (select distinct season from batter_seasons) using (season)
            order by
                season is not distinct from (select max(season) from loaded) desc,
                coalesce(has_batters, false) desc,
                season desc
        """)
        seasons: list[int] = [row["season"] for row in known]
        if not wanted:
            # The projections rest on the latest real season, so its batters have pages too.
            real = [season for season in seasons if not self.is_simulated(season)]
            wanted = seasons[:DEFAULT_SEASONS] + sorted(real)[-1:]
        chosen = [season for season in seasons if season in wanted]
        if absent := set(wanted) - set(seasons):
            problem = f"Nothing of {year_spans(absent)} is loaded."
            if not chosen:
                raise LongballError(f"{problem} The database has {year_spans(seasons) or 'none'}.")
            print(problem)
        return chosen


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
            for name, column in (("club", "abbreviation"), ("club_name", "team_name")):
                connection.execute(TEAM_MACRO.format(name=name, column=column))
            yield Warehouse(connection)
        except (duckdb.CatalogException, duckdb.BinderException, duckdb.IOException) as error:
            raise LongballError(
                f"{database} is incomplete, damaged or from an earlier longball. "
                f"Run `longball build` again. ({str(error).splitlines()[0]})"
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


def ends(descending: list[Row], key: str, count: int) -> tuple[list[Row], list[Row]]:
    """The highest above zero and the lowest below it, so that nobody is on both lists."""
    above = [row for row in descending if (row[key] or 0) > 0]
    below = [row for row in reversed(descending) if (row[key] or 0) < 0]
    return above[:count], below[:count]
