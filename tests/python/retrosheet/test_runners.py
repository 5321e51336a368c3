"""Who is on base, who is charged with what, and the game's summary, worked by hand."""

import pytest
from scorebook import THREE_OUTS, columns, half, read_game

RUNNERS = [f"runner_{base}_retro_id" for base in "123"]
ENDS = ["batter_destination", *(f"runner_{base}_destination" for base in "123")]
CHARGED = [f"runner_{base}_pitcher_retro_id" for base in "123"]
RELIEF = 'sub,relib001,"Rex Reliever",1,9,1'


def top(*plays, inning=1):
    return read_game(half(inning, 0, plays))["plays"]


def test_runners_are_followed_round_the_bases():
    plays = top("S7", "SB2", "W", "64(1)/FO.2-3", "D8.3-H;1XH(82)", "K")
    assert columns(plays, *RUNNERS) == [
        (None, None, None),
        ("batta001", None, None),
        (None, "batta001", None),
        ("batta002", "batta001", None),
        ("batta003", None, "batta001"),
        (None, "batta004", None),
    ]
    assert columns(plays, *ENDS) == [
        (1, None, None, None),
        (None, 2, None, None),
        (1, None, 2, None),
        (1, 0, 3, None),
        (2, 0, None, 4),
        (0, None, 2, None),
    ]
    assert columns(plays, "lineup_slot", "pa_number", "away_score", "is_last_play") == [
        (1, 1, 0, False),
        (2, None, 0, False),
        (2, 2, 0, False),
        (3, 3, 0, False),
        (4, 4, 0, False),
        (5, 5, 1, True),
    ]


def test_a_pinch_runner_takes_over_the_base_of_the_man_whose_slot_he_takes():
    plays = top("W", "W.1-2", "NP", 'sub,pinch001,"Pat Pinch",0,1,12', "SB3", "K")
    assert columns(plays[2:], *RUNNERS) == [
        ("batta002", "pinch001", None),
        ("batta002", None, "pinch001"),
    ]


def test_a_courtesy_runner_borrowed_from_the_line_up_keeps_his_own_slot():
    borrowed, back = 'sub,batta004,"Some One",0,1,12', 'sub,batta001,"Al Batt",0,1,9'
    plays = top("W", borrowed, "HR.1-H", back, "K", "K")
    assert plays[1]["runner_1_retro_id"] == "batta004"
    assert columns(plays, "lineup_slot") == [1, 2, 3, 4]


def test_the_extra_inning_runner_can_be_run_for_and_is_the_first_pitchers():
    pinch = 'sub,pinch001,"Pat Pinch",0,9,12'
    plays = top("radj,pitca001,2", "K", pinch, RELIEF, "S8.2-H", inning=10)
    assert columns(plays, "runner_2_retro_id") == ["pitca001", "pinch001"]
    assert plays[1]["runner_2_pitcher_retro_id"] == "pitcb001"


@pytest.mark.parametrize(
    ("plays", "charged"),
    [
        (["W", RELIEF, "W.1-2", "HR.2-H;1-H"], ("relib001", "pitcb001", None)),
        # The man who forces an inherited runner takes his place on the first pitcher's account.
        (["W", RELIEF, "64(1)/FO", "HR.1-H"], ("pitcb001", None, None)),
        (["T9", RELIEF, "W", "FC5.3XH(52);1-2", "HR.2-H;1-H"], ("relib001", "pitcb001", None)),
        (["W", RELIEF, "CS2(26)", "W", "HR.1-H"], ("relib001", None, None)),
        (["W", RELIEF, "presadj,relib001,1", "HR.1-H"], ("relib001", None, None)),
        (["play,1,0,*,31,,NP", RELIEF, "W", "HR.1-H"], ("pitcb001", None, None)),
    ],
)
def test_each_run_is_charged_to_the_pitcher_who_answers_for_the_runner(plays, charged):
    assert columns(top(*plays), *CHARGED)[-1] == charged


@pytest.mark.parametrize(
    ("count", "result", "charged"),
    [
        ("20", "W", "pitcb001"),
        ("32", "W", "pitcb001"),
        ("22", "W", "relib001"),
        ("30", "S8", "relib001"),
    ],
)
def test_a_walk_stays_with_the_pitcher_who_left_behind_in_the_count(count, result, charged):
    plays = top(f"play,1,0,*,{count},,NP", RELIEF, result)
    assert columns(plays, "pitcher_retro_id", "charged_pitcher_retro_id") == [("relib001", charged)]


def test_a_change_of_hand_lasts_one_turn():
    plays = top("W", "badj,batta002,L", "padj,pitcb001,R", "SB2", "K", "K")
    hands = [(None, None), ("L", "R"), ("L", "R"), (None, None)]
    assert columns(plays, "batter_hand", "pitcher_hand") == hands


def test_a_games_summary():
    tables = read_game(info=["wp,pitcb001", "lp,pitca001", "save,"])
    assert columns(tables["games"], "away_score", "home_score", "outs") == [(0, 1, 51)]
    roles = ["away_starter", "home_starter", "winning_pitcher", "losing_pitcher", "saving_pitcher"]
    assert columns(tables["games"], *(f"{role}_retro_id" for role in roles)) == [
        ("pitca001", "pitcb001", "pitcb001", "pitca001", None)
    ]
    starters = columns(tables["lineups"], "retro_id", "is_home", "lineup_slot", "position")
    assert (len(starters), starters[10]) == (18, ("battb002", True, 2, 8))
    earned = columns(tables["earned_runs"], "retro_id", "earned_runs")
    assert earned == [("pitca001", 1), ("pitcb001", 0)]


def test_the_starter_keeps_his_start_if_he_leaves_during_the_first_turn():
    games = read_game([RELIEF, *half(1, 0, THREE_OUTS)])["games"]
    assert columns(games, "home_starter_retro_id") == ["pitcb001"]
