"""What carries from record to record, and which games count."""

import codecs

import pytest
from scorebook import (
    FIRST_PLAY_LINE,
    THREE_OUTS,
    columns,
    content,
    game,
    half,
    nine_innings,
    read,
    read_game,
)

from longball.sources import retrosheet
from longball.sources.documents import Document, SourceError
from longball.sources.retrosheet.lines import MAX_LINE_BYTES

SECOND_GAME = "HHH210105020"


def test_state_carries_through_a_half_inning_and_starts_afresh_in_the_next():
    top = half(1, 0, ["S7", "NP", "SB2", "K", "W", "43.2-3;1-2", "8"])
    plays = read_game(top + half(1, 1, ["T9"]))["plays"]
    assert columns(plays, "play_number", "outs_before", "bases_before", "is_home") == [
        (1, 0, 0, False),
        (2, 0, 1, False),
        (3, 0, 2, False),
        (4, 1, 2, False),
        (5, 1, 3, False),
        (6, 2, 6, False),
        (7, 0, 0, True),
    ]


def test_the_extra_inning_runner_is_placed_whatever_surrounds_his_record():
    top = half(10, 0, ["NP", "radj,runna001,2", "NP", "K", "K", "K"])
    plays = read_game([*top, "radj,runnb001,2", *half(10, 1, ["S8.2-H"])])["plays"]
    assert columns(plays, "bases_before", "runs_on_play") == [(2, 0), (2, 0), (2, 0), (2, 1)]


def test_the_home_team_may_bat_first():
    tables = read_game(half(1, 1, THREE_OUTS) + half(1, 0, ["K"]), info=["htbf,true", "innings,7"])
    assert columns(tables["plays"][2:], "is_home", "is_bottom", "pitcher_retro_id") == [
        (True, False, "pitca001"),
        (False, True, "pitcb001"),
    ]
    assert columns(tables["games"], "home_bats_first", "scheduled_innings") == [(True, 7)]


def test_the_pitcher_changes_at_his_record_and_never_leaks_into_another_game():
    first = game(half(1, 0, ["K", 'sub,relib001,"Rex Reliever",1,9,1', "K"]))
    second = [line for line in game(half(1, 0, ["K"]), SECOND_GAME) if "start,pitc" not in line]
    plays = read({"a.EVA": first + second})["plays"]
    assert columns(plays, "pitcher_retro_id") == ["pitcb001", "relib001", None]


@pytest.mark.parametrize(
    ("count", "before", "result", "charged"),
    [
        ("12", "NP", "K", "batta001"),
        ("02", "NP", "K+WP.B-1", "batta001"),
        ("12", "NP", "S8", "pinch001"),
        ("31", "NP", "K", "pinch001"),
        ("??", "NP", "K", "pinch001"),
        ("12", "K", "K", "pinch001"),
    ],
)
def test_a_strikeout_is_charged_to_the_batter_who_left_with_two_strikes(
    count, before, result, charged
):
    records = [
        f"play,1,0,batta001,{count},,{before}",
        'sub,pinch001,"Pat Pinch",0,1,11',
        "play,1,0,pinch001,22,,NP",
        f"play,1,0,pinch001,32,,{result}",
    ]
    play = read_game(records)["plays"][-1]
    assert (play["batter_retro_id"], play["charged_retro_id"]) == ("pinch001", charged)


@pytest.mark.parametrize(
    ("name", "info", "game_type", "issue"),
    [
        ("2101HHH.EVN", ["gametype,playoff"], "regular", None),
        ("2101WS.EVE", ["gametype,regular"], "regular", None),
        ("2101HHH.EVA", [], None, None),
        ("2101WS1.EVA", [], None, None),
        ("my games.txt", ["gametype,lcs"], "postseason", None),
        ("post/2101ALCS.EVE", [], "postseason", None),
        ("2101nld2.eve.gz", [], "postseason", None),
        ("2101HHH.EVA", ["gametype,exhibition"], None, "exhibition"),
        ("2101AS.EVE", [], None, "exhibition"),
        ("2101.EVR", ["gametype,regular"], None, "negro_leagues"),
        ("2101.EBN", [], None, "box_scores"),
    ],
)
def test_a_file_name_never_makes_a_game_regular(name, info, game_type, issue):
    tables = read({name: game(info=info)})
    assert columns(tables["notes"], "document", "issue", "rows") == [(name, issue, 1)] * bool(issue)
    assert columns(tables["games"], "game_type") == ([] if issue else [game_type])
    assert len(tables["plays"]) == (0 if issue else 52)


def test_a_team_file_reveals_negro_league_games():
    tables = read({"all.txt": game(), "TEAM2101": ["HHH,NN2,Home,Hosts", "VVV,,Away,Guests"]})
    assert (tables["plays"], columns(tables["notes"], "issue")) == ([], ["negro_leagues"])


def test_a_game_in_two_documents_counts_once_and_the_deduced_copy_yields():
    tables = read({"2101.EDA": game(half(1, 0, ["W"])), "2101HHH.EVA": game()})
    assert len(tables["plays"]) == 52
    assert columns(tables["notes"], "document", "issue") == [("2101.EDA", "duplicate_game")]


@pytest.mark.parametrize("lines_kept", [1, 4, 9, 30, 74])
def test_a_file_cut_short_is_refused(lines_kept):
    lines = game() + game(game_id=SECOND_GAME)[:lines_kept]
    with pytest.raises(SourceError, match=rf"^a.EVA, line 78: .*{SECOND_GAME}.*cut short"):
        read({"a.EVA": lines, "b.EVA": game(game_id="HHH210105030")})


def without(records, number):
    return records[:number] + records[number + 1 :]


@pytest.mark.parametrize(
    ("lines", "ending", "issue"),
    [
        (game(closed=False), "decided", None),
        (game(nine_innings()[:40], info=["innings,7"]), "decided", None),
        (game(nine_innings()[:28]), "called", None),
        (game(nine_innings()[:27]), "open", "unfinished_game"),
        (game(nine_innings()[:-1], closed=False), "open", "unfinished_game"),
        (game(half(1, 0, ["NP"])), "broken", "unfinished_game"),
        (game(without(nine_innings(), 10)), "broken", "missing_plays"),
        (game(nine_innings()[:7] + nine_innings()[13:]), "broken", "missing_plays"),
        (game(half(1, 0, ["K"]) + nine_innings()), "broken", "missing_plays"),
        # Without the home run the outs still add up, but a turn is skipped.
        (without(game(), FIRST_PLAY_LINE + 2), "broken", "missing_plays"),
    ],
)
def test_how_a_game_ends(lines, ending, issue):
    tables = read({"a.EVA": lines})
    assert columns(tables["games"], "ending") == [ending]
    assert columns(tables["notes"], "issue", "severity") == [(issue, "warning")] * bool(issue)


def test_a_team_may_bat_out_of_turn_where_the_file_says_so():
    records = nine_innings()
    records[:1] = ["ladj,0,5", "play,1,0,batta005,??,,K"]
    assert columns(read_game(records)["games"], "ending") == ["decided"]


@pytest.mark.parametrize("plays", [["S8.2-H"], ["W", "S8"]])
def test_a_play_whose_runners_cannot_be_there_is_kept_and_noted(plays):
    tables = read_game(half(1, 0, plays) + nine_innings())
    assert len(tables["plays"]) == len(plays) + 52
    assert columns(tables["notes"], "issue", "rows")[0] == ("contradictory_play", 1)


@pytest.mark.parametrize(
    "record",
    [
        "play,1,0,batta001,K",
        "play,1,0,batta001,00,X,S8,S9",
        "play,0,0,batta001,00,X,K",
        "play,1,2,batta001,00,X,K",
        "play,1,0,,00,X,K",
        "plya,1,0,batta001,00,X,K",
        " play,1,0,batta001,00,X,K",
        "sub,relib001,1,9",
        "radj,runna001,4",
    ],
)
def test_a_bad_record_costs_only_its_game(record):
    tables = read({"a.EVA": game([record, *nine_innings()]) + game(game_id=SECOND_GAME)})
    assert columns(tables["games"], "ending") == ["broken", "decided"]
    for name in ("plays", "lineups", "earned_runs"):
        assert set(columns(tables[name], "game_id")) == {SECOND_GAME}
    [note] = tables["notes"]
    assert note["detail"].startswith(f"line {FIRST_PLAY_LINE}: ")


@pytest.mark.parametrize("game_id", ["HHH210113010", "HHH"])
def test_a_bad_id_costs_only_its_game(game_id):
    tables = read({"a.EVA": game(game_id=game_id) + game()})
    assert columns(tables["games"], "game_id", "ending") == [("HHH210105010", "decided")]
    assert columns(tables["notes"], "issue") == ["unreadable_game"]


def test_a_readable_copy_stands_in_for_an_unreadable_one():
    tables = read({"a.EVA": game(half(1, 0, ["ZZ"])), "b.EDA": game()})
    assert columns(tables["games"], "ending") == ["decided"]


def test_a_file_that_loses_many_games_is_refused():
    games = [game(half(1, 0, ["ZZ"]), f"HHH2101050{day}0") for day in range(1, 5)]
    with pytest.raises(SourceError, match=rf"^a.EVA, line {FIRST_PLAY_LINE}: .*'ZZ'.*4 of .* 4"):
        read({"a.EVA": [line for lines in games for line in lines]})


def test_an_endless_line_is_refused():
    with pytest.raises(SourceError, match=r"^a\.EVA, line 78: .*limit"):
        read({"a.EVA": [*game(), "com," + "x" * MAX_LINE_BYTES]})


@pytest.mark.parametrize(
    ("old", "new", "table", "column"),
    [
        ("data,er,pitca001,1", "data,er,pitca001,one", "earned_runs", "earned_runs"),
        ('Batt",0,1,9', 'Batt",0,1,RF', "lineups", "position"),
        ("version,2", "info,wp,Ben Pitcher", "games", "winning_pitcher_retro_id"),
        ("play,1,0,batta001", "badj,batta001,X\r\nplay,1,0,batta001", "plays", "batter_hand"),
    ],
)
def test_an_odd_optional_value_is_null_and_noted(old, new, table, column):
    tables = read({"a.EVA": content(game()).replace(old.encode(), new.encode())})
    assert (tables[table][0][column], columns(tables["games"], "ending")) == (None, ["decided"])
    assert columns(tables["notes"], "issue", "rows") == [("odd_value", 1)]


@pytest.mark.parametrize("text", [content(game()[1:]), b"Not found\n"])
def test_a_file_that_does_not_open_a_game_is_refused_not_joined_to_the_last(text):
    with pytest.raises(SourceError, match=r"^b\.EVA, line \d: "):
        read({"a.EVA": game(), "b.EVA": text})


def test_a_file_saved_as_utf_16_reads_the_same():
    assert read({"2101HHH.EVA": content(game()).decode().encode("utf-16")}) == read_game()


def test_a_line_of_prose_is_noted():
    tables = read_game([*nine_innings(), "checked against the paper"])
    assert len(tables["plays"]) == 52
    assert f"line {FIRST_PLAY_LINE + 52}" in tables["notes"][0]["detail"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(b"\r\n", b"\n"),
        lambda text: text.replace(b"\r\n", b"\r"),
        lambda text: text.replace(b"\r\n", b"\r\n\r\n"),
        lambda text: text.replace(b"\r\n", b",,\r\n"),
        lambda text: text.replace(b"\r\n", b" \r\n"),
        lambda text: text.replace(b"version,2", b'com,"caf\x81\xe9, unclosed'),
        lambda text: text.replace(b'"Al Batt"', b'"Al Batt'),
        lambda text: text.replace(b"play,2,0", b"ladj,0,4\r\nplay,2,0"),
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.rstrip(),
        lambda text: text + b"\x1a",
    ],
)
def test_a_resaved_file_reads_the_same(resave):
    text = resave(content(game()))
    assert retrosheet.recognises(Document("renamed.txt", text))
    assert read({"2101HHH.EVA": text}) == read_game()
