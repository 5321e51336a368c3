"""Holds an export's rows until all are seen, on disk when there are too many for memory.

Rows can come in any order, so no plate appearance is complete before the file ends.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

import numpy as np
import pyarrow as pa

from longball.sources.limits import MEGABYTE
from longball.sources.savant.pitches import SLOTS

MEMORY_BYTES = 64 * MEGABYTE
PILES = 32


class Piles(ExitStack):
    """Takes tables that have a pitch `key`, and gives them back in groups of whole games."""

    def __init__(self) -> None:
        super().__init__()
        self.held: list[tuple[pa.Table, ...]] = []
        self.held_bytes = 0
        self.files: list[IO[bytes]] = []
        self.spills = 0

    def add(self, *tables: pa.Table) -> None:
        if self.held_bytes > MEMORY_BYTES:
            self._spill()
        self.held.append(tables)
        self.held_bytes += sum(table.get_total_buffer_size() for table in tables)

    def __iter__(self) -> Iterator[tuple[pa.Table, ...]]:
        if self.files:
            width = len(self.held[0])
            self._spill()
            for file in self.files:
                file.seek(0)
                yield _joined(
                    [
                        tuple(pa.ipc.open_stream(file).read_all() for _ in range(width))
                        for _ in range(self.spills)
                    ]
                )
        elif self.held:
            yield self._release()

    def _release(self) -> tuple[pa.Table, ...]:
        held, self.held, self.held_bytes = self.held, [], 0
        return _joined(held)

    def _spill(self) -> None:
        while len(self.files) < PILES:
            self.files.append(self.enter_context(TemporaryFile()))  # noqa: SIM115
        for table in self._release():
            piles = (table["key"].to_numpy() // SLOTS**2 % PILES).astype(np.uint8)
            for pile, file in enumerate(self.files):
                with pa.ipc.new_stream(file, table.schema) as writer:
                    writer.write(table.take(np.flatnonzero(piles == pile)))
        self.spills += 1


def _joined(groups: list[tuple[pa.Table, ...]]) -> tuple[pa.Table, ...]:
    if len(groups) == 1:
        return groups[0]
    return tuple(pa.concat_tables(tables).combine_chunks() for tables in zip(*groups, strict=True))
