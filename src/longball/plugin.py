"""The dbt-duckdb plugin, through which the project's hooks reach Python."""

from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from longball import settings
from longball.errors import LongballError


class Plugin(BasePlugin):  # type: ignore[misc]
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        settings.work_folder().mkdir(parents=True, exist_ok=True)

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        def load_files() -> str:
            from longball.sources.loader import load

            try:
                with conn.cursor() as cursor:
                    cursor.execute("use work")
                    load(cursor)
            except LongballError as error:
                return str(error)
            return ""

        conn.create_function("longball_load_files", load_files, side_effects=True)
