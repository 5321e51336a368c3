"""A load on top of earlier ones reads little, and ends where a load from scratch does."""

import gzip
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import pytest
from exports import as_csv, homers
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from longball.errors import LongballError
from longball.sources import folder, loader, raw
from longball.sources.loader import load

# The first two have one size.
CONTENTS = [
    as_csv(homers(2, launch_speed=101.5)),
    as_csv(homers(2, launch_speed=102.5)),
    gzip.compress(as_csv(homers(1) + homers(1, game_type="S"))),
    b"player_id,sprint_speed\n7,28.5\n",
    b"nunez001,Nunez,Zoe,L,R,QUA,OF\n",
    b"a stray note",
    as_csv(homers(2))[:-60],
]
NAMES = ["a 2101.csv", "b 2102.csv", "QUA2101.ROS"]


def loaded(work):
    """What a load says, and every row that it leaves."""
    try:
        load(work)
        message = None
    except LongballError as error:
        message = str(error)
    rows = {name: work.sql(f"from raw.{name} order by all").fetchall() for name in raw.SCHEMAS}
    return message, rows, work.sql("select * exclude stamp from raw.files order by all").fetchall()


def from_scratch():
    with duckdb.connect() as fresh:
        return loaded(fresh)


@pytest.fixture
def reads(monkeypatch):
    """The names of the files that are read, as they are."""
    names = []
    read_file = loader.read_file
    monkeypatch.setattr(
        loader, "read_file", lambda *file: names.append(file[0]) or read_file(*file)
    )
    return names


def overwrite_in_secret(path, content):
    before = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("tick", [0, folder.CLOCK_TICK_NS], ids=["old files", "fresh files"])
def test_only_changed_files_are_read(data, work, reads, monkeypatch, without_lahman, tick):
    monkeypatch.setattr(folder, "CLOCK_TICK_NS", tick)
    for name in ("kept", "edited", "touched", "removed"):
        (data / name).write_bytes(CONTENTS[0])
    load(work)
    reads.clear()
    overwrite_in_secret(data / "edited", CONTENTS[1])
    os.utime(data / "touched", (86_400, 86_400))
    (data / "removed").rename(data / "new")
    result = loaded(work)
    assert sorted(reads) == ["edited", "new"]
    assert result == from_scratch()
    touched = work.sql("select modified_at::varchar from raw.files where path = 'touched'")
    assert touched.fetchall() == [("1970-01-02 00:00:00",)]


def test_an_upgrade_reads_everything_again(data, work, reads, monkeypatch):
    (data / "day.csv").write_bytes(CONTENTS[0])
    first = loaded(work)
    work.execute("delete from raw.lahman_teams; alter table raw.sprint_speeds add old integer")
    monkeypatch.setattr(raw, "code_fingerprint", lambda subpackage: "newer")
    assert loaded(work) == first
    assert reads == ["day.csv", "day.csv"]
    assert "old" not in work.table("raw.sprint_speeds").columns
    homers_of_1927 = "select hr from raw.lahman_teams where season = 1927 and team = 'NYA'"
    assert work.sql(homers_of_1927).fetchall() == [(158,)]


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.dictionaries(st.sampled_from(NAMES), st.none() | st.sampled_from(CONTENTS), min_size=1),
        min_size=2,
        max_size=4,
    )
)
def test_any_history_of_changes_equals_a_load_from_scratch(data, without_lahman, days):
    with tempfile.TemporaryDirectory(dir=data) as name, duckdb.connect() as work:
        os.environ["LONGBALL_DATA"] = name
        Path(name, "always.csv").write_bytes(CONTENTS[0])
        for changes in days:
            for file, content in changes.items():
                path = Path(name, file)
                if content is None:
                    path.unlink(missing_ok=True)
                elif path.exists():
                    overwrite_in_secret(path, content)
                else:
                    path.write_bytes(content)
            result = loaded(work)
        assert result == from_scratch()


KILLED_LOAD = """
import os, signal, sys, duckdb
from longball.sources import loader, raw
record = raw.record
def die_before_the_second_file_is_recorded(cursor, files):
    if files and cursor.sql("from raw.files").fetchall():
        os.kill(os.getpid(), signal.SIGKILL)
    record(cursor, files)
raw.record, loader.WORKERS = die_before_the_second_file_is_recorded, 1
loader.load(duckdb.connect(sys.argv[1]))
"""


def test_a_killed_load_leaves_whole_files_and_the_next_finishes(data, tmp_path, reads):
    for name in "abc":
        (data / name).write_bytes(CONTENTS[0])
    killed = subprocess.run([sys.executable, "-c", KILLED_LOAD, tmp_path / "work.duckdb"])
    assert killed.returncode == -signal.SIGKILL
    with duckdb.connect(tmp_path / "work.duckdb") as work:
        left = work.sql("select document from raw.savant_plate_appearances").fetchall()
        assert left == [("a",), ("a",)]
        result = loaded(work)
    assert sorted(reads) == ["b", "c"]
    assert result == from_scratch()


def test_the_simulated_league_comes_and_goes_whole(data, work, reads, monkeypatch, without_lahman):
    def simulated():
        return work.sql("select distinct is_simulated from raw.files").fetchall()

    monkeypatch.delenv("LONGBALL_DATA")
    monkeypatch.chdir(data)
    load(work)
    assert simulated() == [(True,)] and not Path("data").exists()
    assert work.sql("from raw.file_notes").fetchall() == []
    reads.clear()
    load(work)
    assert reads == []

    mine = Path("data/statcast/statcast_2101.csv")
    mine.parent.mkdir(parents=True)
    mine.write_bytes(CONTENTS[0])
    assert loaded(work) == from_scratch()
    assert simulated() == [(False,)] and len(work.table("raw.savant_plate_appearances")) == 2

    mine.unlink()
    load(work)
    assert simulated() == [(True,)]
