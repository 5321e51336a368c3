"""Crashes, full disks and other programs: the file stays whole, with all that users made in it."""

import itertools
import shutil
import signal
from pathlib import Path

import pytest
from clients import VERSIONS, client
from project import in_a_process
from publishing import (
    edition,
    publish_edition,
    publish_on_a_small_disk,
    publish_until_killed,
    read,
    write,
)

from longball.errors import LongballError
from longball.warehouse.publish.swap import edited_copy

USERS_OBJECTS = """
    create schema scouting;
    create type grade as enum ('plus', 'average');
    create sequence ids start 5;
    create table scouting.swings (
        id integer primary key default nextval('ids'),
        mentor integer references scouting.swings (id),
        power grade
    );
    insert into scouting.swings (power) values ('plus');
    create table notes as select 'keep me' as note;
    comment on table notes is 'Mine.';
    create index by_note on notes (note);
    create index by_season on swings (season);
    create view best as select max(hr) as hr from swings;
    create macro twice(x) as 2 * x;
    create macro year_of(y) as table from swings where season = y;
"""
USERS_QUERY = """select
    (select id || power from scouting.swings),
    (select note from notes where note = 'keep me'),
    (select comment from duckdb_tables() where table_name = 'notes'),
    (select string_agg(index_name order by index_name) from duckdb_indexes()),
    (select twice(hr) from best),
    (select max(hr) from year_of(2024))
"""


def users_answer(n):
    return ["5plus", "keep me", "Mine.", "by_note,by_season", 2 * n, n]


def assert_whole(database, *editions):
    n = edition(database)
    assert n in editions
    assert list(read(database, USERS_QUERY)[0]) == users_answer(n)


def log_of(database):
    return Path(f"{database}.wal")


@pytest.fixture
def crashed(database):
    """A published file whose user's objects are all in a leftover .wal."""
    with client(database, read_only=False, crash=True) as query:
        query(USERS_OBJECTS)
    assert log_of(database).exists()
    return database


@pytest.mark.parametrize("crash", [False, True], ids=["closed", "crashed"])
@pytest.mark.parametrize("version", VERSIONS)
def test_users_objects_survive_and_their_tool_still_works(database, version, crash):
    with client(database, version, read_only=False, crash=crash) as query:
        query(USERS_OBJECTS)
    assert log_of(database).exists() == crash
    publish_edition(database, 2)
    with client(database, version, read_only=False) as query:
        assert query(USERS_QUERY) == [users_answer(2)]
        query("insert into notes values ('more'); delete from swings where season = 2023")
        assert query("insert into scouting.swings (mentor) values (5) returning id") == [[6]]


def test_duckdb_1_1_still_opens_a_file_that_the_newest_wrote_in(crashed):
    publish_edition(crashed, 2)
    write(crashed, "create table more as from range(200000)")
    publish_edition(crashed, 3)
    with client(crashed, "oldest") as query:
        assert query(USERS_QUERY) == [users_answer(3)]
        assert query("select max(range) from more") == [[199999]]


def test_a_kill_at_any_step_loses_nothing(crashed, tmp_path_factory):
    outcomes = set()
    for step in itertools.count(1):
        folder = tmp_path_factory.mktemp("killed") / "copy"
        database = shutil.copytree(crashed.parent, folder) / crashed.name
        code = in_a_process(publish_until_killed, database, 2, step)
        if code == 0:
            break
        assert code == -signal.SIGKILL
        assert_whole(database, 1, 2)
        outcomes.add(edition(database))
        publish_edition(database, 3)
        assert_whole(database, 3)
        shutil.rmtree(folder)
    assert outcomes == {1, 2}


@pytest.mark.parametrize("megabytes", [0.01, 0.5, 3, 6])
def test_a_full_disk_loses_nothing(crashed, megabytes):
    size = int(megabytes * 2**20)
    assert in_a_process(publish_on_a_small_disk, crashed, 2, 1_000_000, size) == 3
    assert_whole(crashed, 1)
    assert not Path(f"{crashed}.work/publishing").exists()
    publish_edition(crashed, 3)
    assert_whole(crashed, 3)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_reader_neither_blocks_a_build_nor_sees_half_of_it(database, version):
    both = "select max(hr), (from totals) from swings"
    with client(database, version) as query:
        publish_edition(database, 2)
        assert query(both) == [[1, 1]]
    with client(database, version) as query:
        assert query(both) == [[2, 2]]


def test_a_writer_stops_the_publishing_and_keeps_its_work(database):
    with client(database, read_only=False) as query:
        query(USERS_OBJECTS)
        with pytest.raises(LongballError, match="another program has the file open for writing"):
            publish_edition(database, 2)
        assert query(USERS_QUERY) == [users_answer(1)]
    publish_edition(database, 2)
    assert_whole(database, 2)


def test_no_writer_gets_in_between_the_copy_and_the_rename(database):
    with edited_copy(database, database.with_name("scratch"), admit=lambda _: None):
        assert in_a_process(write, database, "create table lost (x integer)") == 1
    assert in_a_process(write, database, "create table kept (x integer)") == 0


def test_a_leftover_log_under_a_reader_waits_for_the_reader(crashed):
    with client(crashed), pytest.raises(LongballError, match="Disconnect once"):
        publish_edition(crashed, 2)
    publish_edition(crashed, 2)
    assert_whole(crashed, 2)


def test_the_log_of_a_moved_file_is_set_aside(crashed):
    log = log_of(crashed).read_bytes()
    crashed.rename(crashed.with_name("moved.duckdb"))
    publish_edition(crashed, 2)
    assert edition(crashed) == 2
    assert Path(f"{crashed}.wal.orphaned").read_bytes() == log
