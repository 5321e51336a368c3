"""A two-table warehouse to publish without dbt, also from a process that is about to die."""

import os
import resource
import signal
import sys
from pathlib import Path

import duckdb

from longball.errors import LongballError
from longball.warehouse.publish import Receipt, Table, publish

# Edition n of the warehouse: the two tables agree only when both are of one edition.
EDITION = """
    create table swings as
    select 2023 + i % 2 as season, hash(i) as swing, if(i % 2 = 1, {n}, 0) as hr
    from range({rows}) t(i);
    create table totals as select sum(hr)::bigint as hr from swings;
"""


def publish_sql(database, sql, is_simulated=False):
    """Publish the tables that `sql` creates."""
    with duckdb.connect() as work:
        names = [name for (name,) in work.execute(f"{sql}; show tables").fetchall()]
        tables = [Table(name, f'"{name}"', f"About {name}.", {"hr": "Homers."}) for name in names]
        publish(work, tables, Receipt(database, Path(f"{database}.work")), is_simulated)


def publish_edition(database, n, rows=2, **options):
    publish_sql(database, EDITION.format(n=n, rows=rows), **options)


def read(database, sql):
    with duckdb.connect(database, read_only=True) as connection:
        return connection.execute(sql).fetchall()


def write(database, sql):
    with duckdb.connect(database) as connection:
        connection.execute(sql)


def edition(database):
    [(n, total, summed)] = read(
        database, "select max(hr), (from totals), sum(hr)::bigint from swings"
    )
    assert total == summed
    return n


def publish_until_killed(database, n, step):
    """Publish, but take a SIGKILL on the line that leaves the files in their `step`th state."""
    states = set()

    def trace(frame, *_):
        if not frame.f_globals.get("__name__", "").startswith("longball.warehouse.publish"):
            return None
        files = [(path, path.stat()) for path in database.parent.rglob("*")]
        states.add(frozenset((path, stat.st_size, stat.st_ino) for path, stat in files))
        if len(states) == step:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)
    publish_edition(database, n)


def limit_file_size(size):
    """Make writes past `size` bytes fail, as they do on a full disk."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def publish_on_a_small_disk(database, n, rows, size):
    limit_file_size(size)
    try:
        publish_edition(database, n, rows)
    except LongballError as error:
        sys.exit(3 if "File too large" in str(error) else 1)
