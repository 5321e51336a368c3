"""Python's own settings, for a process that has one heavy job, such as a build."""

import gc
import sys


def tune_interpreter() -> None:
    # By default a sixth of the time goes on searching millions of small objects for cycles.
    gc.set_threshold(50_000, 20, 20)
    # The threads mostly wait for DuckDB, and lose time by taking the interpreter in short turns.
    sys.setswitchinterval(0.05)
