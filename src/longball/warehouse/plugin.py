"""The dbt-duckdb plugin, through which the project's hooks and materializations reach Python."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.duckdb.utils import TargetConfig
from dbt.contracts.graph.nodes import Exposure
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Formatting, Note
from dbt_common.exceptions import DbtRuntimeError

from longball import settings
from longball.errors import LongballError
from longball.interpreter import tune_interpreter
from longball.warehouse import variables
from longball.warehouse.imports import Libraries
from longball.warehouse.interruption import exit_on_interrupt
from longball.warehouse.memory import Cache
from longball.warehouse.publish import Receipt, Table, publish
from longball.warehouse.publish.summary import summarize
from longball.warehouse.reuse.checks import Checks
from longball.warehouse.reuse.ledger import Ledger, Node
from longball.warehouse.reuse.models import Job
from longball.warehouse.reuse.plan import Plan
from longball.warehouse.work import attach_work, holds_simulated_league, speed_up_writes

Connection = duckdb.DuckDBPyConnection

# When a start hook fails, dbt 1.11 prints each skipped node's schema. An exposure has none, and
# the crash would hide the hook's message, which names the files that cannot be read.
Exposure.schema = None


class Plugin(BasePlugin):  # type: ignore[misc]
    def configure_connection(self, conn: Connection) -> None:
        tune_interpreter()
        self._connection = conn
        self._run = Run()
        try:
            attach_work(conn)
        except LongballError as error:
            raise DbtRuntimeError(str(error)) from None

    def store(self, target_config: TargetConfig) -> None:
        """Answer the macro `ask_plugin`, by calling a method of the `Run`."""
        request = target_config.config
        with self._connection.cursor() as work:
            work.execute("use work")
            speed_up_writes(work)
            try:
                method = getattr(self._run, request["method"])
                request["answer"] = method(work, **request["arguments"])
            except (LongballError, OSError, duckdb.Error) as error:
                request["error"] = str(error)


class Run:
    """One dbt command, from its start hook to its end hook."""

    def check_vars(self, _work: Connection, **request: Any) -> None:
        # The first hook of a run. A program that has dbt inside it keeps its own Ctrl-C.
        if Path(sys.argv[0]).stem == "dbt":
            exit_on_interrupt()
        variables.check_run(**request)

    def start(
        self,
        work: Connection,
        graph: Mapping[str, Any],
        selected: list[str],
        loads_files: bool,
        may_publish: bool = False,
    ) -> None:
        self.graph: dict[str, Node] = {**graph["nodes"], **graph["sources"]}
        self.ledger = Ledger(work)
        self.cache = Cache(work)
        self.checks = Checks(settings.work_folder() / "tests.json")
        self.receipt = Receipt(settings.published_database(), settings.work_folder())
        if may_publish and set(selected) >= {node["unique_id"] for node in self._published()}:
            self.receipt.start_copying()
        if loads_files:
            from longball.sources.loader import load

            # dbt announces a hook only after this has returned.
            fire_event(Formatting(msg="Loading the data files"))
            load(work)
        nodes = [self.graph.get(name, {}) for name in selected]
        fits = [node for node in nodes if node.get("language") == "python"]
        self.libraries = Libraries(node["raw_code"] for node in fits)
        # A user's own Python model will not ask for them.
        if any(node["config"]["materialized"] != "reused" for node in fits):
            self.libraries.load()

    def build(self, work: Connection, node: Node, kind: str, is_full_refresh: bool) -> Any:
        """Bring a SQL model up to date; or say that dbt must run a Python one."""
        job = Job(self.ledger, Plan(work, self.ledger, self.graph, node), kind, is_full_refresh)
        needs_python = not job.is_current and job.seasons != set() and node["language"] == "python"
        if not job.is_current:
            self.cache.trim(work)
        if needs_python:
            self.libraries.load()
            from longball.warehouse.reuse.python_models import JOBS

            JOBS[node["unique_id"]] = job
        elif not job.is_current:
            job.run_sql(work)
        return {"outcome": job.outcome(), "needs_python": needs_python}

    def test_query(self, work: Connection, node: Node) -> str | None:
        return self.checks.query(Plan(work, self.ledger, self.graph, node), self.graph)

    def finish(self, work: Connection, passed: list[str], obstacle: str | None) -> None:
        self.checks.save(passed)
        database = settings.published_database()
        if obstacle:
            self.receipt.drop_copy()
            _say([f"Not published: {obstacle}. {database} was left as it was."])
            return
        self.ledger.drop_leftovers(work, [node for node in self.graph.values() if "alias" in node])
        # Release 0.1.0 kept its fits here.
        shutil.rmtree(settings.work_folder() / "fits", ignore_errors=True)
        marts = [self._table(work, node) for node in self._published()]
        is_simulated = holds_simulated_league(work)
        self.cache.trim(work, kept=64 * 2**20)
        publish(work, marts, self.receipt, is_simulated)
        _say(summarize(work, marts, database, is_simulated))

    def _table(self, work: Connection, node: Node) -> Table:
        comments = {column["name"]: column["description"] for column in node["columns"].values()}
        entry = self.ledger.entry(work, node)
        return Table(node["alias"], node["relation_name"], node["description"], comments, entry)

    def _published(self) -> list[Node]:
        return [
            node
            for node in self.graph.values()
            if node["resource_type"] in ("model", "seed", "snapshot")
            and node["relation_name"]
            and "published" in node["tags"]
        ]


def _say(lines: Sequence[str]) -> None:
    for line in lines:
        fire_event(Note(msg=line))
