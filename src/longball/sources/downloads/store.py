"""The data folder as `fetch` sees it: which files are its own, and how they are replaced."""

import hashlib
import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path


@dataclass(frozen=True)
class Receipt:
    """What was written to one path. Both digests are ours while a new version goes in."""

    digests: list[str]
    fetched_on: str
    expected: list[int]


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
        return not (receipt and path.is_file() and _digest(path.read_bytes()) in receipt.digests)

    def receipt(self, name: str) -> Receipt | None:
        path = self._receipt_path(name)
        if not path.exists() or not (self.folder / name).exists():
            return None
        return Receipt(**json.loads(path.read_text()))

    def keep(
        self,
        name: str,
        content: bytes,
        check: Callable[[Path], None],
        today: date,
        expected: list[int],
    ) -> bool:
        """Check the content and put it in place; False if the user has a file there by now."""
        path, digest = self.folder / name, _digest(content)
        path.parent.mkdir(parents=True, exist_ok=True)
        # Hidden, so that a build running now does not read it, and on the same disk as its target.
        scratch = path.with_name(f".{path.name}.part")
        try:
            _write_durably(scratch, content)
            check(scratch)
            if self.is_users(name):
                return False
            before = self.receipt(name)
            # An unchanged file keeps its time, so the next build does not read it again.
            if not before or _digest(path.read_bytes()) != digest:
                # Noted first, and as overdue: a crash on either side of the rename leaves it ours.
                digests = [*(before.digests if before else []), digest]
                self._note(name, Receipt(digests, date.min.isoformat(), []))
                scratch.replace(path)
            self._note(name, Receipt([digest], today.isoformat(), expected))
            return True
        finally:
            scratch.unlink(missing_ok=True)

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
