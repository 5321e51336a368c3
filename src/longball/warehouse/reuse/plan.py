"""Which seasons of a model or a test are stale, and which rows of its parents they need."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from longball.errors import LongballError
from longball.warehouse.fingerprint import code_fingerprint
from longball.warehouse.reuse.digests import (
    NO_SEASON,
    Connection,
    Digests,
    among,
    differing,
    digest,
)
from longball.warehouse.reuse.ledger import Entry, Ledger, Node

Span = tuple[float, float]  # The first and last season read, counted from the one being made.
SPANS: dict[str, Span] = {"same": (0, 0), "earlier": (-math.inf, -1), "to_date": (-math.inf, 0)}
# SQL whose result can change while its parents stay the same.
OUTSIDE_READS = re.compile(
    r"\b(read_\w+|\w+_scan|glob|getenv|now|today|random|uuid\w*|nextval)\s*\("
    r"|\bcurrent_(date|time|timestamp)\b|\.(csv|tsv|json|parquet|xlsx|gz|zst)['\"]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Parent:
    node: Node
    entry: Entry
    # None when any of its rows may matter to any season.
    span: Span | None

    def seasons_read(self, season: int) -> list[int]:
        first, last = self.span or (0, 0)
        if first == last == 0:
            return [season] if season in self.entry.content else []
        return [each for each in self._seasons if first <= each - season <= last]

    @cached_property
    def _seasons(self) -> list[int]:
        return sorted(self.entry.content.keys() - {NO_SEASON})

    def condition(self, seasons: Collection[int] | None) -> str:
        """The SQL condition for the rows that these seasons need; None is all of them."""
        if seasons is None or self.span is None or not self.entry.has_season:
            return "true"
        read = {each for season in seasons for each in self.seasons_read(season)}
        return among(read | ({*self.entry.content, *seasons} & {NO_SEASON}))


class Plan:
    """A node's inputs as they are now."""

    def __init__(
        self, work: Connection, ledger: Ledger, graph: Mapping[str, Node], node: Node
    ) -> None:
        self.graph, self.node = graph, node
        self.meta = node["config"]["meta"]
        self.is_by_season = is_by_season(node) or is_by_season(tested_model(graph, node))
        parents = {parent["unique_id"]: parent for parent in parents_of(graph, node)}.values()
        named = {*self.meta.get("reads", ()), self.meta.get("seasons_of")} - {None}
        if strangers := named - {parent["name"] for parent in parents}:
            raise LongballError(f"Its config names {min(strangers)}, which it does not read.")
        self.parents = [self._parent(parent, ledger.entry(work, parent)) for parent in parents]
        self._code = _code_digest(node)
        versions = [parent.entry.version() for parent in self.parents]
        self.made_from = digest(self._code, versions) if _is_repeatable(node) else ""

    def _parent(self, node: Node, entry: Entry) -> Parent:
        reads = self.meta.get("reads", {}).get(node["name"], "same")
        if reads == "all":
            return Parent(node, entry, None)
        if entry.has_season:
            return Parent(node, entry, SPANS[reads] if isinstance(reads, str) else tuple(reads))
        # Its digests are by the first season to which a row can matter.
        is_dated = "first_season" in node["config"].get("meta", {})
        return Parent(node, entry, SPANS["to_date"] if is_dated else None)

    @cached_property
    def inputs(self) -> Digests:
        """Each season's inputs, and under NO_SEASON those that all seasons share."""
        if not self.is_by_season:
            return {}
        shared = [
            (parent.entry.shape, parent.entry.content.get(NO_SEASON))
            if parent.span
            else parent.entry.version()
            for parent in self.parents
        ]
        inputs, before = {NO_SEASON: digest(self._code, shared)}, None
        for season in self._seasons():
            read = [
                [(each, parent.entry.content[each]) for each in parent.seasons_read(season)]
                for parent in self.parents
                if parent.span
            ]
            inputs[season] = digest(read, before)
            before = inputs[season] if self.meta.get("chained") else None
        return inputs

    def _seasons(self) -> list[int]:
        """Every season that the node could have rows for."""
        seasons: set[int] = set()
        for parent in self.parents:
            known = parent.entry.content.keys() - {NO_SEASON}
            if parent.node["name"] == self.meta.get("seasons_of"):
                return sorted(known)
            if parent.span and parent.entry.has_season and known:
                first, last = parent.span
                if math.isinf(first):
                    seasons.update(range(min(known), max(known) + 2))
                else:
                    steps = range(int(first), int(last) + 1)
                    seasons.update(season - step for season in known for step in steps)
        return sorted(seasons)

    def is_current(self, made_from: str | None) -> bool:
        return bool(self.made_from) and made_from == self.made_from

    def stale(self, inputs_before: Digests) -> set[int] | None:
        """The seasons to make again, or to remove; None when that is all of them."""
        changed = differing(self.inputs, inputs_before)
        return changed if self.made_from and self.inputs and NO_SEASON not in changed else None

    def sql(self, seasons: Collection[int] | None, only: Node | None = None) -> str:
        """The node's query, seeing only what these seasons need of its parents, or of one."""
        query: str = self.node["compiled_code"]
        for parent in self.parents if self.is_by_season else ():
            if parent.entry.has_season and (only is None or only is parent.node):
                name = parent.node["relation_name"]
                query = query.replace(name, f"(from {name} where {parent.condition(seasons)})")
        return query


def is_by_season(node: Node | None) -> bool:
    meta = node["config"]["meta"] if node else {}
    return bool(meta.get("by_season") or meta.get("seasons_of"))


def tested_model(graph: Mapping[str, Node], node: Node) -> Node | None:
    """The model whose YAML declares this test."""
    return graph.get(node.get("attached_node") or "")


def parents_of(graph: Mapping[str, Node], node: Node) -> Iterator[Node]:
    parents = [graph[name] for name in sorted(set(node["depends_on"]["nodes"]))]
    sources = [parent for parent in parents if parent["resource_type"] == "source"]
    for parent in parents:
        if parent["config"].get("materialized") == "ephemeral":
            yield from parents_of(graph, parent)
        # Another source's digests include the records of its own files.
        elif not (parent in sources and parent["name"] == "files" and len(sources) > 1):
            yield parent


def _code_digest(node: Node) -> str:
    columns = [(name, column.get("data_type")) for name, column in node["columns"].items()]
    return digest(
        node["compiled_code"],
        node["config"]["meta"],
        columns if node["config"].get("contract", {}).get("enforced") else None,
        code_fingerprint("warehouse/reuse"),
        code_fingerprint("stats", "warehouse/fits.py") if node["language"] == "python" else None,
    )


def _is_repeatable(node: Node) -> bool:
    """Whether the same code and parents give the same rows. A user's model may read anything."""
    return node["language"] == "python" or not OUTSIDE_READS.search(node["compiled_code"])
