"""A folder of overlapping, renamed and foreign files, through the real loader and staging."""

import os
from zipfile import ZipFile

import duckdb
import pytest
from project import build, rows
from scorebook import TEAMS, content, game, half, log_line, nine_innings

from longball.sources.readers import RETROSHEET_BATCH_BYTES

REVISED, CUT, DEDUCED, DISPUTED, CALLED, LONGER, FORFEITED = (
    f"HHH2101050{day}0" for day in range(1, 8)
)
# Game, visitors and type. None of these says what it is, and their file's name tells nothing.
UNLABELLED = [
    ("CLE201611020", "CHN", "postseason"),
    ("TOR201610040", "BAL", "postseason"),
    ("COL200710010", "SDN", "regular"),
    ("CHN191010150", "SLN", "regular"),
    ("PHA191010170", "CHN", "postseason"),
    ("CHN191809050", "BOS", "postseason"),
    ("NYA209010200", "LAN", "postseason"),
    ("NYA209005010", "NEW", "regular"),
    ("NEW209005020", "TWO", "regular"),
    ("TWO209005030", "BOS", "regular"),
    ("XAA209005010", "XBB", "other_league"),
    ("YAA209005010", "NYA", "other_league"),
    ("NYA195004010", "ZZZ", "other_league"),
]


def schedule(*days):
    return [f"{day},0,Sun,VVV,AL,1,HHH,AL,1,N,," for day in days]


def log(game_id, outs=51, scores="01"):
    return log_line(game_id[3:11], counts=(*scores, "27", "0", "25", "1")).replace(
        ",51,", f",{outs},"
    )


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("retrosheet")
    folder = scratch / "data" / "retrosheet"
    folder.mkdir(parents=True)
    with ZipFile(folder / "old.zip", "w") as archive:
        games = [line for game_id in (REVISED, CUT, DEDUCED) for line in game(game_id=game_id)]
        archive.writestr("2101HHH.EVA", content(games))
        archive.writestr("ALS2101.ROS", "batta001,Batt,Alfred,L,R,ALS,OF")
        archive.writestr("gl2101.txt", content([log(REVISED, scores="09"), log(CUT)]))
        archive.writestr("2101SKED.TXT", content(schedule(21010501, 21010502)))
        # Enough padding that the loader reads the second copy apart from the first.
        archive.writestr("pad.EVR", b"\n" * (RETROSHEET_BATCH_BYTES + 1))
        archive.writestr("copy/2101HHH.EVA", content(games))
    os.utime(folder / "old.zip", (0, 0))
    with_a_walk = half(1, 0, ["W"]) + nine_innings()
    newer = {
        "TEAM2101": TEAMS,
        "TEAM2090": ["YAA,W,Exampleton,Ants"],
        "VVV2101.ROS": ["batta001,Batt,Alfred,B,R,VVV,OF", "batta002,One,Some,L,R,VVV,C"],
        "HHH2101.ROS": ["pitcb001,One,Some,R,L,HHH,P", "battb001,Batt,Bo,B,R,HHH,C"],
        "revised.EVA": game(["badj,batta001,L", *with_a_walk], REVISED),
        "cut.EVA": game(half(1, 0, ["W"]), CUT, closed=False),
        "2101.EDA": game(with_a_walk, DEDUCED),
        "short.EVA": [
            *game(game_id=DISPUTED),
            *game(nine_innings()[:31], CALLED),
            *game(nine_innings()[:31], LONGER),
            *game(nine_innings()[:13], FORFEITED),
        ],
        "gl2101.txt": [
            *(log(REVISED), log(DISPUTED, scores="02")),
            *(log(CALLED, 30), log(LONGER), log(FORFEITED, 12)),
        ],
        "2101SKED.TXT": schedule(21010503),
        "games.EVA": [
            line for game_id, away, _ in UNLABELLED for line in game(None, game_id, visitors=away)
        ],
        "logs.txt": [log("HHH201610250").replace("HHH", "CLE").replace("VVV", "CHN")],
    }
    for name, lines in newer.items():
        (folder / name).write_bytes(content(lines))
    selection = "--select", "+staging.retrosheet", "+qa_files__retrosheet_issues"
    published = build(scratch, *selection, "--indirect-selection", "cautious", data=folder.parent)
    with duckdb.connect(f"{published}.work/work.duckdb", read_only=True) as work:
        work.execute("use main_internal")
        yield work


def test_each_game_counts_once_from_its_best_copy(staged):
    for table, sizes in {
        "plays": [53, 52, 52],
        "lineups": [18] * 3,
        "earned_runs": [2] * 3,
    }.items():
        query = f"select game_id, count(*) from stg_retrosheet__{table} group by all"
        counts = dict(rows(staged, query))
        assert [counts[game_id] for game_id in (REVISED, CUT, DEDUCED)] == sizes, table
    scores = dict(rows(staged, "select game_id, home_score from stg_retrosheet__game_logs"))
    assert scores[REVISED] == 1
    assert rows(staged, "select day(game_date) from stg_retrosheet__schedules") == [(3,)]
    names = "select team, first_name from stg_retrosheet__rosters where season = 2101"
    assert rows(staged, f"{names} and retro_id = 'batta001'") == [("VVV", "Alfred")]


def test_a_game_log_settles_whether_a_game_is_whole(staged):
    whole = dict(rows(staged, "select game_id, is_finished from stg_retrosheet__games"))
    expected = {DISPUTED: False, CALLED: True, LONGER: False, FORFEITED: True}
    assert {game_id: whole[game_id] for game_id in expected} == expected
    warned = "select game_id from qa_files__retrosheet_issues where game_id is not null order by 1"
    assert rows(staged, warned) == [(DISPUTED,), (LONGER,)]


def test_hands_come_from_rosters_in_other_files(staged):
    query = """select stand, p_throws from stg_retrosheet__plays
        where game_id = ? and play_number <= 5 order by play_number"""
    assert rows(staged, query, CUT) == [("R", "L"), ("L", "L"), (None, "L"), *[(None, None)] * 2]
    assert rows(staged, query, REVISED)[0] == ("L", "L")


def test_the_postseason_and_other_leagues_are_told_by_their_contents(staged):
    types = dict(rows(staged, "select game_id, game_type from stg_retrosheet__game_types"))
    assert [(game_id, away, types[game_id]) for game_id, away, _ in UNLABELLED] == UNLABELLED
    assert types["CLE201610250"] == "postseason"
    assert rows(staged, "from stg_retrosheet__plays where game_id like 'XAA%'") == []
    left_out = "select sum(row_count) from qa_files__retrosheet_issues where issue = 'other_league'"
    assert rows(staged, left_out) == [(3,)]
