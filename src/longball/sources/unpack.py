"""Opens a file on disk into the documents in it: itself, or what its gzip or zip holds."""

import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast
from zipfile import BadZipFile, ZipFile, ZipInfo

from isal import igzip, isal_zlib

from longball.sources import limits
from longball.sources.documents import HEAD_BYTES, Document, SourceError
from longball.sources.folder import is_hidden

GZIP = b"\x1f\x8b"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
DAMAGE: tuple[Any, ...] = (
    BadZipFile,
    gzip.BadGzipFile,
    zlib.error,
    isal_zlib.error,
    lzma.LZMAError,
    EOFError,
)
# These are zips too, but of nothing that a reader could use.
OFFICE_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers", ".docx", ".pptx", ".odt"}


@dataclass(frozen=True)
class Member:
    """A document that has not been read yet, beyond enough of its start to recognise it."""

    name: str
    head: bytes
    opener: Callable[[], IO[bytes]]

    @property
    def start(self) -> Document:
        return Document(self.name, self.head)

    def open(self) -> IO[bytes]:
        return self.opener()

    def whole(self) -> Document:
        with self.open() as stream:
            return Document(self.name, limits.read_whole(self.name, stream))


def suffix(name: str) -> str:
    """The suffix that tells a format: .csv for both day.CSV and day.csv.gz."""
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    """Turn what a broken archive or disk raises, at any point of reading, into a SourceError."""
    try:
        yield
    except DAMAGE as error:
        cause = (
            f"is a broken or truncated archive ({str(error) or 'it ends early'}); download it again"
        )
        raise SourceError(name, cause) from error
    except OSError as error:
        raise SourceError(name, f"cannot be read ({error.strerror or error})") from error


def members(name: str, location: Path) -> Iterator[Member]:
    """The documents of a file. Each can be opened only until the next one is asked for."""
    return _unpack(name, lambda: location.open("rb"), depth=0)


def _unpack(name: str, opener: Callable[[], IO[bytes]], depth: int) -> Iterator[Member]:
    if depth > limits.ARCHIVE_DEPTH:
        raise SourceError(name, f"is packed more than {limits.ARCHIVE_DEPTH} archives deep")
    with damage_reported(name):
        with opener() as stream:
            member = Member(name, stream.read(HEAD_BYTES), opener)
        if member.head.startswith(GZIP):
            yield from _unpack(name, lambda: cast(IO[bytes], _Gunzipped(opener())), depth + 1)
        elif member.head.startswith(ZIP) and suffix(name) not in OFFICE_SUFFIXES:
            # A zip is read from its end, and a packed stream cannot jump there.
            with BytesIO(member.whole().content) if depth else opener() as stream:
                yield from _unzip(name, stream, depth + 1)
        else:
            yield member


def _unzip(name: str, stream: IO[bytes], depth: int) -> Iterator[Member]:
    try:
        with ZipFile(stream) as archive:
            entries = [entry for entry in archive.infolist() if _is_visible_file(entry)]
            if sum(entry.file_size for entry in entries) > limits.STREAMED_BYTES:
                raise limits.too_large(name, limits.STREAMED_BYTES)
            if any(entry.flag_bits & 1 for entry in entries):
                raise SourceError(name, "is protected by a password; unpack it")
            if not entries:
                yield Member(name, b"", BytesIO)
            for entry in entries:

                def open_entry(entry: ZipInfo = entry) -> IO[bytes]:
                    return archive.open(entry)

                yield from _unpack(f"{name}/{entry.filename}", open_entry, depth)
    except (NotImplementedError, UnicodeDecodeError) as error:
        raise SourceError(name, f"is a zip that cannot be read ({error}); unpack it") from error


def _is_visible_file(entry: ZipInfo) -> bool:
    folders_and_name = [part for part in PurePosixPath(entry.filename).parts if part != ".."]
    return not entry.filename.endswith("/") and not any(map(is_hidden, folders_and_name))


class _Gunzipped(igzip.IGzipFile):
    """Unpacks over twice as fast as the standard library, and closes the stream under it."""

    def __init__(self, packed: IO[bytes]) -> None:
        super().__init__(fileobj=packed, mode="rb")  # type: ignore[no-untyped-call]
        self.packed = packed

    def close(self) -> None:
        super().close()
        self.packed.close()
