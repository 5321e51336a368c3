"""Sends each document to its reader, by what is in it and wherever it lies."""

import re
from collections.abc import Iterator
from pathlib import Path

from longball.sources import mlb_schedule, register, retrosheet, savant, sprint_speed, tabular
from longball.sources.csv_blocks import NOT_UTF8
from longball.sources.documents import HEAD_BYTES, NOTES, Document, Part, SourceError, warning
from longball.sources.limits import MEGABYTE
from longball.sources.retrosheet.kinds import Kind, kind_of
from longball.sources.unpack import OFFICE_SUFFIXES, Member, damage_reported, members, suffix

SCHEMAS = {
    **savant.SCHEMAS,
    **sprint_speed.SCHEMAS,
    **register.SCHEMAS,
    **mlb_schedule.SCHEMAS,
    **retrosheet.SCHEMAS,
    "file_notes": NOTES,
}
KNOWN_COLUMNS = savant.COLUMNS | sprint_speed.COLUMNS | register.COLUMNS

# Retrosheet's files are parsed many at a time: a season's, or about this much of a larger zip.
RETROSHEET_BATCH_BYTES = 32 * MEGABYTE
TEXT_SUFFIXES = {".csv", ".tsv", ".json"}
BINARY_FORMATS = {".zip": "zip", ".parquet": "Parquet"}
OTHER_ARCHIVES = {".tar", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar"}
_HTML = re.compile(rb"\W*<(!doctype|html|head|body|\?xml|h1|title)", re.IGNORECASE)
_ERROR_REPLY = re.compile(rb"\W*(error\b|[^,\n]*\btime[d -]*out\b)", re.IGNORECASE)


def read_file(name: str, location: Path) -> Iterator[Part]:
    """The rows of one file on disk. A document that is not data yields only a note."""
    batch: list[Document] = []
    batch_bytes = 0
    team_lists: list[Document] | None = None
    for member in members(name, location):
        if batch_bytes > RETROSHEET_BATCH_BYTES:
            team_lists = _team_lists(name, location) if team_lists is None else team_lists
            yield from _read_retrosheet(batch, team_lists)
            batch, batch_bytes = [], 0
        with damage_reported(member.name):
            if (parts := _parts(member)) is not None:
                yield from parts
            elif retrosheet.recognises(member.start):
                batch.append(member.whole())
                batch_bytes += len(batch[-1].content)
            else:
                yield _set_aside(member)
    if batch:
        yield from _read_retrosheet(batch, team_lists or [])


def _team_lists(name: str, location: Path) -> list[Document]:
    """These tell which games are major-league, so every batch needs them, wherever they lie."""
    with damage_reported(name):
        return [
            each.whole() for each in members(name, location) if kind_of(each.start) is Kind.TEAMS
        ]


def _read_retrosheet(batch: list[Document], team_lists: list[Document]) -> Iterator[Part]:
    yield from retrosheet.read(batch + [each for each in team_lists if each not in batch]).items()


def _parts(member: Member) -> Iterator[Part] | None:
    if _HTML.match(member.head) and suffix(member.name) not in {".html", ".htm", ".xml", ".md"}:
        cause = "is an HTML page, probably a server's error message, not data; download it again"
        raise SourceError(member.name, cause)
    if mlb_schedule.recognises(member.head):
        return mlb_schedule.parts(member)
    is_parquet = member.head.startswith(tabular.PARQUET)
    columns = tabular.find_header(member if is_parquet else member.start, KNOWN_COLUMNS).names
    if savant.recognises(columns):
        return savant.parts(member)
    if sprint_speed.recognises(columns):
        return sprint_speed.parts(member)
    if register.recognises(columns):
        return register.parts(member)
    return None


def _set_aside(member: Member) -> Part:
    """Note a stray file, but refuse one that was surely meant to be data."""
    name, head, kind = member.name, member.head, suffix(member.name)
    if len(head) < HEAD_BYTES and not head.strip(b'\xef\xbb\xbf" \t\r\n'):
        return warning(name, "empty_file", 0, "is empty")
    if kind in BINARY_FORMATS and not head.startswith(tabular.PARQUET):
        raise SourceError(name, f"is not a {BINARY_FORMATS[kind]} file; download it again")
    if kind in TEXT_SUFFIXES and b"\0" in head:
        raise SourceError(name, NOT_UTF8)
    if kind in TEXT_SUFFIXES and _ERROR_REPLY.match(head):
        reply = " ".join(head[:200].decode("utf-8-sig", errors="replace").split())
        raise SourceError(name, f"is a server's error message ({reply!r}); download it again")
    if kind in OFFICE_SUFFIXES or kind == ".xls":
        detail = "is an office document and is not read; save any data in it as 'CSV UTF-8'"
    elif kind in OTHER_ARCHIVES:
        detail = "is not read, as only zip and gzip archives are; unpack it"
    else:
        detail = "is not a Savant, Retrosheet, register or schedule file, and is not read"
    return warning(name, "stray_file", None, detail)
