"""Overlapping, filtered and unfinished exports of games whose truth we have.

Each case has a season to itself, or a game.
"""

import random
from functools import cache

import pandas as pd
from pitch_by_pitch import IN_PLAY, RUNNERS, SCORES, STATE, game, player, turns_with
from scorebook import content

OUTS = ["strikeout", "field_out", "field_out"]
WALK_OFF = [*OUTS * 17, "home_run"]
ONE_TO_NOTHING = (*OUTS, "home_run", *OUTS * 16)
FIRST_INNING = ["single", "steal", "strikeout", "intent_walk", "home_run", *OUTS[1:]]
GAMES = {
    pk: game(
        pk, f"2040-05-{pk:02}", script={2: WALK_OFF, 9: FIRST_INNING, 14: WALK_OFF}.get(pk, ())
    )
    for pk in range(1, 19)
}
SEEDS = [2051, 2052, 2053]


@cache
def season(year, games, **options):
    days = pd.date_range(f"{year}-04-01", periods=games).strftime("%Y-%m-%d")
    return pd.concat(
        [game(year * 1000 + number, day, **options) for number, day in enumerate(days)],
        ignore_index=True,
    )


def without(pitches, *events):
    return pitches[~turns_with(pitches, *events)]


def last_pitches(pitches):
    return pitches[pitches.events.notna()]


def single_games():
    g = GAMES
    shifted = g[4].assign(at_bat_number=g[4].at_bat_number + 1, launch_speed=50.0)
    first_pitch = g[4][:1].assign(events="game_advisory")
    return {
        "whole": pd.concat([g[1], g[2], g[3], g[4], g[5]]),
        "no walks": without(g[1], "walk"),
        "no last turn": without(g[2], "home_run"),
        "fewer columns": g[3].drop(columns=STATE).assign(launch_speed=51.0),
        "renumbered": pd.concat([first_pitch, shifted]),
        "old numbers": last_pitches(g[4])[10:20].assign(launch_speed=52.0),
        "visitors": g[6][g[6].inning_topbot == "Top"],
        "hosts": g[6][g[6].inning_topbot == "Bot"],
        "under way": g[7][g[7].inning <= 5],
        "called": g[8][g[8].inning <= 6],
        "no signalled walk": without(g[9], "intent_walk"),
        "odd word": pd.concat([g[5], g[10].replace({"events": {"single": "bloop"}})]),
        "lost out": g[11][
            g[11].at_bat_number != g[11][g[11].events == "strikeout"].at_bat_number.iloc[0]
        ],
        "short of the log": g[12],
        "other score": g[13],
        "walk-off lost": without(g[14], "home_run"),
        "minors": g[15].assign(home_team="COL", away_team="TOL"),
        "october": g[16].assign(game_type="W", game_date="2040-10-25"),
        "only walks lost": without(g[17], "walk"),
    }


def batters_exports():
    regular, lefties, filtered = season(2041, 40), season(2042, 40), season(2043, 12)
    star = filtered[filtered.batter == player("NYY", 1)]
    career = pd.concat([season(2055, 30), season(2056, 1, script=ONE_TO_NOTHING)])
    return {
        "career": career[career.batter == player("NYY", 2)],
        "one batter": regular[regular.batter == player("NYY", 1)],
        "left-handed": lefties[(lefties.stand == "L") & (lefties.inning_topbot == "Bot")],
        "one whole game": filtered[filtered.game_pk == filtered.game_pk.min()],
        "lacks a turn": star[2:],
        "home runs": last_pitches(season(2044, 12)).query("events == 'home_run'"),
        "in play": last_pitches(season(2045, 12)).query(f"events in {IN_PLAY}"),
        "balls": season(2046, 1, script=ONE_TO_NOTHING).query(f"events in {IN_PLAY}"),
        "some balls": season(2047, 1, script=ONE_TO_NOTHING).query(f"events in {IN_PLAY}")[1:-9],
    }


def rainy_days():
    """In one export a game stops after six innings; in the other every game does."""
    finished, cut = season(2038, 5), season(2039, 5)
    called = game(38, "2038-04-02", "SEA", "TEX", script=ONE_TO_NOTHING)
    return {
        "rain": pd.concat([finished, called[called.inning <= 6]]),
        "six innings": cut[cut.inning <= 6],
    }


def walks_exports():
    traced, untraced = season(2048, 30, intentional=0.07), season(2049, 30, intentional=0.07)
    return {
        "traced": without(traced, "intent_walk"),
        "untraced": last_pitches(without(untraced, "intent_walk")).drop(columns=[*STATE, "inning"]),
    }


def scattered(seed):
    """Five files, each with a random part of each game and without some columns."""
    rng, exports = random.Random(seed), {}
    games = season(seed, 40).groupby("game_pk")
    for number in rng.sample(range(5), 5):
        parts = []
        for _, pitches in games:
            turns = range(1, pitches.at_bat_number.max() + 1)
            kept = rng.choice([0.5, 0.9, 0.99])
            choices = [
                *[[]] * 3,
                turns,
                turns[: rng.randrange(len(turns))],
                turns[:-1],
                [turn for turn in turns if rng.random() < kept],
                [turn for turn in turns if rng.random() < kept],
            ]
            parts.append(pitches[pitches.at_bat_number.isin(rng.choice(choices))])
        export = pd.concat(parts)
        optional = [RUNNERS, SCORES, ["outs_when_up"], ["inning"], ["des"]]
        export = export.drop(columns=[c for group in optional if rng.random() < 0.4 for c in group])
        exports[f"{seed} {number}"] = last_pitches(export) if rng.random() < 0.4 else export
    return exports


def event_file(pitches):
    """For games of solo home runs and outs."""
    turns, notation = (
        last_pitches(pitches),
        {"strikeout": "K", "field_out": "8", "home_run": "HR/F7"},
    )
    lines = [f"id,NYA{turns.game_date.iloc[0].replace('-', '')}0", "version,2"]
    lines += ["info,visteam,BOS", "info,hometeam,NYA"]
    for side in (0, 1):
        lines += [f'start,plyr{side}00{n},"A B",{side},{n},{n + 1}' for n in range(1, 10)]
        lines.append(f'start,pitc{side}001,"C D",{side},0,1')
    for turn in turns.itertuples():
        side = int(turn.inning_topbot == "Bot")
        batter = f"plyr{side}00{turn.batter % 10}"
        lines.append(f"play,{turn.inning},{side},{batter},??,,{notation[turn.events]}")
    return content([*lines, "data,er,pitc0001,1", "data,er,pitc1001,0"])


def game_log(day, at_bats):
    fields = [day, "0", "Sun", "BOS", "AL", "1", "NYA", "AL", "1", *["0"] * 152]
    fields[21] = fields[49] = str(at_bats)
    return content([",".join(fields)])
