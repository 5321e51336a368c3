"""A small project run through the plugin's own code, with this file in dbt's place."""

import re
from types import SimpleNamespace

import duckdb

from longball.warehouse.plugin import Run
from longball.warehouse.reuse.python_models import take_over


def node(name, code, *parents, kind="reused", resource="model", contract=None, **meta):
    """`code` is SQL that names its parents in braces, or a Python model's function."""
    is_sql = isinstance(code, str)
    if is_sql:
        parents = re.findall(r"{(\w+)}", code)
        code = code.format(**{parent: relation(parent) for parent in parents})
    return {
        "unique_id": name,
        "name": name,
        "alias": name,
        "schema": "main",
        "relation_name": relation(name),
        "resource_type": resource,
        "tags": [],
        "language": "sql" if is_sql else "python",
        "raw_code": "",
        "compiled_code": code if is_sql else code.__name__,
        "function": code,
        "depends_on": {"nodes": parents},
        "columns": {column: {"data_type": kind} for column, kind in (contract or {}).items()},
        "config": {"materialized": kind, "meta": meta, "contract": {"enforced": bool(contract)}},
    }


def relation(name):
    return f'"work"."main"."{name}"'


class Warehouse:
    """Nodes are given parents first. Tables that no node makes are sources."""

    def __init__(self, *nodes):
        self.nodes = {each["name"]: each for each in nodes}
        self.work = duckdb.connect(config={"threads": 1})
        self.work.execute("attach ':memory:' as work; use work")

    def rows(self, name):
        columns = "columns(lambda name: name != 'kept')"
        return self.work.execute(f"select {columns} from {name} order by all").fetchall()

    def build(self, *only, is_full_refresh=False):
        """What dbt would print for each model, and the rows that each test found."""
        read = {name for each in self.nodes.values() for name in each["depends_on"]["nodes"]}
        sources = {name: node(name, "", resource="source") for name in read - self.nodes.keys()}
        run, outcomes = Run(), {}
        run.start(self.work, {"nodes": self.nodes, "sources": sources}, [], loads_files=False)
        for name in only or self.nodes:
            each = self.nodes[name]
            if each["resource_type"] == "test":
                query = run.test_query(self.work, each)
                outcomes[name] = self.work.execute(query).fetchall() if query else "REUSED"
                continue
            kind = "view" if each["config"]["materialized"] == "reused_view" else "table"
            job = run.build(self.work, each, kind, is_full_refresh)
            if job["needs_python"]:
                model, _ = take_over(name, each["function"])
                model(SimpleNamespace(ref=lambda name: self.work.sql(f"from {name}")), self.work)
            outcomes[name] = job["outcome"]
        run.checks.save([name for name, outcome in outcomes.items() if outcome == []])
        return outcomes
