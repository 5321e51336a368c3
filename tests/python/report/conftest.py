"""Reports on edited copies of the simulated warehouse, and a browser to open them in."""

import shutil

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from longball.report import write_report


@pytest.fixture
def edited(sample_path, tmp_path):
    """Makes a copy of the simulated warehouse with some SQL run on it."""

    def edit(sql):
        copy = shutil.copyfile(sample_path, tmp_path / "edited.duckdb")
        with duckdb.connect(copy) as connection:
            connection.execute(sql)
        return copy

    return edit


@pytest.fixture
def report_on(tmp_path):
    def write(database, *seasons):
        write_report(database, tmp_path / "report.html", list(seasons))
        return tmp_path / "report.html"

    return write


@pytest.fixture(scope="module")
def sample_report(sample_path, tmp_path_factory):
    out = tmp_path_factory.mktemp("report") / "sample.html"
    write_report(sample_path, out, [])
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
    complaints = []

    def open_page(path, width=1200, fragment=""):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on(
            "request",
            lambda request: request.url.startswith(path.as_uri()) or complaints.append(request.url),
        )
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    context.close()
    assert complaints == []
