"""Any input gives plays or a located error."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scorebook import columns, content, game, half, log_line, read

from longball.sources.documents import SourceError
from longball.sources.retrosheet.lines import MAX_LINE_BYTES

SECOND = half(1, 0, ["radj,runna001,2", "S8.2-H", 'sub,relib001,"R R",1,9,1', "64(1)3/GDP", "K"])
SAMPLES = {
    "2101HHH.EVA": content(game(half(1, 0, ["K"])) + game(SECOND, "HHH210105020", ["innings,7"])),
    "HHH2101.ROS": b"batta001,Batt,Al,L,R,HHH,OF\r\n",
    "TEAM2101": b"HHH,A,Home,Hosts\r\n",
    "gl2101.txt": content([log_line()]),
    "2101SKED.TXT": b'"21010501","0","Sun","VVV","AL",1,"HHH","AL",1,"N","Rain","21010502"\r\n',
}
SYNTAX = [b",", b'"', b"\n", b"\r", b"\0", b"\xff", b"9" * 12, b"\nid,", b"\nplay,", b"\ninfo,site"]
SPLICES = st.tuples(
    st.floats(0, 1), st.integers(0, 40), st.sampled_from(SYNTAX) | st.binary(max_size=6)
)
NOTATION = [*"SDTKWEC1236BH().;+-X/#?", "SB", "CS", "PO", "NP", "WP", "HR", "FC", "/SF", "(UR)"]


def read_or_locate(name, text):
    try:
        tables = read({name: text})
    except SourceError as error:
        place = re.match(rf"{re.escape(name)}, line (\d+): \S", str(error))
        assert place and 1 <= int(place[1]) <= len(text.splitlines()) + 1, str(error)
        return None
    keys = columns(tables["plays"], "game_id", "play_number")
    assert len(set(keys)) == len(keys)
    assert {game_id for game_id, _ in keys} <= set(columns(tables["games"], "game_id"))
    for play in tables["plays"]:
        assert 0 <= play["bases_after"] <= 7
        assert play["outs_on_play"] + play["runs_on_play"] <= 4
    return tables


@settings(max_examples=200)
@given(st.sampled_from([*SAMPLES, *["2101HHH.EVA"] * 5]), st.lists(SPLICES, min_size=1, max_size=4))
def test_damaged_files(name, splices):
    text = SAMPLES[name]
    for position, removed, inserted in splices:
        start = int(position * len(text))
        text = text[:start] + inserted + text[start + removed :]
    read_or_locate(name, text)


@given(st.sampled_from(list(SAMPLES)), st.binary(max_size=200))
def test_arbitrary_bytes(name, text):
    read_or_locate(name, text)


@settings(max_examples=100)
@given(st.lists(st.sampled_from(NOTATION), max_size=6).map("".join))
def test_arbitrary_notation(play):
    read_or_locate("2101HHH.EVA", content(game(half(1, 0, ["W", play]))))


def test_no_cut_through_a_game_passes_in_silence():
    text = content(game() + game(game_id="HHH210105020"))
    first_end, second_start = text.index(b"data,"), text.index(b"id,HHH210105020")
    last_play = text.rindex(b"\r\ndata,er,pitca")
    for end in [*range(1, last_play, 53), *range(last_play - 25, last_play)]:
        tables = read_or_locate("2101HHH.EVA", text[:end])
        is_first_game_whole = first_end - len("\r\n") <= end <= second_start
        assert is_first_game_whole or tables is None or tables["notes"], text[:end]


@pytest.mark.parametrize("unit", ["6", "6(1)", "(", "/G", "E", "SB2;", "()", "OA/A"])
def test_a_line_of_repeats_is_unreadable(unit):
    play = unit * ((MAX_LINE_BYTES - 100) // len(unit)) + ".1~2"
    notes = read({"2101HHH.EVA": game(half(1, 0, [play]))})["notes"]
    assert columns(notes, "issue") == ["unreadable_game"]
