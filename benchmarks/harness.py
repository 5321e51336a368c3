"""Times contenders side by side, each as a process of its own, and prints a Markdown table.

results = race({"longball": [sys.executable, "ours.py"], "pandas": [sys.executable, "peer.py"]})
print(table("A season of pitches", results, baseline="longball"))
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

# getrusage counts bytes on macOS and kilobytes elsewhere.
RSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Contender:
    command: Sequence[str | Path]
    env: Mapping[str, str] = field(default_factory=dict)  # Added to this process's environment.
    cwd: Path | None = None
    prepare: Callable[[], object] | None = None  # Runs before each repeat, off the clock.


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float  # With those of the processes it waited for.
    peak_megabytes: float  # Of the largest single process.
    output: str


def run(contender: Contender) -> Run:
    if contender.prepare:
        contender.prepare()
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            contender.command, env={**os.environ, **contender.env}, cwd=contender.cwd, stdout=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    if process.returncode:
        sys.exit(f"{printed}\n{' '.join(map(str, contender.command))} exited {process.returncode}")
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Run(seconds, cpu_seconds, usage.ru_maxrss / RSS_PER_MEGABYTE, printed)


def race(
    contenders: Mapping[str, Contender | Sequence[str | Path]], repeats: int = 5
) -> dict[str, list[Run]]:
    """Run the contenders in turn, so that a change in the machine's load reaches all alike.

    A child's peak memory starts from this process's, so keep heavy imports out until afterwards.
    """
    results: dict[str, list[Run]] = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, entry in contenders.items():
            results[name].append(run(entry if isinstance(entry, Contender) else Contender(entry)))
    return results


def table(title: str, results: Mapping[str, Sequence[Run]], baseline: str) -> str:
    """Median times, their ratio to the baseline's, and the highest peak of memory."""
    base = median(each.seconds for each in results[baseline])
    rows = [
        f"### {title}",
        "",
        f"| Contender | Runs | Seconds | Range | Time / {baseline} | CPU seconds | Peak MB |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for name, runs in results.items():
        seconds = [each.seconds for each in runs]
        rows.append(
            f"| {name} | {len(runs)} | {median(seconds):.3g} "
            f"| {min(seconds):.3g}-{max(seconds):.3g} "
            f"| {median(seconds) / base:.1f} | {median(each.cpu_seconds for each in runs):.3g} "
            f"| {max(each.peak_megabytes for each in runs):,.0f} |"
        )
    return "\n".join([*rows, "", f"Medians, on {machine()}.", ""])


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{os.cpu_count()} cores, {system}, Python {platform.python_version()}"
