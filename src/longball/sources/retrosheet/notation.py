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
    rbi: int = 0
    # The run from third is batted in too if a walk forces it, or if it would have scored without
    # an error, which is assumed before two are out (rule 9.04(a)).
    rbi_if_loaded: bool = False
    rbi_before_two_outs: bool = False
    # Runners, as the sum of their bases' bits.
    stealing: int = 0
    caught_stealing: int = 0
    forced: int = 0  # Retired in the batter's place


class Advance(NamedTuple):
    runner: int
    destination: int
    is_played_on: bool
    is_batted_in: bool | None  # None where the record leaves it to the rules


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
HITS = {"single", "double", "triple", "home_run"}
DRIVE_RUNS_IN = {*HITS, "field_out", "fielders_choice", "interference"}
FREE_PASSES = {"walk", "intentional_walk", "hit_by_pitch"}

_REMARKS = r"(?:\([^()]*\))*"
_PLAY = re.compile(r"((?:[^/.(]++|\([^()]*+\))++)(/[^.]*+|)(?:\.(.*))?")
_SACRIFICE = re.compile(r"/(SF|SH)[+-]?(?![^/])")
_GROUNDED_INTO_TWO = re.compile(r"/B?G[DT]P")
_CAUGHT_FOR_TWO = re.compile(r"/B?[LPF][DT]P")
# A sign for a hard or soft hit, or a hyphen between fielders as on a scorecard.
_PUNCTUATION = re.compile(r"(?<![KW])[+-]$|(?<=\d)-(?=[\dE])")
_FIELDED = re.compile(r"(?=\d)(?:[\dE]++(?:\([B123]\))?)+")
_FIELDED_STEP = re.compile(r"([\dE]+)(?:\(([B123])\))?")
_BATTER_EVENT = re.compile(rf"({'|'.join(BATTER_EVENTS)})(\d[\dE]*)?(?:\+(.+))?")
_RUNNER_EVENT = re.compile(
    rf"(?:(SB|POSB|CS|POCS)([23H])|(PO)([123])|(DI|WP|PB|BK|OA|FLE|FC|E)\d*)({_REMARKS})"
)
_ADVANCE = re.compile(rf"([B123])([-X])([123H])({_REMARKS})(?:/[^;]*)?")
_THROWS = re.compile(r"\((\d[\dE]*)")
_NOT_BATTED_IN = re.compile(r"\((?:NR|NORBI|WP|PB|\d*E)")
# Marks of an uncertain or exceptional play, which change nothing.
_COMMENTARY = re.compile(r"[#!? \t\x1a]")


def decode(text: str) -> Play:
    """Decode the last field of a play record, or raise ValueError."""
    if text.startswith("?"):
        text = UNKNOWN_FIELDERS + text
    parts = _PLAY.fullmatch(_COMMENTARY.sub("", text.upper()))
    if not (parts and text.isascii()):
        raise ValueError("it is not in the form play/modifiers.advances")
    basic, modifiers, advances = parts.groups()
    return _combine(basic, *_modifiers(modifiers), advances or "")


def bit(base: int) -> int:
    return 1 << base >> 1


@lru_cache(maxsize=1 << 16)
def _modifiers(modifiers: str) -> tuple[str, bool, bool]:
    sacrifice = _SACRIFICE.search(modifiers)
    is_grounded, is_caught = _GROUNDED_INTO_TWO.search(modifiers), _CAUGHT_FOR_TWO.search(modifiers)
    return sacrifice[1] if sacrifice else "", bool(is_grounded), bool(is_caught)


@lru_cache(maxsize=1 << 16)
def _combine(
    basic: str, sacrifice: str, is_grounded_into_two: bool, is_caught_for_two: bool, advances: str
) -> Play:
    if basic == "NP" and not advances:
        return NO_PLAY
    play = _basic_play(_PUNCTUATION.sub("", basic))
    event, is_at_bat, destinations = play.event, play.is_at_bat, list(play.destinations)
    forced = 0 if is_caught_for_two else play.forced
    marks: dict[int, bool | None] = {BATTER: None} if event == "home_run" else {}
    for advance in map(_advance, filter(None, advances.replace(".", ";").split(";"))):
        runner = advance.runner
        # A plain advance undoes no out but a strikeout, on which the batter may reach base.
        is_uncaught = (runner, event) == (BATTER, "strikeout")
        if advance.is_played_on or destinations[runner] != OUT or is_uncaught:
            destinations[runner] = advance.destination
            marks[runner] = advance.is_batted_in
        if event == "fielders_choice" and advance.destination == OUT:
            forced |= bit(runner)

    scorers = {runner: mark for runner, mark in marks.items() if destinations[runner] == HOME}
    unmarked = [runner for runner, mark in scorers.items() if mark is None]
    is_error = event == "reached_on_error"
    drives_in = event in DRIVE_RUNS_IN and not is_grounded_into_two
    if sacrifice and event in OUTS_AND_ERRORS:
        event, is_at_bat = SACRIFICES[sacrifice], False
    return play._replace(
        event=event,
        is_at_bat=is_at_bat,
        destinations=tuple(destinations),
        rbi=sum(map(bool, scorers.values())) + drives_in * len(unmarked),
        rbi_if_loaded=event in FREE_PASSES and 3 in unmarked,
        rbi_before_two_outs=is_error and 3 in unmarked,
        forced=sum(bit(base) for base in _retired(destinations)) & forced,
    )


@lru_cache(maxsize=1 << 12)
def _basic_play(basic: str) -> Play:
    if _FIELDED.fullmatch(basic):
        ends = _by_runner(_fielded(basic))
        event = "reached_on_error" if "E" in basic and OUT not in ends else "field_out"
        # Once the batter is out, nobody is forced.
        forced = sum(bit(int(base)) for base in set(re.findall(r"\((\d)", basic.split("(B)")[0])))
        return Play(event, FIELDED_CODE, True, True, ends, forced=forced)
    if batted := _BATTER_EVENT.fullmatch(basic):
        symbol, fielders, also = batted.groups()
        event, code, is_at_bat, destination = BATTER_EVENTS[symbol]
        if symbol == "K" and "E" in (fielders or ""):
            destination = 1
        running = _running(also)[1] if also else NO_PLAY
        return running._replace(
            event=event,
            event_code=code,
            is_plate_appearance=True,
            is_at_bat=is_at_bat,
            destinations=(destination, *running.destinations[1:]),
        )
    symbol, running = _running(basic)
    if symbol not in RUNNER_EVENTS:
        raise ValueError(f"{basic!r} is not a play")
    event, code = RUNNER_EVENTS[symbol]
    return running._replace(event=event, event_code=code)


def _retired(destinations: list[int]) -> list[int]:
    return [runner for runner, destination in enumerate(destinations) if destination == OUT]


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


def _running(events: str) -> tuple[str, Play]:
    """Read events such as `SB3;SB2`, returning the first one's symbol and all their moves."""
    symbols, moves, stealing, caught = [], {}, 0, 0
    for event in re.split(r"[;+]", events):
        parts = _RUNNER_EVENT.fullmatch(event)
        if not parts:
            raise ValueError(f"{event!r} is not a play")
        steal, target, pickoff, base, other, remarks = parts.groups()
        symbols.append(steal or pickoff or other)
        if steal:
            runner, is_caught = BASES[target] - 1, steal.endswith("CS")
            moves[runner] = OUT if is_caught and _is_retired(remarks) else BASES[target]
            stealing |= bit(runner) * (not is_caught)
            caught |= bit(runner) * is_caught
        elif pickoff:
            moves[BASES[base]] = OUT if _is_retired(remarks) else BASES[base]
    ends = _by_runner(moves)
    return symbols[0], NO_PLAY._replace(
        destinations=ends, stealing=stealing, caught_stealing=caught
    )


@lru_cache(maxsize=1 << 12)
def _advance(advance: str) -> Advance:
    """Read an advance such as `1-3`, `2XH(82)` or `3-H(NR)`."""
    parts = _ADVANCE.fullmatch(advance)
    if not parts:
        raise ValueError(f"{advance!r} is not an advance")
    runner, mark, base, remarks = parts.groups()
    is_played_on = mark == "X" or bool(_THROWS.search(remarks))
    is_out = is_played_on and _is_retired(remarks)
    is_batted_in = True if "(RBI)" in remarks else False if _NOT_BATTED_IN.search(remarks) else None
    return Advance(BASES[runner], OUT if is_out else BASES[base], is_played_on, is_batted_in)


def _is_retired(remarks: str) -> bool:
    """The last throw on a runner decides: `(9E5)` is dropped, but `(E9)(95)` gets him after all."""
    throws = _THROWS.findall(remarks)
    return "E" not in throws[-1] if throws else "(E" not in remarks


def _by_runner(moves: Destinations) -> tuple[int, ...]:
    return tuple(moves.get(runner, UNMENTIONED) for runner in range(HOME))
