"""The Chadwick register, whole or as any of its 16 parts."""

from collections.abc import Collection, Iterator

import numpy as np
import pyarrow as pa

from longball.sources import tabular
from longball.sources.cells import LARGEST_ID, Cells, OddValues, present
from longball.sources.documents import Part, Readable, gather, note, warning

TABLE = "register_people"
SCHEMA = pa.schema(
    {
        "key_person": pa.string(),
        "mlbam_id": pa.int32(),
        **dict.fromkeys(["retro_id", "bbref_id", "first_name", "last_name", "suffix"], pa.string()),
        "birth_date": pa.date32(),
        **dict.fromkeys(["mlb_played_first", "mlb_played_last"], pa.int32()),
        "fangraphs_id": pa.int32(),
    }
)
SCHEMAS = {TABLE: SCHEMA}

REQUIRED = ("key_mlbam", "key_retro", "name_first", "name_last")
BIRTH = ("birth_year", "birth_month", "birth_day")
CAREER = ("mlb_played_first", "mlb_played_last")
OPTIONAL = ("key_person", "key_bbref", "key_fangraphs", "name_suffix", *BIRTH, *CAREER)
COLUMNS = {*REQUIRED, *OPTIONAL}


def recognises(columns: Collection[str]) -> bool:
    found = COLUMNS.intersection(columns)
    return len(found) >= 2 and not found.isdisjoint({"key_mlbam", "key_retro"})


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `register_people` and `file_notes` of one file of people."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    rows = unlinked = 0
    odd = OddValues()
    for cells in tabular.batches(document, REQUIRED, OPTIONAL, odd):
        ids = _ids(cells)
        is_linked = np.logical_or.reduce([present(values) for values in ids])
        yield TABLE, _people(cells.where(is_linked), [values.filter(is_linked) for values in ids])
        rows += len(cells)
        unlinked += int(np.count_nonzero(~is_linked))
    yield from (odd.note(document.name, column) for column in odd.counts)
    if not rows:
        yield warning(document.name, "empty_file", 0, "has a header but no rows")
    if unlinked:
        detail = "people with no MLBAM, Retrosheet or Baseball-Reference id are left out"
        yield note(document.name, "no_player_id", unlinked, detail)


def _numeric_ids(cells: Cells, column: str) -> pa.Array:
    # pybaseball's copy of the register writes -1 for no id.
    ids = cells.integers(column, -1, LARGEST_ID).fill_null(0).to_numpy()
    return pa.array(ids, mask=ids <= 0)


def _ids(cells: Cells) -> list[pa.Array]:
    return [
        _numeric_ids(cells, "key_mlbam"),
        cells.convert("key_retro", str, pa.string()),
        cells.convert("key_bbref", str, pa.string()),
    ]


def _people(cells: Cells, ids: list[pa.Array]) -> pa.Table:
    columns = [
        cells.text("key_person"),
        *ids,
        *(cells.names(name) for name in ("name_first", "name_last", "name_suffix")),
        cells.dates_from(*BIRTH),
        *(cells.integers(name, 1800, 2199) for name in CAREER),
        _numeric_ids(cells, "key_fangraphs"),
    ]
    return pa.table(columns, schema=SCHEMA)
