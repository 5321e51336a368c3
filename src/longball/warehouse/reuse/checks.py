"""Runs a data test only on what has changed since it last passed."""

from collections.abc import Mapping
from pathlib import Path

from longball.warehouse.reuse.digests import Digests
from longball.warehouse.reuse.ledger import Node, read_notes, write_notes
from longball.warehouse.reuse.plan import Plan, is_by_season, tested_model


class Checks:
    """The inputs on which each test last passed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._passed: dict[str, tuple[str, Digests]] = read_notes(path)
        self._running: dict[str, tuple[str, Digests]] = {}

    def query(self, plan: Plan, graph: Mapping[str, Node]) -> str | None:
        """The test's query over the rows that it has not passed, or None if there are none."""
        name = plan.node["unique_id"]
        made_from, inputs = self._passed.get(name, ("", {}))
        if plan.is_current(made_from):
            return None
        self._running[name] = plan.made_from, plan.inputs
        only = None if is_by_season(plan.node) else tested_model(graph, plan.node)
        return plan.sql(plan.stale(inputs), only)

    def save(self, passed: list[str]) -> None:
        self._passed |= {name: self._running[name] for name in passed if name in self._running}
        write_notes(self._path, self._passed)
