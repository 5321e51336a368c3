"""The drivers under BI tools read the whole published file."""

import pytest
import sqlalchemy
from clients import client

COMMENTS = """
    select table_name, column_name, data_type, comment from duckdb_columns()
    where not internal order by all
"""


def whole_table(name):
    """A query that has to decompress every column, and gives the same text in any version."""
    return f"select count(columns(*))::varchar, count(distinct columns(*))::varchar from {name}"


@pytest.mark.parametrize(("version", "prefix"), [("oldest", "v1.1."), ("newest", "v1.5.")])
def test_duckdb_1_reads_every_table_and_comment(sample_path, sample_db, version, prefix):
    tables = [name for (name,) in sample_db.execute("show tables").fetchall()]
    with client(sample_path, version) as query:
        assert query("select version()")[0][0].startswith(prefix)
        for sql in (COMMENTS, *map(whole_table, tables)):
            assert list(map(tuple, query(sql))) == sample_db.execute(sql).fetchall()


def test_duckdb_1_1_reads_tables_of_millions_of_rows(real_path, real_db):
    sql = "select min(columns(*))::varchar, max(columns(*))::varchar from plays"
    with client(real_path, "oldest") as query:
        assert list(map(tuple, query(sql))) == real_db.execute(sql).fetchall()


def test_sqlalchemy_runs_queries(sample_path, sample_db):
    engine = sqlalchemy.create_engine(
        f"duckdb:///{sample_path}", connect_args={"read_only": True}, poolclass=sqlalchemy.NullPool
    )
    sql = "select player_name, hr from batter_seasons where season = {} order by all"
    expected = sample_db.execute(sql.format(2101)).fetchall()
    sample_db.close()  # One process cannot open a file under two configurations.
    with engine.connect() as connection:
        rows = connection.execute(sqlalchemy.text(sql.format(":season")), {"season": 2101}).all()
    assert len(rows) > 50
    assert rows == expected
