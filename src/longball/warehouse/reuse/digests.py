"""Digests of a relation's rows, by season."""

import hashlib
from collections.abc import Collection

import duckdb

from longball.quoting import identifier

Connection = duckdb.DuckDBPyConnection
Columns = dict[str, str]  # Name to type, in order.
Digests = dict[int, str]  # By season.
NO_SEASON = -1  # Stands for the rows that have none.
SEASON_TYPES = {"SMALLINT", "INTEGER", "BIGINT"}
# x * SPLIT - (x * SPLIT - x) is x rounded to 32 bits (Veltkamp's splitting).
SPLIT = 2**21 + 1


def digest(*values: object) -> str:
    return hashlib.blake2b(repr(values).encode(), digest_size=10).hexdigest()


def columns_of(connection: Connection, rows: str) -> Columns:
    relation = connection.sql(f"from {rows}")
    return dict(zip(relation.columns, map(str, relation.types), strict=True))


def has_season(columns: Columns) -> bool:
    return columns.get("season") in SEASON_TYPES


def season_of(columns: Columns) -> str:
    """The SQL for a row's season."""
    return "season" if has_season(columns) else "null"


def among(seasons: Collection[int]) -> str:
    """The SQL condition for the rows of these seasons."""
    known = sorted(season for season in seasons if season != NO_SEASON)
    if not known:
        condition = "false"
    elif known[-1] - known[0] < len(known):
        condition = f"season between {known[0]} and {known[-1]}"
    else:
        condition = f"season in ({', '.join(map(str, known))})"
    return f"({condition} or season is null)" if NO_SEASON in seasons else condition


def differing(new: Digests, old: Digests) -> set[int]:
    return {season for season, _ in new.items() ^ old.items()}


def scan(connection: Connection, rows: str, columns: Columns, season: str) -> Digests:
    """Digest each season's rows, whatever their order.

    Doubles count to nine digits, as a sum's last ones depend on how threads shared the work.
    """
    values = ", ".join(
        f"{name} * {SPLIT} - ({name} * {SPLIT} - {name})" if kind == "DOUBLE" else name
        for name, kind in zip(map(identifier, columns), columns.values(), strict=True)
    )
    sums = connection.execute(f"""
        select coalesce(({season})::bigint, {NO_SEASON}), count(*), sum(hash(hash({values})))
        from {rows} group by 1
    """).fetchall()
    return {key: digest(count, total) for key, count, total in sums}
