"""Opens a file on disk into the documents in it: itself, or its archive's files or sheets."""

import bz2
import csv
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from isal import igzip, isal_zlib

from longball.sources import limits
from longball.sources.documents import HEAD_BYTES, Document, SourceError
from longball.sources.folder import is_hidden

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

# By first bytes, not by name: browsers unpack a download and leave it named .gz.
DECOMPRESSORS: dict[bytes, Any] = {
    b"\x1f\x8b": igzip.open,
    b"BZh9": bz2.open,
    b"\xfd7zX": lzma.open,
}
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
# These are zips too, but of nothing that a reader could use.
OFFICE_SUFFIXES = {".numbers", ".docx", ".pptx", ".odt"}
DAMAGE: tuple[Any, ...] = (
    *(zipfile.BadZipFile, tarfile.TarError, EOFError, UnicodeDecodeError),
    *(gzip.BadGzipFile, zlib.error, isal_zlib.error, lzma.LZMAError),
)


@dataclass(frozen=True)
class Member:
    """A document that has not been read yet, beyond enough of its start to recognise it."""

    name: str
    head: bytes
    open: Opener

    @property
    def start(self) -> Document:
        return Document(self.name, self.head)

    def whole(self, limit: int = limits.WHOLE_BYTES) -> Document:
        with self.open() as stream:
            return Document(self.name, limits.read_whole(self.name, stream, limit))


def suffix(name: str) -> str:
    """The suffix that tells a format: .csv for both day.CSV and day.csv.gz."""
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    """Turn what a broken archive or disk raises, at any point of reading, into a SourceError."""
    try:
        yield
    except DAMAGE as error:
        cause = f"is broken or truncated ({str(error) or 'it ends early'}); download it again"
        raise SourceError(name, cause) from error
    except NotImplementedError as error:
        raise SourceError(name, f"cannot be unpacked ({error}); unpack it yourself") from error
    except OSError as error:
        raise SourceError(name, f"cannot be read ({error.strerror or error})") from error


def members(name: str, location: Path) -> Iterator[Member]:
    """The documents of a file. Each can be opened only until the next one is asked for."""
    return _unpack(name, lambda: location.open("rb"), depth=0)


def _unpack(name: str, opener: Opener, depth: int) -> Iterator[Member]:
    if depth > limits.ARCHIVE_DEPTH:
        raise SourceError(name, f"is packed more than {limits.ARCHIVE_DEPTH} archives deep")
    with damage_reported(name):
        with opener() as stream:
            head = stream.read(HEAD_BYTES)
        for magic, decompressor in DECOMPRESSORS.items():
            if head.startswith(magic):
                yield from _unpack(name, partial(_decompressed, opener, decompressor), depth + 1)
                return
        if head.startswith((*ZIP, OLD_EXCEL)) and suffix(name) in WORKBOOK_SUFFIXES:
            list_entries = _sheets
        elif head.startswith(ZIP) and suffix(name) not in OFFICE_SUFFIXES:
            list_entries = _zipped
        elif head[257:262] == b"ustar":
            list_entries = _tarred
        else:
            yield Member(name, head, opener)
            return
        copies: Counter[str] = Counter()
        with opener() as stream, limits.seekable(name, stream) as archive:
            for path, open_entry in list_entries(name, archive):
                parts = PurePosixPath(path).parts
                if not any(is_hidden(part) for part in parts if part != ".."):
                    copies[path] += 1
                    # An archive can hold two files of one name, and each must be told apart.
                    folder = name if copies[path] == 1 else f"{name}/copy {copies[path]}"
                    yield from _unpack(f"{folder}/{path}", open_entry, depth + 1)
        if not copies:
            yield Member(name, b"", io.BytesIO)


@contextmanager
def _decompressed(opener: Opener, decompressor: Any) -> Iterator[IO[bytes]]:
    with opener() as packed, decompressor(packed) as stream:
        yield stream


def _zipped(name: str, stream: IO[bytes]) -> Iterator[tuple[str, Opener]]:
    with _checked_zip(name, stream, limits.STREAMED_BYTES) as archive:
        for entry in archive.infolist():
            if not entry.filename.endswith("/"):
                yield entry.filename, partial(archive.open, entry)


def _checked_zip(name: str, stream: IO[bytes], limit: int) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(stream)
    if sum(entry.file_size for entry in archive.infolist()) > limit:
        raise limits.too_large(name, limit)
    if any(entry.flag_bits & 1 for entry in archive.infolist()):
        raise SourceError(name, "is protected by a password; unpack it")
    return archive


def _tarred(name: str, stream: IO[bytes]) -> Iterator[tuple[str, Opener]]:
    with tarfile.open(fileobj=stream, errors="backslashreplace") as archive:
        for entry in archive:
            if entry.isfile():
                yield entry.name.removeprefix("./"), partial(archive.fileobject, archive, entry)


def _sheets(name: str, stream: IO[bytes]) -> Iterator[tuple[str, Opener]]:
    """Each sheet that has cells, as CSV whose line numbers are its row numbers."""
    from python_calamine import CalamineError, CalamineWorkbook

    if zipfile.is_zipfile(stream):
        _checked_zip(name, stream, limits.WORKBOOK_BYTES).close()
    stream.seek(0)
    try:
        workbook = CalamineWorkbook.from_filelike(stream)
        for title in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=False)
            text = io.StringIO()
            csv.writer(text).writerows(sheet.to_python(skip_empty_area=False))
            if content := text.getvalue().encode():
                yield title, partial(io.BytesIO, content)
    except CalamineError as error:
        raise SourceError(name, f"is a broken or truncated workbook ({error})") from error
