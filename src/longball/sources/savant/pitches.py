"""Types the rows of an export, each of which is a pitch."""

import re

import pyarrow as pa
import pyarrow.compute as pc

from longball.sources.cells import LARGEST_ID, Cells, snake_case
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
RUNNERS = ("on_1b", "on_2b", "on_3b")
INTEGERS = {
    "inning": (1, 99),
    "launch_speed_angle": (0, 6),
    "outs_when_up": (0, 3),
    "pitch_number": (0, 99),
    "balls": (0, 4),
    "strikes": (0, 3),
    **dict.fromkeys(["bat_score", "fld_score", "post_bat_score", "post_fld_score"], (0, 99)),
    **dict.fromkeys(RUNNERS, (1, LARGEST_ID)),
}
# Without any one of these, a row cannot be credited to anyone.
IDENTITY = (
    *("at_bat_number", "game_date", "game_type", "home_team", "away_team", "inning_topbot"),
    *("batter", "pitcher"),
)


def typed(cells: Cells) -> pa.Table:
    """`game_date` is still text: only the whole document can tell its order of day and month."""
    needed = cells.needed
    columns = {
        "game_pk": cells.strict.integers("game_pk", 1, LARGEST_ID),
        "at_bat_number": needed.integers("at_bat_number", 0, 999),
        "game_date": needed.convert("game_date", _checked_date, pa.string()),
        "game_type": needed.words("game_type", vocabulary.GAME_TYPES),
        "home_team": needed.convert("home_team", _team, pa.string()),
        "away_team": needed.convert("away_team", _team, pa.string()),
        "inning_topbot": needed.words("inning_topbot", vocabulary.HALVES),
        "batter": needed.integers("batter", 1, LARGEST_ID),
        "pitcher": needed.integers("pitcher", 1, LARGEST_ID),
        **{name: cells.decimals(*source) for name, source in DECIMALS.items()},
        **{name: cells.integers(name, *bounds) for name, bounds in INTEGERS.items()},
        "stand": cells.words("stand", vocabulary.HANDS),
        "p_throws": cells.words("p_throws", vocabulary.HANDS),
        "bb_type": cells.words("bb_type", vocabulary.BATTED_BALL_TYPES),
        "pitch_result": cells.words("description", vocabulary.PITCH_RESULTS),
        "description": cells.convert("description", snake_case, pa.string()),
        "zone": cells.integers("zone", 1, 14),
        "des": cells.text("des"),
        "events": cells.convert("events", snake_case, pa.string()),
        "sv_id": cells.text("sv_id"),
    }
    _check_years(cells, columns["game_date"])
    columns["event"] = _events(cells, columns["events"], columns["des"])
    columns["bases"] = _bases(cells, [columns[name] for name in RUNNERS])
    return pa.table(columns)


def _events(cells: Cells, words: pa.Array, narratives: pa.Array) -> pa.Array:
    events = cells.words("events", vocabulary.EVENTS, otherwise=vocabulary.UNKNOWN)
    # The umpires decide what would have happened without the fan, and only `des` records it.
    is_touched = pc.equal(words, "fan_interference").fill_null(False)
    rulings = map(vocabulary.fan_interference, narratives.filter(is_touched).to_pylist())
    return pc.replace_with_mask(events, is_touched, pa.array(rulings, pa.string()))


def _team(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9]{2,4}", word):
        raise ValueError("is not a team's code, such as NYY")
    return word.upper()


def _checked_date(word: str) -> str:
    dates.readings(word)
    return word


def _check_years(cells: Cells, game_dates: pa.Array) -> None:
    """With two digits for the year, 24-04-15 could pass for a day in 2015."""
    if all(re.search(r"\d{4}", word) for word in game_dates.drop_null().unique().to_pylist()):
        return
    seasons = cells.integers("game_year", 1000, 9999).to_pylist()
    for row, (word, season) in enumerate(zip(game_dates.to_pylist(), seasons, strict=True)):
        if word and season and not any(day and day.year == season for day in dates.readings(word)):
            cause = f"game_date {word!r} does not read as a day of {season}; write it as YYYY-MM-DD"
            raise cells.error(row, cause)


def _bases(cells: Cells, runners: list[pa.Array]) -> pa.Array:
    """Null where a runner's column is absent or unreadable, as that is not an empty base."""
    bases = pa.scalar(0, pa.int32())
    for name, runner, bit in zip(RUNNERS, runners, (1, 2, 4), strict=True):
        is_empty = pc.and_(cells.text(name).is_null(), name in cells)
        bases = pc.add(bases, pc.if_else(runner.is_valid(), bit, pc.if_else(is_empty, 0, None)))
    return bases.cast(pa.int32())
