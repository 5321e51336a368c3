"""The files with one plain record a line: rosters, teams, game logs and schedules."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from longball.sources.documents import Document, SourceError
from longball.sources.limits import is_too_many
from longball.sources.retrosheet import kinds
from longball.sources.retrosheet.kinds import file_name
from longball.sources.retrosheet.lines import Lines
from longball.sources.retrosheet.notes import Note, line_notes
from longball.sources.retrosheet.records import identifier
from longball.sources.retrosheet.tables import LOG_COUNTS, document_id

Row = tuple[Any, ...]
Value = TypeVar("Value")

GAME_LOG_FIELDS = 161
HOME_SHIFT = 28
LEAGUES = {"A": "AL", "N": "NL", "F": "FL"}
# When three clubs met at one park in a day, their games were lettered.
GAME_NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "A": 1, "B": 2}


class Listing:
    """One document, and the notes that reading it has made."""

    def __init__(self, document: Document) -> None:
        self.name, self.content, self.lines = document.name, document.content, Lines([document])
        self.notes: list[Note] = []
        self._line = 0

    def rows(self, parse: Callable[[list[str]], Row], kind: str, width: int) -> list[Row]:
        """A record that cannot be read is left out, unless the file is cut short or damaged."""
        separator = max(",;\t", key=lambda mark: self.content[:500].count(mark.encode()))
        rows, faults, is_cut = [], {}, False
        for line in range(len(self.lines)):
            self._line = line
            try:
                text = [self.lines[line]]
                fields = next(csv.reader(text, delimiter=separator, skipinitialspace=True))
                fields = list(map(str.strip, fields))
                if fields and fields[0].lower() == "date":
                    self._check_header(fields)
                elif any(fields):
                    is_cut = len(fields) < width
                    _require(fields, kind, width)
                    rows.append(parse(fields))
            except (ValueError, csv.Error) as error:
                faults[line] = str(error)
        if is_cut:
            raise self.lines.error(max(faults), f"{faults[max(faults)]}; the file is cut short")
        if faults and (not rows or is_too_many(len(faults), len(faults) + len(rows))):
            raise self.lines.error(min(faults), faults[min(faults)])
        for line, cause in faults.items():
            detail = f"line {line + 1}: {cause}; the line is left out"
            self.notes.append(Note(self.name, "unreadable_record", 1, detail, "warning"))
        self.notes += line_notes(self.lines, {})
        return rows

    def optional(self, parse: Callable[[str], Value | None], text: str) -> Value | None:
        try:
            return parse(text)
        except ValueError:
            self.lines.odd.add(self._line)
            return None

    def season(self, example: str) -> int:
        # A browser numbers a second download, as in "NYA1927 (1).ROS".
        year = re.search(r"(\d{4})\D*$", re.sub(r"\(\d+\)", "", file_name(self.name)))
        if not year:
            raise SourceError(self.name, f"its name must give its season, as in {example}")
        return int(year[1])

    def _check_header(self, fields: list[str]) -> None:
        """Fields are defined by position, so a header must not show that columns moved."""
        names = [field.lower() for field in fields]
        shift = "location" in names
        expected = {"visitor": 3, "home": 6, "location": 10}
        for name, position in (expected | {"postponed": 10 + shift, "makeup": 11 + shift}).items():
            if name in names and names.index(name) != position:
                cause = f"{name!r} is not column {position + 1}, where Retrosheet puts it"
                raise self.lines.error(self._line, cause)


def roster(listing: Listing) -> list[Row]:
    season = listing.season("NYA1927.ROS")

    def player(fields: list[str]) -> Row:
        retro_id, last_name, first_name, bats, throws, team, position = [*fields, "", ""][:7]
        # The oldest rosters name their team in the file name alone.
        key = identifier(retro_id), season, _team(team or file_name(listing.name)[:3])
        hands = listing.optional(_hand, bats), listing.optional(_hand, throws)
        return *key, first_name or None, last_name or None, *hands, position or None, True

    return listing.rows(player, "roster", 5)


def teams(listing: Listing) -> list[Row]:
    season = listing.season("TEAM1927")

    def team(fields: list[str]) -> Row:
        code, league, city, nickname = fields[:4]
        league = LEAGUES.get(league.upper(), league.upper())
        return _team(code), season, league or None, city or None, nickname or None

    return listing.rows(team, "team", 4)


def game_log(listing: Listing) -> list[Row]:
    game_type = kinds.game_type(listing.name)
    # The length in outs, then each count for the home team and for the visitors.
    positions = [11, 10, 9, *(at + side for at in LOG_COUNTS.values() for side in (HOME_SHIFT, 0))]

    def game(fields: list[str]) -> Row:
        _, day, number, home, _ = meeting = _meeting(fields)
        park, *texts = (_text(fields[at]) for at in (16, 7, 4, 13, 14, 103, 101))
        counts = (listing.optional(_count, fields[position]) for position in positions)
        return f"{home}{day:%Y%m%d}{number}", *meeting, park, game_type, *texts, *counts

    return listing.rows(game, "game log", GAME_LOG_FIELDS)


def schedule(listing: Listing) -> list[Row]:
    names_parks = b"location" in listing.content[:200].lower()

    def game(fields: list[str]) -> Row:
        has_park = names_parks or re.fullmatch(r"[A-Z]{3}\d\d", fields[10])
        _require(fields, "schedule", 13 if has_park else 12)
        park, postponement, makeup = fields[10:13] if has_park else ("", *fields[10:12])
        makeup_date = listing.optional(_makeup_date, makeup)
        return *_meeting(fields), _text(park), _text(postponement), makeup_date

    games = _number_double_headers(listing.rows(game, "schedule", 12 + names_parks))
    return [(*row, document_id(listing.name)) for row in games]


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a date in the form YYYYMMDD") from None


def _require(fields: list[str], kind: str, count: int) -> None:
    if len(fields) < count:
        raise ValueError(f"a {kind} record needs {count} fields, not {len(fields)}")


def _team(text: str) -> str:
    if not re.fullmatch(r"[A-Z0-9]{3}", text.upper()):
        raise ValueError(f"{text[:80]!r} is not a three-letter team code")
    return text.upper()


def _hand(text: str) -> str | None:
    if text.upper() not in ("L", "R", "B", "?", ""):
        raise ValueError(text)
    return text.upper().strip("?") or None


def _text(text: str) -> str | None:
    """R writes an empty cell as NA."""
    return None if text in ("", "NA") else text


def _meeting(fields: list[str]) -> tuple[int, date, int, str, str]:
    """The season, date, game number, home team and visitor that open logs and schedules alike."""
    day, number, home, away = _date(fields[0]), fields[1], fields[6], fields[3]
    if number not in GAME_NUMBERS:
        raise ValueError(f"{number!r} is not a game number")
    return day.year, day, GAME_NUMBERS[number], _team(home), _team(away)


def _number_double_headers(games: list[Row]) -> list[Row]:
    """Schedules list some double-headers as two games numbered 0."""
    total = Counter(game[:5] for game in games)
    seen: Counter[Row] = Counter()
    numbered = []
    for game in games:
        seen[game[:5]] += 1
        season, day, number, *rest = game
        if number == 0 and total[game[:5]] > 1:
            number = seen[game[:5]]
        numbered.append((season, day, number, *rest))
    return numbered


@lru_cache(maxsize=1024)
def _count(text: str) -> int | None:
    """Game logs write an unknown count as nothing, or as a negative number."""
    # R writes an empty cell as NA, and pandas the rest of its column as 31.0.
    text = text.removesuffix(".0")
    if not re.fullmatch(r"-?[0-9]{0,4}|NA", text):
        raise ValueError(f"{text!r} is not a count")
    return int(text) if text.isdigit() else None


def _makeup_date(text: str) -> date | None:
    """The last date of a game that was put off, perhaps repeatedly, unless it was then dropped."""
    dates = re.findall(r"\d{4}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])", text)
    is_dropped = re.search(r"(not? ?(made|make|played)|cancel)\D*$", text, re.IGNORECASE)
    return _date(dates[-1]) if dates and not is_dropped else None
