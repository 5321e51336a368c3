"""How much memory DuckDB may take in a build, and how much it may keep."""

import os
from contextlib import suppress
from threading import Lock

import duckdb

from longball.quoting import literal

# Enough for the tables of one season. The operating system still has the rest at hand.
CACHE_BYTES = 200 * 2**20


def limit_memory(connection: duckdb.DuckDBPyConnection) -> None:
    """Spill to disk at half of DuckDB's usual 80% of memory, as the fits need the rest."""
    [(usual,)] = connection.execute("select current_setting('memory_limit')").fetchall()
    amount, unit = usual.split()
    limit = os.environ.get("LONGBALL_MEMORY") or f"{float(amount) / 2} {unit}"
    connection.execute(f"set memory_limit = {literal(limit)}")


class Cache:
    """The blocks that DuckDB has read, which it would keep until its limit is reached."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        # Read once, as DuckDB rounds it down each time that it is shown.
        [(self._limit,)] = connection.execute("select current_setting('memory_limit')").fetchall()
        self._lock = Lock()

    def trim(self, connection: duckdb.DuckDBPyConnection, kept: int = CACHE_BYTES) -> None:
        """Lower the limit for a moment, by no more than those blocks, so other queries carry on."""
        with self._lock:
            [(used, cached)] = connection.execute("""
                select sum(memory_usage_bytes), sum(memory_usage_bytes) filter (tag = 'BASE_TABLE')
                from duckdb_memory()
            """).fetchall()
            # Seldom, as each change of the limit also hands back memory that is soon needed again.
            if cached > 2 * kept:
                with suppress(duckdb.OutOfMemoryException):
                    connection.execute(f"set memory_limit = '{used - cached + kept} bytes'")
                connection.execute(f"set memory_limit = {literal(self._limit)}")
