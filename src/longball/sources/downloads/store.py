"""The data folder as `fetch` sees it: which files are its own, and how they are replaced."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path


@dataclass(frozen=True)
class Receipt:
    """What was written to one path. Both digests are ours while a new version goes in."""

    digests: list[str]
    fetched_on: str = date.min.isoformat()
    expected: list[int] = field(default_factory=list)  # The games that have arrived whole.
    edition: int = 1


# Says that we once wrote the file, but not what we wrote.
DAMAGED = Receipt([])


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.private = folder / ".longball"
        self.private.mkdir(parents=True, exist_ok=True)

    def is_users(self, name: str) -> bool:
        """Whether the path holds something that we did not write, or that was edited since."""
        path, receipt = self.folder / name, self.receipt(name)
        if not os.path.lexists(path):
            return False
        if not receipt or not path.is_file():
            return True
        return receipt is not DAMAGED and _digest(path.read_bytes()) not in receipt.digests

    def receipt(self, name: str) -> Receipt | None:
        path = self._receipt_path(name)
        if not path.exists() or not (self.folder / name).exists():
            return None
        try:
            receipt = Receipt(**json.loads(path.read_bytes()))
            date.fromisoformat(receipt.fetched_on)
        except (ValueError, TypeError):
            return DAMAGED
        return receipt if isinstance(receipt.digests, list) else DAMAGED

    @contextmanager
    def staged(self, name: str, content: bytes) -> Iterator[Path]:
        """The content in a file beside `name`, hidden so that a build running now passes it by."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_name(f".{path.name}.part")
        try:
            _write_durably(scratch, content)
            yield scratch
        finally:
            scratch.unlink(missing_ok=True)

    def keep(self, name: str, staged: Path) -> None:
        """Put a staged file in place of our own. It counts as overdue until it is signed for."""
        path, digest, before = self.folder / name, _digest(staged.read_bytes()), self.receipt(name)
        # An unchanged file keeps its time, so the next build does not read it again.
        if before and _digest(path.read_bytes()) == digest:
            self._note(name, Receipt([digest]))
            return
        if before is DAMAGED:
            # Nothing says whether the user has edited it.
            shutil.copy2(path, self.private / name)
        # Noted first: a crash on either side of the rename leaves the file ours.
        self._note(name, Receipt([*(before.digests if before else []), digest]))
        staged.replace(path)

    def sign_for(self, name: str, today: date, games: list[int], edition: int) -> None:
        digest = _digest((self.folder / name).read_bytes())
        self._note(name, Receipt([digest], today.isoformat(), games, edition))

    def _receipt_path(self, name: str) -> Path:
        return self.private / f"{name}.json"

    def _note(self, name: str, receipt: Receipt) -> None:
        path = self._receipt_path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = path.with_suffix(".part")
        _write_durably(scratch, json.dumps(asdict(receipt)).encode())
        scratch.replace(path)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write_durably(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
