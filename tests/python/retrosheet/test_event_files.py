"""What carries from record to record, and which games count."""

import codecs

import pytest
from scorebook import THREE_OUTS, columns, content, game, half, nine_innings, read, read_game

from longball.sources import retrosheet
from longball.sources.documents import Document, SourceError
from longball.sources.retrosheet.lines import MAX_LINE_BYTES

SECOND_GAME = "HHH210105020"


def test_state_carries_through_a_half_inning_and_starts_afresh_in_the_next():
    top = half(1, 0, ["S7", "NP", "SB2", "K", "W", "43.2-3;1-2", "8"])
    plays = read_game(top + half(1, 1, ["T9"]))["plays"]
    assert columns(plays, "play_number", "outs_before", "bases_before", "batting_team") == [
        (1, 0, 0, "VVV"),
        (2, 0, 1, "VVV"),
        (3, 0, 2, "VVV"),
        (4, 1, 2, "VVV"),
        (5, 1, 3, "VVV"),
        (6, 2, 6, "VVV"),
        (7, 0, 0, "HHH"),
    ]


def test_the_extra_inning_runner_is_placed_whatever_surrounds_his_record():
    top = half(10, 0, ["NP", "radj,runna001,2", "NP", "K", "K", "K"])
    plays = read_game([*top, "radj,runnb001,2", *half(10, 1, ["S8.2-H"])])["plays"]
    assert columns(plays, "bases_before", "runs_on_play") == [(2, 0), (2, 0), (2, 0), (2, 1)]


def test_the_home_team_may_bat_first():
    tables = read_game(half(1, 1, THREE_OUTS) + half(1, 0, ["K"]), info=["htbf,true", "innings,7"])
    assert columns(tables["plays"][2:], "batting_team", "is_bottom", "pitcher_retro_id") == [
        ("HHH", False, "pitca001"),
        ("VVV", True, "pitcb001"),
    ]
    assert columns(tables["games"], "home_bats_first", "scheduled_innings") == [(True, 7)]


def test_the_pitcher_changes_at_his_record_and_never_leaks_into_another_game():
    first = game(half(1, 0, ["K", 'sub,relib001,"Rex Reliever",1,9,1', "K"]))
    second = [line for line in game(half(1, 0, ["K"]), SECOND_GAME) if "Pitcher" not in line]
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
    ("name", "info", "issue"),
    [
        ("2101HHH.EVN", ["gametype,playoff"], None),
        ("2101HHH.EVF", [], None),
        ("2101.EDA", [], None),
        ("2101WS1.EVA", [], None),
        ("my games.txt", [], None),
        ("2101HHH.EVA", ["gametype,exhibition"], "not_regular_season"),
        ("2101.EVE", ["gametype,worldseries"], "not_regular_season"),
        ("post/2101ALCS.EVE", [], "not_regular_season"),
        ("2101nld2.eve.gz", [], "not_regular_season"),
        ("2101AS.EVE", [], "not_regular_season"),
        ("2101.EVR", ["gametype,regular"], "negro_leagues"),
        ("2101.EBN", [], "box_scores"),
    ],
)
def test_only_the_major_leagues_regular_season_counts(name, info, issue):
    tables = read({name: game(info=info)})
    assert columns(tables["notes"], "document", "issue", "rows") == [(name, issue, 1)] * bool(issue)
    assert (len(tables["games"]), len(tables["plays"])) == ((0, 0) if issue else (1, 52))


def test_a_team_file_reveals_negro_league_games():
    tables = read({"all.txt": game(), "TEAM2101": ["HHH,NN2,Home,Hosts", "VVV,,Away,Guests"]})
    assert (tables["plays"], columns(tables["notes"], "issue")) == ([], ["negro_leagues"])


def test_a_game_in_two_documents_counts_once_and_the_deduced_copy_yields():
    tables = read({"2101.EDA": game(half(1, 0, ["W"])), "2101HHH.EVA": game()})
    assert len(tables["plays"]) == 52
    assert columns(tables["notes"], "document", "issue") == [("2101.EDA", "duplicate_game")]


@pytest.mark.parametrize("lines_kept", [1, 4, 9, 30, 60])
def test_a_file_cut_short_is_refused(lines_kept):
    lines = game() + game(game_id=SECOND_GAME)[:lines_kept]
    with pytest.raises(SourceError, match=rf"^a.EVA, line 64: .*{SECOND_GAME}.*cut short"):
        read({"a.EVA": lines, "b.EVA": game(game_id="HHH210105030")})


def test_a_game_without_closing_records_is_finished_only_if_its_plays_are():
    whole = read_game(closed=False)
    assert (columns(whole["games"], "is_finished"), whole["notes"]) == ([True], [])
    part = read_game(nine_innings()[:-1], closed=False)
    assert columns(part["games"], "is_finished") == [False]
    assert columns(part["notes"], "issue") == ["unfinished_game"]


def test_a_game_of_substitutions_alone_is_not_finished():
    assert columns(read_game(half(1, 0, ["NP"]))["games"], "is_finished") == [False]


@pytest.mark.parametrize(
    "records",
    [
        half(1, 0, ["K", "S8.2-H"]),
        half(1, 0, ["W", "S8"]),
        half(1, 0, ["K", "K"]) + half(1, 1, ["K"]),
        half(1, 0, [*THREE_OUTS, "K"]),
        half(1, 0, THREE_OUTS) + half(2, 0, ["K"]),
    ],
)
def test_a_play_that_cannot_follow_from_the_last_is_kept_and_noted(records):
    tables = read_game(records)
    assert len(tables["plays"]) == len(records)
    assert columns(tables["notes"], "issue", "rows") == [("contradictory_play", 1)]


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
        "id,HHH210113010",
        "id,HHH",
        "com," + "x" * MAX_LINE_BYTES,
    ],
    ids=lambda record: record[:30],
)
def test_a_bad_record_is_located(record):
    with pytest.raises(SourceError, match=r"^b\.EVA, line 11: "):
        read({"a.EVA": game(), "b.EVA": game(half(1, 0, ["K", record, "K"]), SECOND_GAME)})


@pytest.mark.parametrize(
    "text", [content(game()[1:]), b"Not found\n", content(game()).decode().encode("utf-16")]
)
def test_a_file_that_does_not_open_a_game_is_refused_not_joined_to_the_last(text):
    with pytest.raises(SourceError, match=r"^b\.EVA, line \d: "):
        read({"a.EVA": game(), "b.EVA": text})


def test_a_line_of_prose_is_noted():
    tables = read_game([*nine_innings(), "checked against the paper"])
    assert len(tables["plays"]) == 52
    assert "line 62" in tables["notes"][0]["detail"]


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
        lambda text: text.replace(b"play,2,0", b"badj,batta001,L\r\nladj,0,4\r\nplay,2,0"),
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.rstrip(),
        lambda text: text + b"\x1a",
    ],
)
def test_a_resaved_file_reads_the_same(resave):
    text = resave(content(game()))
    assert retrosheet.recognises(Document("renamed.txt", text))
    assert read({"2101HHH.EVA": text}) == read_game()
