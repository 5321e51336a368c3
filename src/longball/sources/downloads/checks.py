"""Whether a reply is the data that was asked for, judged by the readers that a build uses."""

import gzip
from pathlib import Path

import pyarrow as pa

from longball.sources.documents import SourceError, gather
from longball.sources.downloads.catalog import Download
from longball.sources.downloads.client import Refused
from longball.sources.readers import SCHEMAS, read_file

# Savant cuts a reply here without a word.
SAVANT_ROW_CAP = 25_000


def read_table(download: Download, location: Path) -> pa.Table:
    return gather(list(read_file(download.name, location)), SCHEMAS)[download.table]


def check(download: Download, location: Path) -> None:
    if download.game_pks:
        row_count = len(gzip.decompress(location.read_bytes()).splitlines()) - 1
        if row_count >= SAVANT_ROW_CAP:
            raise Refused(f"the reply has {row_count:,} rows, so Savant has probably cut it short")
    try:
        rows = read_table(download, location)
    except SourceError as error:
        raise Refused(f"the reply{str(error).removeprefix(download.name).lstrip(':')}") from error
    if not rows.num_rows:
        raise Refused("the reply holds no data; the site may not have loaded it yet")
    if download.game_pks:
        missing = sorted(set(download.game_pks) - set(rows["game_pk"].to_pylist()))
        if missing:
            listed = ", ".join(map(str, missing))
            raise Refused(f"the reply lacks games that the schedule calls final ({listed})")
