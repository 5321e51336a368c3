"""`longball build`: runs dbt, and shows only its progress, a failure's cause and the summary."""

import logging
import re
import shutil
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import yaml

from longball import settings
from longball.errors import LongballError
from longball.warehouse.interruption import exit_on_interrupt

FAILURES_SHOWN = 3
WARNINGS_SHOWN = 3
PROGRESS_LINES = 4
DISK_FULL = re.compile("No space left|not enough space|File too large|Dis[ck] quota exceeded")
# What dbt puts before a message: the kind of error, and a failed hook's name.
PREAMBLE = re.compile(
    r"\A(\s*(Runtime Error$|\w+ Error in operation.*|\S+ failed, error:|Invalid Input Error:))+",
    re.MULTILINE,
)


def build(options: Sequence[str], target_path: str | None, is_verbose: bool) -> int:
    """Run `dbt build` on longball's project, and return its exit code."""
    exit_on_interrupt()
    work = settings.work_folder()
    _check_writable(work)
    # A log that cannot be written must not bury the reason under a traceback for each line.
    logging.raiseExceptions = False
    # These outrank DBT_* variables meant for another project; a later option outranks them.
    defaults = [
        f"--project-dir={settings.dbt_project()}",
        f"--profiles-dir={settings.dbt_project()}",
        f"--target-path={target_path or work / 'target'}",
        f"--log-path={work / 'logs'}",
        *([] if is_verbose else ["--log-level=none", "--no-use-colors"]),
    ]
    from dbt.cli.exceptions import ExceptionExit, ResultExit
    from dbt.cli.main import cli

    watcher = Watcher()
    context = {"callbacks": [] if is_verbose else [watcher]}
    code, causes = 0, []
    try:
        cli.main(["build", *defaults, *options], "dbt", standalone_mode=False, obj=context)
    except ResultExit as stop:
        code, causes = 1, _failures(stop.result)
    except ExceptionExit as stop:
        code, causes = 2, [_plain(str(stop.exception) or repr(stop.exception))]
    if not is_verbose:
        watcher.finish(causes)
    return code


def check_dates(variables: str) -> None:
    """dbt stops with a traceback when the YAML of --vars has a date such as February 30."""
    try:
        yaml.safe_load(variables)
    except ValueError as error:
        raise click.UsageError(f"--vars {variables} has an impossible date: {error}.") from error
    except yaml.YAMLError as error:
        raise click.UsageError(
            f"--vars {variables} is not like '{{as_of: 2024-04-02}}'."
        ) from error


def _check_writable(work: Path) -> None:
    try:
        work.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=work, buffering=0) as probe:
            probe.write(b".")
    except OSError as error:
        raise LongballError(
            f"Cannot write to the work folder {work} ({error.strerror}). "
            "Mend that, or set LONGBALL_DB to a file somewhere else."
        ) from error


class Watcher:
    """Receives dbt's events. It shows progress as it comes, and keeps the rest for the end."""

    def __init__(self) -> None:
        self.is_terminal = sys.stdout.isatty()
        self.total = self.done = 0
        self.summary: list[str] = []
        self.warnings: list[str] = []

    def __call__(self, event: Any) -> None:
        name, level, text = event.info.name, event.info.level, event.info.msg
        if name == "MainReportVersion":
            self._show("Reading the project")
        elif name == "ConcurrencyLine":
            self.total = event.data.node_count
            self._show("Loading the data files")
        elif name == "NodeFinished":
            self._advance(event.data.node_info)
        elif name == "Note" and level == "info":
            self.summary.append(text)
        elif level == "warn" and name != "LogTestResult" and text.strip():
            self.warnings.append(text.strip().splitlines()[0])

    def _advance(self, node: Any) -> None:
        if node.node_status == "skipped" or node.materialized == "ephemeral":
            return
        self.done += 1
        if self.is_terminal:
            self._show(f"Built {self.done} of {self.total} steps: {node.node_name}")
        elif self.done % (self.total // PROGRESS_LINES + 1) == 0:
            self._show(f"Built {self.done} of {self.total} steps")

    def _show(self, line: str) -> None:
        if self.is_terminal:
            width = shutil.get_terminal_size().columns - 1
            click.echo(f"\r{line[:width]:<{width}}\r", nl=False)
        elif line:
            click.echo(line)

    def finish(self, causes: list[str]) -> None:
        self._show("")
        if full := next(filter(None, map(DISK_FULL.search, causes)), None):
            database = settings.published_database()
            click.echo(
                f"Error: The disk is full ({full[0]}). Free some space, and build again. "
                f"{database} was left as it was.",
                err=True,
            )
            return
        for cause in causes[:FAILURES_SHOWN]:
            click.echo(f"Error: {cause}", err=True)
        if len(causes) > FAILURES_SHOWN:
            click.echo(f"{len(causes) - FAILURES_SHOWN} more steps failed.", err=True)
        for line in [*self.warnings[:WARNINGS_SHOWN], *self.summary]:
            click.echo(line)
        if causes:
            click.echo("`longball build --verbose` shows all of dbt's output.", err=True)


def _failures(results: Any) -> list[str]:
    """The cause of each step that failed, in order, without the steps skipped because of it."""
    causes = []
    for result in results or ():
        if result.status == "fail":
            where = result.node.compiled_path or result.node.original_file_path
            causes.append(f"The test {result.node.name} failed. {result.message}\n  See {where}")
        elif result.status == "error":
            causes.append(_plain(result.message or result.node.name))
    return list(dict.fromkeys(causes))


def _plain(message: str) -> str:
    """A message without dbt's preamble, or the frames of a Python model's traceback."""
    message = re.sub(r"(?m)^( *)File \".*\n(\1 +.*\n)*|^.*Traceback \(most.*\n", "", message)
    return textwrap.dedent(PREAMBLE.sub("", message)).strip()
