"""`longball fetch` against a server on this machine that misbehaves as the real sites do."""

import gzip
import json
from datetime import date
from io import BytesIO
from unittest.mock import patch
from zipfile import ZipFile

import httpx
import pytest
from filelock import FileLock
from loopback import Loopback

from longball.errors import LongballError
from longball.sources.downloads.client import ATTEMPTS, Client, open_http
from longball.sources.downloads.run import Run
from longball.sources.downloads.store import Store
from longball.sources.readers import read_file
from longball.sources.sample import simulate

DAYS = {"2101-04-01": [1, 2], "2101-04-02": [3], "2101-04-03": [4], "2101-04-04": [5]}
FIRST_DAY = "statcast/2101/2101-04-01.csv.gz"
JUNE = date(2101, 6, 1)


@pytest.fixture(scope="module")
def league():
    return simulate()


class Server(Loopback):
    def __init__(self, league):
        super().__init__()
        self.league, self.statuses, self.files, self.next_days = league, {}, {}, []

    def day(self, day, game_pks, turns=3, **columns):
        turns = self.league.plate_appearances[:turns].assign(
            **{"game_date": day, "inning": 9} | columns
        )
        parts = [turns.assign(game_pk=pk).to_csv(index=False) for pk in game_pks]
        return "".join([parts[0], *(part.split("\n", 1)[1] for part in parts[1:])]).encode()

    def truth(self, key):
        if key in DAYS:
            return self.day(key, DAYS[key])
        if key == "next days":
            days = [{"date": str(JUNE), "games": list(map(self.game, self.next_days))}]
            return json.dumps({"totalGames": len(self.next_days), "dates": days}).encode()
        if key == "/api/v1/schedule":
            days = [{"date": day, "games": list(map(self.game, pks))} for day, pks in DAYS.items()]
            return json.dumps({"dates": days}).encode()
        return self.files.get(key, b"")

    def game(self, pk):
        status = {"abstractGameState": "Final", "detailedState": self.statuses.get(pk, "Final")}
        teams = {"home": {"team": {"id": 147}}, "away": {"team": {"id": 111}}}
        return {"gamePk": pk, "gameType": "W" if pk == 5 else "R", "status": status, "teams": teams}


@pytest.fixture
def server(league):
    with Server(league) as running:
        yield running


@pytest.fixture(autouse=True, scope="module")
def remembered_reads():
    """Most tests are served the same few days, and reading them is most of a test's time."""
    known = {}

    def read_once(name, location):
        if (key := (name, location.read_bytes())) not in known:
            known[key] = list(read_file(name, location))
        return known[key]

    with patch("longball.sources.downloads.checks.read_file", read_once):
        yield


@pytest.fixture
def sleeps():
    return []


@pytest.fixture
def fetch(server, sleeps, tmp_path):
    def run(today=JUNE, sources=("statcast",), start=None, end=None):
        server.asked.clear()
        with httpx.Client(trust_env=False) as http:
            Run(Store(tmp_path), Client(http, sleeps.append), server.sites, today).fetch(
                [], start, end, sources
            )
        return [key for key in server.asked if key in DAYS]

    return run


def visible(folder):
    files = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return sorted(str(path) for path in files if path.parts[0] != ".longball")


def test_a_season_is_a_day_a_request_with_pauses_terms_and_progress(
    fetch, server, sleeps, tmp_path, capsys
):
    assert fetch() == list(DAYS)
    assert gzip.decompress((tmp_path / FIRST_DAY).read_bytes()) == server.truth("2101-04-01")
    assert sleeps == [1.0] * len(DAYS)
    output = capsys.readouterr().out
    assert "non-commercial" in output
    assert "4/4 statcast/2101/2101-04-04.csv.gz" in output


def test_a_date_range_stops_at_yesterday(fetch):
    assert fetch(date(2101, 4, 4), start=date(2101, 4, 2)) == ["2101-04-02", "2101-04-03"]


def test_recent_days_are_pulled_again_until_they_settle(fetch, tmp_path):
    fetch(date(2101, 4, 8))
    written = (tmp_path / "statcast/2101/2101-04-02.csv.gz").stat().st_mtime_ns
    assert fetch(date(2101, 4, 8)) == []
    assert fetch(JUNE) == list(DAYS)[1:]
    assert fetch(date(2101, 6, 2)) == []
    assert (tmp_path / "statcast/2101/2101-04-02.csv.gz").stat().st_mtime_ns == written


def test_unplayed_games_are_not_expected_until_they_end(fetch, server):
    server.statuses = {2: "Suspended", 3: "Postponed", 4: "Cancelled"}
    server.faults["2101-04-01"] = [(200, {}, server.day("2101-04-01", [1]))]
    assert fetch() == ["2101-04-01", "2101-04-04"]
    del server.statuses[2]
    assert fetch(date(2101, 8, 1)) == ["2101-04-01"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda day: b'error\n"Query timed out"\n', "error message"),
        (lambda day: b"Query Timeout. Please try again\n", "error message"),
        (lambda day: b"<!DOCTYPE html><title>Oops</title>", "HTML page"),
        (lambda day: day([1]).split(b"\n")[0] + b"\n", "no data"),
        (lambda day: day([1, 2]) + b"\n".join([day([1]).split(b"\n")[1]] * 24_994), "25,000 rows"),
        (lambda day: day([1, 2])[:-150], "the reply"),
    ],
)
def test_a_bad_reply_is_refused_and_the_next_run_resumes(
    fetch, server, tmp_path, capsys, reply, message
):
    server.faults["2101-04-01"] = [(200, {}, reply(lambda pks: server.day("2101-04-01", pks)))]
    with pytest.raises(LongballError, match="resumes"):
        fetch()
    assert message in capsys.readouterr().out
    assert len(visible(tmp_path)) == len(DAYS)  # The schedule and the other days; no leftovers.
    assert fetch() == ["2101-04-01"]


def test_a_bad_revision_leaves_the_good_copy(fetch, server, tmp_path):
    fetch(date(2101, 4, 2))
    good = (tmp_path / FIRST_DAY).read_bytes()
    server.faults["2101-04-01"] = [(200, {}, b"error\nbusy\n")]
    with pytest.raises(LongballError):
        fetch(date(2101, 4, 3))
    assert (tmp_path / FIRST_DAY).read_bytes() == good


def saved(folder, name=FIRST_DAY):
    return gzip.decompress((folder / name).read_bytes())


@pytest.mark.parametrize(
    "poorer",
    [
        {"game_pks": [1]},
        {"game_pks": [1, 2], "turns": 1},
        {"game_pks": [1, 2], "p_throws": None},
    ],
)
def test_a_poorer_revision_goes_beside_the_day_and_never_over_it(fetch, server, tmp_path, poorer):
    fetch(date(2101, 4, 2))
    revision = server.day("2101-04-01", **poorer)
    server.faults["2101-04-01"] = [(200, {}, revision)] * 2
    fetch(date(2101, 4, 3))
    fetch(JUNE)
    assert saved(tmp_path) == server.truth("2101-04-01")
    [beside] = (tmp_path / "statcast/2101").glob("*_*")
    assert saved(tmp_path, beside) == revision
    assert fetch(date(2101, 6, 2)) == []


def test_a_correction_replaces_the_day(fetch, server, tmp_path):
    fetch(date(2101, 4, 2))
    corrected = server.day("2101-04-01", [1, 2], pitcher=123)
    server.faults["2101-04-01"] = [(200, {}, corrected)]
    fetch(JUNE)
    assert saved(tmp_path) == corrected != server.truth("2101-04-01")
    assert len(visible(tmp_path)) == 1 + len(DAYS)


@pytest.mark.parametrize(("games", "inning", "lacking"), [([1], 9, "2"), ([1, 2], 2, "1, 2")])
def test_an_incomplete_day_is_kept_flagged_and_asked_for_until_whole(
    fetch, server, tmp_path, capsys, games, inning, lacking
):
    part = server.day("2101-04-01", games, inning=inning)
    server.faults["2101-04-01"] = [(200, {}, part)]
    fetch()
    assert saved(tmp_path) == part
    assert f"lacks all or most of game {lacking};" in capsys.readouterr().out
    assert fetch() == ["2101-04-01"]
    assert saved(tmp_path) == server.truth("2101-04-01")
    assert fetch() == []


def test_two_replies_that_each_lack_a_game_complete_the_day(fetch, server):
    server.faults["2101-04-01"] = [(200, {}, server.day("2101-04-01", [pk])) for pk in (1, 2)]
    fetch()
    assert [fetch(), fetch()] == [["2101-04-01"], []]


def test_yesterday_may_not_be_loaded_yet(fetch, server):
    header = server.truth("2101-04-01").split(b"\n")[0]
    server.faults["2101-04-01"] = [(200, {}, header)]
    assert fetch(date(2101, 4, 2)) == fetch(date(2101, 4, 2)) == ["2101-04-01"]


def test_lineups_are_one_request_afresh_on_every_run(fetch, server, sleeps, tmp_path):
    for server.next_days in ([7], [7, 8], []):
        fetch(sources=["lineups"])
        assert server.asked == ["next days"]
        kept = (tmp_path / "statcast/schedule_next_days.json").read_bytes()
        assert kept == server.truth("next days")
    assert not sleeps
    assert server.query["hydrate"] == ["probablePitcher,lineups"]
    assert server.query["startDate"] + server.query["endDate"] == ["2101-05-31", "2101-06-07"]


@pytest.mark.parametrize(("end", "is_asked"), [(None, True), (date(2101, 4, 2), False)])
def test_lineups_come_with_any_run_that_reaches_today(fetch, server, end, is_asked):
    fetch(sources=["schedule", "lineups"], end=end)
    assert ("next days" in server.asked) == is_asked


def test_a_folder_of_the_first_release_gains_only_the_postseason(fetch, server, tmp_path):
    winter = date(2101, 12, 24)
    server.statuses[5] = "Scheduled"
    fetch(winter)
    for path in (tmp_path / ".longball").rglob("*.json"):
        receipt = json.loads(path.read_text())
        path.write_text(
            json.dumps({key: receipt[key] for key in ("digests", "fetched_on", "expected")})
        )
    del server.statuses[5]
    assert fetch(winter) == ["2101-04-04"]
    assert server.query["hfGT"] == ["R|F|D|L|W|"]
    fetch(winter)
    assert server.asked == []


@pytest.mark.parametrize(
    "damage", [b"", b'{"digests": ["a', b"\xff\0", b"[]", b'{"digests": 1, "fetched_on": "soon"}']
)
def test_a_damaged_receipt_costs_one_download(fetch, tmp_path, damage):
    fetch()
    (tmp_path / f".longball/{FIRST_DAY}.json").write_bytes(damage)
    assert [fetch(), fetch()] == [["2101-04-01"], []]


def test_a_file_whose_receipt_is_damaged_is_copied_before_it_is_replaced(fetch, server, tmp_path):
    fetch()
    (tmp_path / f".longball/{FIRST_DAY}.json").write_text("")
    (tmp_path / FIRST_DAY).write_text("edited")
    fetch()
    assert saved(tmp_path) == server.truth("2101-04-01")
    assert (tmp_path / ".longball" / FIRST_DAY).read_text() == "edited"


def test_a_403_ends_the_requests_to_that_site_with_advice(fetch, server, capsys):
    server.faults["2101-04-01"] = [(403, {}, b"")]
    with pytest.raises(LongballError):
        fetch()
    assert server.asked[1:] == ["2101-04-01"]
    assert "--user-agent" in capsys.readouterr().out


def test_the_user_agent_can_be_set():
    with open_http(None) as usual, open_http("Ann's notebook") as own:
        assert usual.headers["User-Agent"].startswith("longball/")
        assert own.headers["User-Agent"] == "Ann's notebook"


def test_retries_back_off_and_honour_retry_after(fetch, server, sleeps):
    cut_off = (200, {"Content-Length": 999}, b"game_pk")
    server.faults["2101-04-01"] = [(502, {}, b""), cut_off, (429, {"Retry-After": 77}, b"")]
    assert fetch().count("2101-04-01") == 4
    assert sleeps[1:4] == [2, 4, 77]


def test_a_site_that_stays_down_is_left_alone(fetch, server):
    server.faults = {day: [(503, {}, b"")] * 99 for day in DAYS}
    with pytest.raises(LongballError):
        fetch()
    assert server.asked[1:] == [day for day in list(DAYS)[:3] for _ in range(ATTEMPTS)]


def test_a_long_retry_after_ends_the_run_for_that_site(fetch, server, sleeps):
    server.faults["2101-04-01"] = [(429, {"Retry-After": "Fri, 01 Jan 2300 00:00:00 GMT"}, b"")]
    with pytest.raises(LongballError):
        fetch()
    assert server.asked[1:] == ["2101-04-01"]
    assert max(sleeps) == 1


def test_a_users_file_is_never_overwritten(fetch, tmp_path, capsys):
    mine, edited = tmp_path / FIRST_DAY, tmp_path / "statcast/2101/2101-04-02.csv.gz"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    fetch(date(2101, 4, 3))
    edited.write_text("edited")
    assert fetch(date(2101, 4, 4)) == ["2101-04-03"]
    assert (mine.read_text(), edited.read_text()) == ("mine", "edited")
    assert "2 left alone" in capsys.readouterr().out


def test_the_other_sources(fetch, server, league, tmp_path, capsys):
    schedule = BytesIO()
    with ZipFile(schedule, "w") as archive:
        archive.writestr("2101SKED.TXT", '"21010401","0","Fri","BOS","AL",1,"NYA","AL",1,"n","",""')
    people = league.register.to_csv(index=False).encode()
    server.files = {f"/data/people-{part}.csv": people for part in "0123456789abcdef"} | {
        "/leaderboard/sprint_speed": league.sprint_speeds[:5].to_csv(index=False).encode(),
        "/schedule/2101SKED.zip": schedule.getvalue(),
    }
    fetch(sources=["sprint_speed", "retrosheet", "register"])
    assert visible(tmp_path)[16:] == [
        "retrosheet/2101SKED.zip",
        "sprint_speed/sprint_speed_2101.csv",
        "statcast/schedule_2101.json",
    ]
    output = capsys.readouterr().out
    assert "copyrighted by Retrosheet" in output
    assert "3 not published" in output


def test_a_second_fetch_at_once_is_turned_away(fetch, tmp_path):
    with FileLock(Store(tmp_path).private / "lock"), pytest.raises(LongballError, match="Another"):
        fetch()
