"""Sizes past which a file is refused, all far above what the real sources publish."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from longball.sources.documents import SourceError

MEGABYTE = 2**20

LINE_BYTES = MEGABYTE  # Savant's longest line, its header, has under 2,000.
STREAMED_BYTES = 32_768 * MEGABYTE  # A season of pitches is about 500 MB of CSV.
SPOOLED_BYTES = 4_096 * MEGABYTE
WORKBOOK_BYTES = 256 * MEGABYTE  # A day of pitches is about 15 MB of XML.
WHOLE_BYTES = 256 * MEGABYTE
EVENT_FILE_BYTES = 32 * MEGABYTE  # A team's season is about 1 MB, and takes far more to parse.
ARCHIVE_DEPTH = 3


def is_too_many(faulty: int, total: int) -> bool:
    """Whether faults are so many that the file is damaged, rather than odd in a few places."""
    return faulty > max(3, 0.05 * total)


def too_large(name: str, limit: int) -> SourceError:
    return SourceError(name, f"unpacks to more than the limit of {limit // MEGABYTE:,} MB")


def read_whole(name: str, stream: IO[bytes], limit: int = WHOLE_BYTES) -> bytes:
    """Read a format that cannot be streamed."""
    if len(content := stream.read(limit + 1)) > limit:
        raise too_large(name, limit)
    return content


@contextmanager
def seekable(name: str, stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """For formats that are read out of order: a packed stream is copied to a temporary file."""
    if isinstance(stream, io.BufferedReader | io.BytesIO):
        yield stream
        return
    with TemporaryFile() as copy:
        while piece := stream.read(MEGABYTE):
            copy.write(piece)
            if copy.tell() > SPOOLED_BYTES:
                raise too_large(name, SPOOLED_BYTES)
        copy.seek(0)
        yield copy
