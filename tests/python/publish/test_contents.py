"""What the published file holds after a build, and which files a build refuses."""

from datetime import UTC, datetime, timedelta
from importlib.metadata import version

import duckdb
import pytest
from clients import client
from hypothesis import given, settings
from hypothesis import strategies as st
from publishing import edition, publish_edition, publish_sql, read, write

from longball.errors import LongballError


def test_the_file_describes_its_build(database):
    [(format_version, product, built_at, is_simulated, tables)] = read(
        database, "from longball_metadata"
    )
    assert (format_version, product, is_simulated) == (1, version("longball"), False)
    assert tables == ["swings", "totals"]
    assert abs(datetime.now(UTC) - built_at.replace(tzinfo=UTC)) < timedelta(minutes=5)


def test_types_and_values_arrive_unchanged(tmp_path):
    row = """select 1::tinyint a, 170141183460469231731687303715884105727::hugeint b, 0.1::double c,
        date '1871-05-04' d, timestamp '2024-04-01 19:05:00' e, 'Acuña''s' f, null::varchar g,
        [1.5, null] h, 1.25::decimal(5, 2) i, 'L'::enum('L', 'R') j, true "select" """
    publish_sql(tmp_path / "a.duckdb", f"create table t as {row}")
    assert read(tmp_path / "a.duckdb", "from t") == duckdb.sql(row).fetchall()
    assert read(tmp_path / "a.duckdb", "describe t") == duckdb.sql(f"describe {row}").fetchall()


ROWS = st.lists(
    st.tuples(
        *[st.sampled_from(values) for values in (["null", 2023, 2024], ["null", 0, 1], "01")]
    ),
    max_size=5,
)


@settings(max_examples=15)
@given(st.lists(ROWS, min_size=2, max_size=4))
def test_any_series_of_builds_ends_as_the_last_alone_would(tmp_path_factory, builds):
    path = tmp_path_factory.mktemp("series") / "a.duckdb"
    for rows in builds:
        sql = "create table t (season integer, hr integer, ab integer)" + "".join(
            f"; insert into t values ({', '.join(map(str, row))})" for row in rows
        )
        publish_sql(path, sql)
        with duckdb.connect() as work:
            expected = work.execute(f"{sql}; from t order by all").fetchall()
        assert read(path, "from t order by all") == expected


def test_values_that_trade_places_are_a_change(tmp_path):
    path = tmp_path / "a.duckdb"
    for rows in ([(1, 2), (2, 1)], [(1, 1), (2, 2)], [(3, 3), (4, 4)]):
        publish_sql(path, f"create table t as values {rows[0]}, {rows[1]}")
        assert read(path, "from t order by all") == rows


def test_only_a_changed_season_is_written_again(tmp_path):
    path = tmp_path / "a.duckdb"
    publish_sql(path, "create table t as from (values (2023, 1), (2024, 1)) v(season, hr)")
    publish_sql(path, "create table t as from (values (2024, 2), (2023, 1)) v(season, hr)")
    assert read(path, "from t order by rowid") == [(2023, 1), (2024, 2)]


def test_an_upgrade_may_change_columns_and_retire_tables(database):
    publish_sql(database, "create table swings as select 2024 as season, 'none' as hr")
    assert read(database, "from swings") == [(2024, "none")]
    assert read(database, "show tables") == [("longball_metadata",), ("swings",)]


@pytest.mark.parametrize(
    "edit", ["update swings set hr = 9", "alter table swings drop hr", "drop table swings"]
)
def test_an_edit_to_a_published_table_is_put_right(database, edit):
    write(database, edit)
    publish_edition(database, 1)
    assert edition(database) == 1


def test_daily_builds_do_not_grow_the_file(tmp_path):
    path = tmp_path / "a.duckdb"
    sizes = []
    for day in range(16):
        # The rows of one season are scattered and indexed, the worst case for reusing space.
        publish_edition(path, day, rows=300_000)
        write(path, "create index if not exists mine on swings (hr)")
        sizes.append(path.stat().st_size)
    assert max(sizes[8:]) < 1.2 * max(sizes[:8])
    assert max(sizes) < 3 * sizes[0]


@pytest.mark.parametrize(
    "name", ["work.duckdb", "main.duckdb", "memory.db", 'it\'s "a" [b].c.duckdb', "x.csv", "plain"]
)
def test_any_file_name_will_do(tmp_path, name):
    publish_edition(tmp_path / name, 1)
    publish_edition(tmp_path / name, 2)
    assert edition(f"duckdb:{tmp_path / name}") == 2


def test_a_private_file_stays_private(database):
    database.chmod(0o600)
    publish_edition(database, 2)
    assert database.stat().st_mode & 0o777 == 0o600


def assert_refused(database, message, **options):
    files = {path: path.read_bytes() for path in database.parent.iterdir() if path.is_file()}
    with pytest.raises(LongballError, match=message):
        publish_edition(database, 2, **options)
    assert {path: path.read_bytes() for path in files} == files


@pytest.mark.parametrize("content", [b"", b"my notes", b"SQLite format 3\0" + bytes(20_000)])
def test_a_file_that_is_no_database_is_refused(tmp_path, content):
    (tmp_path / "a.duckdb").write_bytes(content)
    assert_refused(tmp_path / "a.duckdb", "longball did not write this file")


def test_another_database_is_refused_and_its_log_left_alone(tmp_path):
    with client(tmp_path / "a.duckdb", read_only=False, crash=True) as query:
        query("create table swings as select 1")
    assert_refused(tmp_path / "a.duckdb", "longball did not write this file")


def test_a_newer_format_is_refused(database):
    write(database, "create or replace table longball_metadata as select 2 as format_version")
    assert_refused(database, "format 2.*Upgrade longball")


def test_real_data_replaces_the_simulated_league_but_not_the_reverse(tmp_path):
    path = tmp_path / "a.duckdb"
    publish_edition(path, 1, is_simulated=True)
    publish_edition(path, 2, is_simulated=True)
    publish_edition(path, 3)
    assert edition(path) == 3
    assert_refused(path, "holds real data", is_simulated=True)


@pytest.mark.parametrize("mine", ["table Totals as select 7", "view totals as select 7"])
def test_a_users_table_is_not_overwritten_by_a_new_one_of_ours(tmp_path, mine):
    path = tmp_path / "a.duckdb"
    publish_sql(path, "create table swings as select 1 as hr")
    write(path, f"create {mine}")
    assert_refused(path, "your own table or view totals")


def test_an_index_that_no_longer_fits_is_named(database):
    write(database, "create unique index one_a_season on swings (season)")
    assert_refused(database, "your index one_a_season", rows=4)
