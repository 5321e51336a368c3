"""Brings the published tables level with the work database, rewriting only what differs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import duckdb

from longball.errors import LongballError
from longball.quoting import identifier, literal

Connection = duckdb.DuckDBPyConnection
Columns = dict[str, str]  # Name to type, in order.
SEASON_TYPES = {"SMALLINT", "INTEGER", "BIGINT"}


@dataclass(frozen=True)
class Table:
    name: str
    relation: str  # Its rows, as the work database's FROM clause takes them.
    comment: str
    column_comments: Mapping[str, str]


def replace_tables(
    work: Connection, copy: Connection, tables: Sequence[Table], previous: Sequence[str]
) -> None:
    """Write `tables` into `copy`, in place of those named `previous`."""
    ours = _still_ours(copy, tables, previous)
    indexes = _lift_indexes(copy, ours)
    for name in ours - {table.name.lower() for table in tables}:
        copy.execute(f"drop table {identifier(name)}")
    missing = [_remove_outdated(work, copy, table, table.name.lower() in ours) for table in tables]
    # Frees the removed rows' blocks for the new rows, so that the file keeps its size.
    copy.execute("checkpoint")
    for table, condition in zip(tables, missing, strict=True):
        if condition:
            rows = work.sql(f"from {table.relation} where {condition}").to_arrow_reader()
            copy.from_arrow(rows).insert_into(identifier(table.name))
        _comment(copy, table)
    _restore_indexes(copy, indexes)


def _still_ours(copy: Connection, tables: Sequence[Table], previous: Sequence[str]) -> set[str]:
    """The last build's tables that are still there; refuses to take a name that a user has."""
    kinds = dict(
        copy.execute("""
            select lower(table_name), table_type from information_schema.tables
            where table_schema = 'main'
        """).fetchall()
    )
    ours = {name for name in map(str.lower, previous) if kinds.get(name) == "BASE TABLE"}
    wanted = [table.name.lower() for table in tables]
    for name in wanted:
        if wanted.count(name) > 1:
            raise LongballError(f"two published models are named {name}. Rename one")
        if name in kinds and name not in ours:
            raise LongballError(
                f"your own table or view {name} has the name of a published table. "
                "Rename yours, and build again"
            )
    return ours


def _lift_indexes(copy: Connection, ours: set[str]) -> dict[str, str]:
    """Drop users' indexes on our tables, as DuckDB reclaims no deleted rows under an index."""
    indexes = dict(
        copy.execute(
            """
            select index_name, sql from duckdb_indexes()
            where schema_name = 'main' and list_contains(?, lower(table_name))
            """,
            [sorted(ours)],
        ).fetchall()
    )
    for name in indexes:
        copy.execute(f"drop index {identifier(name)}")
    return indexes


def _restore_indexes(copy: Connection, indexes: Mapping[str, str]) -> None:
    for name, definition in indexes.items():
        try:
            copy.execute(definition)
        except (duckdb.ProgrammingError, duckdb.IntegrityError) as error:
            raise LongballError(
                f"your index {name} does not fit the new tables. Drop it, and build again"
            ) from error


def _remove_outdated(work: Connection, copy: Connection, table: Table, exists: bool) -> str | None:
    """Leave the table with only rows that are current; return a condition for those it lacks."""
    name = identifier(table.name)
    columns = _columns(work, table.relation)
    if exists and list(_columns(copy, name).items()) == list(columns.items()):
        # A new day changes one season. The file's own rows are compared, not a stored digest,
        # so an edit by hand is put right too.
        part = "coalesce(season::bigint, -1)" if columns.get("season") in SEASON_TYPES else "0"
        new, old = _digests(work, table.relation, part), _digests(copy, name, part)
        changed = {season for season, *_ in new ^ old}
        if not changed:
            return None
        if new & old:
            condition = f"{part} in ({', '.join(map(str, changed))})"
            copy.execute(f"delete from {name} where {condition}")
            return condition
    definition = ", ".join(f"{identifier(column)} {kind}" for column, kind in columns.items())
    copy.execute(f"create or replace table {name} ({definition})")
    return "true"


def _columns(connection: Connection, relation: str) -> Columns:
    described = connection.execute(f"describe from {relation}").fetchall()
    return {name: kind for name, kind, *_ in described}


def _digests(connection: Connection, relation: str, part: str) -> set[tuple[int, int, int]]:
    """Each part's row count, and a hash of its rows that ignores their order."""
    query = f"select {part}, count(*), sum(hash(hash(*columns(*)))) from {relation} group by 1"
    return set(connection.execute(query).fetchall())


def _comment(copy: Connection, table: Table) -> None:
    def text(comment: str) -> str:
        return literal(comment.strip()) if comment.strip() else "null"

    name = identifier(table.name)
    wanted = {column.lower(): text(comment) for column, comment in table.column_comments.items()}
    statements = [f"comment on table {name} is {text(table.comment)}"] + [
        f"comment on column {name}.{identifier(column)} is {wanted.get(column.lower(), 'null')}"
        for column in _columns(copy, name)
    ]
    # One transaction, as each commit waits for the disk.
    copy.execute("; ".join(["begin", *statements, "commit"]))
