"""Solves every chain for every season, and lays the results out as tables."""

import numpy as np
import pandas as pd

from longball.stats.hr_value import article
from longball.stats.hr_value.chain import BASES, OUTS, Chain
from longball.stats.hr_value.realistic import realistic_chain

# About a day of games. Fewer are not a league's rates.
MIN_PLATE_APPEARANCES = 1000

STATE_COLUMNS: dict[str, dict[str, np.ndarray]] = {
    "article_outs": {"outs": np.arange(3)},
    "article_bases": {"bases": np.arange(8)},
    "exact": {"outs": OUTS, "bases": BASES},
    "realistic": {"outs": OUTS, "bases": BASES},
}


def solve_seasons(totals: pd.DataFrame, advancement: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The frames `seasons`, `states` and `transitions`, from a row of league totals a season."""
    totals = totals[totals.pa >= MIN_PLATE_APPEARANCES]
    season = totals.season.to_numpy()
    rates = article.event_rates(totals)
    chains = {
        "article_outs": article.out_chain(rates),
        "article_bases": article.base_chain(rates),
        "exact": article.exact_chain(rates),
        "realistic": realistic_chain(totals, advancement),
    }
    values = {
        "season": season,
        "article_chain_value": chains["article_bases"].value,
        "exact_chain_value": chains["exact"].value,
        "realistic_chain_value": chains["realistic"].value,
        "exact_runs_per_nine": chains["exact"].runs_per_nine,
        "realistic_runs_per_nine": chains["realistic"].runs_per_nine,
    }
    return {
        "seasons": pd.DataFrame(values),
        "states": pd.concat(_states(season, *named) for named in chains.items()),
        "transitions": pd.concat(_transitions(season, *named) for named in chains.items()),
    }


def _states(season: np.ndarray, name: str, chain: Chain) -> pd.DataFrame:
    row, state = (axis.ravel() for axis in np.indices(chain.shares.shape))
    return pd.DataFrame(
        {
            "season": season[row],
            "chain": name,
            "state": state,
            **{column: values[state] for column, values in STATE_COLUMNS[name].items()},
            "probability": chain.shares.ravel(),
            "expected_runs": np.nan if chain.expected_runs is None else chain.expected_runs.ravel(),
        }
    )


def _transitions(season: np.ndarray, name: str, chain: Chain) -> pd.DataFrame:
    row, start, end = np.nonzero(chain.matrix)
    return pd.DataFrame(
        {
            "season": season[row],
            "chain": name,
            "from_state": start,
            "to_state": end,
            "probability": chain.matrix[row, start, end],
        }
    )
