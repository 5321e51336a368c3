"""Plays all games at once, a plate appearance a step, under today's rules."""

import numpy as np
import pandas as pd

from longball.sources.sample.batting import BALL_COLUMNS, TRUE_COLUMNS
from longball.sources.sample.people import AVERAGE_SPEED

INNINGS = 9
# Turns at bat drawn for each side. Real teams need more about once in a decade.
TURNS = 90
BATTER_BASES = {
    "walk": 1,
    "hit_by_pitch": 1,
    "field_error": 1,
    "single": 1,
    "double": 2,
    "triple": 3,
    "home_run": 4,
}
SACRIFICE_FLY_FEET = 240
# The chance of an intentional walk from the sixth inning on, with an out and first base open.
WALK_HIM = 0.12
NOBODY, HOME = -1, 4


def play_games(turns: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Return the turns that were needed, in order, with the state at the last pitch of each.

    `turns` has TURNS rows for each game's visitors and then for its hosts, with `events`,
    `bb_type`, `hit_distance_sc` and `true_sprint_speed`. A runner is told by the turn in which he
    reached base: `runner_1` to `runner_3` are rows of `turns`, or -1, and so is `stealer`, who ran
    on the turn's first pitch. `to_0` to `to_3` are where the batter and the runners ended, with 0
    for an out and 4 for a run.
    """
    games = len(turns) // (2 * TURNS)
    bases_gained = turns.events.map(BATTER_BASES).fillna(0).to_numpy(int)
    is_walk = turns.events.isin(["walk", "hit_by_pitch"]).to_numpy()
    is_grounder = (turns.bb_type == "ground_ball").to_numpy()
    is_deep = (turns.hit_distance_sc > SACRIFICE_FLY_FEET).to_numpy()
    legs = turns.true_sprint_speed.to_numpy() - AVERAGE_SPEED

    game = np.arange(games)
    half, outs = np.zeros((2, games), int)
    runners = np.full((games, 3), NOBODY)
    score, taken = np.zeros((2, games, 2), int)
    steps: list[dict[str, np.ndarray]] = []
    while len(game):
        side = half % 2
        turn = (2 * game + side) * TURNS + taken[game, side] % TURNS
        stealer, is_caught = _steal_second(runners, outs, legs, rng)
        outs = outs + is_caught
        occupied = runners != NOBODY
        is_open = ~occupied[:, 0] & occupied.any(axis=1) & (stealer == NOBODY)
        is_intended = is_open & (outs > 0) & (half >= 10) & (rng.random(len(game)) < WALK_HIM)
        gained = np.where(is_intended, 1, bases_gained[turn])
        is_forcing = is_walk[turn] | is_intended
        advance, is_double_play = _advances(
            occupied, outs, gained, is_forcing, is_grounder[turn], is_deep[turn], rng
        )
        outs_after = outs + (gained == 0) + is_double_play
        moved = advance * (outs_after < 3)[:, None] + np.arange(1, 4)
        ends = np.column_stack([gained, moved.clip(max=HOME) * occupied])
        ends[is_double_play, 1] = 0

        before, opponent = score[game, side], score[game, 1 - side]
        is_late = half >= 2 * INNINGS - 2
        is_walk_off = is_late & (side == 1) & (before + (ends == HOME).sum(axis=1) > opponent)
        for row in np.flatnonzero(is_walk_off & (gained < HOME)):
            _stop_at_winning_run(ends[row], opponent[row] + 1 - before[row])
        after = before + (ends == HOME).sum(axis=1)
        steps.append(
            {
                "turn": turn,
                "game": game,
                "at_bat_number": np.full(len(game), len(steps) + 1),
                "half": half,
                "outs_when_up": outs,
                **{f"runner_{base + 1}": runners[:, base] for base in range(3)},
                **{f"to_{runner}": ends[:, runner] for runner in range(4)},
                "stealer": stealer,
                "is_caught": is_caught,
                "bat_score": before,
                "post_bat_score": after,
                "fld_score": opponent,
                "is_double_play": is_double_play,
                "is_sacrifice_fly": (gained == 0) & is_deep[turn] & (after > before),
                "is_intended": is_intended,
                "is_cut_short": ends[:, 0] < gained,
            }
        )
        score[game, side] = after
        taken[game, side] += 1

        is_retired = outs_after == 3
        half, outs = half + is_retired, outs_after % 3
        on_field = np.column_stack([turn, runners])
        runners = np.column_stack(
            [np.where(ends == base, on_field, NOBODY).max(axis=1) for base in (1, 2, 3)]
        )
        runners[is_retired] = NOBODY
        # An extra inning starts with the side's last batter on second.
        is_extra = is_retired & (half >= 2 * INNINGS)
        last_turn = (2 * game + 1 - side) * TURNS + (taken[game, 1 - side] - 1) % TURNS
        runners[is_extra, 1] = last_turn[is_extra]
        goes_on = ~(is_walk_off | (is_late & is_retired & (after < opponent)))
        game, half, outs, runners = (state[goes_on] for state in (game, half, outs, runners))

    states = pd.DataFrame({name: np.concatenate([s[name] for s in steps]) for name in steps[0]})
    return _with_outcomes(states.sort_values(["game", "at_bat_number"], ignore_index=True), turns)


def _with_outcomes(states: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    """Join each turn's outcome, renamed where the state of the game made it another."""
    played = turns.iloc[states.turn].reset_index(drop=True)
    is_intended, is_cut_short = states.pop("is_intended"), states.pop("is_cut_short")
    played.loc[states.pop("is_double_play"), "events"] = "grounded_into_double_play"
    played.loc[states.pop("is_sacrifice_fly"), "events"] = "sac_fly"
    played.loc[is_cut_short, "events"] = states.to_0.map({1: "single", 2: "double"})
    played.loc[is_intended, "events"] = "intent_walk"
    played.loc[is_intended, BALL_COLUMNS] = np.nan
    played.loc[is_intended | is_cut_short, TRUE_COLUMNS] = np.nan
    return pd.concat([states, played], axis="columns")


def _steal_second(
    runners: np.ndarray, outs: np.ndarray, legs: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Move the runners who go, and return who went and whether he was caught.

    Nobody goes with two out, so every turn that begins also ends.
    """
    first = runners[:, 0].copy()
    nerve, luck = rng.random((2, len(outs)))
    may_go = (first != NOBODY) & (runners[:, 1] == NOBODY) & (outs < 2)
    goes = may_go & (nerve < 0.11 * np.exp(0.55 * legs[first]))
    is_caught = goes & (luck > 0.75 + 0.03 * legs[first])
    runners[goes, 0] = NOBODY
    runners[goes & ~is_caught, 1] = first[goes & ~is_caught]
    return np.where(goes, first, NOBODY), is_caught


def _stop_at_winning_run(ends: np.ndarray, runs_needed: int) -> None:
    """Only on a home run do the runners behind the winning one score (rule 9.06(f))."""
    furthest = HOME
    for runner in np.flatnonzero(ends)[::-1]:
        ends[runner] = min(ends[runner], furthest)
        runs_needed -= 1
        furthest = HOME if runs_needed > 0 else ends[runner] - 1


def _advances(
    occupied: np.ndarray,
    outs: np.ndarray,
    gained: np.ndarray,
    is_walk: np.ndarray,
    is_grounder: np.ndarray,
    is_deep: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """Bases gained by the runners on first, second and third, and whether two were put out."""
    # One draw a play, so that a runner never catches up with the one ahead.
    luck = rng.random(len(outs))
    is_out = (gained == 0) & (outs < 2)
    is_double_play = is_out & is_grounder & occupied[:, 0] & (luck < 0.45)
    extra_base = luck[:, None] < np.array([0.3, 0.55, 0]) + 0.2 * (outs == 2)[:, None]
    advance = np.select(
        [
            is_walk[:, None],
            (gained > 0)[:, None],
            (is_out & is_grounder & (luck < 0.75))[:, None],
            (is_out & is_deep)[:, None],
        ],
        [
            occupied.cumprod(axis=1),
            gained[:, None] + extra_base,
            1,
            luck[:, None] < np.array([0, 0.35, 0.9]),
        ],
    )
    return advance, is_double_play
