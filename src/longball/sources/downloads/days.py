"""Keeps Savant's days so that a revision can correct a day, but never take anything from it.

A reply that lacks something which the saved copy has is saved beside it, as 2024-04-01_2.csv.gz.
A build merges the two, as it merges any exports.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pyarrow as pa

from longball.sources.documents import SourceError
from longball.sources.downloads import checks
from longball.sources.downloads.catalog import Download
from longball.sources.downloads.store import Store
from longball.sources.readers import SCHEMAS

SUFFIX = ".csv.gz"
# A game is not official before this inning.
FEWEST_INNINGS = 5


def keep(store: Store, day: Download, staged: Path, rows: pa.Table) -> tuple[str, list[int]]:
    """Save a checked reply. Returns the name that it took, and the day's games now on disk."""
    copies = {name: _read(store, day, name) for name in _saved_names(store, day)}
    offered = _holdings(rows)
    name = next(
        name
        for name in _names(day)
        if not store.is_users(name) and (name not in copies or _holdings(copies[name]) <= offered)
    )
    store.keep(name, staged)
    copies[name] = rows
    if len(copies) > 1:
        # The newest file wins a merge, and this one may not have changed.
        (store.folder / name).touch()
    games = {game for copy in copies.values() for game in _games(copy)}
    return name, [game for game in day.game_pks if game in games]


def _names(day: Download) -> Iterator[str]:
    yield day.name
    for number in count(2):
        yield f"{day.name.removesuffix(SUFFIX)}_{number}{SUFFIX}"


def _saved_names(store: Store, day: Download) -> list[str]:
    path = store.folder / day.name
    found = path.parent.glob(f"{path.name.removesuffix(SUFFIX)}*{SUFFIX}")
    return [each.relative_to(store.folder).as_posix() for each in found]


def _read(store: Store, day: Download, name: str) -> pa.Table:
    try:
        return checks.read_table(day, store.folder / name)
    except SourceError:
        return SCHEMAS[day.table].empty_table()


def _holdings(rows: pa.Table) -> Counter[tuple[int, str]]:
    """How many values each game has in each column."""
    totals = [(column, "count") for column in rows.column_names]
    games = rows.group_by("game_pk").aggregate([*totals, ("pitches", "sum")]).to_pylist()
    return Counter(
        {
            (game["game_pk"], measure): total or 0
            for game in games
            for measure, total in game.items()
            if measure != "game_pk"
        }
    )


def _games(rows: pa.Table) -> list[int]:
    games = rows.group_by("game_pk").aggregate([("inning", "max")]).to_pylist()
    return [game["game_pk"] for game in games if game["inning_max"] not in range(FEWEST_INNINGS)]
