"""Changes a DuckDB file that others may be reading: edit a copy, then rename it into place."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import duckdb

from longball.errors import LongballError
from longball.warehouse.publish.metadata import NOT_OURS
from longball.warehouse.work import LOCKED, write_ahead_log

Admit = Callable[[duckdb.DuckDBPyConnection], None]
ReadyCopy = Callable[[Path], bool]


@contextmanager
def edited_copy(
    database: Path, scratch: Path, admit: Admit, ready_copy: ReadyCopy = lambda _: False
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Yield a copy of `database`, which takes its place if the block ends without an error.

    `admit` sees an existing file before anything is written, and raises to refuse it.
    `ready_copy` may put a copy at the path that it is given, and says whether it did.
    """
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    # The same name, because DuckDB 1.1 looks for an index's table under the file's name.
    copy = scratch / database.name
    with ExitStack() as held:
        held.callback(shutil.rmtree, scratch, ignore_errors=True)
        lock = held.enter_context(ExitStack())
        existed = database.exists()
        if existed:
            _lock(database, admit, lock)
            if not ready_copy(copy):
                _copy(database, copy, lock)
        with _connect(copy) as connection:
            yield connection
            # Closing would checkpoint too, but would hide a full disk.
            connection.execute("checkpoint")
        if existed:
            _copy_owner_and_mode(database, copy)
        else:
            _clear_the_way(database)
        if os.name == "nt":
            lock.close()  # Windows cannot rename over an open file.
        _rename(copy, database)


def _connect(database: Path, read_only: bool = False) -> duckdb.DuckDBPyConnection:
    """Open a file so that DuckDB 1.1, and so BI drivers, can still read it afterwards."""
    return duckdb.connect(
        f"duckdb:{database}", read_only, config={"storage_compatibility_version": "v1.0.0"}
    )


def _lock(database: Path, admit: Admit, lock: ExitStack) -> None:
    """Keep writers out of the file until `lock` closes, so no write is lost."""
    while True:
        admit(lock.enter_context(_open_to_read(database)))
        if not write_ahead_log(database).exists():
            break
        lock.close()
        _absorb_log(database)


def _copy(database: Path, copy: Path, lock: ExitStack) -> None:
    # Closing any handle on a file drops the process's lock on it, so this one stays open.
    original = lock.enter_context(database.open("rb"))
    copy.touch(mode=0o600)
    with copy.open("wb") as duplicate:
        shutil.copyfileobj(original, duplicate, 1 << 20)


def _copy_owner_and_mode(database: Path, copy: Path) -> None:
    """Any user may keep a group that they are in, but only root may keep another's ownership."""
    status = database.stat()
    for owner in (-1, status.st_uid) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(copy, owner, status.st_gid)
    shutil.copymode(database, copy)


def _rename(copy: Path, database: Path) -> None:
    try:
        copy.replace(database)
    except PermissionError as error:
        if sys.platform != "win32":
            raise
        raise LongballError(
            "Windows cannot replace the file while another program has it open, even to read. "
            "Close that program's connection, and build again"
        ) from error


def _open_to_read(database: Path) -> duckdb.DuckDBPyConnection:
    try:
        return _connect(database, read_only=True)
    except duckdb.IOException as error:
        if LOCKED.search(str(error)):
            raise LongballError(
                "another program has the file open for writing. Close it, or connect it "
                "read-only, and build again"
            ) from error
        if "not a valid DuckDB" in str(error):
            raise LongballError(NOT_OURS) from error
        raise


def _absorb_log(database: Path) -> None:
    """Move what a crashed writer left in the .wal into the file, as the log fits no other."""
    try:
        with _connect(database) as connection:
            connection.execute("checkpoint")
    except duckdb.IOException as error:
        if LOCKED.search(str(error)):
            raise LongballError(
                f"{write_ahead_log(database).name} holds changes that can be saved only while "
                "nothing is connected. Disconnect once, and build again"
            ) from error
        raise
    if write_ahead_log(database).exists():
        raise LongballError("another program is writing to the file. Build again when it is done")


def _clear_the_way(database: Path) -> None:
    if database.exists():
        raise LongballError(NOT_OURS)
    # The log of a file that was moved or deleted would make the new one unreadable.
    log = write_ahead_log(database)
    if log.exists():
        log.replace(f"{log}.orphaned")
