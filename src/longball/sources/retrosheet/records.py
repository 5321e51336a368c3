"""The layout of the records within a game, and what their fields may hold."""

import re
from functools import lru_cache

from longball.sources.retrosheet.fields import Field
from longball.sources.retrosheet.lines import Array
from longball.sources.retrosheet.notation import Play, decode

PLAY = ("inning", "side", "batter", "count", None, "play")
LINEUP = ("player", "name", "side", "slot", "position")
ADJUSTMENT = ("player", "value")
EARNED_RUNS = (None, "player", "runs")
HANDS = ("L", "R")
_IDENTIFIER = re.compile(r"[\w'.-]+")


class Players(dict[str, int]):
    """Numbers the players, alike in every type of record."""

    def number(self, text: str) -> int:
        return self.setdefault(text if text in self else identifier(text), len(self))

    def field(self, numbers: Array) -> Field:
        return Field(list(self), numbers)


def identifier(text: str) -> str:
    """The id of a player, a team or a park."""
    if not _IDENTIFIER.fullmatch(text.strip()):
        raise ValueError(f"{text[:80]!r} is not an id")
    return text.strip()


def inning(text: str) -> int:
    return _number(text, range(1, 100), "an inning")


def side(text: str) -> int:
    return _number(text, range(2), "a team: 0 for the visitors or 1 for the home team")


def slot(text: str) -> int:
    """A pitcher who does not bat has slot 0."""
    return _number(text, range(10), "a place in the batting order")


def position(text: str) -> int:
    """The nine fielders, then the designated hitter, pinch hitter and pinch runner."""
    return _number(text, range(1, 13), "a position")


def runs(text: str) -> int:
    return _number(text, range(100), "a number of runs")


def base(text: str) -> int:
    return _number(text, range(1, 4), "a base")


def hand(text: str) -> int:
    if text.strip().upper() not in HANDS:
        raise ValueError(f"{text[:80]!r} is not a hand")
    return HANDS.index(text.strip().upper())


@lru_cache(maxsize=1 << 18)
def play(text: str) -> Play:
    try:
        return decode(text.strip())
    except ValueError as error:
        raise ValueError(f"cannot read the play {text[:80]!r}: {error}") from None


def _number(text: str, allowed: range, meaning: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text.strip()) or int(text) not in allowed:
        raise ValueError(f"{text[:80]!r} is not {meaning}")
    return int(text)
