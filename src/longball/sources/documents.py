"""What every reader takes, and how it refuses or sets something aside."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Protocol

import pyarrow as pa

from longball.errors import LongballError

HEAD_BYTES = 16_384  # Enough of a document to recognise it
NOTES = pa.schema(
    {
        "document": pa.string(),
        "issue": pa.string(),
        "rows": pa.int64(),
        "detail": pa.string(),
        "severity": pa.string(),
    }
)

# Rows for one raw table, with that table's name.
Part = tuple[str, pa.Table]


class Readable(Protocol):
    """A named stream of bytes, for readers that need not hold a whole file in memory."""

    @property
    def name(self) -> str: ...

    @property
    def open(self) -> Callable[[], AbstractContextManager[IO[bytes]]]: ...


@dataclass(frozen=True)
class Document:
    """One unpacked file: loose, decompressed, or from an archive."""

    name: str  # As the user would find it: retrosheet/2016eve.zip/2016ANA.EVA
    content: bytes

    def open(self) -> IO[bytes]:
        return BytesIO(self.content)


class SourceError(LongballError):
    """A file that cannot be read, with where and why."""

    def __init__(self, name: str, cause: str, line: int | None = None) -> None:
        place = name if line is None else f"{name}, line {line}"
        super().__init__(f"{place}: {cause}")
        self.cause, self.line = cause, line

    @property
    def fault(self) -> str:
        """The message without the file's name."""
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


def note(document: str, issue: str, rows: int | None, detail: str, severity: str = "info") -> Part:
    """A row of `file_notes`, which accounts for every file or row that is set aside."""
    return "file_notes", pa.table([[document], [issue], [rows], [detail], [severity]], schema=NOTES)


def warning(document: str, issue: str, rows: int | None, detail: str) -> Part:
    """A note of something that the user should act on."""
    return note(document, issue, rows, detail, "warning")


def gather(parts: list[Part], schemas: dict[str, pa.Schema]) -> dict[str, pa.Table]:
    """Join parts into one table for each of the schemas, and one of notes."""
    return {
        name: pa.concat_tables([schema.empty_table(), *(rows for to, rows in parts if to == name)])
        for name, schema in (schemas | {"file_notes": NOTES}).items()
    }
