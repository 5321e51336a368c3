"""The rest of what users wait for."""

import shutil
import subprocess
import sys
import timeit
from dataclasses import replace
from pathlib import Path
from statistics import median

from builds import BIN, REPEATS, ROOT, Builds
from harness import Contender, machine, race, run

QUERY = "select player_name, hr from batter_careers order by hr desc limit 10"


def waits(bench: Builds) -> None:
    """Commands on the real data, with a season under way and games tonight."""
    assert bench.mornings
    build = bench.dbt("august", data=bench.scratch / "august/data")
    commands = {
        f"`longball {arguments[0]}`": replace(build, command=[BIN / "longball", *arguments])
        for arguments in (["--help"], ["sql", QUERY], ["today"], ["report"])
    }
    results = race(commands, REPEATS)
    seconds = {name: median(each.seconds for each in runs) for name, runs in results.items()}
    seconds["Opening the report in Chromium"] = _opening(bench.scratch / "longball.html")
    _print("Other waits", seconds)


def checkout(bench: Builds) -> None:
    """What someone with a fresh clone waits for."""
    clone = bench.scratch / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    no_data = dict.fromkeys(["LONGBALL_DATA", "LONGBALL_DB", "LONGBALL_TEST_DATA"], "")
    titles = {"build": "The first `make build`, with its install", "test": "`make test`"}
    seconds = {
        title: run(Contender(["make", goal, f"PYTHON={sys.executable}"], no_data, clone)).seconds
        for goal, title in titles.items()
    }
    _print("A fresh clone, without real data", seconds)


def _opening(page_file: Path) -> float:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [browser.new_page() for _ in range(REPEATS)]

        def show_first_screen() -> None:
            page = pages.pop()
            page.goto(page_file.as_uri())
            page.wait_for_selector("main[aria-busy=false]")

        return median(timeit.repeat(show_first_screen, number=1, repeat=REPEATS))


def _print(title: str, seconds: dict[str, float]) -> None:
    rows = [f"| {wait} | {taken:.3g} |" for wait, taken in seconds.items()]
    print("\n".join([f"### {title}", "", "| Wait | Seconds |", "|---|--:|", *rows]))
    print(f"\nOn {machine()}.\n", flush=True)
