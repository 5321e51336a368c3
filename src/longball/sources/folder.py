"""The files of a data folder, and how to tell whether one has changed."""

import hashlib
import os
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import xxhash

from longball.sources.documents import SourceError

# The coarsest clock that file systems use (FAT's).
CLOCK_TICK_NS = 2 * 10**9


@dataclass(frozen=True)
class DataFile:
    location: Path
    path: str  # Relative to the data folder
    size: int
    modified_at: datetime  # UTC
    stamp: str | None  # Equal stamps mean equal contents; None when only reading can tell

    @property
    def file_id(self) -> int:
        """Made from the path, so that it does not depend on the order in which files came."""
        return xxhash.xxh3_64_intdigest(self.path.encode()) >> 1

    def digest(self) -> str:
        digest = xxhash.xxh3_128()
        with self.location.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
        return digest.hexdigest()


def is_hidden(name: str) -> bool:
    """Files that systems and programs keep for themselves; ~$ marks a workbook that is open."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def list_files(root: Path, excluded: Collection[Path]) -> Iterator[DataFile | SourceError]:
    """Every visible file under `root`, following links; an error for each that is out of reach."""
    seen = {path.resolve() for path in excluded}

    def walk(location: Path) -> Iterator[DataFile | SourceError]:
        # A name that is not UTF-8 cannot be stored as it is.
        name = os.fsencode(location.relative_to(root).as_posix()).decode(errors="backslashreplace")
        try:
            status = location.stat()
            if (target := location.resolve()) in seen:
                return
            if location.is_dir():
                seen.add(target)
                for child in sorted(location.iterdir()):
                    if not is_hidden(child.name):
                        yield from walk(child)
            elif location.is_file():
                modified_at = datetime(1970, 1, 1) + timedelta(0, 0, status.st_mtime_ns // 1000)
                yield DataFile(location, name, status.st_size, modified_at, _stamp(status))
            else:
                yield SourceError(name, "is a pipe or a device, not a file")
        except OSError as error:
            yield SourceError(name, f"cannot be opened ({error.strerror})")

    if root.is_dir():
        yield from walk(root)


def _stamp(status: os.stat_result) -> str | None:
    """Any write moves ctime, and no program can set it back.

    That fails on Windows, where ctime is the time of creation, and for a file so fresh that it
    could be written again within one tick of the clock.
    """
    if os.name == "nt" or time.time_ns() - status.st_ctime_ns < CLOCK_TICK_NS:
        return None
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
