"""What each relation of the work database was made from, and what it holds.

An entry is the relation's own comment. So it is written in the same transaction as the rows, and
it goes when anything else replaces them.
"""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from longball.quoting import identifier, literal
from longball.warehouse.fingerprint import code_fingerprint
from longball.warehouse.reuse import digests
from longball.warehouse.reuse.digests import Connection, Digests

Node = Mapping[str, Any]  # A model, seed, source or test, as dbt's `graph` has it.
PREFIX = "longball ledger: "


@dataclass(frozen=True)
class Entry:
    # Changes with the columns, and so concerns every season.
    shape: str
    has_season: bool
    content: Digests
    # The digest of everything that the rows were made from, and of each season's share of that.
    made_from: str = ""
    inputs: Digests = field(default_factory=dict)

    def comment(self) -> str:
        return literal(PREFIX + json.dumps(vars(self)))

    @classmethod
    def parse(cls, comment: str) -> "Entry":
        return cls(**json.loads(comment.removeprefix(PREFIX), object_hook=_integer_keys))

    def version(self) -> tuple[str, list[tuple[int, str]]]:
        return self.shape, sorted(self.content.items())


def read_notes(path: Path) -> dict[str, Any]:
    """Digests that belong to no relation. Losing them costs only time."""
    try:
        return dict(json.loads(path.read_text(), object_hook=_integer_keys))
    except (OSError, ValueError):
        return {}


def write_notes(path: Path, notes: Mapping[str, Any]) -> None:
    with suppress(OSError):
        path.write_text(json.dumps(notes))


def _integer_keys(mapping: dict[str, Any]) -> dict[Any, Any]:
    """Give back the seasons that JSON turned into text."""
    return {int(key) if key.lstrip("-").isdigit() else key: item for key, item in mapping.items()}


class Ledger:
    """The entries of one dbt run."""

    def __init__(self, work: Connection) -> None:
        self._current: dict[str, Entry] = {}
        self._before = _read_comments(work)

    def before(self, node: Node) -> tuple[str | None, Entry | None]:
        """Whether the node was a table or a view when the run began, and its entry."""
        kind, comment = self._before.get(_place(node), (None, None))
        return kind, Entry.parse(comment) if comment else None

    def note(self, node: Node, entry: Entry) -> None:
        self._current[node["unique_id"]] = entry

    def entry(self, work: Connection, node: Node) -> Entry:
        """What the node holds now. One that dbt made, or that this run left alone, is read."""
        if node["unique_id"] not in self._current:
            self.note(node, self._left_alone(work, node) or _measure(work, node))
        return self._current[node["unique_id"]]

    def drop_leftovers(self, work: Connection, nodes: Collection[Node]) -> None:
        """Free the space of models that are gone, in the schemas that are longball's own."""
        schemas = {_place(node)[0] for node in nodes if node["package_name"] == "longball"}
        for schema, name in self._before.keys() - map(_place, nodes):
            if schema in schemas - {"main"}:
                kind, _ = self._before[schema, name]
                work.execute(f"drop {kind} if exists {identifier(schema)}.{identifier(name)}")

    def _left_alone(self, work: Connection, node: Node) -> Entry | None:
        # A view's entry will not do, as its parents may have been rebuilt without it.
        kind, entry = (None, None) if node["resource_type"] == "source" else self.before(node)
        if kind != "table" or entry is None:
            return None
        _, comment = _read_comments(work).get(_place(node), (None, None))
        return Entry.parse(comment) if comment else None


def _place(node: Node) -> tuple[str, str]:
    return node["schema"].lower(), node["alias"].lower()


def _read_comments(work: Connection) -> dict[tuple[str, str], tuple[str, str | None]]:
    rows = work.execute(f"""
        select
            lower(schema_name), lower(name), kind, if(comment ^@ '{PREFIX}', comment, null)
        from (
            select database_name, schema_name, table_name as name, 'table' as kind, comment
            from duckdb_tables()
            union all
            select database_name, schema_name, view_name, 'view', comment from duckdb_views()
        )
        where database_name = 'work'
    """).fetchall()
    return {(schema, name): (kind, comment) for schema, name, kind, comment in rows}


def _measure(work: Connection, node: Node) -> Entry:
    rows = node["relation_name"]
    columns = hashed = digests.columns_of(work, rows)
    season = digests.season_of(columns)
    shape: object = columns
    if node["resource_type"] == "source" and "file_id" in columns and node["name"] != "files":
        # The readers and a file's bytes settle its rows, so its record stands in for them.
        rows = f"""(
            select loaded.season, files.* exclude (stamp)
            from (select distinct {season} as season, file_id from {rows}) as loaded
            inner join work.raw.files using (file_id)
        )"""
        hashed, shape = digests.columns_of(work, rows), (columns, code_fingerprint("sources"))
    content = digests.scan(work, rows, hashed, season)
    return Entry(digests.digest(shape), digests.has_season(columns), content)
