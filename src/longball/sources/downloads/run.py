"""One run of `longball fetch`: what is due, downloading it, and the account of how it went."""

import gzip
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from rich import progress
from rich.console import Console

from longball import settings
from longball.errors import LongballError
from longball.sources.downloads import catalog, checks
from longball.sources.downloads.catalog import Download, Sites
from longball.sources.downloads.client import (
    LONGEST_WAIT_SECONDS,
    Client,
    NotFound,
    Refused,
    Unavailable,
    open_http,
)
from longball.sources.downloads.store import Store

FAILURES_BEFORE_GIVING_UP = 3
PROGRESS_COLUMNS = (
    progress.TextColumn("{task.description}", markup=False),
    progress.BarColumn(),
    progress.MofNCompleteColumn(),
    progress.TimeRemainingColumn(),
)


def fetch(seasons: list[int], start: date | None, end: date | None, sources: list[str]) -> None:
    """Download into the data folder, and raise a LongballError at the end if anything failed."""
    with open_http() as http:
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
        # Today's games may still be going on.
        last_day = min(end or date.max, self.today - timedelta(1))
        planned = list(catalog.register(self.sites, self.today)) if "register" in sources else []
        for season in seasons:
            if "retrosheet" in sources:
                planned += catalog.retrosheet(self.sites, season)
            if season < catalog.FIRST_SAVANT_SEASON or not {*sources} - {"retrosheet", "register"}:
                continue
            # The schedule comes first, as it says which days there are and what they must hold.
            schedule = catalog.mlb_schedule(self.sites, season)
            if self._is_due(schedule):
                self._download(schedule)
            if not (saved := self.store.folder / schedule.name).exists():
                continue
            games = checks.read_table(schedule, saved)
            days = partial(catalog.statcast_days, self.sites, games)
            has_begun = any(days(date.min, self.today - timedelta(1)))
            if "sprint_speed" in sources and season >= catalog.FIRST_SPRINT_SPEED_SEASON:
                planned += [catalog.sprint_speed(self.sites, season)] if has_begun else []
            if "statcast" in sources:
                planned += days(start or date.min, last_day)
        return [download for download in planned if self._is_due(download)]

    def _is_due(self, download: Download) -> bool:
        if self.store.is_users(download.name):
            self._leave(download)
            return False
        receipt = self.store.receipt(download.name)
        # A suspended game joins its first day's finals when it ends, however much later.
        if not receipt or receipt.expected != download.game_pks:
            return True
        if date.fromisoformat(receipt.fetched_on) < min(download.settled_on, self.today):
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
            if download.name.endswith(".gz"):
                content = gzip.compress(content, compresslevel=6, mtime=0)
            check = partial(checks.check, download)
            if self.store.keep(download.name, content, check, self.today, download.game_pks):
                self.outcomes["downloaded"] += 1
            else:
                self._leave(download)
        except Unavailable as error:
            wants_rest = error.retry_after > LONGEST_WAIT_SECONDS
            self.failures_in_a_row[site] += FAILURES_BEFORE_GIVING_UP if wants_rest else 1
            self._note("failed", download, str(error))
            if self.failures_in_a_row[site] >= FAILURES_BEFORE_GIVING_UP:
                self.console.print(f"Not asking {site} again in this run.")
        except Refused as error:
            if isinstance(error, NotFound) and download.may_be_unpublished:
                self._note("not published", download, "not published, or not yet")
            else:
                self._note("failed", download, str(error))

    def _leave(self, download: Download) -> None:
        self._note("left alone", download, "left alone, as longball did not write it")

    def _note(self, outcome: str, download: Download, cause: str) -> None:
        self.outcomes[outcome] += 1
        self.console.print(f"{download.name}: {cause}")
