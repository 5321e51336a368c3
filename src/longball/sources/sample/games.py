"""Puts players on the field for a list of games, and plays them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from longball.sources.sample import batting, innings, people
from longball.sources.sample.innings import HOME, NOBODY, TURNS
from longball.sources.sample.schedule import TEAMS

BATTING_SKILLS = ["power", "loft", "contact", "patience", "pull", "sprint_speed"]
PITCHING_SKILLS = ["stuff", "control", "deception"]
SAVANT_COLUMNS = [
    *("game_year", "game_date", "game_pk", "game_type", "home_team", "away_team", "inning"),
    *("inning_topbot", "at_bat_number", "batter", "stand", "pitcher", "p_throws", "outs_when_up"),
    *("on_1b", "on_2b", "on_3b", "bat_score", "fld_score", "post_bat_score", "post_fld_score"),
    *("events", *batting.BALL_COLUMNS),
]


@dataclass(frozen=True)
class Games:
    """`results` is the list of games with their scores, and `turns` all that happened in them."""

    results: pd.DataFrame
    turns: pd.DataFrame

    @property
    def plate_appearances(self) -> pd.DataFrame:
        return self.turns[[*SAVANT_COLUMNS, "true_sprint_speed", *batting.TRUE_COLUMNS]]

    def only(self, results: pd.DataFrame) -> "Games":
        return Games(results, self.turns[self.turns.game_pk.isin(results.game_pk)])


def play(
    games: pd.DataFrame, rosters: pd.DataFrame, speed_effect: float, rng: np.random.Generator
) -> Games:
    lineups = people.draw_lineups(games, rng)
    batter = lineups[:, :, np.arange(TURNS) % people.REGULARS].ravel()
    pitcher = people.draw_pitchers(games, TURNS, rng).ravel()
    matchups = _matchups(rosters, batter, pitcher)
    park = np.repeat(games.home.to_numpy(), 2 * TURNS)
    outcomes = batting.draw_outcomes(matchups, park, speed_effect, rng)
    outcomes["true_sprint_speed"] = matchups.sprint_speed
    played = innings.play_games(outcomes, rng)

    ids = rosters.player_id.to_numpy()
    batter_ids, pitcher_ids = ids[batter], ids[pitcher]
    turn, game, half = (played[name].to_numpy() for name in ("turn", "game", "half"))
    teams = pd.array(TEAMS, "str")

    def runner(turns: pd.Series) -> pd.Series:
        return pd.Series(batter_ids[turns], dtype="Int64").where(turns != NOBODY)

    turns = played.assign(
        game_year=games.season.array[game],
        game_date=games.date.dt.strftime("%Y-%m-%d").array[game],
        game_pk=games.game_pk.array[game],
        game_type=games.game_type.array[game],
        home_team=teams[games.home.to_numpy()[game]],
        away_team=teams[games.away.to_numpy()[game]],
        inning=half // 2 + 1,
        inning_topbot=pd.array(["Top", "Bot"], "str")[half % 2],
        batter=batter_ids[turn],
        pitcher=pitcher_ids[turn],
        post_fld_score=played.fld_score,
        stealer=runner(played.stealer),
        **{f"on_{base}b": runner(played[f"runner_{base}"]) for base in (1, 2, 3)},
        **{
            name: matchups[name].array[turn]
            for name in ("stand", "p_throws", "contact", "patience")
        },
        **_earned_runs(played, pitcher_ids, (outcomes.events == "field_error").to_numpy()),
    )
    scores = turns.groupby(["game", half % 2]).post_bat_score.max().to_numpy().reshape(-1, 2)
    return Games(games.assign(away_score=scores[:, 0], home_score=scores[:, 1]), turns)


def _matchups(rosters: pd.DataFrame, batter: np.ndarray, pitcher: np.ndarray) -> pd.DataFrame:
    throws_left = (rosters.throws == "L").to_numpy()[pitcher]
    is_switch_hitter = (rosters.bats == "B").to_numpy()[batter]
    bats_left = np.where(is_switch_hitter, ~throws_left, (rosters.bats == "L").to_numpy()[batter])
    hands = pd.array(["R", "L"], "str")
    return pd.DataFrame(
        {
            **{skill: rosters[skill].to_numpy()[batter] for skill in BATTING_SKILLS},
            **{skill: rosters[skill].to_numpy()[pitcher] for skill in PITCHING_SKILLS},
            "stand": hands[bats_left.astype(int)],
            "p_throws": hands[throws_left.astype(int)],
            "platoon": (bats_left != throws_left) - 0.5,
        }
    )


def _earned_runs(
    played: pd.DataFrame, pitcher_ids: np.ndarray, is_error: np.ndarray
) -> dict[str, np.ndarray]:
    """For the batter and each runner, the pitcher charged with his earned run, or 0.

    A run is unearned if the runner reached on an error or began the inning on base, or if errors
    have kept the inning alive.
    """
    inning = [played.game, played.half]
    is_own_error = played.events == "field_error"
    errors = is_own_error.groupby(inning).cumsum()
    is_earning = (played.outs_when_up + errors < 3).to_numpy()
    is_extra = (played.half >= 2 * innings.INNINGS).to_numpy()
    leadoff = played.turn.groupby(inning).transform("first").to_numpy()
    charged = {}
    for runner, column in enumerate(["turn", "runner_1", "runner_2", "runner_3"]):
        turn = played[column].to_numpy()
        is_gift = is_error[turn] | (is_extra & (turn == leadoff - 1))
        is_earned = (played[f"to_{runner}"] == HOME).to_numpy() & is_earning & ~is_gift
        charged[f"earned_{runner}"] = pitcher_ids[turn] * is_earned
    return charged
