"""Brings the `raw` schema up to date with the data folder, reading only what has changed."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from duckdb import DuckDBPyConnection

from longball import settings
from longball.errors import LongballError
from longball.quoting import identifier
from longball.sources import lahman, raw
from longball.sources.documents import SourceError
from longball.sources.folder import DataFile, list_files
from longball.sources.limits import MEGABYTE
from longball.sources.readers import SCHEMAS, read_file
from longball.sources.unpack import damage_reported
from longball.warehouse.fingerprint import code_fingerprint
from longball.warehouse.work import speed_up_writes, transaction

# More threads than this would cost memory and wait on one another for the interpreter.
WORKERS = min(os.cpu_count() or 1, 4)
TRANSACTION_BYTES = 32 * MEGABYTE
FILES_SHOWN = 20
WHAT_TO_ADD = (
    "Put files in its statcast/, sprint_speed/, retrosheet/ or register/ folder, or run "
    "`longball fetch`. With LONGBALL_DATA unset and no files, a simulated league is built."
)


def load(cursor: DuckDBPyConnection) -> None:
    """Load the user's files or, when there are none and none were promised, the simulated league.

    Raises one LongballError that names every file that cannot be read. The others stay loaded.
    """
    folder = settings.data_folder()
    files, problems = _list(folder)
    is_simulated = not files and not problems
    if is_simulated:
        if os.environ.get("LONGBALL_DATA"):
            state = "holds no data" if folder.is_dir() else "is not a folder"
            raise LongballError(f"LONGBALL_DATA ({folder.absolute()}) {state}. {WHAT_TO_ADD}")
        files, problems = _list(_simulated_folder())

    raw.prepare(cursor)
    problems += _read(cursor, _forget_changed(cursor, files, is_simulated), is_simulated)
    if problems:
        count = "1 file" if len(problems) == 1 else f"{len(problems)} files"
        lines = _listed(sorted(map(str, problems)))
        raise LongballError(f"{count} in {folder} cannot be read. Fix or remove:{lines}")
    lahman.require_whole_seasons(cursor)
    if not any(record["has_data"] for record in raw.records(cursor).values()):
        notes = cursor.execute("select document || ': ' || detail from raw.file_notes order by 1")
        lines = _listed([line for (line,) in notes.fetchall()])
        raise LongballError(f"{folder.absolute()} holds no data:{lines}\n{WHAT_TO_ADD}")


def _list(folder: Path) -> tuple[list[DataFile], list[SourceError]]:
    published = settings.published_database()
    ours = [published, Path(f"{published}.wal"), settings.work_folder()]
    found = list(list_files(folder, excluded=ours))
    return (
        [item for item in found if isinstance(item, DataFile)],
        [item for item in found if isinstance(item, SourceError)],
    )


def _listed(lines: list[str]) -> str:
    more = [f"and {len(lines) - FILES_SHOWN} more"] if len(lines) > FILES_SHOWN else []
    return "".join(f"\n  {line}" for line in lines[:FILES_SHOWN] + more)


def _simulated_folder() -> Path:
    folder = settings.work_folder() / "sample"
    finished = folder / f".{code_fingerprint('sources')}"
    if not finished.exists():
        from longball.sources.sample import write_league

        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        write_league(folder)
        finished.touch()
    return folder


def _forget_changed(
    cursor: DuckDBPyConnection, files: list[DataFile], is_simulated: bool
) -> list[DataFile]:
    """Delete the rows of files that changed or went, and return the files that need reading."""
    known = raw.records(cursor)
    unread, touched = [], []
    for file in files:
        before = known.get(file.file_id)
        if before is None or before["is_simulated"] != is_simulated or not _same(file, before):
            unread.append(file)
            continue
        del known[file.file_id]
        if (now := before | _status(file)) != before:
            touched.append(now)
    with transaction(cursor):
        raw.delete(cursor, list(known), [*SCHEMAS, "files"])
        raw.delete(cursor, [record["file_id"] for record in touched], ["files"])
        raw.record(cursor, touched)
    return unread


def _same(file: DataFile, before: raw.Record) -> bool:
    if file.stamp and file.stamp == before["stamp"]:
        return True
    try:
        return bool(file.size == before["size"] and file.digest() == before["digest"])
    except OSError:
        return False  # Reading it will say why.


def _status(file: DataFile) -> raw.Record:
    return {
        name: getattr(file, name) for name in ("file_id", "path", "modified_at", "size", "stamp")
    }


def _read(
    cursor: DuckDBPyConnection, files: list[DataFile], is_simulated: bool
) -> list[SourceError]:
    [(database,)] = cursor.execute("select current_database()").fetchall()
    read_group = partial(_read_group, cursor, database, is_simulated)
    pool = ThreadPoolExecutor(WORKERS)
    try:
        return [error for errors in pool.map(read_group, _groups(files)) for error in errors]
    finally:
        pool.shutdown(cancel_futures=True)


def _groups(files: list[DataFile]) -> Iterator[list[DataFile]]:
    """Files for one transaction each: few enough to keep every worker busy to the end."""
    target = min(TRANSACTION_BYTES, sum(file.size for file in files) / (4 * WORKERS))
    group, size = [], 0
    for file in sorted(files, key=lambda file: -file.size):
        group.append(file)
        size += file.size
        if size > target:
            yield group
            group, size = [], 0
    if group:
        yield group


def _read_group(
    connection: DuckDBPyConnection, database: str, is_simulated: bool, files: list[DataFile]
) -> list[SourceError]:
    records, failures = [], {}
    with connection.cursor() as cursor:
        cursor.execute(f"use {identifier(database)}")
        speed_up_writes(cursor)
        with transaction(cursor):
            writer = raw.Writer(cursor)
            for file in files:
                try:
                    records.append(_read_one(writer, file) | {"is_simulated": is_simulated})
                except SourceError as error:
                    failures[file.file_id] = error
            writer.flush()
            raw.delete(cursor, list(failures), list(SCHEMAS))
            raw.record(cursor, records)
    return list(failures.values())


def _read_one(writer: raw.Writer, file: DataFile) -> raw.Record:
    # The digest comes first: if the file changes meanwhile, the next load sees that it differs.
    with damage_reported(file.path):
        digest = file.digest()
    has_data = False
    for table, rows in read_file(file.path, file.location):
        writer.add(table, rows, file.file_id)
        has_data |= table != "file_notes"
    return _status(file) | {"has_data": has_data, "digest": digest}
