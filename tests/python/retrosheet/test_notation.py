"""Each form of the play notation, worked by hand."""

import csv

import pytest
from project import ROOT
from scorebook import FIRST_PLAY_LINE, columns, half, read_game

REACH = {0: [], 1: ["W"], 2: ["D7"], 3: ["D7", "W"], 4: ["T9"], 5: ["T9", "W"]}
REACH[7] = ["T9", "D7", "W"]

# Bases before, play, event, code, outs, bases after, runs.
CASES = [
    (0, "8/F78", "field_out", 2, 1, 0, 0),
    (0, "99", "field_out", 2, 1, 0, 0),
    (0, "?/G", "field_out", 2, 1, 0, 0),
    (0, "5!3#/G5+", "field_out", 2, 1, 0, 0),
    (2, "5-3.2-3", "field_out", 2, 1, 4, 0),
    (1, "54(1)/FO/G5", "field_out", 2, 1, 1, 0),
    (5, "64(1)3/GDP/G6.3-H(NR)", "field_out", 2, 2, 0, 1),
    (2, "8(B)84(2)/LDP/L8", "field_out", 2, 2, 0, 0),
    (3, "1(B)16(2)63(1)/LTP/L1", "field_out", 2, 3, 0, 0),
    (1, "64(1)4E3", "field_out", 2, 1, 1, 0),
    (1, "64(1).1-2", "field_out", 2, 1, 1, 0),
    (1, "6E4(1)/FO", "reached_on_error", 2, 0, 3, 0),
    (0, "4E1/G4", "reached_on_error", 2, 0, 1, 0),
    (1, "E1/TH/BG15.1-3;B-2", "reached_on_error", 18, 0, 6, 0),
    (4, "FC5/G5.3XH(52)", "fielders_choice", 19, 1, 1, 0),
    (4, "9/SF.3-H", "sacrifice_fly", 2, 1, 0, 1),
    (4, "E8/F8/SF.3-H(UR)", "sacrifice_fly", 18, 0, 1, 1),
    (1, "23/SH/BG2.1-2", "sacrifice_bunt", 2, 1, 2, 0),
    (1, "FC1/SH.1-2", "sacrifice_bunt", 19, 0, 3, 0),
    (0, "S", "single", 20, 0, 1, 0),
    (0, "s7+", "single", 20, 0, 1, 0),
    (1, "S8.1X3(85)", "single", 20, 1, 1, 0),
    (1, "S8.1X3(8E5)", "single", 20, 0, 5, 0),
    (1, "S8.1X3(E8)(85)", "single", 20, 1, 1, 0),
    (1, "S8.1X3(85)(E5/TH)", "single", 20, 1, 1, 0),
    (2, "S4/BR.2X3(4/INT)", "single", 20, 1, 1, 0),
    (2, "S9.2XH(NR)(9E2)(UR);B-2(TH)", "single", 20, 0, 2, 1),
    (3, "DGR/L9LS.2-H;1-3", "double", 21, 0, 6, 1),
    (0, "D7.BX3(765)", "double", 21, 1, 0, 0),
    (0, "T9.B-H(E4/THH)", "triple", 22, 0, 0, 1),
    (7, "HR/F7.3-H;2-H(UR);1-H(TUR)", "home_run", 23, 0, 0, 4),
    (0, "H9/IPHR", "home_run", 23, 0, 0, 1),
    (0, "K23", "strikeout", 3, 1, 0, 0),
    (0, "K2E3", "strikeout", 3, 0, 1, 0),
    (0, "K+PB.B-1", "strikeout", 3, 0, 1, 0),
    (0, "K+E2/TH.B-2", "strikeout", 3, 0, 2, 0),
    (1, "K+WP.1-2", "strikeout", 3, 1, 2, 0),
    (1, "K+CS2(26)/DP", "strikeout", 3, 2, 0, 0),
    (3, "K+SB3;SB2", "strikeout", 3, 1, 6, 0),
    (1, "K/BF/SH", "strikeout", 3, 1, 1, 0),
    (2, "W+SB3", "walk", 14, 0, 5, 0),
    (4, "IW+PO3(25)", "intentional_walk", 15, 1, 1, 0),
    (0, "I", "intentional_walk", 15, 0, 1, 0),
    (1, "HP.1-2", "hit_by_pitch", 16, 0, 3, 0),
    (0, "C/E2", "interference", 17, 0, 1, 0),
    (5, "SBH(UR);SB2", "stolen_base", 4, 0, 2, 1),
    (1, "SB2.1-3(E2/TH2)", "stolen_base", 4, 0, 4, 0),
    (3, "CS3(25);SB2", "caught_stealing", 6, 1, 2, 0),
    (1, "CS2(2E4)", "caught_stealing", 6, 0, 2, 0),
    (4, "CSH(E2)(UR)", "caught_stealing", 6, 0, 0, 1),
    (1, "PO1(13)", "pickoff", 8, 1, 0, 0),
    (1, "PO1(E1/TH)", "pickoff", 8, 0, 1, 0),
    (1, "POCS2(1361)", "pickoff", 8, 1, 0, 0),
    (1, "POCS2(13E6)", "pickoff", 8, 0, 2, 0),
    (1, "DI.1-2", "defensive_indifference", 5, 0, 2, 0),
    (4, "WP.3-H", "wild_pitch", 9, 0, 0, 1),
    (2, "PB.2-3", "passed_ball", 10, 0, 4, 0),
    (3, "BK.2-3;1-2", "balk", 11, 0, 6, 0),
    (2, "OA/TH.2X3(25)", "other_advance", 12, 1, 0, 0),
    (1, "OA/G6S.1X2(26)", "other_advance", 12, 1, 0, 0),
    (1, "FLE5/P5F", "foul_error", 13, 0, 1, 0),
]


@pytest.fixture(scope="module")
def event_types():
    with (ROOT / "seeds" / "event_types.csv").open() as seed:
        return {row["event"]: row for row in csv.DictReader(seed)}


@pytest.mark.parametrize(("bases", "text", "event", "code", "outs", "after", "runs"), CASES)
def test_play(event_types, bases, text, event, code, outs, after, runs):
    tables = read_game(half(1, 0, [*REACH[bases], text]))
    play = tables["plays"][-1]
    assert (play["bases_before"], play["event"], play["event_code"]) == (bases, event, code)
    assert (play["outs_on_play"], play["bases_after"], play["runs_on_play"]) == (outs, after, runs)
    for flag in ("is_plate_appearance", "is_at_bat"):
        assert play[flag] == (event_types[event][flag] == "true")
    assert columns(tables["notes"], "issue") == ["unfinished_game"]


@pytest.mark.parametrize(
    "text", ["", "ZZ", "S8.1-4", "S8.1", "SB1", "64(1", "64(4)3", "K+", "K+S8", "/G", ".1-2", "٣"]
)
def test_an_unreadable_play_costs_its_game_and_names_its_line(text):
    tables = read_game(half(1, 0, ["K", "NP", text, text]))
    assert (tables["plays"], columns(tables["games"], "ending")) == ([], ["broken"])
    [note] = tables["notes"]
    assert (note["issue"], note["severity"]) == ("unreadable_game", "warning")
    assert note["detail"].startswith(f"line {FIRST_PLAY_LINE + 2}: cannot read the play {text!r}")


@pytest.mark.parametrize(
    ("bases", "outs", "text", "rbi"),
    [
        (7, 0, "HR.3-H;2-H;1-H", 4),
        (3, 0, "S8.2-H;1-H(E8)", 1),
        (2, 0, "S8.2-H(NR)", 0),
        (4, 0, "63.3-H", 1),
        (4, 0, "9/SF.3-H", 1),
        (5, 0, "64(1)3/GDP.3-H", 0),
        (4, 1, "E6.3-H", 1),
        (4, 2, "E6.3-H", 0),
        (2, 0, "E6.2-H", 0),
        (2, 2, "E6.2-H(RBI)", 1),
        (7, 0, "W.3-H;2-3;1-2", 1),
        (4, 0, "W+WP.3-H", 0),
        (5, 0, "C/E1.3-H;1-2", 1),
        (4, 0, "K+PB.3-H;B-1", 0),
        (4, 0, "BK.3-H", 0),
    ],
)
def test_runs_batted_in(bases, outs, text, rbi):
    assert read_game(half(1, 0, ["K"] * outs + REACH[bases] + [text]))["plays"][-1]["rbi"] == rbi


@pytest.mark.parametrize(
    ("bases", "text", "stealing", "caught"),
    [
        (5, "SBH;SB2", 5, 0),
        (3, "K+CS3(25);SB2", 1, 2),
        (1, "CS2(2E4)", 0, 1),
        (1, "POCS2(136)", 0, 1),
        (1, "PO1(13)", 0, 0),
        (1, "DI.1-2", 0, 0),
    ],
)
def test_steals_go_to_the_runners(bases, text, stealing, caught):
    play = read_game(half(1, 0, [*REACH[bases], text]))["plays"][-1]
    assert (play["stealing"], play["caught_stealing"]) == (stealing, caught)
