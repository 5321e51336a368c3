"""What the last build published, which holds for as long as nobody writes to the file."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

from longball.warehouse.publish.tables import Version
from longball.warehouse.reuse.ledger import read_notes, write_notes

Stamp = list[int]


def stamp(database: Path) -> Stamp:
    status = database.stat()
    return [status.st_ino, status.st_size, status.st_mtime_ns]


class Receipt:
    def __init__(self, database: Path, work_folder: Path) -> None:
        self.database, self.work_folder = database, work_folder
        self._path, self._copy = work_folder / "published.json", work_folder / "published.copy"
        self._notes = read_notes(self._path)
        self._copying: Thread | None = None
        self._has_copy = False

    def holds(self) -> bool:
        return self.database.exists() and stamp(self.database) == self._notes.get("stamp")

    def versions(self) -> Mapping[str, Version | None]:
        return self._notes["tables"] if self.holds() else {}

    def write(self, published: Stamp, versions: Mapping[str, Version | None]) -> None:
        write_notes(self._path, {"stamp": published, "tables": versions})

    def start_copying(self) -> None:
        """Copy the file while the models are built, as a big one takes the disk seconds."""
        if self.holds():
            self._copying = Thread(target=self._make_copy, daemon=True)
            self._copying.start()

    def _make_copy(self) -> None:
        try:
            self._copy.touch(mode=0o600)
            shutil.copyfile(self.database, self._copy)
            with self._copy.open("r+b") as copy:
                os.fsync(copy.fileno())
            self._has_copy = True
        except OSError:
            # Publishing will try again, and say what is wrong.
            with suppress(OSError):
                self._copy.unlink()

    def wait(self) -> None:
        if self._copying:
            self._copying.join()

    def take_copy(self, target: Path) -> bool:
        """Move the early copy to `target`, if the file is still what was copied."""
        if self._has_copy and self.holds():
            self._copy.replace(target)
            return True
        self.drop_copy()
        return False

    def drop_copy(self) -> None:
        self.wait()
        self._has_copy = False
        self._copy.unlink(missing_ok=True)
