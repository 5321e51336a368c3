"""`longball sql`."""

import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import duckdb
import pytest
from clients import client

from longball.warehouse.query import print_table, published

ROWS = [('José "Pepe", Jr.', 1 / 3), ("=1+1", None)]


@pytest.fixture(autouse=True)
def database(longball):
    with duckdb.connect("longball.duckdb") as connection:
        connection.execute("create table batters (name varchar, avg double)")
        connection.executemany("insert into batters values (?, ?)", ROWS)
    return Path("longball.duckdb").absolute()


def test_a_pipe_gets_exact_csv(longball):
    expected = 'name,avg\n"José ""Pepe"", Jr.",0.3333333333333333\n=1+1,\n'
    assert longball(["sql", "-- Everyone\nfrom batters;"]).stdout == expected
    assert longball("sql -", input="from batters").stdout == expected
    assert longball("sql 'from batters limit 0'").stdout == "name,avg\n"


def test_a_table_shortens_fractions_and_keeps_tiny_ones(capsys):
    with published() as connection:
        print_table(connection.sql("select *, 2e-12::double, 12345.67::double from batters"))
    first_row = next(line for line in capsys.readouterr().out.splitlines() if "José" in line)
    cells = [cell.strip() for cell in first_row.split("│")[1:-1]]
    assert cells == [ROWS[0][0], "0.3333", "2e-12", "12345.7"]


@pytest.mark.parametrize("name", ["it's.csv", "rows.parquet"])
def test_out_writes_the_rows_and_a_failed_query_leaves_them(longball, name):
    assert longball(["sql", "from batters", "--out", name]).output == ""
    assert longball(["sql", "select name::integer from batters", "--out", name]).exit_code == 1
    read = duckdb.read_csv if name.endswith("csv") else duckdb.read_parquet
    assert read(name).fetchall() == ROWS
    assert {path.name for path in Path().iterdir()} == {name, "longball.duckdb"}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("delete from batters", "only reads the database"),
        ("from battres", 'Did you mean "batters"'),
        ("selec 1", "syntax error"),
        ("", "no result to show"),
    ],
)
def test_a_wrong_query_is_explained_and_changes_nothing(longball, database, query, message):
    before = database.read_bytes()
    result = longball(["sql", query])
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert database.read_bytes() == before


def test_a_program_that_holds_the_file_for_writing_is_explained(longball, database):
    with client(database, read_only=False):
        assert "open for writing" in longball("sql 'from batters'").stderr


def test_ctrl_c_ends_a_long_query_and_leaves_no_file():
    endless = "from range(1e15::bigint) as t (i) where i < 1e5 or hash(i) = 1"
    command = [sys.executable, "-m", "longball", "sql", endless, "--out", "rows.csv"]
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listen)
    try:
        while process.poll() is None and not any(Path().glob(".longball*/*")):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == "Aborted!"
    finally:
        process.kill()
    assert [path.name for path in Path().iterdir()] == ["longball.duckdb"]
