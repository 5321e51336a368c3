"""What a page is made of. assets/blocks.html has a macro for each, which escapes all text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from longball.report import formats
from longball.report.warehouse import Row


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Heading:
    title: str
    subtitle: str = ""


class Fact(NamedTuple):
    label: str
    value: str
    detail: str = ""


@dataclass(frozen=True)
class Facts:
    facts: Sequence[Fact]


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


# Shown as a link to his page, from the row's player_id, player_name, team and season.
BATTER = Column("player_name", "Batter")


@dataclass(frozen=True)
class Table:
    title: str
    caption: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    is_wide: bool = False
    if_empty: str = "Nobody."


@dataclass(frozen=True)
class Choice:
    """Alternatives of which one shows at a time, the first to begin with."""

    name: str
    # Without a label the menu is elsewhere on the page, as the season's is.
    label: str | None
    options: dict[Any, "list[Block]"] = field(default_factory=dict)


Block = Note | Heading | Facts | Chart | Table | Choice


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
    environment.filters |= {"batter_name": formats.batter_name, "day": formats.day}
    return environment


def render(blocks: Sequence[Block]) -> str:
    module: Any = templates().get_template("blocks.html").module
    return str(module.grid(blocks))
