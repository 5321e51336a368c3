"""Plays all games at once, a plate appearance a step, under today's rules."""

import numpy as np
import pandas as pd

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


def play_games(turns: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Return the turns that were needed, in order, with the state that each began in.

    `turns` has TURNS rows for each game's visitors and then for its hosts, with `batter`,
    `events`, `bb_type` and `hit_distance_sc`.
    """
    games = len(turns) // (2 * TURNS)
    batter = turns.batter.to_numpy()
    gained = turns.events.map(BATTER_BASES).fillna(0).to_numpy(int)
    is_walk = turns.events.isin(["walk", "hit_by_pitch"]).to_numpy()
    is_grounder = (turns.bb_type == "ground_ball").to_numpy()
    is_deep = (turns.hit_distance_sc > SACRIFICE_FLY_FEET).to_numpy()

    game = np.arange(games)
    half, outs = np.zeros((2, games), int)
    runners = np.zeros((games, 3), int)
    score, taken = np.zeros((2, games, 2), int)
    steps: list[dict[str, np.ndarray]] = []
    while len(game):
        side = half % 2
        turn = (2 * game + side) * TURNS + taken[game, side] % TURNS
        advance, is_double_play = _advances(
            runners > 0, outs, gained[turn], is_walk[turn], is_grounder[turn], is_deep[turn], rng
        )
        on_field = np.column_stack([batter[turn] * (gained[turn] > 0), runners])
        on_field[is_double_play, 1] = 0
        reached = np.column_stack([gained[turn], advance + np.arange(1, 4)])
        outs_after = outs + (gained[turn] == 0) + is_double_play
        runs = ((on_field > 0) & (reached > 3)).sum(axis=1) * (outs_after < 3)

        before, opponent = score[game, side], score[game, 1 - side]
        is_late = half >= 2 * INNINGS - 2
        is_walk_off = is_late & (side == 1) & (before + runs > opponent)
        # Only on a home run do the runners behind the winning one count.
        after = np.where(is_walk_off & (gained[turn] < 4), opponent + 1, before + runs)
        steps.append(
            {
                "turn": turn,
                "game": game,
                "at_bat_number": np.full(len(game), len(steps) + 1),
                "half": half,
                "outs_when_up": outs,
                **{f"on_{base + 1}b": runners[:, base] for base in range(3)},
                "bat_score": before,
                "post_bat_score": after,
                "is_double_play": is_double_play,
                "is_sacrifice_fly": (gained[turn] == 0) & is_deep[turn] & (runs > 0),
            }
        )
        score[game, side] = after
        taken[game, side] += 1

        is_retired = outs_after == 3
        half, outs = half + is_retired, outs_after % 3
        runners = np.column_stack([(on_field * (reached == b)).sum(axis=1) for b in (1, 2, 3)])
        runners[is_retired] = 0
        # An extra inning starts with the side's last batter on second.
        is_extra = is_retired & (half >= 2 * INNINGS)
        last_turn = (2 * game + 1 - side) * TURNS + (taken[game, 1 - side] - 1) % TURNS
        runners[is_extra, 1] = batter[last_turn[is_extra]]
        goes_on = ~(is_walk_off | (is_late & is_retired & (after < opponent)))
        game, half, outs, runners = (state[goes_on] for state in (game, half, outs, runners))

    states = pd.DataFrame({name: np.concatenate([s[name] for s in steps]) for name in steps[0]})
    states = states.sort_values(["game", "at_bat_number"], ignore_index=True)
    played = turns.iloc[states.pop("turn")].reset_index(drop=True)
    played.loc[states.pop("is_double_play"), "events"] = "grounded_into_double_play"
    played.loc[states.pop("is_sacrifice_fly"), "events"] = "sac_fly"
    return pd.concat([states, played], axis="columns")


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
