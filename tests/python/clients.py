"""Other programs that open the published file, each in a process of its own as a BI tool is."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import pytest

# `make install` puts DuckDB 1.1 and the newest 1.x here. "current" is the one longball uses.
OLDER_DUCKDBS = Path(sys.prefix) / "clients"
VERSIONS = ("oldest", "newest", "current")

CLIENT = """
import json, sys, duckdb
connection = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "True")
connection.execute("set enable_progress_bar = false")
for line in sys.stdin:
    print(json.dumps(connection.execute(json.loads(line)).fetchall(), default=str), flush=True)
connection.close()
"""


@contextmanager
def client(database, version="current", read_only=True, crash=False):
    """Yield a function that runs SQL on one open connection. `crash` leaves its .wal behind."""
    environment = dict(os.environ)
    if version != "current":
        if not (OLDER_DUCKDBS / version).is_dir():
            pytest.skip("the older DuckDBs come with `make install`")
        environment["PYTHONPATH"] = str(OLDER_DUCKDBS / version)
    command = [sys.executable, "-c", CLIENT, database, str(read_only)]
    with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE, text=True) as process:

        def query(sql):
            print(json.dumps(sql), file=process.stdin, flush=True)
            reply = process.stdout.readline()
            assert reply, f"the {version} DuckDB failed on: {sql}"
            return json.loads(reply)

        query("select 1")
        yield query
        if crash:
            process.kill()
