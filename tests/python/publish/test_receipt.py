"""Publishing trusts the ledger, and an early copy, only while nobody has written to the file."""

from pathlib import Path

import duckdb
import pytest
from publishing import read, write

from longball.warehouse.publish import Receipt, Table, publish
from longball.warehouse.reuse.ledger import Entry


def publish_seasons(database, hr, versions, meanwhile=None):
    """Both seasons have `hr` home runs, whatever the ledger's `versions` of them claim."""
    receipt = Receipt(database, Path(f"{database}.work"))
    receipt.start_copying()
    receipt.wait()
    if meanwhile:
        write(database, meanwhile)
    rows = f"(select unnest([2023, 2024]) as season, {hr} as hr)"
    entry = Entry("shape", True, dict(zip([2023, 2024], versions, strict=True)))
    with duckdb.connect() as work:
        publish(work, [Table("totals", rows, "", {}, entry)], receipt, False)
    assert [path.name for path in receipt.work_folder.iterdir()] == ["published.json"]
    return [hr for (hr,) in read(database, "select hr from totals order by season")]


@pytest.fixture
def database(tmp_path):
    assert publish_seasons(tmp_path / "a.duckdb", 1, "aa") == [1, 1]
    return tmp_path / "a.duckdb"


def test_only_the_seasons_that_the_ledger_calls_changed_are_read(database):
    assert publish_seasons(database, 2, "aa") == [1, 1]
    assert publish_seasons(database, 2, "ab") == [1, 2]


@pytest.mark.parametrize("edit", ["update totals set hr = 9", "drop table totals"])
def test_an_edit_by_hand_is_put_right_although_the_ledger_is_unchanged(database, edit):
    write(database, edit)
    assert publish_seasons(database, 1, "aa") == [1, 1]


def test_a_write_after_the_early_copy_is_kept(database):
    assert publish_seasons(database, 2, "bb", "create table notes as select 'mine'") == [2, 2]
    assert read(database, "from notes") == [("mine",)]
