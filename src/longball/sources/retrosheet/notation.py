"""Retrosheet's play notation, `basic play/modifiers.advances`, decoded into who went where."""

import re
from functools import lru_cache
from typing import NamedTuple

# Runners are numbered by the base they start from, the batter as 0. Each has a destination.
BATTER, HOME = 0, 4
OUT, UNMENTIONED = -1, 0
BASES = {"B": BATTER, "1": 1, "2": 2, "3": 3, "H": HOME}

Destinations = dict[int, int]


class Play(NamedTuple):
    """What a play means, whatever the state of the bases."""

    event: str
    event_code: int  # As BEVENT and cwevent number them.
    is_plate_appearance: bool
    is_at_bat: bool
    destinations: tuple[int, ...]  # Of the batter, then the runners on first, second and third.
    ignores_advances: bool = False


NO_PLAY = Play("no_play", 0, False, False, (UNMENTIONED,) * 4)

# Symbol: event, code, is an at-bat, the batter's destination unless an advance names another.
BATTER_EVENTS = {
    "K": ("strikeout", 3, True, OUT),
    "W": ("walk", 14, False, 1),
    "I": ("intentional_walk", 15, False, 1),
    "IW": ("intentional_walk", 15, False, 1),
    "HP": ("hit_by_pitch", 16, False, 1),
    "C": ("interference", 17, False, 1),
    "E": ("reached_on_error", 18, True, 1),
    "FC": ("fielders_choice", 19, True, 1),
    "S": ("single", 20, True, 1),
    "D": ("double", 21, True, 2),
    "DGR": ("double", 21, True, 2),
    "T": ("triple", 22, True, 3),
    "H": ("home_run", 23, True, HOME),
    "HR": ("home_run", 23, True, HOME),
}
RUNNER_EVENTS = {
    "SB": ("stolen_base", 4),
    "POSB": ("stolen_base", 4),
    "DI": ("defensive_indifference", 5),
    "CS": ("caught_stealing", 6),
    "PO": ("pickoff", 8),
    "POCS": ("pickoff", 8),
    "WP": ("wild_pitch", 9),
    "PB": ("passed_ball", 10),
    "BK": ("balk", 11),
    "OA": ("other_advance", 12),
    "FLE": ("foul_error", 13),
}
FIELDED_CODE = 2
UNKNOWN_FIELDERS = "99"
SACRIFICES = {"SF": "sacrifice_fly", "SH": "sacrifice_bunt"}
OUTS_AND_ERRORS = {"field_out", "fielders_choice", "reached_on_error"}

_REMARKS = r"(?:\([^()]*\))*"
_PLAY = re.compile(r"((?:[^/.(]++|\([^()]*+\))++)(/[^.]*+|)(?:\.(.*))?")
_SACRIFICE = re.compile(r"/(SF|SH)[+-]?(?![^/])")
_HARD_OR_SOFT = re.compile(r"(?<![KW])[+-]$")
_FIELDED = re.compile(r"(?=\d)(?:[\dE]++(?:\([B123]\))?)+")
_FIELDED_STEP = re.compile(r"([\dE]+)(?:\(([B123])\))?")
_BATTER_EVENT = re.compile(rf"({'|'.join(BATTER_EVENTS)})(\d[\dE]*)?(?:\+(.+))?")
_RUNNER_EVENT = re.compile(
    rf"(?:(SB|POSB|CS|POCS)([23H])|(PO)([123])|(DI|WP|PB|BK|OA|FLE|FC|E)\d*)({_REMARKS})"
)
_ADVANCE = re.compile(rf"([B123])([-X])([123H])({_REMARKS})(?:/[^;]*)?")
_THROWS = re.compile(r"\((\d[\dE]*)")
# A few plays without a batted ball carry a hit location. cwevent stops reading at it and loses
# their advances. We do the same, so that the two agree row for row, and flag each such play.
_STRAY_LOCATION = re.compile(r"(?:OA|DI|PB/[MU]REV)(?:/[A-Z]+)*/[GLFP]\d")
# Marks of an uncertain or exceptional play, which change nothing.
_COMMENTARY = re.compile(r"[#!? \t\x1a]")


@lru_cache(maxsize=1 << 18)
def decode(text: str) -> Play:
    """Decode the last field of a play record, or raise ValueError."""
    if text.startswith("?"):
        text = UNKNOWN_FIELDERS + text
    parts = _PLAY.fullmatch(_COMMENTARY.sub("", text.upper()))
    if not (parts and text.isascii()):
        raise ValueError("it is not in the form play/modifiers.advances")
    basic, modifiers, advances = parts.groups()
    if advances and _STRAY_LOCATION.match(parts[0]):
        return _basic_play(basic)._replace(ignores_advances=True)
    sacrifice = _SACRIFICE.search(modifiers)
    return _combine(basic, sacrifice[1] if sacrifice else "", advances or "")


@lru_cache(maxsize=1 << 16)
def _combine(basic: str, sacrifice: str, advances: str) -> Play:
    if basic == "NP" and not advances:
        return NO_PLAY
    play = _basic_play(_HARD_OR_SOFT.sub("", basic))
    event, is_at_bat, destinations = play.event, play.is_at_bat, list(play.destinations)
    if sacrifice and event in OUTS_AND_ERRORS:
        event, is_at_bat = SACRIFICES[sacrifice], False
    for advance in filter(None, advances.replace(".", ";").split(";")):
        runner, destination, is_played_on = _advance(advance)
        # A plain advance undoes no out but a strikeout, on which the batter may reach base.
        if is_played_on or destinations[runner] != OUT or (runner, event) == (BATTER, "strikeout"):
            destinations[runner] = destination
    return Play(event, play.event_code, play.is_plate_appearance, is_at_bat, tuple(destinations))


@lru_cache(maxsize=1 << 12)
def _basic_play(basic: str) -> Play:
    if _FIELDED.fullmatch(basic):
        moves = _fielded(basic)
        is_error = "E" in basic and OUT not in moves.values()
        event = "reached_on_error" if is_error else "field_out"
        return Play(event, FIELDED_CODE, True, True, _by_runner(moves))
    if batted := _BATTER_EVENT.fullmatch(basic):
        symbol, fielders, also = batted.groups()
        event, code, is_at_bat, destination = BATTER_EVENTS[symbol]
        if symbol == "K" and "E" in (fielders or ""):
            destination = 1
        moves = {BATTER: destination} | (_running(also)[1] if also else {})
        return Play(event, code, True, is_at_bat, _by_runner(moves))
    symbol, moves = _running(basic)
    if symbol not in RUNNER_EVENTS:
        raise ValueError(f"{basic!r} is not a play")
    return Play(*RUNNER_EVENTS[symbol], False, False, _by_runner(moves))


def _fielded(basic: str) -> Destinations:
    """Read a chain of fielders such as `64(1)3`, whose brackets name the runner who was played.

    A step without brackets is a play on the batter. A step that holds an error retires nobody.
    """
    moves = {BATTER: 1}
    for fielders, name in _FIELDED_STEP.findall(basic):
        runner = BASES[name or "B"]
        if "E" not in fielders:
            moves[runner] = OUT
        else:
            moves.setdefault(runner, runner + 1)
    return moves


def _running(events: str) -> tuple[str, Destinations]:
    """Read events such as `SB3;SB2`, returning the first one's symbol and all their moves."""
    symbols, moves = [], {}
    for event in re.split(r"[;+]", events):
        parts = _RUNNER_EVENT.fullmatch(event)
        if not parts:
            raise ValueError(f"{event!r} is not a play")
        steal, target, pickoff, base, other, remarks = parts.groups()
        symbols.append(steal or pickoff or other)
        if steal:
            is_out = steal.endswith("CS") and _is_retired(remarks)
            moves[BASES[target] - 1] = OUT if is_out else BASES[target]
        elif pickoff:
            moves[BASES[base]] = OUT if _is_retired(remarks) else BASES[base]
    return symbols[0], moves


@lru_cache(maxsize=1 << 12)
def _advance(advance: str) -> tuple[int, int, bool]:
    """Read `1-3` or `2XH(82)` as the runner, his destination, and whether he was played on."""
    parts = _ADVANCE.fullmatch(advance)
    if not parts:
        raise ValueError(f"{advance!r} is not an advance")
    runner, mark, base, remarks = parts.groups()
    is_played_on = mark == "X" or bool(_THROWS.search(remarks))
    is_out = is_played_on and _is_retired(remarks)
    return BASES[runner], OUT if is_out else BASES[base], is_played_on


def _is_retired(remarks: str) -> bool:
    """The last throw on a runner decides: `(9E5)` is dropped, but `(E9)(95)` gets him after all."""
    throws = _THROWS.findall(remarks)
    return "E" not in throws[-1] if throws else "(E" not in remarks


def _by_runner(moves: Destinations) -> tuple[int, ...]:
    return tuple(moves.get(runner, UNMENTIONED) for runner in range(HOME))
