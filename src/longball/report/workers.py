"""Makes the report's parts on several cores."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed

from longball.interpreter import tune_interpreter
from longball.report.warehouse import Row, Warehouse, open_warehouse

Made = TypeVar("Made")
# Each holds a season's rows, so more would cost gigabytes.
MOST_WORKERS = 4


def make_all(
    database: Path, warehouse: Warehouse, jobs: Sequence[Callable[[Warehouse], Made]]
) -> list[Made]:
    """Each job's result on `warehouse`, which is `database` as it was when it was opened."""
    workers = Parallel(min(len(jobs), cpu_count(), MOST_WORKERS), batch_size=1)
    made = workers(delayed(_make)(database.absolute(), warehouse.metadata, job) for job in jobs)
    return [job(warehouse) if part is None else part for job, part in zip(jobs, made, strict=True)]


def _make(database: Path, metadata: Row, job: Callable[[Warehouse], Made]) -> Made | None:
    """None if a build has replaced the file meanwhile, as one report must not mix two builds."""
    tune_interpreter()
    with open_warehouse(database) as warehouse:
        return job(warehouse) if warehouse.metadata == metadata else None
