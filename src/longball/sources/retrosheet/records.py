"""The layout of the records within a game, and what their fields may hold."""

import re

from longball.sources.retrosheet.notation import Play, decode

PLAY = ("inning", "side", "batter", "count", None, "play")
LINEUP = ("player", "name", "side", None, "position")
PLACED_RUNNER = (None, "base")


def inning(text: str) -> int:
    return _number(text, range(1, 100), "an inning")


def side(text: str) -> int:
    return _number(text, range(2), "a team: 0 for the visitors or 1 for the home team")


def is_pitcher(position: str) -> bool:
    return position.strip() == "1"


def base(text: str) -> int:
    return _number(text, range(1, 4), "a base")


def player(text: str) -> str:
    if not re.fullmatch(r"[\w'.-]+", text.strip()):
        raise ValueError(f"{text[:80]!r} is not a player id")
    return text.strip()


def play(text: str) -> Play:
    try:
        return decode(text)
    except ValueError as error:
        raise ValueError(f"cannot read the play {text[:80]!r}: {error}") from None


def _number(text: str, allowed: range, meaning: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text.strip()) or int(text) not in allowed:
        raise ValueError(f"{text[:80]!r} is not {meaning}")
    return int(text)
