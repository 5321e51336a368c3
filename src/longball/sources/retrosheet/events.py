"""Event files to games, plays, line-ups, earned runs and players' names."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from longball.sources.documents import Document
from longball.sources.limits import is_too_many
from longball.sources.retrosheet import kinds, records, tables
from longball.sources.retrosheet.endings import Ending, contradictions, endings, gaps
from longball.sources.retrosheet.fields import Field, Records, UnreadableError
from longball.sources.retrosheet.games import game_of_each_line, read_games
from longball.sources.retrosheet.lines import Array, Lines, Mask
from longball.sources.retrosheet.lineups import Lineups
from longball.sources.retrosheet.listings import Row
from longball.sources.retrosheet.notes import Note, line_notes
from longball.sources.retrosheet.plays import Plays

GAME_RECORDS = (b"id,", b"info,", b"start,", b"sub,", b"play,", b"radj,", b"data,")
# A game can do without any of these.
OTHER_RECORDS = tuple(b"version, com, badj, padj, ladj, presadj, stat, line, event,".split())
# What is left of a game's record when its first letters are damaged, quoted or indented.
_DAMAGED = re.compile(r"(?i)^\W*(id|play|start|sub|radj)\b|,\d+,[01],.*,.*,|,[01],\d+,\d+$")


class Events(NamedTuple):
    tables: dict[str, pa.Table]
    roster: list[Row]
    notes: list[Note]


def read_events(documents: Sequence[Document], negro_league_teams: Set[tuple[int, str]]) -> Events:
    return _Reader(documents).read(negro_league_teams) if documents else Events({}, [], [])


class _Reader:
    def __init__(self, documents: Sequence[Document]) -> None:
        self.lines = Lines(documents)
        self.game_of = game_of_each_line(self.lines)
        self.flagged: dict[str, list[int]] = defaultdict(list)  # Lines, by issue
        self.lost: dict[int, tuple[int, str]] = {}  # By game, its first unreadable line and why
        self._sort_strange_lines()
        self.games = read_games(self.lines, self.game_of)
        self._give_up({game.line: game.fault for game in self.games if game.fault})
        self.has_plays = self._games_with(b"play,")
        # Earned-run totals close every game that Retrosheet publishes.
        self.is_closed = self._games_with(b"data,")

    def read(self, negro_league_teams: Set[tuple[int, str]]) -> Events:
        wanted = []
        for number, game in enumerate(self.games):
            if issue := game.exclusion(negro_league_teams):
                self.flagged[issue].append(game.line)
            else:
                wanted.append(number)
        while True:
            try:
                return self._read(wanted)
            except UnreadableError as error:
                self._give_up(error.causes)

    def _read(self, wanted: list[int]) -> Events:
        lines, game_of = self.lines, self.game_of
        chosen, passed_over = self._best_copies(wanted)
        is_read = np.isin(np.arange(len(self.games) + 1), list(set(chosen) - set(self.lost)))
        in_use = is_read[game_of]

        def at(*types: bytes) -> Array:
            return np.flatnonzero(lines.starting_with(*types) & in_use)

        players = records.Players()
        lineups = Lineups(lines, at(b"start,", b"sub,"), game_of, players)
        plays = Plays(lines, at(b"play,"), game_of, lineups)
        totals = Records(lines, at(b"data,er,"), records.EARNED_RUNS)
        earned_runs: dict[str, Array | Field] = {
            "game": game_of[totals.at],
            "retro_id": players.field(totals.numbers("player", players.number)),
            "earned_runs": np.ma.masked_less(totals.optional_numbers("runs", records.runs), 0),
        }
        found = {
            "retrosheet_plays": self._table(plays.columns(), tables.PLAYS),
            "retrosheet_lineups": self._table(lineups.starters(), tables.LINEUPS),
            "retrosheet_earned_runs": self._table(earned_runs, tables.EARNED_RUNS),
        }

        ends = endings(plays)
        self._refuse_truncated(wanted, ends)
        self._refuse_damaged()
        for number in set(passed_over) - set(self.lost):
            issue = "duplicate_game" if self.has_plays[number] else "no_plays"
            self.flagged[issue].append(self.games[number].line)
        self.flagged["contradictory_play"] = contradictions(plays).tolist()
        found["retrosheet_games"] = self._games_table(chosen, plays, ends)
        return Events(found, lineups.roster(self.games), self._notes())

    def _games_with(self, record: bytes) -> Mask:
        games = self.game_of[self.lines.starting_with(record)]
        return np.bincount(games[games >= 0], minlength=len(self.games)) > 0

    def _sort_strange_lines(self) -> None:
        """Skip prose, lose the game of a damaged record, and refuse what is no event file."""
        lines, game_of = self.lines, self.game_of
        in_game = lines.starting_with(*GAME_RECORDS)
        for line in np.flatnonzero(in_game & (game_of < 0))[:1]:
            raise lines.error(line, "this record comes before any game's id record")
        has_game = np.maximum.reduceat(game_of, lines.document_starts) >= 0
        for line in lines.document_starts[~has_game][:1]:
            raise lines.error(line, "no line starts with `id,`, so this is not an event file")
        strange = np.flatnonzero(~in_game & ~lines.starting_with(*OTHER_RECORDS))
        for line in strange[~lines.is_blank(strange)].tolist():
            text = lines[line].strip(",\t")
            if _DAMAGED.search(text) and game_of[line] >= 0:
                self._give_up({line: f"{text[:80]!r} is not an event-file record"})
            elif text:
                self.flagged["unknown_record"].append(line)

    def _give_up(self, causes: dict[int, str]) -> None:
        """An unreadable record costs its game, unless the game can do without it."""
        for line, cause in causes.items():
            if self.lines[line].encode().startswith((b"data,", *OTHER_RECORDS)):
                self.lines.discard(line)
            else:
                self.lost.setdefault(int(self.game_of[line]), (line, cause))

    def _best_copies(self, wanted: list[int]) -> tuple[list[int], list[int]]:
        """One copy of each game that has plays, and the rest."""

        def preference(number: int) -> tuple[bool, bool, bool]:
            is_deduced = kinds.is_deduced(self.games[number].document)
            return number in self.lost, not self.is_closed[number], is_deduced

        best: dict[str, int] = {}
        for number in sorted(wanted, key=preference):
            if self.has_plays[number] and not self.games[number].fault:
                best.setdefault(self.games[number].game_id, number)
        return sorted(best.values()), sorted(set(wanted) - set(best.values()))

    def _refuse_truncated(self, wanted: list[int], ends: dict[int, Ending]) -> None:
        """A file is cut short if its last game lacks an end and the others' closing records."""
        last = {game.document: number for number, game in enumerate(self.games)}
        closing = {self.games[number].document for number in np.flatnonzero(self.is_closed)}
        for number in sorted({last[document] for document in closing}.intersection(wanted)):
            game = self.games[number]
            is_decided = number in ends and ends[number].is_decided(game.scheduled_innings)
            if not (self.is_closed[number] or is_decided):
                cause = f"the file ends in the middle of game {game.game_id}"
                raise self.lines.error(game.line, f"{cause}; it is cut short, so get it again")

    def _refuse_damaged(self) -> None:
        held = Counter(game.document for game in self.games)
        lost = Counter(self.games[number].document for number in self.lost)
        for number, (line, cause) in sorted(self.lost.items()):
            name = self.games[number].document
            if is_too_many(lost[name], held[name]):
                count = f"{lost[name]} of the file's {held[name]} games cannot be read"
                raise self.lines.error(line, f"{cause}; {count}, so get it again")

    def _table(self, columns: dict[str, Array | Field], schema: pa.Schema) -> pa.Table:
        game = np.asarray(columns["game"])
        copy: dict[str, Array | Field] = {
            "game_id": Field([each.game_id for each in self.games], game),
            "season": np.array([each.game_date.year for each in self.games], np.int16)[game],
            "document_id": np.array([tables.document_id(each.document) for each in self.games])[
                game
            ],
        }
        return tables.from_columns(columns | copy, schema)

    def _games_table(self, chosen: list[int], plays: Plays, ends: dict[int, Ending]) -> pa.Table:
        gap_lines = gaps(plays, self._games_with(b"ladj,"))[::-1]
        first_gaps = dict(zip(self.game_of[gap_lines].tolist(), gap_lines.tolist(), strict=True))
        self.flagged["missing_plays"] = list(first_gaps.values())
        starters = plays.lineups.starting_pitchers()
        rows = []
        for number in chosen:
            game, end = self.games[number], ends.get(number)
            if end is None or number in first_gaps:
                ending = "broken"
            elif end.is_decided(game.scheduled_innings):
                ending = "decided"
            else:
                ending = "called" if self.is_closed[number] and end.may_be_called else "open"
            if ending == "open" or not (end or number in self.lost):
                self.flagged["unfinished_game"].append(game.line)
            pitchers = starters.get(2 * number + 1), starters.get(2 * number)
            result = (*end[:3], end.outs) if end else (None,) * 4
            source = kinds.is_deduced(game.document), tables.document_id(game.document)
            rows.append((*game.row(), *pitchers, *result, ending, *source))
        return tables.from_rows(rows, tables.GAMES)

    def _notes(self) -> list[Note]:
        """A note for each lost game, and one for each document and other issue."""
        notes = []
        for number, (line, cause) in sorted(self.lost.items()):
            name, place = self.lines.place(line)
            detail = f"line {place}: {cause}; game {self.games[number].game_id} is in no total"
            notes.append(Note(name, "unreadable_game", 1, detail, "warning"))
        return notes + line_notes(self.lines, self.flagged)
