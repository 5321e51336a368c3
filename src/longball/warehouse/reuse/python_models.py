"""Calls a Python model once, or once for each stale season."""

from collections.abc import Callable, Iterator
from typing import Any

from longball.warehouse.fits import kept
from longball.warehouse.reuse import digests
from longball.warehouse.reuse.digests import NO_SEASON, Connection
from longball.warehouse.reuse.models import Job

Model = Callable[[Any, Connection], Any]
# With no season to fit, a model is asked for this one, which gives the table its columns.
EMPTY_SEASON = 0
# dbt runs a model as a module of its own, which finds its job here.
JOBS: dict[str, Job] = {}


def take_over(unique_id: str, model: Model) -> tuple[Model, Callable[..., None]]:
    """Replacements for the two functions that dbt-duckdb calls: `model` and `materialize`."""
    job = JOBS.pop(unique_id)

    def run(dbt: Any, session: Connection) -> None:
        if job.plan.is_by_season:
            job.write_table(session, _fit_seasons(job, model, dbt, session))
        else:
            session.register("fitted", model(dbt, session))
            job.write_table(session, ["from fitted"])

    return run, lambda *_: None


def _fit_seasons(job: Job, model: Model, dbt: Any, session: Connection) -> Iterator[str]:
    """Fit each stale season in turn, and give the query for its rows."""
    parents = {parent.node["name"]: parent for parent in job.plan.parents}
    whole = dbt.ref

    def ref(*names: str) -> Any:
        rows, parent = whole(*names), parents.get(names[-1])
        return rows.filter(parent.condition([dbt.season])) if parent else rows

    dbt.ref = ref
    seasons = _seasons(job, whole(job.plan.meta["seasons_of"]))
    is_chained = job.plan.meta.get("chained")
    dbt.previous = None
    if is_chained and seasons and job.seasons and job.before:
        current = job.before.content.keys() - job.seasons
        last = max((season for season in current if season < seasons[0]), default=EMPTY_SEASON)
        dbt.previous = kept(session.sql(f"from {job.name} where season = {last}"))

    # Each season is written before the next is fitted, so memory holds only one.
    for dbt.season in seasons:
        session.register("fitted", model(dbt, session))
        added = "" if "season" in session.sql("from fitted").columns else f", {dbt.season} season"
        yield f"select *{added} from fitted where {dbt.season != EMPTY_SEASON}"
        if is_chained:
            dbt.previous = kept(session.sql("from fitted"))
        session.unregister("fitted")


def _seasons(job: Job, rows: Any) -> list[int]:
    stale = job.plan.inputs.keys() - {NO_SEASON} if job.seasons is None else job.seasons
    found = rows.filter(digests.among(stale)).select("season").distinct().fetchall()
    seasons = sorted(season for (season,) in found)
    return seasons or ([EMPTY_SEASON] if job.seasons is None else [])
