"""The typed columns of the rows that end a plate appearance."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from longball.sources.cells import LARGEST_ID, Cells, present
from longball.sources.savant import dates, vocabulary

# The bounds catch a lost decimal mark or a shifted column, not a tracking error.
DECIMALS = {
    "launch_speed": ("launch_speed", 0, 200),
    "launch_angle": ("launch_angle", -180, 180),
    "hit_distance_sc": ("hit_distance_sc", -999, 999),
    "hc_x": ("hc_x", -999, 999),
    "hc_y": ("hc_y", -999, 999),
    "estimated_ba": ("estimated_ba_using_speedangle", 0, 1),
    "estimated_slg": ("estimated_slg_using_speedangle", 0, 5),
    "estimated_woba": ("estimated_woba_using_speedangle", 0, 5),
}
INTEGERS = {
    "inning": (1, 99),
    "launch_speed_angle": (0, 6),
    "outs_when_up": (0, 3),
    "bat_score": (0, 99),
    "post_bat_score": (0, 99),
}
RUNNERS = {"on_1b": 1, "on_2b": 2, "on_3b": 4}
_EVENT_NUMBERS = {word: number for number, word in enumerate(vocabulary.EVENTS)}
_SAVANT_WORDS = pa.array(vocabulary.EVENTS.keys())
_OUR_WORDS = pa.array(vocabulary.EVENTS.values())


def events(cells: Cells) -> pa.Array:
    """How each row ended a plate appearance, as a place in the vocabulary; null if it did not."""
    return cells.convert("events", _event_number, pa.int32())


def columns(cells: Cells, event_numbers: pa.Array) -> dict[str, pa.Array]:
    """`game_date` is still text: only the whole document can tell its order of day and month."""
    always = {
        "game_date": cells.convert("game_date", _checked_date, pa.string()),
        "batter": cells.integers("batter", 1, LARGEST_ID),
        "pitcher": cells.integers("pitcher", 1, LARGEST_ID),
        "home_team": cells.convert("home_team", _team, pa.string()),
        "away_team": cells.convert("away_team", _team, pa.string()),
        "inning_topbot": cells.words("inning_topbot", vocabulary.HALVES),
    }
    _check_years(cells, cells.required("game_date", always["game_date"]))
    return {
        **{name: cells.required(name, values) for name, values in always.items()},
        **{name: cells.decimals(*source) for name, source in DECIMALS.items()},
        **{name: cells.integers(name, *bounds) for name, bounds in INTEGERS.items()},
        "events": _SAVANT_WORDS.take(event_numbers),
        "event": _OUR_WORDS.take(event_numbers),
        "stand": cells.words("stand", vocabulary.HANDS),
        "p_throws": cells.words("p_throws", vocabulary.HANDS),
        "bb_type": cells.words("bb_type", vocabulary.BATTED_BALL_TYPES),
        "bases": _bases(cells),
        "des": cells.text("des"),
    }


def tracking_days(cells: Cells, game_dates: pa.Array) -> dict[str, set[str]]:
    """For each spelling of a date, the days that its rows' `sv_id` (YYMMDD_HHMMSS) name."""
    found: dict[str, set[str]] = {word: set() for word in game_dates.unique().to_pylist()}
    if any(map(dates.is_unclear, found)):
        days = pc.utf8_slice_codeunits(cells.text("sv_id"), 0, 6)
        for word, day in zip(game_dates.to_pylist(), days.to_pylist(), strict=True):
            found[word].add(day)
    return found


def _event_number(word: str) -> int:
    event = word.replace(" ", "_")
    if event not in vocabulary.EVENTS:
        raise ValueError(
            "is unknown, so it cannot be told whether it is an at-bat; "
            "correct the row, or upgrade longball if the value is new"
        )
    return _EVENT_NUMBERS[event]


def _team(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9]{2,4}", word):
        raise ValueError("is not a team's code, such as NYY")
    return word.upper()


def _checked_date(word: str) -> str:
    dates.readings(word)
    return word


def _check_years(cells: Cells, game_dates: pa.Array) -> None:
    """With two digits for the year, 24-04-15 could pass for a day in 2015."""
    if all(re.search(r"\d{4}", word) for word in game_dates.unique().to_pylist()):
        return
    seasons = cells.integers("game_year", 1000, 9999).to_pylist()
    for row, (word, season) in enumerate(zip(game_dates.to_pylist(), seasons, strict=True)):
        if season and not any(day and day.year == season for day in dates.readings(word)):
            cause = f"game_date {word!r} does not read as a day of {season}; write it as YYYY-MM-DD"
            raise cells.error(row, cause)


def _bases(cells: Cells) -> pa.Array:
    if not all(name in cells for name in RUNNERS):
        return pa.nulls(len(cells), pa.int32())
    occupied = sum(
        present(cells.integers(name, 1, LARGEST_ID)) * bit for name, bit in RUNNERS.items()
    )
    return pa.array(occupied, pa.int32())
