"""Sends each document to its reader, by what is in it and wherever it lies."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from longball.sources import (
    lahman,
    limits,
    lookalikes,
    mlb_schedule,
    register,
    retrosheet,
    savant,
    sprint_speed,
    tabular,
)
from longball.sources.documents import NOTES, Document, Part
from longball.sources.retrosheet.kinds import Kind, kind_of
from longball.sources.unpack import Member, damage_reported, members

SCHEMAS = {
    **savant.SCHEMAS,
    **sprint_speed.SCHEMAS,
    **register.SCHEMAS,
    **lahman.SCHEMAS,
    **mlb_schedule.SCHEMAS,
    **retrosheet.SCHEMAS,
    "file_notes": NOTES,
}
TABLE_READERS = (savant, sprint_speed, register, lahman)
KNOWN_COLUMNS = lookalikes.COLUMNS.union(*(reader.COLUMNS for reader in TABLE_READERS))

# Retrosheet's files are parsed many at a time: a season's, or about this much of a larger zip.
RETROSHEET_BATCH_BYTES = 16 * limits.MEGABYTE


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
                is_events = kind_of(member.start) is Kind.EVENTS
                batch.append(member.whole(limits.EVENT_FILE_BYTES) if is_events else member.whole())
                batch_bytes += len(batch[-1].content)
            else:
                yield lookalikes.set_aside(member)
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


def _parts(member: Member) -> Iterable[Part] | None:
    lookalikes.refuse_web_page(member)
    if kind_of(member.start) in (Kind.EVENTS, Kind.ROSTER):
        return None  # They have no header, and a season has sixty of them to search for one.
    if mlb_schedule.recognises(member.head):
        return mlb_schedule.parts(member)
    columns = tabular.find_header(member, KNOWN_COLUMNS).names
    if advice := lookalikes.wrong_download(member, columns):
        return [advice]
    return next((each.parts(member) for each in TABLE_READERS if each.recognises(columns)), None)
