"""Retrosheet's event files, rosters, game logs and schedules."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import pyarrow as pa

from longball.sources.delimited import BYTE_ORDER_MARK, encoding_of
from longball.sources.documents import HEAD_BYTES, NOTES, Document
from longball.sources.retrosheet import kinds, listings, tables
from longball.sources.retrosheet.events import read_events
from longball.sources.retrosheet.kinds import Kind
from longball.sources.retrosheet.listings import Listing, Row
from longball.sources.retrosheet.notes import DETAILS, Note
from longball.sources.retrosheet.tables import SCHEMAS

__all__ = ["SCHEMAS", "read", "recognises"]


def recognises(document: Document) -> bool:
    return kinds.kind_of(document) is not None


def read(documents: Sequence[Document]) -> dict[str, pa.Table]:
    """Read the documents of one file on disk into the tables of `SCHEMAS`, and `file_notes`."""
    by_kind = defaultdict(list)
    notes = []
    for document in map(_as_utf8, documents):
        kind = kinds.kind_of(document)
        if note := _set_aside(document, kind):
            notes.append(note)
        else:
            by_kind[kind].append(document)

    def rows(kind: Kind, read_listing: Callable[[Listing], list[Row]]) -> list[Row]:
        found = []
        for listing in map(Listing, by_kind[kind]):
            found += read_listing(listing)
            notes.extend(listing.notes)
        return found

    teams = rows(Kind.TEAMS, listings.teams)
    negro_league_teams = {(row[1], row[0]) for row in teams if row[2] in kinds.NEGRO_LEAGUES}
    events = read_events(by_kind[Kind.EVENTS], negro_league_teams)
    roster = rows(Kind.ROSTER, listings.roster)
    listed = {row[:3] for row in roster}
    roster += [row for row in events.roster if row[:3] not in listed]
    logs, schedule = rows(Kind.GAME_LOG, listings.game_log), rows(Kind.SCHEDULE, listings.schedule)
    return {
        **{name: schema.empty_table() for name, schema in SCHEMAS.items()},
        **events.tables,
        "retrosheet_teams": tables.from_rows(teams, tables.TEAMS),
        "retrosheet_rosters": tables.from_rows(roster, tables.ROSTERS),
        "retrosheet_game_logs": tables.from_rows(logs, tables.GAME_LOGS),
        "retrosheet_schedules": tables.from_rows(schedule, tables.SCHEDULES),
        "file_notes": tables.from_rows(notes + events.notes, NOTES),
    }


def _as_utf8(document: Document) -> Document:
    if document.content.isascii():
        return document
    text = document.content.decode(encoding_of(document.content[:HEAD_BYTES]), errors="replace")
    return Document(document.name, text.removeprefix(BYTE_ORDER_MARK).encode())


def _set_aside(document: Document, kind: Kind | None) -> Note | None:
    """The note for a document that is left out whole."""
    name, content = document.name, document.content
    if not content or content.isspace():
        return Note(name, "empty_file", 0, "the file is empty", "warning")
    if kind is Kind.BOX_SCORES:
        return Note(name, "box_scores", _count_games(content), "box scores hold no plays, left out")
    if kinds.is_negro_league(name):
        return Note(name, "negro_leagues", _count_games(content), DETAILS["negro_leagues"])
    if kind is Kind.GAME_LOG and kinds.game_type(name) == "exhibition":
        return Note(name, "exhibition", len(content.splitlines()), DETAILS["exhibition"])
    if kind is Kind.SCHEDULE and kinds.is_abandoned_schedule(name):
        detail = "a schedule that was replaced before the season began, left out"
        return Note(name, "abandoned_schedule", len(content.splitlines()), detail)
    return None


def _count_games(content: bytes) -> int:
    return len(re.findall(rb"(?m)^id,", content))
