"""Many documents as one array of lines, each of which knows its file and line number."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from longball.sources.documents import Document, SourceError

# The longest real lines, those of game logs, have about 1,200 bytes.
MAX_LINE_BYTES = 10_000
HEAD_BYTES = 8

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Array = NDArray[Any]


class Lines:
    """Lines are addressed by their index among those of all the documents."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.odd: set[int] = set()  # Lines with a value that is taken as unknown
        self.names = [document.name for document in documents]
        contents = [document.content for document in documents]
        # Old Macs ended lines with a carriage return alone.
        contents = [text if b"\n" in text else text.replace(b"\r", b"\n") for text in contents]
        self.text = b"\n".join([*contents, bytes(HEAD_BYTES)])
        breaks = np.flatnonzero(np.frombuffer(self.text, np.uint8) == ord("\n"))
        self.offsets = np.concatenate([[0], breaks + 1])
        starts = np.cumsum([0, *(len(content) + 1 for content in contents)])
        self.document_starts = np.searchsorted(self.offsets, starts[:-1])
        # Each line's first bytes as one number, so that a prefix test is one comparison.
        windows = np.ndarray(len(self.text) - HEAD_BYTES + 1, "<u8", self.text, strides=[1])
        self.heads = windows[self.offsets[:-1]]
        for line in np.flatnonzero(np.diff(self.offsets) > MAX_LINE_BYTES + 1)[:1]:
            raise self.error(line, f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes")

    def __len__(self) -> int:
        return len(self.heads)

    def __getitem__(self, line: int) -> str:
        content = self.text[self.offsets[line] : self.offsets[line + 1]]
        # DOS ended files with Ctrl-Z.
        return content.decode(errors="replace").strip("\r\n \x1a")

    def starting_with(self, *prefixes: bytes) -> Mask:
        """Mark the lines that start with any prefix, of which eight bytes count."""
        found = np.zeros(len(self), bool)
        for prefix in prefixes:
            head = prefix[:HEAD_BYTES]
            found |= self.heads & (256 ** len(head) - 1) == int.from_bytes(head, "little")
        return found

    def is_blank(self, lines: Indices) -> Mask:
        is_short: Mask = self.offsets[lines + 1] - self.offsets[lines] <= len(b"\r\n")
        return is_short

    def discard(self, line: int) -> None:
        """Note a line as odd, and let no prefix find it again."""
        self.odd.add(line)
        self.heads[line] = 0

    def take(self, lines: Indices) -> pa.Array:
        """Gather lines, with their line ends, into one contiguous binary array."""
        buffers = [None, pa.py_buffer(self.offsets), pa.py_buffer(self.text)]
        return pa.Array.from_buffers(pa.large_binary(), len(self), buffers).take(lines)

    def distinct(self, lines: Indices) -> tuple[list[str], Indices]:
        """The different texts among some lines, and which of them each line has."""
        encoded = pc.dictionary_encode(self.take(lines))
        texts = [text.decode(errors="replace").strip() for text in encoded.dictionary.to_pylist()]
        return texts, encoded.indices.to_numpy()

    def document_of(self, lines: Indices) -> Indices:
        return np.searchsorted(self.document_starts, lines, "right") - 1

    def place(self, line: int) -> tuple[str, int]:
        """A line's document, and its number there."""
        document = self.document_of(np.array([line]))[0]
        return self.names[document], int(line - self.document_starts[document]) + 1

    def error(self, line: int, cause: str) -> SourceError:
        name, number = self.place(line)
        return SourceError(name, cause, number)
