"""Plays invented games between real clubs, and writes them as Savant and MLB would."""

import json
import os
import random

import pandas as pd

from longball.warehouse.reuse import batches

TEAM_IDS = {"NYY": 147, "BOS": 111, "SEA": 136, "TEX": 140, "DET": 116, "MIN": 142, "TOL": 512}
ODDS = {
    "field_out": 44,
    "strikeout": 22,
    "single": 15,
    "walk": 9,
    "double": 5,
    "home_run": 4,
    "hit_by_pitch": 1,
}
BASES = {"single": 1, "double": 2, "home_run": 4}
IN_PLAY = ["field_out", *BASES]
RUNNERS = ["on_1b", "on_2b", "on_3b"]
SCORES = ["bat_score", "fld_score", "post_bat_score"]
STATE = ["outs_when_up", *RUNNERS, *SCORES]
SWITCH_HITTER = 3


def player(team, slot):
    return TEAM_IDS.get(team, 999) * 1000 + slot


def advance(runners, batter, event):
    """The runners after a play, and those who scored."""
    if event in BASES:
        moved = [None] * (BASES[event] - 1) + [batter, *runners]
    elif event in ("field_out", "strikeout"):
        moved = runners
    else:
        moved = [batter, *runners, None]
        del moved[moved.index(None)]
    return moved[:3], [runner for runner in moved[3:] if runner]


def game(game_pk, date, home="NYY", away="BOS", script=(), intentional=0.0):
    """Two pitches a turn. `script` gives the first outcomes; 'steal' comes between two pitches."""
    rng, script = random.Random(game_pk), list(script)
    rows, score, turns, half = [], [0, 0], [0, 0], 0
    while half < 17 or (score[1] <= score[0] if half % 2 else score[0] == score[1]):
        side, outs, runners = half % 2, 0, [None] * 3
        while outs < 3 and not (half >= 17 and side and score[1] > score[0]):
            slot = turns[side] % 9 + 1
            turns[side] += 1
            batter, hand = player((away, home)[side], slot), "LRR"[(half // 6 + game_pk) % 3]
            turn = {
                "game_pk": game_pk,
                "game_date": date,
                "game_type": "R",
                "home_team": home,
                "away_team": away,
                "at_bat_number": sum(turns),
                "inning": half // 2 + 1,
                "inning_topbot": ("Top", "Bot")[side],
                "batter": batter,
                "pitcher": player((home, away)[side], 20 + half // 6),
                "stand": "RL"[hand == "R" if slot == SWITCH_HITTER else slot % 2],
                "p_throws": hand,
                "outs_when_up": outs,
                "bat_score": score[side],
                "post_bat_score": score[side],
                "fld_score": score[1 - side],
            }
            first = {"pitch_number": 1, "balls": 0, "description": "ball"}
            rows.append(turn | first | dict(zip(RUNNERS, runners, strict=True)))
            if script[:1] == ["steal"]:
                runners = [None, runners[0], runners[2]]
                script.pop(0)
            event = script.pop(0) if script else rng.choices(list(ODDS), list(ODDS.values()))[0]
            if not (script or runners[0]) and runners[1] and rng.random() < intentional:
                event = "intent_walk"
            last = turn | dict(zip(RUNNERS, runners, strict=True))
            runners, scorers = advance(runners, batter, event)
            score[side] += len(scorers)
            outs += event in ("field_out", "strikeout")
            last |= {"pitch_number": 2, "balls": 1, "description": "ball", "events": event}
            last |= {"post_bat_score": score[side], "des": "A play." + " He scores." * len(scorers)}
            if event == "home_run":
                last["des"] = "He homers." + " He scores." * (len(scorers) - 1)
            if event in IN_PLAY:
                last |= {"description": "hit_into_play", "bb_type": "fly_ball", "launch_angle": 28}
                last["launch_speed"] = 105 if event == "home_run" else round(rng.uniform(60, 95), 1)
            rows.append(last)
        half += 1
    return pd.DataFrame(rows).astype(dict.fromkeys(RUNNERS, "Int64"))


def turns_with(rows, *events):
    """Marks every pitch of the turns that end in one of these events."""
    is_one = rows.events.isin(events)
    return is_one.groupby([rows.game_pk, rows.at_bat_number]).transform("any")


def save(folder, exports):
    """Each export is newer than the one before."""
    folder.mkdir(parents=True, exist_ok=True)
    for age, (name, rows) in enumerate(exports.items()):
        rows.to_csv(folder / f"{name}.csv", index=False)
        os.utime(folder / f"{name}.csv", (1e9 + age, 1e9 + age))


def schedule(listings):
    """MLB's reply, from (game_pk, date, home, away, status) and optionally the two scores."""
    dates = []
    for game_pk, date, home, away, status, *scores in listings:
        teams = {"home": {"team": {"id": TEAM_IDS[home]}}, "away": {"team": {"id": TEAM_IDS[away]}}}
        for side, runs in zip(teams.values(), scores, strict=False):
            side["score"] = int(runs)
        listed = {"gamePk": game_pk, "gameType": "R", "status": {"detailedState": status}}
        dates.append({"date": date, "games": [listed | {"teams": teams}]})
    return json.dumps({"totalGames": len(dates), "dates": dates})


def build_last_season_apart():
    """Have this process's build read Statcast's last season by itself, as a refresh does."""
    usual = batches.split
    batches.split = lambda work, plan, seasons: (
        [seasons - {max(seasons)}, {max(seasons)}]
        if plan.node["name"].startswith("int_statcast_") and len(seasons) > 1
        else usual(work, plan, seasons)
    )
