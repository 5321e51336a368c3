"""Edited copies of the simulated warehouse, reports on them, and a browser to open those in."""

import shutil
from contextlib import ExitStack
from datetime import datetime

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright
from report_cases import AWKWARD, ODD_NAME, on_every_table

from longball.report import write_report
from longball.report.warehouse import open_warehouse

expect.set_options(timeout=30_000)


def edit(source, copy, sql):
    shutil.copyfile(source, copy)
    with duckdb.connect(copy) as connection:
        connection.execute(sql)
    return copy


@pytest.fixture
def edited(sample_path, tmp_path):
    """Makes a copy of the simulated warehouse with some SQL run on it."""
    return lambda sql: edit(sample_path, tmp_path / "edited.duckdb", sql)


@pytest.fixture
def warehouse_of():
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(open_warehouse(path))


@pytest.fixture
def sample(warehouse_of, sample_path):
    return warehouse_of(sample_path)


@pytest.fixture
def real(warehouse_of, real_path):
    return warehouse_of(real_path)


@pytest.fixture
def changed(sample):
    """The simulated warehouse, with a table hidden by a temporary copy that some SQL changed."""

    def change(table, sql):
        sample.connection.execute(f"create temp table {table} as from {table}; {sql}")
        return sample

    return change


@pytest.fixture
def report_on(tmp_path):
    def write(database, *seasons):
        write_report(database, tmp_path / "report.html", list(seasons))
        return tmp_path / "report.html"

    return write


@pytest.fixture(scope="session")
def awkward_path(sample_path, tmp_path_factory):
    """The simulated warehouse with warnings, a partial layer, part of a season and odd names."""
    with duckdb.connect(sample_path, read_only=True) as connection:
        [(luckiest,)] = connection.execute(
            "select arg_max(player_id, hr_minus_xhr) from phr_batter_seasons where season = 2103"
        ).fetchall()
        name = ODD_NAME.replace("'", "''")
        renames = on_every_table(
            connection,
            "player_name",
            lambda table: (
                f"update {table} set player_name = '{name}' where player_id = '{luckiest}'"
            ),
        )
    return edit(sample_path, tmp_path_factory.mktemp("report") / "odd.duckdb", renames + AWKWARD)


@pytest.fixture(scope="session")
def report(awkward_path):
    out = awkward_path.with_suffix(".html")
    write_report(awkward_path, out, [2102, 2103])
    return out


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails if the page logs anything or asks for another resource."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(60_000)
    complaints = []

    def open_page(path, address="", width=1200, today=None):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        if today:
            page.clock.set_fixed_time(datetime.fromisoformat(f"{today} 12:00"))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        own = (path.as_uri(), "blob:")
        page.on("request", lambda asked: asked.url.startswith(own) or complaints.append(asked.url))
        page.goto(f"{path.as_uri()}#{address}")
        page.wait_for_selector("main[aria-busy=false]")
        return page

    yield open_page
    context.close()
    assert complaints == []
