"""What write_report refuses, and what it leaves on disk."""

import os
import shutil
import subprocess
import sys
from operator import methodcaller
from pathlib import Path

import duckdb
import pytest
from publishing import write
from report_cases import on_every_table

from longball.errors import LongballError
from longball.report import write_report
from longball.report.workers import make_all

RETROSHEET = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
LATER_BUILD = """
    update longball_metadata set built_at = built_at + interval 1 minute;
    update batter_seasons set hr = 99 where season = 2103
"""


def test_a_file_that_longball_did_not_write_is_refused(tmp_path, report_on):
    duckdb.connect(tmp_path / "other.duckdb").close()
    (tmp_path / "notes.csv").write_text("a,b\n1,2\n" * 2000)
    for name in ("other.duckdb", "notes.csv"):
        with pytest.raises(LongballError, match="not a database that longball wrote"):
            report_on(tmp_path / name)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("update longball_metadata set format_version = 99", "format 99.*Upgrade longball"),
        ("drop table run_expectancy", "Run `longball build` again.*run_expectancy"),
    ],
)
def test_an_unreadable_warehouse_leaves_the_last_report(edited, tmp_path, change, message):
    out = tmp_path / "report.html"
    out.write_text("yesterday's")
    with pytest.raises(LongballError, match=message):
        write_report(edited(change), out, [2103])
    assert out.read_text() == "yesterday's"


def test_a_database_open_for_writing_is_explained(edited, report_on):
    database = edited("select 1")
    hold = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    command = [sys.executable, "-c", hold, database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        with pytest.raises(LongballError, match="open for writing"):
            report_on(database)
        writer.communicate(b"\n")


def test_a_build_that_publishes_meanwhile_does_not_mix_into_the_report(edited, warehouse_of):
    database = edited("select 1")
    newer = shutil.copy(database, database.with_name("newer.duckdb"))
    write(newer, LATER_BUILD)
    opened = warehouse_of(database)
    newer.replace(database)
    jobs = [methodcaller("row", "select max(hr) as hr from batter_seasons")] * 2
    assert make_all(database, opened, jobs) == [{"hr": 73}] * 2


def test_seasons_that_are_not_loaded_are_named(sample, capsys):
    with pytest.raises(LongballError, match=r"Nothing of 1850 .* has 1871-202\d, 2101-2103"):
        sample.choose_seasons([1850])
    assert sample.choose_seasons([2099, 2100, 2101, 1927]) == [2101, 1927]
    assert "Nothing of 2099-2100 is loaded" in capsys.readouterr().out


def test_a_warehouse_with_no_games_credits_its_sources_and_claims_no_simulation(
    sample_db, edited, report_on, report
):
    cuts = on_every_table(sample_db, "season", "delete from {} where season > 1871".format)
    page = report_on(edited(f"{cuts} update longball_metadata set is_simulated = false"))
    assert RETROSHEET in page.read_text("utf-8")
    assert "Simulated data." not in page.read_text("utf-8")
    assert "Simulated data." in report.read_text("utf-8")


def test_a_full_disk_leaves_the_last_report_and_no_draft(sample_path, tmp_path, monkeypatch):
    def fill_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    out = tmp_path / "report.html"
    out.write_text("yesterday's")
    monkeypatch.setattr("longball.report.render_page", lambda *_: "today's")
    monkeypatch.setattr(Path, "write_bytes", fill_disk)
    with pytest.raises(LongballError, match="No space left"):
        write_report(sample_path, out, [2103])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]


def test_rewriting_keeps_a_link_the_permissions_and_the_bytes(awkward_path, report, tmp_path):
    private, link = tmp_path / "private.html", tmp_path / "link.html"
    private.touch(0o600)
    link.symlink_to(private)
    write_report(awkward_path, link, [2102, 2103])
    assert link.is_symlink()
    assert private.stat().st_mode & 0o777 == 0o600
    assert private.read_bytes() == report.read_bytes()


def test_only_a_regular_file_is_replaced(sample_path, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(LongballError, match="not a regular file"):
        write_report(sample_path, tmp_path / "pipe", [])
    assert (tmp_path / "pipe").is_fifo()
