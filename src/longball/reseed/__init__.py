"""Seeds of parameters learnt from real data. Each module's `learn` gives the seed of its name."""

import pkgutil
from importlib import import_module
from pathlib import Path

from longball import settings
from longball.errors import LongballError


def names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def write_seed(name: str) -> Path:
    """Learn one seed from the work database, and write it to the project's seeds folder."""
    from longball.warehouse.work import holds_simulated_league, read_work

    if not (settings.dbt_project() / "pyproject.toml").exists():
        raise LongballError("Seeds are part of the source: run this in a checkout of longball.")
    with read_work() as work:
        if holds_simulated_league(work):
            raise LongballError("The last build was of the simulated league. Build real data.")
        seed = import_module(f"{__name__}.{name}").learn(work)
    if seed.empty:
        raise LongballError(f"The last build holds no data to learn {name} from.")
    path = settings.dbt_project() / "seeds" / "fitted" / f"{name}.csv"
    seed.to_csv(path, index=False, lineterminator="\n")
    return path
