"""The dbt-duckdb plugin, through which the project's hooks reach Python."""

import ast
import gc
import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.contracts.graph.nodes import Exposure
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note
from dbt_common.exceptions import DbtRuntimeError
from threadpoolctl import threadpool_limits

from longball import settings
from longball.errors import LongballError
from longball.warehouse import variables
from longball.warehouse.interruption import exit_on_interrupt
from longball.warehouse.publish import Table, publish
from longball.warehouse.publish.summary import summarize
from longball.warehouse.work import attach_work, holds_simulated_league

# dbt puts a one-line comment before each statement.
HOOK_CALL = re.compile(r"\s*(?:/\*.*\*/\s*)?call longball_(\w+)\((.*)\)")

# When a start hook fails, dbt 1.11 prints each skipped node's schema. An exposure has none, and
# the crash would hide the hook's message, which names the files that cannot be read.
Exposure.schema = None


class Plugin(BasePlugin):  # type: ignore[misc]
    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        # dbt makes thousands of small objects a node, and by default a sixth of a daily build
        # goes on searching them for cycles.
        gc.set_threshold(50_000, 20, 20)
        try:
            attach_work(conn)
        except LongballError as error:
            raise DbtRuntimeError(str(error)) from None

    def modify_cursor(self, cursor: duckdb.DuckDBPyConnection) -> "HookCursor":
        return HookCursor(cursor)


class HookCursor:
    """A cursor that answers the hooks' calls in Python, and leaves the rest to DuckDB.

    A DuckDB function would do, but it would hold one of DuckDB's threads for the whole job and
    wrap each message in a traceback.
    """

    def __init__(self, cursor: duckdb.DuckDBPyConnection) -> None:
        self._cursor = cursor

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)

    def execute(self, sql: str, *parameters: Any) -> duckdb.DuckDBPyConnection:
        call = HOOK_CALL.match(sql)
        if not call:
            return self._cursor.execute(sql, *parameters)
        with self._cursor.cursor() as work:
            work.execute("use work")
            HOOKS[call[1]](work, **json.loads(call[2]))
        return self._cursor


def _check_vars(_work: duckdb.DuckDBPyConnection, **request: Any) -> None:
    # The first hook of a run. A program that has dbt inside it keeps its own Ctrl-C.
    if Path(sys.argv[0]).stem == "dbt":
        exit_on_interrupt()
    variables.check_run(**request)


def _load_files(work: duckdb.DuckDBPyConnection) -> None:
    from longball.sources.loader import load

    load(work)


def _import_libraries(_work: duckdb.DuckDBPyConnection, models: list[str]) -> None:
    """Run the models' imports on one thread: on several, one can see a half-imported module."""
    for code in models:
        for statement in ast.parse(code).body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                with suppress(ImportError):  # dbt reports it, as that model's failure.
                    exec(ast.unparse(statement), {})
    # Other libraries look for these in sys.modules, so a later import would race with them too.
    for name in ("pandas", "pyarrow", "polars") if models else ():
        with suppress(ModuleNotFoundError):
            import_module(name)
    # dbt's threads fill the cores already, and BLAS's would only spin beside them.
    threadpool_limits(1, "blas")
    gc.freeze()


def _publish(
    work: duckdb.DuckDBPyConnection, tables: list[dict[str, Any]], obstacle: str | None
) -> None:
    database = settings.published_database()
    if obstacle:
        lines = [f"Not published: {obstacle}. {database} was left as it was."]
    else:
        marts = [Table(**table) for table in tables]
        is_simulated = holds_simulated_league(work)
        publish(work, marts, database, settings.work_folder() / "publishing", is_simulated)
        lines = summarize(work, marts, database, is_simulated)
    for line in lines:
        fire_event(Note(msg=line))


HOOKS: dict[str, Callable[..., None]] = {
    "check_vars": _check_vars,
    "load_files": _load_files,
    "import_libraries": _import_libraries,
    "publish": _publish,
}
