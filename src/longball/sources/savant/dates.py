"""Game dates as spreadsheets re-spell them, read without ever guessing day from month."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from longball.sources.documents import SourceError

_TIME_OF_DAY = re.compile(r"(t|,? +)\d{1,2}:\d\d.*")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_CLEAR = ["%Y %m %d"] + [
    f"{day_and_month} {year}"
    for day_and_month in ("%d %b", "%d %B", "%b %d", "%B %d")
    for year in ("%Y", "%y")
]
_EXCEL_EPOCH = date(1899, 12, 30)
# The (month, day) between which such games have been played, openers abroad included.
_CALENDAR = {"regular": ((3, 10), (10, 20)), "postseason": ((9, 25), (11, 9))}
_FIRST_SEASON = 2008


class Readings(NamedTuple):
    """What a date means if its file puts the month first, and if it puts the day first."""

    month_first: date | None
    day_first: date | None


class Clues(NamedTuple):
    """What the rows that share a spelling of a date say of it."""

    game_types: list[str]
    tracking_days: list[str]  # The YYMMDD that begin their `sv_id`


@lru_cache(maxsize=4096)
def readings(word: str) -> Readings:
    """Read a lower-case date, or raise ValueError."""
    text = _WEEKDAY.sub("", _TIME_OF_DAY.sub("", word))
    if re.fullmatch(r"[3-7]\d{4}([.,]0+)?", text):
        serial = _EXCEL_EPOCH + timedelta(int(text[:5]))
        return Readings(serial, serial)
    with suppress(ValueError):
        return Readings(date.fromisoformat(text), date.fromisoformat(text))
    fields = " ".join(re.findall(r"[a-z]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)))
    if clear := _parse(fields, _CLEAR):
        return Readings(clear, clear)
    day_first = _parse(fields, ["%d %m %Y", "%d %m %y"])
    if day_first and "." in text:  # No country writes the month first with dots.
        return Readings(day_first, day_first)
    month_first = _parse(fields, ["%m %d %Y", "%m %d %y"])
    if not month_first and not day_first:
        raise ValueError("is not a date; write it as YYYY-MM-DD")
    return Readings(month_first, day_first)


def is_unclear(word: str) -> bool:
    return len(set(readings(word))) > 1


def _parse(fields: str, formats: Iterable[str]) -> date | None:
    for layout in formats:
        with suppress(ValueError):
            if (day := datetime.strptime(fields, layout).date()).year >= _FIRST_SEASON:
                return day
    return None


def resolve(name: str, clues: Mapping[str, Clues]) -> dict[str, date]:
    """Settle all the dates of one document, which shares one order of day and month."""
    unclear = [word for word in clues if is_unclear(word)]
    misfits = [
        [word for word in unclear if not _fits(readings(word)[order], clues[word].game_types)]
        for order in (0, 1)
    ]
    orders = [order for order in (0, 1) if not misfits[order]]
    if unclear and len(orders) == 2:
        votes = Counter(
            order
            for word in unclear
            for order in orders
            if f"{readings(word)[order]:%y%m%d}" in clues[word].tracking_days
        )
        orders = list(votes) or orders
    advice = "write dates as YYYY-MM-DD, or download the file again"
    if unclear and len(orders) == 2:
        one, other = readings(unclear[0])
        cause = f"game_date {unclear[0]!r} is ambiguous: {one} or {other}"
        raise SourceError(name, f"{cause}; {advice}")
    if not orders:
        words = " and ".join(sorted({repr(words[0]) for words in misfits}))
        cause = f"game_date {words} cannot be placed in the season by one order of day and month"
        raise SourceError(name, f"{cause}; {advice}")
    return {word: day for word in clues if (day := readings(word)[orders[0]])}


def _fits(day: date | None, game_types: list[str]) -> bool:
    spans = (_CALENDAR[game_type] for game_type in game_types)
    return day is not None and all(first <= (day.month, day.day) <= last for first, last in spans)
