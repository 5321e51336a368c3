"""Play records, with the state of the game around each."""

from collections.abc import Callable

import numpy as np

from longball.sources.retrosheet import records
from longball.sources.retrosheet.bases import BASES, Bases
from longball.sources.retrosheet.fields import Field, Records
from longball.sources.retrosheet.lines import Array, Indices, Lines, Mask
from longball.sources.retrosheet.lineups import Lineups
from longball.sources.retrosheet.notation import BATTER, NO_PLAY, OUT, UNMENTIONED, Play
from longball.sources.retrosheet.spans import changes, first_of_span, sum_before

LOADED = 7
# The counts at which a batter who leaves keeps a strikeout, and a pitcher a walk (rules 9.15(b)
# and 9.16(h)).
STRIKEOUT_COUNTS = {"02", "12", "22", "32", "?2"}
WALK_COUNTS = {"20", "21", "30", "31", "32"}


class Plays:
    """Arrays with a value for each play; `NP` records, which mark substitutions, are not plays."""

    def __init__(self, lines: Lines, at: Indices, game_of: Indices, lineups: Lineups) -> None:
        self.lines, self.game_of, self.lineups = lines, game_of, lineups
        entries = Records(lines, at, records.PLAY)
        numbering = {NO_PLAY: 0}
        kind = entries.numbers(
            "play", lambda text: numbering.setdefault(records.play(text), len(numbering))
        ).astype(np.intp)
        self.kinds: list[Play] = list(numbering)
        inning = entries.numbers("inning", records.inning)
        club = game_of[at] * 2 + entries.numbers("side", records.side)
        batter = entries.numbers("batter", lineups.players.number)
        pitcher = lineups.pitchers(at, club ^ 1)
        ends_turn = self._by_kind(lambda play: play.is_plate_appearance)[kind]
        turn = np.cumsum(changes(club) | changes(inning) | np.roll(ends_turn, 1))

        def charged(player: Array, counts: set[str], *events: str) -> Array:
            keeps = entries.numbers("count", lambda text: text.strip() in counts) > 0
            return _charged(player, turn, keeps, self._by_kind(lambda p: p.event in events)[kind])

        real = np.flatnonzero(kind)
        self.at, self.club, self.kind = at[real], club[real], kind[real]
        self.inning, self.turn, self.ends_turn = inning[real], turn[real], ends_turn[real]
        self.batter, self.pitcher = batter[real], pitcher[real]
        self.charged_batter = charged(batter, STRIKEOUT_COUNTS, "strikeout")[real]
        self.charged_pitcher = charged(pitcher, WALK_COUNTS, "walk", "intentional_walk")[real]
        self.slot = lineups.slots(self.at, self.club, self.batter)
        self.game, self.is_home = self.club >> 1, (self.club & 1).astype(bool)
        self.opens_game = changes(self.game)
        self.opens_half = changes(self.club) | changes(self.inning)
        self.is_bottom = self.is_home != first_of_span(self.is_home, self.opens_game)

        self.placed = self._adjustments(b"radj,", records.base)
        placed_bases = np.zeros(len(self.at), np.int8)
        before, _, _, base = self.placed
        np.bitwise_or.at(placed_bases, before, 1 << (base - 1))
        self.bases = Bases(self.kinds, self.kind, self.opens_half, placed_bases)
        self.outs_before = sum_before(self.bases.outs, self.opens_half)
        self.home_score = sum_before(self.bases.runs * self.is_home, self.opens_game)
        self.away_score = sum_before(self.bases.runs * ~self.is_home, self.opens_game)

    def columns(self) -> dict[str, Array | Field]:
        players, bases = self.lineups.players, self.bases
        runners, charges = self._runners(), self._charges()
        columns: dict[str, Array | Field] = {
            "game": self.game,
            "play_number": sum_before(np.ones(len(self.at), np.int32), self.opens_game) + 1,
            "pa_number": np.ma.masked_array(
                sum_before(self.ends_turn, self.opens_game) + 1, ~self.ends_turn
            ),
            "is_last_play": np.roll(self.opens_game, -1),
            "batter_retro_id": players.field(self.batter),
            "charged_retro_id": players.field(self.charged_batter),
            "pitcher_retro_id": players.field(self.pitcher),
            "charged_pitcher_retro_id": players.field(self.charged_pitcher),
            "batter_hand": self._hands(b"badj,", self.batter),
            "pitcher_hand": self._hands(b"padj,", self.pitcher),
            "lineup_slot": np.ma.masked_less(self.slot, 1),
            "inning": self.inning,
            "is_bottom": self.is_bottom,
            "is_home": self.is_home,
            "away_score": self.away_score,
            "home_score": self.home_score,
            "event": Field([play.event for play in self.kinds], self.kind),
            "event_code": self._each(lambda play: play.event_code),
            "is_plate_appearance": self.ends_turn,
            "is_at_bat": self._each(lambda play: play.is_at_bat),
            "outs_before": self.outs_before,
            "bases_before": bases.before,
            "outs_on_play": bases.outs,
            "bases_after": bases.after,
            "runs_on_play": bases.runs,
            "rbi": self._rbi(),
            "stealing": self._each(lambda play: play.stealing),
            "caught_stealing": self._each(lambda play: play.caught_stealing),
            "batter_destination": _destination(bases.destinations(BATTER)),
        }
        for base in BASES:
            columns[f"runner_{base}_retro_id"] = players.field(runners[:, base - 1])
            columns[f"runner_{base}_destination"] = _destination(bases.destinations(base))
            columns[f"runner_{base}_pitcher_retro_id"] = players.field(charges[:, base - 1])
        return columns

    def _by_kind(self, value: Callable[[Play], int]) -> Array:
        return np.array([value(play) for play in self.kinds])

    def _each(self, value: Callable[[Play], int]) -> Array:
        values: Array = self._by_kind(value)[self.kind]
        return values

    def _rbi(self) -> Array:
        rbi = self._each(lambda play: play.rbi)
        rbi += self._each(lambda play: play.rbi_if_loaded) & (self.bases.before == LOADED)
        rbi += self._each(lambda play: play.rbi_before_two_outs) & (self.outs_before < 2)
        return rbi

    def _adjustments(
        self, record: bytes, parse: Callable[[str], int]
    ) -> tuple[Indices, Indices, Array, Array]:
        """For each record of a type: the play that follows it, and its line, player and value."""
        at = np.flatnonzero(self.lines.starting_with(record))
        following = np.searchsorted(self.at, at)
        applies = np.append(self.game, -1)[following] == self.game_of[at]
        entries = Records(self.lines, at[applies], records.ADJUSTMENT)
        player = entries.numbers("player", self.lineups.players.number)
        return following[applies], at[applies], player, entries.numbers("value", parse)

    def _hands(self, record: bytes, player: Array) -> Field:
        """The hand that a record gives a player for one turn, where it is not his usual one."""
        hands = np.full(len(self.at), -1, np.int32)
        plays, _, players, values = self._adjustments(record, records.hand)
        ends = np.searchsorted(self.turn, self.turn[plays], "right")
        for start, end, named, hand in zip(plays, ends, players, values, strict=True):
            hands[start:end][player[start:end] == named] = hand
        return Field(records.HANDS, hands)

    def _runners(self) -> Array:
        """Who is on each base: the man who reached it, or whoever has taken his slot since."""
        plays, placed_at, placed, base = self.placed
        count = len(self.at)
        entering = [(plays, base, count + np.arange(len(plays)))]
        origins = self.bases.runners(np.arange(count), entering)
        runners: Array = np.concatenate([self.batter, placed, [np.int32(-1)]])[origins]

        since = np.append(self.at, placed_at)
        slots = np.append(self.slot, self.lineups.slots(placed_at, self.club[plays], placed))
        # Only a half-inning in which the line-up changes can have a pinch runner.
        entered = np.searchsorted(self.lineups.at, self.at)
        is_changed = entered > first_of_span(entered, self.opens_half)
        is_changed |= np.isin(self.game, self.game[plays])
        candidates = np.flatnonzero(is_changed)
        among, column = np.nonzero(origins[candidates] >= 0)
        play = candidates[among]
        origin = origins[play, column]
        new = self.lineups.replacements(
            since[origin], self.at[play], self.club[play], slots[origin]
        )
        runners[play, column] = np.where(new < 0, runners[play, column], new)
        return runners

    def _charges(self) -> Array:
        plays, _, _, base = self.placed
        reassigned, _, pitcher, his_base = self._adjustments(b"presadj,", records.base)
        entering = [(plays, base, self.pitcher[plays]), (reassigned, his_base, pitcher)]
        return self.bases.charges(self.charged_pitcher, entering)


def _charged(player: Array, turn: Array, keeps: Mask, is_outcome: Mask) -> Array:
    """Charge a turn's outcome to the player who left it at a count that keeps it his."""
    is_replaced = np.append((changes(player) & ~changes(turn))[1:], False)
    charged = player.copy()
    # Backwards, so that of several players the first to reach the count is charged.
    for left in np.flatnonzero(is_replaced & keeps)[::-1]:
        last = np.searchsorted(turn, turn[left], "right") - 1
        if is_outcome[last]:
            charged[last] = player[left]
    return charged


def _destination(ends: Array) -> Array:
    """An out is 0, and a runner who is not there or a batter who is not done has none."""
    return np.ma.masked_array(np.where(ends == OUT, 0, ends), ends == UNMENTIONED)
