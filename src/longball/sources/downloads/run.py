"""One run of `longball fetch`: what is due, downloading it, and the account of how it went."""

import gzip
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from rich import progress
from rich.console import Console

from longball import settings
from longball.errors import LongballError
from longball.sources.downloads import catalog, checks, days
from longball.sources.downloads.catalog import Download, Sites
from longball.sources.downloads.client import (
    LONGEST_WAIT_SECONDS,
    Client,
    Forbidden,
    NotFound,
    Refused,
    Unavailable,
    open_http,
)
from longball.sources.downloads.store import Store

FAILURES_BEFORE_GIVING_UP = 3
NEED_THE_SCHEDULE = {"statcast", "sprint_speed", "schedule"}
ADVICE_WHEN_FORBIDDEN = (
    "Sites turn away some data-centre addresses, and programs that they do not know. Try from "
    "another network, say who you are with --user-agent, or save the files from a browser."
)
PROGRESS_COLUMNS = (
    progress.TextColumn("{task.description}", markup=False),
    progress.BarColumn(),
    progress.MofNCompleteColumn(),
    progress.TimeRemainingColumn(),
)


def fetch(
    seasons: list[int],
    start: date | None,
    end: date | None,
    sources: list[str],
    user_agent: str | None = None,
) -> None:
    """Download into the data folder, and raise a LongballError at the end if anything failed."""
    with open_http(user_agent) as http:
        run = Run(Store(settings.data_folder()), Client(http), Sites(), date.today())
        run.fetch(seasons, start, end, sources)


class Run:
    def __init__(self, store: Store, client: Client, sites: Sites, today: date) -> None:
        self.store, self.client, self.sites, self.today = store, client, sites, today
        self.console = Console(markup=False, highlight=False, soft_wrap=True)
        self.outcomes: Counter[str] = Counter()
        self.failures_in_a_row: Counter[str] = Counter()

    def fetch(
        self, seasons: list[int], start: date | None, end: date | None, sources: Sequence[str]
    ) -> None:
        seasons = seasons or self._seasons_between(start, end)
        for terms in dict.fromkeys(catalog.TERMS[source] for source in sources):
            self.console.print(terms, end="\n\n")
        try:
            with FileLock(self.store.private / "lock", timeout=0):
                self._download_all(self._plan(seasons, start, end, sources))
        except Timeout as error:
            raise LongballError(f"Another fetch is writing to {self.store.folder}.") from error
        account = ", ".join(f"{count} {outcome}" for outcome, count in self.outcomes.items())
        self.console.print(f"{self.store.folder}: {account or 'these sources have nothing then'}.")
        if self.outcomes["failed"]:
            raise LongballError("Some downloads failed. The same command resumes with just those.")

    def _seasons_between(self, start: date | None, end: date | None) -> list[int]:
        # Until spring, the latest season is last year's.
        last = end.year if end else self.today.year - (self.today < date(self.today.year, 3, 15))
        return list(range(start.year if start else last, last + 1))

    def _plan(
        self, seasons: list[int], start: date | None, end: date | None, sources: Sequence[str]
    ) -> list[Download]:
        planned = []
        reaches_today = self.today.year in seasons and (end is None or end >= self.today)
        # First, so that a run which is stopped early still has tonight's games.
        if "lineups" in sources and (reaches_today or len(sources) == 1):
            planned.append(catalog.lineups(self.sites, self.today))
        if "register" in sources:
            planned += catalog.register(self.sites, self.today)
        for season in seasons:
            if "retrosheet" in sources:
                planned += catalog.retrosheet(self.sites, season)
            if season < catalog.FIRST_SAVANT_SEASON or NEED_THE_SCHEDULE.isdisjoint(sources):
                continue
            played = self._days_played(season)
            if "sprint_speed" in sources and played and season >= catalog.FIRST_SPRINT_SPEED_SEASON:
                planned.append(catalog.sprint_speed(self.sites, season, self.today))
            if "statcast" in sources:
                first, last = start or date.min, end or date.max
                planned += [download for day, download in played.items() if first <= day <= last]
        return [download for download in planned if self._is_due(download)]

    def _days_played(self, season: int) -> dict[date, Download]:
        """Brings the season's schedule up to date, as it says what each day must hold."""
        schedule = catalog.mlb_schedule(self.sites, season)
        if self._is_due(schedule):
            self._download(schedule)
        if not (saved := self.store.folder / schedule.name).exists():
            return {}
        return catalog.statcast_days(self.sites, checks.read_table(schedule, saved), self.today)

    def _is_due(self, download: Download) -> bool:
        if self.store.is_users(download.name):
            self._leave(download)
            return False
        receipt = self.store.receipt(download.name)
        # A suspended game joins its first day's finals when it ends, however much later.
        if not receipt or (receipt.expected, receipt.edition) != (
            download.game_pks,
            download.edition,
        ):
            return True
        fetched_on = date.fromisoformat(receipt.fetched_on)
        if fetched_on < download.settled_on and (
            download.changes_hourly or fetched_on < self.today
        ):
            return True
        self.outcomes["up to date"] += 1
        return False

    def _download_all(self, downloads: list[Download]) -> None:
        # Days take about half a minute each, so the estimate needs a long memory.
        bar = progress.Progress(
            *PROGRESS_COLUMNS,
            console=self.console,
            speed_estimate_period=1800,
            disable=not self.console.is_terminal,
        )
        with bar:
            task = bar.add_task("", total=len(downloads))
            for done, download in enumerate(downloads):
                bar.update(task, description=download.name)
                if bar.disable:
                    left = bar.tasks[0].time_remaining
                    estimate = f", about {timedelta(seconds=left)} left" if left else ""
                    self.console.print(f"{done + 1}/{len(downloads)} {download.name}{estimate}")
                self._download(download)
                bar.advance(task)

    def _download(self, download: Download) -> None:
        site = urlsplit(download.url).netloc
        if self.failures_in_a_row[site] >= FAILURES_BEFORE_GIVING_UP:
            self.outcomes["failed"] += 1
            return
        try:
            content = self.client.get(download.url)
            self.failures_in_a_row[site] = 0
            self._keep(download, content)
        except Unavailable as error:
            self._note("failed", download, str(error))
            self.failures_in_a_row[site] += 1
            wants_rest = error.retry_after > LONGEST_WAIT_SECONDS
            if wants_rest or self.failures_in_a_row[site] >= FAILURES_BEFORE_GIVING_UP:
                self._give_up(site, "Try again later.")
        except Forbidden as error:
            self._note("failed", download, str(error))
            self._give_up(site, ADVICE_WHEN_FORBIDDEN)
        except Refused as error:
            if isinstance(error, NotFound) and download.may_be_unpublished:
                self._note("not published", download, "not published, or not yet")
            else:
                self._note("failed", download, str(error))

    def _keep(self, download: Download, content: bytes) -> None:
        if download.name.endswith(".gz"):
            content = gzip.compress(content, compresslevel=6, mtime=0)
        with self.store.staged(download.name, content) as staged:
            rows = checks.checked_rows(download, staged)
            if self.store.is_users(download.name):
                self._leave(download)
                return
            if download.game_pks:
                name, games = days.keep(self.store, download, staged, rows)
            else:
                name, games = download.name, []
                self.store.keep(name, staged)
        self.store.sign_for(download.name, self.today, games, download.edition)
        if name != download.name:
            self.console.print(f"{download.name}: kept, as the reply is poorer. That is in {name}")
        if lacking := ", ".join(str(game) for game in download.game_pks if game not in games):
            cause = f"kept, but lacks all or most of game {lacking}; the next fetch asks again"
            self._note("incomplete", download, cause)
        else:
            self.outcomes["downloaded"] += 1

    def _give_up(self, site: str, advice: str) -> None:
        self.failures_in_a_row[site] = FAILURES_BEFORE_GIVING_UP
        self.console.print(f"Not asking {site} again in this run. {advice}")

    def _leave(self, download: Download) -> None:
        self._note("left alone", download, "left alone, as longball did not write it")

    def _note(self, outcome: str, download: Download, cause: str) -> None:
        self.outcomes[outcome] += 1
        self.console.print(f"{download.name}: {cause}")
