"""Brings the published tables level with the work database, rewriting only what differs."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import duckdb

from longball.errors import LongballError
from longball.quoting import identifier, literal
from longball.warehouse.reuse import digests
from longball.warehouse.reuse.digests import Columns, Connection
from longball.warehouse.reuse.ledger import Entry
from longball.warehouse.work import speed_up_writes, transaction

Version = Mapping[str, Any]
# One table keeps one core busy. A batch is one of DuckDB's row groups.
WRITERS, BATCH_ROWS = 3, 122_880


@dataclass(frozen=True)
class Table:
    name: str
    relation: str  # Its rows, as the work database's FROM clause takes them.
    comment: str
    column_comments: Mapping[str, str]
    entry: Entry | None = None

    def version(self) -> Version | None:
        """What the next build needs to know of this one's table, to leave it unread."""
        if not self.entry:
            return None
        shape = digests.digest(self.entry.shape, self.comment, self.column_comments)
        return {"shape": shape, "content": self.entry.content}


def replace_tables(
    work: Connection,
    copy: Connection,
    tables: Sequence[Table],
    previous: Sequence[str],
    known: Mapping[str, Version | None],
) -> None:
    """Write `tables` into `copy`, in place of those named `previous`, some of them `known`."""
    ours = _still_ours(copy, tables, previous)
    retired = ours - {table.name.lower() for table in tables}
    changed = [each for each in tables if not each.entry or each.version() != known.get(each.name)]
    indexes = _lift_indexes(copy, retired | {table.name.lower() for table in changed})
    # Few transactions, as each commit waits for the disk.
    with transaction(copy):
        for name in retired:
            copy.execute(f"drop table {identifier(name)}")
        missing = [
            _remove_outdated(work, copy, table, table.name.lower() in ours, known.get(table.name))
            for table in changed
        ]
    # Frees the removed rows' blocks for the new rows, so that the file keeps its size.
    copy.execute("checkpoint")
    with ThreadPoolExecutor(WRITERS) as pool:
        list(pool.map(partial(_insert, work, copy), changed, missing))
    with transaction(copy):
        for table in changed:
            if not _keeps_its_shape(table, known.get(table.name)):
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


def _keeps_its_shape(table: Table, known: Version | None) -> bool:
    version = table.version()
    return bool(version and known and version["shape"] == known["shape"])


def _remove_outdated(
    work: Connection, copy: Connection, table: Table, exists: bool, known: Version | None
) -> str | None:
    """Leave the table with only rows that are current; return a condition for those it lacks."""
    name = identifier(table.name)
    columns = digests.columns_of(work, table.relation)
    if exists and list(digests.columns_of(copy, name).items()) == list(columns.items()):
        if table.entry and known and _keeps_its_shape(table, known):
            new, old = table.entry.content, known["content"]
        else:
            # The rows themselves are compared, so that an edit by hand is put right.
            season = digests.season_of(columns)
            new = digests.scan(work, table.relation, columns, season)
            old = digests.scan(copy, name, columns, season)
        changed = digests.differing(new, old)
        if not changed:
            return None
        if digests.has_season(columns) and new.keys() - changed:
            copy.execute(f"delete from {name} where {digests.among(changed)}")
            return digests.among(changed)
    copy.execute(f"create or replace table {name} ({_definition(columns)})")
    return "true"


def _insert(work: Connection, copy: Connection, table: Table, condition: str | None) -> None:
    if condition:
        with work.cursor() as reader, copy.cursor() as writer:
            speed_up_writes(writer)
            rows = reader.sql(f"from {table.relation} where {condition}")
            writer.from_arrow(rows.to_arrow_reader(BATCH_ROWS)).insert_into(identifier(table.name))


def _definition(columns: Columns) -> str:
    return ", ".join(f"{identifier(column)} {kind}" for column, kind in columns.items())


def _comment(copy: Connection, table: Table) -> None:
    def text(comment: str) -> str:
        return literal(comment.strip()) if comment.strip() else "null"

    name = identifier(table.name)
    wanted = {column.lower(): text(comment) for column, comment in table.column_comments.items()}
    statements = [f"comment on table {name} is {text(table.comment)}"] + [
        f"comment on column {name}.{identifier(column)} is {wanted.get(column.lower(), 'null')}"
        for column in digests.columns_of(copy, name)
    ]
    copy.execute("; ".join(statements))
