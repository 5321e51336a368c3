"""Imports what the Python models need, on one thread: on several, one can see half a module."""

import ast
import gc
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from threading import Lock

from threadpoolctl import ThreadpoolController


class Libraries:
    """They take seconds to import, so a run in which every fit is reused goes without them."""

    def __init__(self, models: Iterable[str]) -> None:
        self._waiting = list(models)
        self._lock = Lock()
        self._pools: ThreadpoolController | None = None
        # DuckDB looks for these in sys.modules from any thread, so they cannot wait.
        _import(["pandas", "pyarrow", "polars"] if self._waiting else [])

    def load(self) -> None:
        with self._lock:
            if self._waiting:
                _import(name for code in self._waiting for name in _modules(code))
                self._waiting.clear()
                self._pools = ThreadpoolController()
                gc.freeze()
            # dbt's threads fill the cores already, and BLAS's and OpenMP's would only spin beside
            # them. OpenMP keeps a limit for each thread that calls it.
            if self._pools:
                self._pools.limit(limits=1)


def _import(modules: Iterable[str]) -> None:
    for name in modules:
        # Not every name is a module's. dbt reports a real failure, as that model's.
        with suppress(ImportError):
            import_module(name)


def _modules(code: str) -> Iterator[str]:
    for statement in ast.parse(code).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
