"""A season's games as Retrosheet would publish them: event files, rosters and a team list."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import pandas as pd

from longball.sources.sample.innings import HOME, INNINGS
from longball.sources.sample.people import BATTERS, POSITIONS, REGULARS
from longball.sources.sample.schedule import CLUBS

PLAYS = {
    "strikeout": "K",
    "walk": "W",
    "intent_walk": "IW",
    "hit_by_pitch": "HP",
    "single": "S8",
    "double": "D7",
    "triple": "T9",
    "home_run": "HR",
    "field_error": "E6",
    "field_out": "8",
    "sac_fly": "8/SF",
    "grounded_into_double_play": "64(1)3/GDP",
}
GAME_TYPES = {"R": "regular", "W": "worldseries"}
POSITION_NAMES = dict(enumerate(["P", "C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "DH"], 1))
COLUMNS = [
    *("game_pk", "game_date", "game_type", "home_team", "away_team", "half", "batter", "pitcher"),
    *("events", "bb_type", "on_2b", "stealer", "is_caught"),
    *("bat_score", "post_bat_score", "fld_score"),
    *(f"{name}_{runner}" for name in ("to", "earned") for runner in range(4)),
]

Turn = Any  # A named tuple of COLUMNS


def documents(turns: pd.DataFrame, rosters: pd.DataFrame) -> dict[str, str]:
    """The text of each file of one season's download, by name."""
    season = int(turns.game_year.iloc[0])
    rosters = rosters[rosters.season == season]
    ids = dict(zip(rosters.player_id, rosters.retro_id, strict=True))
    names = dict(zip(rosters.player_id, rosters.first_name + " " + rosters.last_name, strict=True))
    files: dict[str, list[str]] = defaultdict(list)
    rows = turns[COLUMNS].fillna({"on_2b": 0, "stealer": 0}).astype(object).itertuples(index=False)
    for _, game in groupby(rows, key=lambda turn: turn.game_pk):
        played: list[Turn] = list(game)
        host, is_regular = played[0].home_team, played[0].game_type == "R"
        name = f"{season}{host}.EV{CLUBS[host][0]}" if is_regular else f"{season}WS.EVE"
        files[name] += _game(played, ids, names)
    for team, club in CLUBS.items():
        files[f"TEAM{season}"].append(",".join([team, *club]))
        on_team = rosters[(rosters.team == team) | (rosters.last_team == team)]
        files[f"{team}{season}.ROS"] = [_roster_line(each, team) for each in on_team.itertuples()]
    return {name: "".join(f"{line}\r\n" for line in lines) for name, lines in files.items()}


def _roster_line(player: Any, team: str) -> str:
    position = POSITIONS[player.slot % REGULARS] if player.slot < BATTERS else 1
    names, hands = (player.last_name, player.first_name), (player.bats, player.throws)
    return ",".join([player.retro_id, *names, *hands, team, POSITION_NAMES[position]])


def _game(turns: list[Turn], ids: dict[int, str], names: dict[int, str]) -> Iterator[str]:
    def entry(player: int, side: int, slot: int, position: int) -> str:
        return f'{ids[player]},"{names[player]}",{side},{slot},{position}'

    first = turns[0]
    batting = [[turn for turn in turns if turn.half % 2 == side] for side in (0, 1)]
    on_mound = [batting[1 - side][0].pitcher for side in (0, 1)]
    yield f"id,{first.home_team}{first.game_date.replace('-', '')}0"
    info = {
        "visteam": first.away_team,
        "hometeam": first.home_team,
        "site": first.home_team,
        "gametype": GAME_TYPES[first.game_type],
        **{key: ids[pitcher] for key, pitcher in _decisions(turns, on_mound).items()},
    }
    yield from (f"info,{key},{value}" for key, value in info.items())
    for side in (0, 1):
        for slot, position in enumerate(POSITIONS):
            yield f"start,{entry(batting[side][slot].batter, side, slot + 1, position)}"
        yield f"start,{entry(on_mound[side], side, 0, 1)}"

    half = -1
    for turn in turns:
        side = turn.half % 2
        if turn.pitcher != on_mound[1 - side]:
            on_mound[1 - side] = turn.pitcher
            yield f"sub,{entry(turn.pitcher, 1 - side, 0, 1)}"
        if half < turn.half >= 2 * INNINGS:
            yield f"radj,{ids[turn.on_2b]},2"
        half = turn.half
        opening = f"play,{half // 2 + 1},{side},{ids[turn.batter]},??,,"
        if turn.stealer:
            yield opening + ("CS2(26)" if turn.is_caught else "SB2")
        yield opening + _play(turn)

    earned = Counter(p for t in turns for p in (t.earned_0, t.earned_1, t.earned_2, t.earned_3))
    for pitcher in dict.fromkeys(turn.pitcher for turn in turns):
        yield f"data,er,{ids[pitcher]},{earned[pitcher]}"


def _play(turn: Turn) -> str:
    is_ground_out = turn.events == "field_out" and turn.bb_type == "ground_ball"
    advances = [
        f"{base}-H{'' if earned else '(UR)'}" if end == HOME else f"{base}-{end}"
        for base, end, earned in (
            (3, turn.to_3, turn.earned_3),
            (2, turn.to_2, turn.earned_2),
            (1, turn.to_1, turn.earned_1),
        )
        if end > base
    ]
    play = "63" if is_ground_out else PLAYS[turn.events]
    return f"{play}.{';'.join(advances)}" if advances else play


def _decisions(turns: list[Turn], starters: list[int]) -> dict[str, int]:
    """The pitchers when the lead last changed hands, and another who finished a close win."""
    on_mound, decisions, winner = list(starters), {}, 0
    for turn in turns:
        side = turn.half % 2
        on_mound[1 - side] = turn.pitcher
        if turn.bat_score <= turn.fld_score < turn.post_bat_score:
            winner, decisions = side, {"wp": on_mound[side], "lp": turn.pitcher}
    is_close = abs(turns[-1].post_bat_score - turns[-1].fld_score) <= 3
    is_saved = is_close and on_mound[winner] != decisions["wp"]
    return decisions | ({"save": on_mound[winner]} if is_saved else {})
