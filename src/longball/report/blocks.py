"""What a screen is made of. assets/blocks.html has a macro for each, which escapes all text."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from longball.report import formats
from longball.report.warehouse import Row


@dataclass(frozen=True)
class Note:
    text: str
    # A warning that waits for this day on the reader's clock, since the file may be opened later.
    shown_from: date | None = None


@dataclass(frozen=True)
class Heading:
    title: str
    subtitle: str = ""


@dataclass(frozen=True)
class Links:
    """Addresses by their text."""

    links: dict[str, str]


class Fact(NamedTuple):
    label: str
    value: str
    detail: str = ""


@dataclass(frozen=True)
class Facts:
    facts: Sequence[Fact]
    is_compact: bool = False


class Bar(NamedTuple):
    label: str
    shown: str
    amount: float
    is_marked: bool = False


@dataclass(frozen=True)
class Bars:
    """Labelled bars with their figures printed. Percentiles have a scale of their own, 0-100."""

    title: str
    caption: str
    bars: Sequence[Bar]
    is_percentile: bool = False
    is_wide: bool = False

    def spans(self) -> list[tuple[Bar, int, int]]:
        """Each bar with where it starts and how long it is, in percent of the room."""
        amounts = [0, *([100.0] if self.is_percentile else (bar.amount for bar in self.bars))]
        lowest = min(amounts)
        scale = 100 / (max(amounts) - lowest or 1)
        return [
            (bar, round((min(bar.amount, 0) - lowest) * scale), round(abs(bar.amount) * scale))
            for bar in self.bars
        ]


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    figure: dict[str, Any]
    is_wide: bool = False


class Column(NamedTuple):
    key: str
    heading: str
    show: formats.Format = formats.text

    @property
    def is_text(self) -> bool:
        return self.show in (formats.text, formats.words, formats.day)


@dataclass(frozen=True)
class Table:
    """A few rows, in a fixed order."""

    title: str
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    is_wide: bool = False
    if_empty: str = "Nobody."


@dataclass(frozen=True)
class Board:
    """Many rows, which the reader can sort, filter and download."""

    title: str
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    # The key of the column that counts a player's turns, on which a minimum can be set.
    turns: str | None = None
    # Tells its settings apart in the address, when a screen has two boards.
    prefix: str = ""

    @property
    def minimum(self) -> int:
        """A fifth of the most turns, which keeps one perfect day from leading the rates."""
        return int(round(max(row[str(self.turns)] or 0 for row in self.rows) / 5, -1))

    def options(self, key: str) -> list[str]:
        """What a column can be filtered by. A cell such as SD/NYY counts as both."""
        return sorted({part for row in self.rows if row[key] for part in row[key].split("/")})


class Option(NamedTuple):
    label: str
    blocks: "Sequence[Block]"


@dataclass(frozen=True)
class Choice:
    """Alternatives by their value in the address. The first shows; of days, the reader's next."""

    name: str
    label: str
    options: dict[str, Option]


Block = Note | Heading | Links | Facts | Bars | Chart | Table | Board | Choice


class Screen(NamedTuple):
    address: str
    title: str
    blocks: Sequence[Block]


def cells(row: Row, columns: Sequence[Column]) -> list[tuple[str, Any, str]]:
    """Each cell's key, value and text. A template is slow at this, over every batter's tables."""
    return [(key, row[key], show(row[key])) for key, _, show in columns]


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("longball.report", "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "default": str}
    environment.filters |= {
        "player_name": formats.player_name,
        "batter_address": formats.batter_address,
        "day": formats.day,
        "cells": cells,
    }
    return environment


def render(blocks: Sequence[Block]) -> str:
    module: Any = templates().get_template("blocks.html").module
    return str(module.grid(blocks))
