"""Writes a model's stale seasons, and its ledger entry, in one transaction."""

from collections.abc import Iterable
from dataclasses import replace

from longball.errors import LongballError
from longball.quoting import identifier
from longball.warehouse.reuse import batches, digests
from longball.warehouse.reuse.digests import NO_SEASON, Columns, Connection, among
from longball.warehouse.reuse.ledger import Entry, Ledger, Node
from longball.warehouse.reuse.plan import Plan
from longball.warehouse.work import transaction

# The type of a column that holds only NULL, such as one of text in an empty frame.
UNTYPED = '"NULL"'


class Job:
    """One model's turn in a run."""

    def __init__(self, ledger: Ledger, plan: Plan, kind: str, is_full_refresh: bool) -> None:
        self.ledger, self.plan, self.kind = ledger, plan, kind
        self.name: str = plan.node["relation_name"]
        self.kind_before, before = ledger.before(plan.node)
        self.before = before if self.kind_before == kind and not is_full_refresh else None
        self.is_current = plan.is_current(self.before.made_from if self.before else None)
        self._written: set[int] = set()
        # None is every season.
        self.seasons: set[int] | None = None
        if self.before and self.is_current:
            ledger.note(plan.node, self.before)
        elif self.before:
            self.seasons = plan.stale(self.before.inputs)

    def outcome(self) -> str:
        """What dbt prints at the end of the model's line."""
        if self.is_current or self.seasons == set():
            return "REUSED"
        if self.seasons is None:
            return "OK"
        # A model that looks back is stale for later seasons too, which may have no rows yet.
        shown = self.seasons & self._written or self.seasons
        first, last = min(shown), max(shown)
        return f"OK {first}" if first == last else f"OK {first}-{last}"

    def run_sql(self, work: Connection) -> None:
        if self.kind == "view":
            self._write_view(work)
        elif self.seasons == set():
            self.write_table(work, [])
        else:
            self.write_table(work, self._queries(work))

    def _queries(self, work: Connection) -> list[str]:
        """Queries whose rows together are the stale ones."""
        node, seasons = self.plan.node, self.seasons or self.plan.inputs.keys() - {NO_SEASON}
        parts = batches.split(work, self.plan, seasons)
        if self.seasons is None and len(parts) == 1:
            return [_promised(work, node, self.plan.sql(None))]
        conditions = [among(part) for part in parts]
        if self.seasons is None:
            # The first also takes the rows that have no season.
            conditions[0] = f"({among(seasons - parts[0])}) is not true"
            parts[0].add(NO_SEASON)
        return [
            f"from ({_promised(work, node, self.plan.sql(part))}) where {condition}"
            for part, condition in zip(parts, conditions, strict=True)
        ]

    def write_table(self, work: Connection, queries: Iterable[str]) -> None:
        """Put the queries' rows in place of the stale ones."""
        queries = iter(queries)
        with transaction(work):
            if self.seasons is None or self.before is None:
                self._create(work, next(queries))
                self._insert(work, queries)
                entry = self._measure(work, self.name)
            else:
                stale = among(self.seasons)
                work.execute(f"delete from {self.name} where {stale}")
                self._insert(work, queries)
                entry = self._measure(work, f"(from {self.name} where {stale})")
                kept = self.before.content.items()
                content = {season: each for season, each in kept if season not in self.seasons}
                entry = replace(entry, content=content | entry.content)
            self._record(work, entry)

    def _write_view(self, work: Connection) -> None:
        with transaction(work):
            self._create(work, _promised(work, self.plan.node, self.plan.node["compiled_code"]))
            if self.plan.inputs and self.plan.made_from:
                # Reading a big view would cost as much as building it: its inputs stand in.
                content = dict(self.plan.inputs)
                shape = digests.digest(content.pop(NO_SEASON), self._columns(work))
                self._record(work, Entry(shape, True, content))
            else:
                self._record(work, self._measure(work, self.name))

    def _insert(self, work: Connection, queries: Iterable[str]) -> None:
        for query in queries:
            if self.plan.node["language"] == "python" and not self._has_room(work, query):
                rows = f"from {self.name} union all by name {query}"
                work.execute(f"create or replace table {self.name} as {rows}")
            else:
                work.execute(f"insert into {self.name} by name {query}")

    def _has_room(self, work: Connection, query: str) -> bool:
        """Whether the table's types hold these rows. A frame's follow its season's values."""
        both = f"(from {self.name} union all by name {query})"
        return digests.columns_of(work, both) == digests.columns_of(work, self.name)

    def _create(self, work: Connection, query: str) -> None:
        if self.kind_before not in (None, self.kind):
            work.execute(f"drop {self.kind_before} {self.name}")
        work.execute(f"create or replace {self.kind} {self.name} as {query}")

    def _columns(self, work: Connection) -> Columns:
        columns = digests.columns_of(work, self.name)
        if self.plan.is_by_season and not digests.has_season(columns):
            raise LongballError("A model that goes by season needs an integer column `season`.")
        return columns

    def _measure(self, work: Connection, rows: str) -> Entry:
        columns = self._columns(work)
        season = self.plan.meta.get("first_season") or digests.season_of(columns)
        content = digests.scan(work, rows, columns, season)
        return Entry(digests.digest(columns), digests.has_season(columns), content)

    def _record(self, work: Connection, entry: Entry) -> None:
        inputs = self.plan.inputs
        # No input accounts for a row of another season, or of none, so all are made next time.
        if not entry.content.keys() <= inputs.keys() - {NO_SEASON}:
            inputs = {}
        entry = replace(entry, made_from=self.plan.made_from, inputs=inputs)
        work.execute(f"comment on {self.kind} {self.name} is {entry.comment()}")
        self.ledger.note(self.plan.node, entry)
        self._written = set(entry.content)


def _promised(work: Connection, node: Node, query: str) -> str:
    """The query, with its columns in its contract's order, or an error if they differ."""
    rows = f"(\n{query}\n)"
    if not node["config"]["contract"]["enforced"]:
        return f"from {rows}"
    promised = _contract(work, node)
    actual = {name.lower(): kind for name, kind in digests.columns_of(work, rows).items()}
    breaches = [
        f"\n  {name}: {actual.get(name, 'missing')} in the model, "
        f"{promised.get(name, 'missing')} in its YAML"
        for name in promised | actual
        if promised.get(name) != actual.get(name)
        and not (name in promised and actual.get(name) == UNTYPED)
    ]
    if breaches:
        raise LongballError(f"This model has an enforced contract that failed:{''.join(breaches)}")
    names = zip(map(identifier, node["columns"]), promised.values(), strict=True)
    return f"select {', '.join(f'{name}::{kind} as {name}' for name, kind in names)} from {rows}"


def _contract(work: Connection, node: Node) -> Columns:
    types = {name.lower(): column.get("data_type") for name, column in node["columns"].items()}
    if not types or not all(types.values()):
        raise LongballError("Its contract needs each column in its YAML, with a data_type.")
    typed = ", ".join(f"null::{kind} as {identifier(name)}" for name, kind in types.items())
    return digests.columns_of(work, f"(select {typed})")
