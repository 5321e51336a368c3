"""Polite HTTP: one request at a time, spaced out, and retried within bounds."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
import tenacity

from longball.errors import LongballError

ATTEMPTS = 5
PAUSE_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 300.0
# Savant takes about half a minute to answer for one day.
TIMEOUT_SECONDS = 180.0
LARGEST_REPLY_BYTES = 200 * 2**20


class Refused(LongballError):
    """A reply that is not the data asked for. Asking again at once would not help."""


class NotFound(Refused):
    """The site has no such file, or not yet."""


class Forbidden(Refused):
    """The site turns this program away, so asking for its other files would not help."""


class Unavailable(LongballError):
    """The site did not answer, or asked us to come back later."""

    def __init__(self, cause: str, retry_after: float = 0.0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Client:
    def __init__(self, http: httpx.Client, sleep: Callable[[float], None] = time.sleep) -> None:
        self.http = http
        self.sleep = sleep
        self.has_asked = False

    def get(self, url: str) -> bytes:
        if self.has_asked:
            self.sleep(PAUSE_SECONDS)
        self.has_asked = True
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_is_worth_retrying),
            stop=tenacity.stop_after_attempt(ATTEMPTS),
            wait=_wait,
            sleep=self.sleep,
            reraise=True,
        )
        return retrying(self._get_once, url)

    def _get_once(self, url: str) -> bytes:
        try:
            with self.http.stream("GET", url) as reply:
                _check_status(reply)
                content = bytearray()
                for chunk in reply.iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_REPLY_BYTES:
                        raise Refused(f"the reply is over {LARGEST_REPLY_BYTES // 2**20} MB")
                return bytes(content)
        except httpx.RequestError as error:
            cause = str(error) or type(error).__name__
            raise Unavailable(f"no whole reply from {error.request.url.host} ({cause})") from error


def open_http(user_agent: str | None) -> httpx.Client:
    return httpx.Client(
        headers={"User-Agent": user_agent or f"longball/{version('longball')}"},
        timeout=httpx.Timeout(TIMEOUT_SECONDS, connect=20.0),
        follow_redirects=True,
    )


def _check_status(reply: httpx.Response) -> None:
    cause = f"{reply.url.host} answered {reply.status_code} {reply.reason_phrase}"
    if reply.is_server_error or reply.status_code in {408, 429}:
        wait = _seconds(reply.headers.get("Retry-After", "0"))
        raise Unavailable(f"{cause} and asks for {wait:.0f} s of rest" if wait else cause, wait)
    if reply.status_code == 403:
        raise Forbidden(cause)
    if reply.status_code == 404:
        raise NotFound(cause)
    if reply.status_code != 200:
        raise Refused(cause)


def _seconds(retry_after: str) -> float:
    """The header holds either a number of seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return max(0.0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return 0.0


def _is_worth_retrying(error: BaseException) -> bool:
    return isinstance(error, Unavailable) and error.retry_after <= LONGEST_WAIT_SECONDS


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked_for = error.retry_after if isinstance(error, Unavailable) else 0.0
    return max(asked_for, 2.0**state.attempt_number)
