"""The files with one plain record a line: rosters, teams, game logs and schedules."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from longball.sources.documents import Document, SourceError
from longball.sources.retrosheet import kinds
from longball.sources.retrosheet.kinds import file_name
from longball.sources.retrosheet.lines import Lines
from longball.sources.retrosheet.tables import LOG_COUNTS, document_id

Row = tuple[Any, ...]
Record = TypeVar("Record")

GAME_LOG_FIELDS = 161
HOME_SHIFT = 28
LEAGUES = {"A": "AL", "N": "NL", "F": "FL"}
# When three clubs met at one park in a day, their games were lettered.
GAME_NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "A": 1, "B": 2}


def roster(document: Document) -> list[Row]:
    season = _season(document, "a roster's name must give its season, as in NYA1927.ROS")

    def player(fields: list[str]) -> Row:
        _require(fields, "roster", 5)
        retro_id, last_name, first_name, bats, throws, team, position = [*fields, "", ""][:7]
        # The oldest rosters name their team in the file name alone.
        key = retro_id, season, team or file_name(document.name)[:3]
        hands = (hand if hand in ("L", "R", "B") else None for hand in (bats, throws))
        return *key, first_name or None, last_name or None, *hands, position or None, True

    return _records(document, player)


def teams(document: Document) -> list[Row]:
    season = _season(document, "a team list's name must give its season, as in TEAM1927")

    def team(fields: list[str]) -> Row:
        _require(fields, "team", 4)
        code, league, city, nickname = fields[:4]
        return code, season, LEAGUES.get(league, league) or None, city or None, nickname or None

    return _records(document, team)


def game_log(document: Document) -> list[Row]:
    game_type = kinds.game_type(document.name)
    # The length in outs, then each count for the home team and for the visitors.
    positions = [11, 10, 9, *(at + side for at in LOG_COUNTS.values() for side in (HOME_SHIFT, 0))]

    def game(fields: list[str]) -> Row:
        _require(fields, "game log", GAME_LOG_FIELDS)
        _, day, number, home, _ = meeting = _meeting(fields)
        park, *texts = (fields[at] or None for at in (16, 7, 4, 13, 14, 103, 101))
        counts = (_count(fields[position]) for position in positions)
        return f"{home}{day:%Y%m%d}{number}", *meeting, park, game_type, *texts, *counts

    return _records(document, game)


def schedule(document: Document) -> list[Row]:
    names_parks = b"location" in document.content[:200].lower()

    def game(fields: list[str]) -> Row:
        _require(fields, "schedule", 12)
        has_park = names_parks or re.fullmatch(r"[A-Z]{3}\d\d", fields[10])
        _require(fields, "schedule", 13 if has_park else 12)
        park, postponement, makeup = fields[10:13] if has_park else ("", *fields[10:12])
        return *_meeting(fields), park or None, postponement or None, _makeup_date(makeup)

    games = _number_double_headers(_records(document, game))
    return [(*row, document_id(document.name)) for row in games]


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a date in the form YYYYMMDD") from None


def _season(document: Document, demand: str) -> int:
    # A browser numbers a second download, as in "NYA1927 (1).ROS".
    year = re.search(r"(\d{4})\D*$", re.sub(r"\(\d+\)", "", file_name(document.name)))
    if not year:
        raise SourceError(document.name, demand)
    return int(year[1])


def _records(document: Document, parse: Callable[[list[str]], Record]) -> list[Record]:
    lines = Lines([document])
    separator = max(",;\t", key=lambda mark: document.content[:500].count(mark.encode()))
    records = []
    for line in range(len(lines)):
        try:
            fields = next(csv.reader([lines[line]], delimiter=separator, skipinitialspace=True))
            if fields and fields[0].strip().lower() == "date":
                _check_header(fields)
            elif any(fields):
                records.append(parse(fields))
        except (ValueError, csv.Error) as error:
            raise lines.error(line, str(error)) from None
    return records


def _check_header(fields: list[str]) -> None:
    """Retrosheet defines its files by position, so a header must not show that columns moved."""
    names = [field.strip().lower() for field in fields]
    shift = "location" in names
    expected = {
        "visitor": 3,
        "home": 6,
        "location": 10,
        "postponed": 10 + shift,
        "makeup": 11 + shift,
    }
    for name, position in expected.items():
        if name in names and names.index(name) != position:
            raise ValueError(f"{name!r} is not column {position + 1}, where Retrosheet puts it")


def _require(fields: list[str], kind: str, count: int) -> None:
    if len(fields) < count:
        raise ValueError(
            f"a {kind} record needs {count} fields, not {len(fields)}; "
            "the file is cut short or is not Retrosheet's"
        )


def _meeting(fields: list[str]) -> tuple[int, date, int, str, str]:
    """The season, date, game number, home team and visitor that open logs and schedules alike."""
    day, number, home, away = parse_date(fields[0]), fields[1], fields[6], fields[3]
    if number not in GAME_NUMBERS:
        raise ValueError(f"{number!r} is not a game number")
    if not len(home) == len(away) == 3:
        raise ValueError(f"{away!r} and {home!r} are not both three-letter team codes")
    return day.year, day, GAME_NUMBERS[number], home, away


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
    return parse_date(dates[-1]) if dates and not is_dropped else None
