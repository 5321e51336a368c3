"""`longball fetch` against a server on this machine that misbehaves as the real sites do."""

import gzip
import json
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import httpx
import pytest
from filelock import FileLock

from longball.errors import LongballError
from longball.sources.downloads.catalog import Sites
from longball.sources.downloads.client import ATTEMPTS, Client
from longball.sources.downloads.run import Run
from longball.sources.downloads.store import Store
from longball.sources.sample import simulate

DAYS = {"2101-04-01": [1, 2], "2101-04-02": [3], "2101-04-03": [4], "2101-04-04": [5]}
FIRST_DAY = "statcast/2101/2101-04-01.csv.gz"
JUNE = date(2101, 6, 1)


@pytest.fixture(scope="module")
def league():
    return simulate()


class Site(BaseHTTPRequestHandler):
    """Answers from `server.faults` first, a fault a request, and then truthfully."""

    def do_GET(self):
        url = urlsplit(self.path)
        key = parse_qs(url.query).get("game_date_gt", [url.path])[0]
        self.server.asked.append(key)
        if self.server.faults.get(key):
            status, headers, body = self.server.faults[key].pop(0)
        else:
            body = self.server.truth(key)
            status, headers = (200 if body else 404), {}
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, league):
        super().__init__(("127.0.0.1", 0), Site)
        self.league, self.asked, self.faults, self.statuses, self.files = league, [], {}, {}, {}

    def day(self, day, game_pks):
        turns = self.league.plate_appearances[:3].assign(game_date=day)
        parts = [turns.assign(game_pk=pk).to_csv(index=False) for pk in game_pks]
        return "".join([parts[0], *(part.split("\n", 1)[1] for part in parts[1:])]).encode()

    def truth(self, key):
        if key in DAYS:
            return self.day(key, DAYS[key])
        if key == "/api/v1/schedule":
            days = [{"date": day, "games": list(map(self.game, pks))} for day, pks in DAYS.items()]
            return json.dumps({"dates": days}).encode()
        return self.files.get(key, b"")

    def game(self, pk):
        status = {"abstractGameState": "Final", "detailedState": self.statuses.get(pk, "Final")}
        teams = {"home": {"team": {"id": 147}}, "away": {"team": {"id": 111}}}
        return {"gamePk": pk, "gameType": "R", "status": status, "teams": teams}


@pytest.fixture
def server(league):
    with Server(league) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def sleeps():
    return []


@pytest.fixture
def fetch(server, sleeps, tmp_path):
    def run(today=JUNE, sources=("statcast",), start=None, end=None):
        server.asked.clear()
        sites = Sites(*[f"http://127.0.0.1:{server.server_port}"] * 4)
        with httpx.Client(trust_env=False) as http:
            Run(Store(tmp_path), Client(http, sleeps.append), sites, today).fetch(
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
        (lambda day: day([1]), "calls final (2)"),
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
    assert "2 not published" in output


def test_a_second_fetch_at_once_is_turned_away(fetch, tmp_path):
    with FileLock(Store(tmp_path).private / "lock"), pytest.raises(LongballError, match="Another"):
        fetch()
