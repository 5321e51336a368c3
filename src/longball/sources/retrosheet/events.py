"""Event files to games, plays and players' names."""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from longball.sources.documents import Document, SourceError
from longball.sources.retrosheet import kinds, tables
from longball.sources.retrosheet.games import Game, game_of_each_line, read_games
from longball.sources.retrosheet.lines import Indices, Lines, Mask
from longball.sources.retrosheet.lineups import Lineups
from longball.sources.retrosheet.listings import Row
from longball.sources.retrosheet.plays import Plays
from longball.sources.retrosheet.tables import Note

# Handedness, batting out of turn, pitchers' responsibility and box scores change no column.
UNUSED_RECORDS = tuple(b"version, com, badj, padj, ladj, presadj, stat, line, event,".split())
GAME_RECORDS = (b"id,", b"info,", b"start,", b"sub,", b"play,", b"radj,", b"data,")
# What is left of a game's record when its first letters are damaged, quoted or indented.
_DAMAGED = re.compile(r"(?i)^\W*(id|play|start|sub|radj)\b|,\d+,[01],.*,.*,|,[01],\d+,\d+$")

DETAILS = {
    "negro_leagues": "Negro League games, left out",
    "not_regular_season": "postseason, all-star or exhibition games, left out",
    "duplicate_game": "games that another copy stands in for",
    "no_plays": "games without a play, left out",
    "unfinished_game": "games whose plays stop before the end, kept",
    "contradictory_play": "plays whose runners, outs or inning do not follow, kept as written",
    "advances_ignored": "plays whose advances follow a stray hit location, lost as in cwevent",
    "unknown_record": "lines that are not event-file records, left out",
}


class Events(NamedTuple):
    plays: pa.Table
    games: list[Row]
    roster: list[Row]
    notes: list[Note]


def read_events(documents: Sequence[Document], negro_league_teams: Set[tuple[int, str]]) -> Events:
    if not documents:
        return Events(tables.PLAYS.empty_table(), [], [], [])
    lines = Lines(documents)
    game_of = game_of_each_line(lines)
    flagged = defaultdict(list, unknown_record=_unknown_lines(lines, game_of))
    games = read_games(lines, game_of)
    is_play = lines.starting_with(b"play,")
    has_plays = _holds(game_of, is_play, len(games))
    # Earned-run totals close every game that Retrosheet publishes.
    is_closed = _holds(game_of, lines.starting_with(b"data,"), len(games))
    cut_short = _last_games_left_open(games, is_closed)

    def preference(number: int) -> tuple[bool, bool]:
        return not is_closed[number], kinds.is_deduced(games[number].document)

    chosen: dict[str, int] = {}
    for number in sorted(range(len(games)), key=preference):
        game = games[number]
        if issue := game.exclusion(negro_league_teams):
            flagged[issue].append(game.line)
        elif not has_plays[number]:
            if number in cut_short:
                raise _truncated(lines, game)
            flagged["no_plays"].append(game.line)
        elif chosen.setdefault(game.game_id, number) != number:
            flagged["duplicate_game"].append(game.line)
    if not chosen:
        return Events(tables.PLAYS.empty_table(), [], [], _notes(lines, flagged))

    is_chosen = np.isin(np.arange(len(games) + 1), list(chosen.values()))[game_of]
    plays = Plays(lines, np.flatnonzero(is_play & is_chosen), game_of)
    is_lineup = lines.starting_with(b"start,", b"sub,")
    lineups = Lineups(lines, np.flatnonzero(is_lineup & is_chosen), game_of)
    flagged["contradictory_play"] = plays.contradictions().tolist()
    flagged["advances_ignored"] = plays.with_ignored_advances().tolist()
    openers = np.flatnonzero(plays.opens_game)
    first_side = dict(zip(plays.game[openers].tolist(), plays.side[openers].tolist(), strict=True))

    rows = []
    for number in sorted(chosen.values()):
        game = games[number]
        is_finished = number in first_side and (
            bool(is_closed[number]) or plays.is_decided(number, game.scheduled_innings)
        )
        if not is_finished:
            if number in cut_short:
                raise _truncated(lines, game)
            flagged["unfinished_game"].append(game.line)
        rows.append(_game_row(game, first_side.get(number) == 1, is_finished))
    return Events(plays.table(games, lineups), rows, lineups.roster(games), _notes(lines, flagged))


def _unknown_lines(lines: Lines, game_of: Indices) -> list[int]:
    """List the lines that are safe to skip; refuse those that may be part of a game."""
    in_game = lines.starting_with(*GAME_RECORDS)
    for line in np.flatnonzero(in_game & (game_of < 0))[:1]:
        raise lines.error(line, "this record comes before any game's id record")
    has_game = np.maximum.reduceat(game_of, lines.document_starts) >= 0
    for line in lines.document_starts[~has_game][:1]:
        raise lines.error(line, "no line starts with `id,`, so this is not a UTF-8 event file")
    unknown = []
    for line in np.flatnonzero(~in_game & ~lines.starting_with(*UNUSED_RECORDS)).tolist():
        text = lines[line].strip(",\t")
        if _DAMAGED.search(text):
            raise lines.error(line, f"{text[:80]!r} is not an event-file record")
        if text:
            unknown.append(line)
    return unknown


def _holds(game_of: Indices, is_record: Mask, games: int) -> Mask:
    return np.bincount(game_of[is_record], minlength=games) > 0


def _last_games_left_open(games: Sequence[Game], is_closed: Mask) -> set[int]:
    """Games that end a file without the closing records which its earlier games have."""
    last = {game.document: number for number, game in enumerate(games)}
    closes_games = {games[number].document for number in np.flatnonzero(is_closed).tolist()}
    return {last[document] for document in closes_games if not is_closed[last[document]]}


def _truncated(lines: Lines, game: Game) -> SourceError:
    cause = f"the file ends in the middle of game {game.game_id}; it is cut short, so get it again"
    return lines.error(game.line, cause)


def _game_row(game: Game, home_bats_first: bool, is_finished: bool) -> Row:
    return (
        game.game_id,
        game.game_date.year,
        game.game_date,
        game.game_number,
        game.home_team,
        game.away_team,
        game.park,
        home_bats_first,
        game.game_type,
        game.scheduled_innings,
        kinds.is_deduced(game.document),
        is_finished,
        tables.document_id(game.document),
    )


def _notes(lines: Lines, flagged: dict[str, list[int]]) -> list[Note]:
    """One note for each document and issue, which points to the first line."""
    numbers = defaultdict(list)
    for issue, at in flagged.items():
        for name, number in map(lines.place, at):
            numbers[name, issue].append(number)
    return [
        Note(
            name,
            issue,
            len(found),
            f"{DETAILS[issue]}; the first is at line {min(found)}",
            "warning" if issue in ("unfinished_game", "unknown_record") else "info",
        )
        for (name, issue), found in sorted(numbers.items())
    ]
