"""Reduces an export to its regular-season plate appearances, and accounts for the other rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import date

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from longball.sources import tabular
from longball.sources.cells import Cells, flags, present
from longball.sources.documents import Part, Readable, gather, note
from longball.sources.savant import dates, outcomes, pitches, vocabulary
from longball.sources.savant.piles import Piles

TABLE = "savant_plate_appearances"
SCHEMA = pa.schema(
    {
        "document": pa.string(),
        **dict.fromkeys(["game_pk", "at_bat_number", "season"], pa.int32()),
        "game_date": pa.date32(),
        **dict.fromkeys(["batter", "pitcher"], pa.int32()),
        **dict.fromkeys(["stand", "p_throws", "home_team", "away_team"], pa.string()),
        **dict.fromkeys(["inning_topbot", "events", "event", "bb_type", "des"], pa.string()),
        **dict.fromkeys(outcomes.DECIMALS, pa.float64()),
        **dict.fromkeys([*outcomes.INTEGERS, "bases", *pitches.COUNTS], pa.int32()),
    }
)
SCHEMAS = {TABLE: SCHEMA}

REQUIRED = (
    *("game_pk", "at_bat_number", "game_date", "game_type", "home_team", "away_team"),
    *("inning_topbot", "batter", "pitcher", "stand", "events"),
    *("bb_type", "launch_speed", "launch_angle"),
)
# Every export has these, and features are NULL without them.
EXPECTED = ("p_throws", "hc_x", "hc_y", "hit_distance_sc")
OPTIONAL = {
    *EXPECTED,
    *(source for source, _, _ in outcomes.DECIMALS.values()),
    *outcomes.INTEGERS,
    *outcomes.RUNNERS,
    *("pitch_number", "description", "zone", "sv_id", "game_year", "des"),
}.difference(REQUIRED)
COLUMNS = {*REQUIRED, *OPTIONAL}
# Savant has cut its replies at each of these lengths, without saying so.
ROW_CAPS = (25_000, 30_000, 40_000)


def recognises(columns: Collection[str]) -> bool:
    """True also of an export that lacks columns, so that it is refused rather than passed over."""
    found = COLUMNS.intersection(columns)
    return len(found) >= 4 and not found.isdisjoint({"at_bat_number", "events", "launch_speed"})


def read(document: Readable) -> dict[str, pa.Table]:
    """The tables `savant_plate_appearances` and `file_notes` of one export."""
    return gather(list(parts(document)), SCHEMAS)


def parts(document: Readable) -> Iterator[Part]:
    """As `read`, a piece at a time, so that a file of any size fits in memory."""
    with Piles() as piles:
        export = _Export(document.name)
        for cells in tabular.batches(document, REQUIRED, OPTIONAL):
            piles.add(*export.scan(cells))
        days = dates.resolve(document.name, export.tracked_on)
        for every_pitch, last_pitches in piles:
            yield TABLE, export.reduce(every_pitch, last_pitches, days)
    yield from export.notes(days)


class _Export:
    """What is learnt about one document as its batches go by."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.rows_by_game_type: Counter[str] = Counter()
        self.tracked_on: dict[str, set[str]] = defaultdict(set)
        self.absent: list[str] = []
        self.repeats = 0
        self.unfinished = 0

    def scan(self, cells: Cells) -> tuple[pa.Table, pa.Table]:
        """Keep a few bytes of each pitch, and the whole of those that end a plate appearance."""
        self.absent = [name for name in EXPECTED if name not in cells]
        cells = self._regular_season(cells.without_filler("game_pk"))
        keys = pitches.keys(cells)
        events = outcomes.events(cells)
        rows = np.flatnonzero(present(events))
        rows = rows[np.argsort(keys[rows], kind="stable")]
        last = cells.take(rows)
        columns = outcomes.columns(last, events.take(rows))
        for word, days in outcomes.tracking_days(last, columns["game_date"]).items():
            self.tracked_on[word] |= days
        return (
            pa.table({"key": keys, "traits": pitches.traits(cells)}),
            pa.table({"key": keys[rows], **columns}),
        )

    def _regular_season(self, cells: Cells) -> Cells:
        kinds = cells.required("game_type", cells.words("game_type", vocabulary.GAME_TYPES))
        if kinds.unique().to_pylist() == [vocabulary.REGULAR_SEASON]:
            self.rows_by_game_type[vocabulary.REGULAR_SEASON] += len(kinds)
            return cells
        self.rows_by_game_type.update(
            dict(row.values() for row in kinds.value_counts().to_pylist())
        )
        return cells.where(flags(pc.equal(kinds, vocabulary.REGULAR_SEASON)))

    def reduce(self, every_pitch: pa.Table, last: pa.Table, days: dict[str, date]) -> pa.Table:
        """One row a plate appearance: its latest pitch and, of equals, the later in the file."""
        keys = last["key"].to_numpy()
        order = np.argsort(keys, kind="stable")
        order = order[np.diff(keys[order] // pitches.SLOTS, append=-1) != 0]
        self.repeats += len(keys) - len(order)
        if not np.array_equal(order, np.arange(len(keys))):
            last, keys = last.take(order), keys[order]

        tally = pitches.Tally(every_pitch["key"].to_numpy(), every_pitch["traits"].to_numpy())
        self.unfinished += tally.turns_at_bat() - len(keys)
        counts = tally.counts(keys)

        spelling = pc.index_in(last["game_date"], pa.array(days, pa.string()))
        game_date = pa.array(days.values(), pa.date32()).take(spelling)
        game_pk, at_bat_number = np.divmod(keys // pitches.SLOTS, pitches.SLOTS)
        columns = dict(zip(last.column_names, last.columns, strict=True)) | counts
        columns |= {
            "document": pa.repeat(pa.scalar(self.name, pa.string()), len(keys)),
            "game_pk": game_pk,
            "at_bat_number": at_bat_number,
            "season": pc.year(game_date),
            "game_date": game_date,
        }
        return pa.table(columns, schema=SCHEMA)

    def notes(self, days: dict[str, date]) -> Iterator[Part]:
        rows = self.rows_by_game_type.total()
        if not rows:
            yield note(self.name, "empty_file", 0, "has a header but no rows")
        if rows in ROW_CAPS:
            detail = f"has exactly {rows:,} rows, where Savant cuts off a search's oldest games"
            yield note(self.name, "row_cap", None, f"{detail}; download fewer days at a time")
        for kind, count in sorted(self.rows_by_game_type.items()):
            if kind != vocabulary.REGULAR_SEASON:
                yield note(self.name, "not_regular_season", count, f"{kind} rows are left out")
        if word := next(filter(dates.is_unclear, days), None):
            detail = f"dates such as {word} are read as {days[word]}, the only order that fits"
            yield note(self.name, "date_order", None, detail)
        if self.repeats:
            detail = "plate appearances that the file repeats count once"
            yield note(self.name, "repeated_rows", self.repeats, detail)
        if self.unfinished:
            detail = "turns at bat whose pitches have no `events` value are left out"
            yield note(self.name, "no_outcome", self.unfinished, detail)
        if self.absent:
            detail = f"lacks {', '.join(self.absent)}, so what is made from that is NULL"
            yield note(self.name, "missing_columns", None, detail)
