"""The pitches that lead up to each turn's outcome, as rows of a Savant export."""

import numpy as np
import pandas as pd

from longball.sources.sample.batting import BALL_COLUMNS
from longball.sources.sample.games import SAVANT_COLUMNS


def draw_pitches(turns: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """A batter's `contact` sets how often he misses, and his `patience` how often he chases."""
    events = turns.events
    is_intended = (events == "intent_walk").to_numpy()
    balls = np.where(events.isin(["walk", "intent_walk"]), 3, rng.binomial(3, 0.38, len(turns)))
    strikes = np.where(events == "strikeout", 2, rng.binomial(2, 0.55, len(turns))) * ~is_intended
    # A runner who steals needs a pitch to go on.
    balls += turns.stealer.notna().to_numpy() & (balls + strikes == 0)
    lengths = balls + strikes + 1

    turn = np.repeat(np.arange(len(turns)), lengths)
    start = (lengths.cumsum() - lengths)[turn]
    number = np.arange(len(turn)) - start + 1
    is_last = number == lengths[turn]
    is_ball = (number <= balls[turn])[np.lexsort((rng.random(len(turn)), is_last, turn))]
    balls_before = is_ball.cumsum() - is_ball
    balls_before -= balls_before[start]

    rows = turns.iloc[turn].reset_index(drop=True)
    is_strikeout = is_last & (rows.events == "strikeout")
    is_taken = rng.random(len(turn)) < np.where(is_strikeout, 0.24, 0.42)
    is_missed = is_strikeout | (rng.random(len(turn)) < 0.3 * np.exp(-0.25 * rows.contact))
    is_free_pass = is_last & rows.events.isin(["walk", "hit_by_pitch"])
    choices = {
        "automatic_ball": is_intended[turn],
        "ball": is_ball | (is_last & (rows.events == "walk")),
        "hit_by_pitch": is_free_pass,
        "hit_into_play": is_last & ~is_strikeout,
        "called_strike": is_taken,
        "swinging_strike": is_missed,
        "foul": np.ones(len(turn), bool),
    }
    choice = np.argmax(np.column_stack(list(choices.values())), axis=1)
    description = pd.Series(pd.array(list(choices), "str")[choice])
    chases = np.where(description == "called_strike", 0.1, 0.3 * np.exp(-0.2 * rows.patience))
    is_outside = is_ball | is_free_pass | (rng.random(len(turn)) < chases)
    zone = np.where(is_outside, rng.integers(11, 15, len(turn)), rng.integers(1, 10, len(turn)))

    rows.loc[~is_last, ["events", *BALL_COLUMNS]] = np.nan
    rows["post_bat_score"] = rows.post_bat_score.where(is_last, rows.bat_score)
    is_before_steal = (number == 1) & rows.stealer.notna()
    rows.loc[is_before_steal, "on_1b"] = rows.stealer
    rows.loc[is_before_steal, "on_2b"] = pd.NA
    rows["outs_when_up"] -= is_before_steal & rows.is_caught
    return rows[SAVANT_COLUMNS].assign(
        pitch_number=number,
        balls=balls_before,
        strikes=number - 1 - balls_before,
        description=description,
        zone=pd.Series(zone, dtype="Int64").mask(is_intended[turn]),
    )
