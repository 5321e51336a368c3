"""The rest of what users wait for, timed on the cold build that `builds.py --scratch` left."""

import argparse
import json
import shutil
import subprocess
import timeit
from pathlib import Path
from statistics import median

import duckdb
from builds import BIN, ROOT, dbt
from harness import Contender, machine, run
from playwright.sync_api import sync_playwright

REPEATS = 5


def seconds(contender: Contender, repeats: int = REPEATS) -> float:
    return median(run(contender).seconds for _ in range(repeats))


def node_seconds(scratch: Path, name: str) -> float:
    """How long one node of the last dbt run took."""
    results = json.loads((scratch / "target/run_results.json").read_text())["results"]
    return sum(result["execution_time"] for result in results if name in result["unique_id"])


def opening(page_file: Path) -> float:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [browser.new_page() for _ in range(REPEATS)]
        url = page_file.as_uri()
        return median(timeit.repeat(lambda: pages.pop().goto(url), number=1, repeat=REPEATS))


def slowest_analysis(scratch: Path) -> tuple[str, float]:
    run(dbt(scratch, "cold", "compile"))
    times = {}
    for path in (scratch / "target/compiled/longball/analyses").glob("*.sql"):
        query = path.read_text().replace('"work"."main_marts".', "")

        # A new connection each time, so that nothing is in DuckDB's cache.
        def answer(query: str = query) -> None:
            with duckdb.connect(scratch / "cold/longball.duckdb", read_only=True) as database:
                database.execute(query).fetchall()

        times[path.stem] = median(timeit.repeat(answer, number=1, repeat=REPEATS))
    return max(times.items(), key=lambda item: item[1])


def first_make_build(scratch: Path) -> float:
    subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "clone"], check=True)
    return seconds(Contender(["make", "build"], cwd=scratch / "clone"), repeats=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real", type=Path, help="the data folder that was built")
    parser.add_argument("scratch", type=Path)
    arguments = parser.parse_args()
    scratch = arguments.scratch.resolve()
    build = dbt(scratch, "cold", "build", arguments.real.resolve())

    waits = {
        "`longball --help`": seconds(Contender([BIN / "longball", "--help"])),
        "`longball report`": seconds(Contender([BIN / "longball", "report"], build.env, scratch)),
        "Opening the report in Chromium": opening(scratch / "longball.html"),
    }
    name, slowest = slowest_analysis(scratch)
    waits[f"Connecting and running the slowest analysis, `{name}`"] = slowest

    (scratch / "cold/longball.duckdb").unlink()
    run(build)
    waits["Publishing to a new file"] = node_seconds(scratch, "on-run-end")
    compare = [*build.command, "--vars", "{speed_compare_classifiers: true}"]
    waits["A build that adds the classifier comparison"] = seconds(
        Contender(compare, build.env, scratch), repeats=1
    )
    waits["Publishing over that file"] = node_seconds(scratch, "on-run-end")
    waits["The first `make build`, with its install"] = first_make_build(scratch)

    rows = [f"| {wait} | {taken:.3g} |" for wait, taken in waits.items()]
    print("\n".join(["### Other waits", "", "| Wait | Seconds |", "|---|--:|", *rows]))
    print(f"\nOn {machine()}.\n")


if __name__ == "__main__":
    main()
