"""Sizes past which a file is refused, all far above what the real sources publish."""

from typing import IO

from longball.sources.documents import SourceError

MEGABYTE = 2**20

LINE_BYTES = MEGABYTE  # Savant's longest line, its header, has under 2,000.
STREAMED_BYTES = 32_768 * MEGABYTE  # A season of pitches is about 500 MB of CSV.
WHOLE_BYTES = 256 * MEGABYTE  # An event file is about 1 MB.
ARCHIVE_DEPTH = 3


def is_too_many(faulty: int, total: int) -> bool:
    """Whether faults are so many that the file is damaged, rather than odd in a few places."""
    return faulty > max(3, 0.05 * total)


def too_large(name: str, limit: int) -> SourceError:
    return SourceError(name, f"unpacks to more than the limit of {limit // MEGABYTE:,} MB")


def read_whole(name: str, stream: IO[bytes]) -> bytes:
    """Read a format that cannot be streamed."""
    content = bytearray()
    while piece := stream.read(MEGABYTE):
        content += piece
        if len(content) > WHOLE_BYTES:
            raise too_large(name, WHOLE_BYTES)
    return bytes(content)
