"""Whether a reply is the data that was asked for, judged by the readers that a build uses."""

import gzip
from pathlib import Path

import pyarrow as pa

from longball.sources.documents import SourceError, gather
from longball.sources.downloads.catalog import Download
from longball.sources.downloads.client import NotFound, Refused
from longball.sources.readers import SCHEMAS, read_file

# Savant cuts a reply here without a word.
SAVANT_ROW_CAP = 25_000


def read_table(download: Download, location: Path) -> pa.Table:
    return gather(list(read_file(download.name, location)), SCHEMAS)[download.table]


def checked_rows(download: Download, location: Path) -> pa.Table:
    """The reply's rows, or Refused with the reason."""
    if download.game_pks:
        row_count = len(gzip.decompress(location.read_bytes()).splitlines()) - 1
        if row_count >= SAVANT_ROW_CAP:
            raise Refused(f"the reply has {row_count:,} rows, so Savant has probably cut it short")
    try:
        parts = list(read_file(download.name, location))
    except SourceError as error:
        raise Refused(f"the reply{str(error).removeprefix(download.name).lstrip(':')}") from error
    rows = gather(parts, SCHEMAS)[download.table]
    if download.may_be_empty and download.table in dict(parts):
        return rows
    if not rows.num_rows:
        raise NotFound("the reply holds no data; the site may not have loaded it yet")
    return rows
