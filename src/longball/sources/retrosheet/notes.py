"""What the readers tell the user of the lines that they leave out or doubt."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from longball.sources.retrosheet.lines import Lines

DETAILS = {
    "negro_leagues": "Negro League games, left out",
    "exhibition": "all-star or exhibition games, left out",
    "duplicate_game": "games that another copy stands in for",
    "no_plays": "games without a play, left out",
    "unfinished_game": "games whose plays stop early, in no total unless a game log ends there too",
    "missing_plays": "games whose outs, innings or turns at bat do not follow on, in no total",
    "contradictory_play": "plays that move a runner who is not there, kept as written",
    "odd_value": "values that cannot be read, taken as unknown",
    "unknown_record": "lines that are not event-file records, left out",
}
WARNINGS = {"unfinished_game", "missing_plays", "unknown_record"}


class Note(NamedTuple):
    """Something in a document that was set aside, or that a user should know of."""

    document: str
    issue: str
    rows: int
    detail: str
    severity: str = "info"


def line_notes(lines: Lines, flagged: Mapping[str, Iterable[int]]) -> list[Note]:
    """One note for each document and issue, odd values included, which points to the first line."""
    numbers = defaultdict(list)
    for issue, at in {**flagged, "odd_value": lines.odd}.items():
        for name, number in map(lines.place, at):
            numbers[name, issue].append(number)
    return [
        Note(
            name,
            issue,
            len(found),
            f"{DETAILS[issue]}; the first is at line {min(found)}",
            "warning" if issue in WARNINGS else "info",
        )
        for (name, issue), found in sorted(numbers.items())
    ]
