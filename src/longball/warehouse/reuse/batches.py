"""Splits a big model's seasons into batches, each of which is one query.

That bounds a query's memory, and keeps each season's rows together, where later reads find them.
"""

from bisect import bisect
from collections.abc import Mapping
from itertools import groupby

from longball.warehouse.reuse.digests import NO_SEASON, Connection
from longball.warehouse.reuse.ledger import Node
from longball.warehouse.reuse.plan import SPANS, Plan, parents_of

# About six seasons of plays.
BATCH_ROWS = 1_200_000


def split(work: Connection, plan: Plan, seasons: set[int]) -> list[set[int]]:
    """Runs of seasons, sized by the largest parent that is read a season at a time."""
    parents = [each for each in plan.parents if each.span == SPANS["same"]]
    if not parents or len(seasons) < 2:
        return [seasons]
    sizes = [_rows(work, plan.graph, parent.node) for parent in parents]
    loaded = parents[sizes.index(max(sizes))].entry.content.keys() - {NO_SEASON}
    step = max(1, BATCH_ROWS * len(loaded) // max(*sizes, 1))
    starts = sorted(seasons & loaded)[step::step]
    return [set(run) for _, run in groupby(sorted(seasons), lambda each: bisect(starts, each))]


def _rows(work: Connection, graph: Mapping[str, Node], node: Node) -> int:
    # Counting a view's rows would cost as much as making them.
    if node["resource_type"] == "model" and node["config"]["materialized"].endswith("view"):
        return max((_rows(work, graph, parent) for parent in parents_of(graph, node)), default=0)
    [(rows,)] = work.execute(f"select count(*) from {node['relation_name']}").fetchall()
    return int(rows)
