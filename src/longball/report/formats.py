"""Numbers and dates as a sports page prints them."""

from collections.abc import Callable, Iterable
from datetime import date
from itertools import groupby
from typing import Any
from urllib.parse import quote

Format = Callable[[Any], str]

UNKNOWN = "\N{EN DASH}"


def number(spec: str) -> Format:
    def show(value: float | None) -> str:
        return UNKNOWN if value is None else format(value, spec).replace("-", "\N{MINUS SIGN}")

    return show


whole = number("z,.0f")
tenths = number("z.1f")
signed = number("+z.1f")
hundredths = number("z.2f")
thousandths = number("z.3f")
percent = number(".1%")


def average(value: float | None) -> str:
    return thousandths(value).replace("0.", ".")


def signed_average(value: float | None) -> str:
    return number("+z.3f")(value).replace("0.", ".")


def points(value: float | None) -> str:
    """A difference of averages, in thousandths."""
    return number("+z.0f")(None if value is None else 1000 * value)


def chance(value: float | None) -> str:
    """A probability, never rounded to certainty."""
    if value is None:
        return UNKNOWN
    if value < 0.001:
        return "<0.1%"
    if value > 0.999:
        return ">99.9%"
    return f"{value:.0%}" if 0.1 <= value <= 0.99 else f"{value:.1%}"


def share(value: float | None) -> str:
    """A part of a whole, never rounded up to all of it."""
    return number(".0%")(0.99 if value and 0.99 < value < 1 else value)


def span(low: float | None, high: float | None, show: Format = whole) -> str:
    return UNKNOWN if low is None else f"{show(low)} to {show(high)}"


def p_value(value: float | None) -> str:
    return "<0.001" if value is not None and value < 0.001 else thousandths(value)


def text(value: object) -> str:
    return UNKNOWN if value is None else str(value)


def words(code: str) -> str:
    return code.replace("_", " ").capitalize()


def day(value: date | None) -> str:
    return UNKNOWN if value is None else f"{value:%b} {value.day}, {value.year}"


def short_day(value: date) -> str:
    return f"{value:%b} {value.day}"


def count(amount: float, noun: str) -> str:
    return f"{whole(amount)} {noun}{'' if round(amount) == 1 else 's'}"


def year_spans(years: Iterable[int]) -> str:
    """Such as "1927, 1999-2024"."""
    runs = groupby(enumerate(sorted(years)), key=lambda pair: pair[1] - pair[0])
    spans = [[year for _, year in run] for _, run in runs]
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def player_name(row: dict[str, Any]) -> str:
    return str(row["player_name"] or f"Player {row['player_id']}")


def address_id(row: dict[str, Any]) -> str:
    return quote(row["player_id"], safe="")


def batter_address(row: dict[str, Any]) -> str:
    return f"batter/{row['season']}/{address_id(row)}"
