"""Says what a document is when no reader takes it, and what to do about it."""

import re
from collections.abc import Collection

from longball.sources import delimited, tabular
from longball.sources.documents import HEAD_BYTES, Part, SourceError, note, warning
from longball.sources.unpack import OFFICE_SUFFIXES, WORKBOOK_SUFFIXES, Member, suffix

_TAKE_PITCHES = (
    "is Savant's summary, with a row for each player; on the search's results, take the other "
    "download, 'Download Data as CSV', which has a row for each pitch, or run `longball fetch`"
)
_TAKE_EVENTS = "take Retrosheet's event files instead, such as 2024eve.zip, or run `longball fetch`"
_PARSED = f"is one of Retrosheet's parsed CSV files; {_TAKE_EVENTS}"
_CHADWICK = f"is the output of Chadwick's cwevent or a tool like it; {_TAKE_EVENTS}"
# Downloads that are easily taken for the right one, by columns that only they have together.
WRONG_DOWNLOADS = {
    ("pitches", "total_pitches"): _TAKE_PITCHES,
    ("gid", "team"): _PARSED,
    ("gid", "batteam"): _PARSED,
    ("gid", "visteam"): _PARSED,
    ("id", "g_sp", "g_rp"): _PARSED,
    ("game_id", "away_team_id"): _CHADWICK,
    ("game_id", "bat_id"): _CHADWICK,
    ("game_id", "event_tx"): _CHADWICK,
}
COLUMNS = {column for columns in WRONG_DOWNLOADS for column in columns}

TEXT_SUFFIXES = {".csv", ".tsv", ".json"}
BINARY_FORMATS = {".zip": "zip", ".parquet": "Parquet"}
OTHER_ARCHIVES = {".zst", ".7z", ".rar"}
_CHADWICK_ROW = re.compile(rb'"?[A-Z]\w\w\d{9}"?,')  # Without -n, its output has no header.
_HTML = re.compile(rb"\W*<(!doctype|html|head|body|\?xml|h1|title)", re.IGNORECASE)
_ERROR_REPLY = re.compile(rb"\W*(error\b|[^,\n]*\btime[d -]*out\b)", re.IGNORECASE)
_ABOUT_THE_DATA = re.compile(r"(.*/)?(read ?me|licen[cs]e)[^/]*", re.IGNORECASE)


def refuse_web_page(member: Member) -> None:
    if _HTML.match(member.head) and suffix(member.name) not in {".html", ".htm", ".xml", ".md"}:
        cause = "is an HTML page, probably a server's error message, not data; download it again"
        raise SourceError(member.name, cause)


def wrong_download(member: Member, columns: Collection[str]) -> Part | None:
    details = [detail for names, detail in WRONG_DOWNLOADS.items() if {*names} <= {*columns}]
    if _CHADWICK_ROW.match(member.head):
        details.append(_CHADWICK)
    return warning(member.name, "wrong_download", None, details[0]) if details else None


def set_aside(member: Member) -> Part:
    """Note a stray file, but refuse one that was surely meant to be data."""
    name, head, kind = member.name, member.head, suffix(member.name)
    text = head.decode(delimited.encoding_of(head), errors="replace")
    if len(head) < HEAD_BYTES and not text.strip('" \t\r\n'):
        return warning(name, "empty_file", 0, "is empty")
    if kind in BINARY_FORMATS and not head.startswith(tabular.PARQUET):
        raise SourceError(name, f"is not a {BINARY_FORMATS[kind]} file; download it again")
    if kind in TEXT_SUFFIXES and "\0" in text:
        raise SourceError(name, "is not text; in Excel, save it as 'CSV UTF-8'")
    if kind in TEXT_SUFFIXES and _ERROR_REPLY.match(head):
        reply = " ".join(text[:200].split())
        raise SourceError(name, f"is a server's error message ({reply!r}); download it again")
    if _ABOUT_THE_DATA.fullmatch(name):
        return note(name, "stray_file", None, "describes the data, and is not read")
    if kind in OFFICE_SUFFIXES | WORKBOOK_SUFFIXES:
        detail = "is an office document that cannot be read; save any data in it as 'CSV UTF-8'"
    elif kind in OTHER_ARCHIVES:
        detail = "is a kind of archive that is not read; unpack it"
    else:
        detail = "is not a Savant, Retrosheet, Lahman, register or schedule file, and is not read"
    return warning(name, "stray_file", None, detail)
