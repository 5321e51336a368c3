"""Fitted terms by the first season that they may forecast, having learnt only earlier ones."""

from collections.abc import Iterable, Mapping

import pandas as pd

Vintages = Mapping[int, pd.Series]

REFIT_YEARS = 5
TRAINING_SEASONS = 10
# Fewer seasons teach their own oddities, and the untrained defaults do better.
FEWEST_SEASONS = 5


def training_seasons(seasons: Iterable[int]) -> dict[int, list[int]]:
    """What each vintage learns from. There is one every fifth year that has new seasons."""
    known = sorted(map(int, set(seasons)))
    firsts = sorted({(season // REFIT_YEARS + 1) * REFIT_YEARS for season in known})
    earlier = {first: [season for season in known if season < first] for first in firsts}
    return {
        first: training[-TRAINING_SEASONS:]
        for first, training in earlier.items()
        if len(training) >= FEWEST_SEASONS
    }


def by_season(rows: pd.DataFrame) -> list[tuple[int, pd.DataFrame]]:
    return [(int(part.season.iloc[0]), part) for _, part in rows.groupby("season")]


def choose(seed: pd.DataFrame, subject: str, season: int, default: pd.Series) -> pd.Series:
    """The terms of the seed's newest vintage that has not seen the season."""
    usable = seed[(seed.subject == subject) & (seed.first_season <= season)]
    newest = usable[usable.first_season == usable.first_season.max()]
    return default if newest.empty else newest.set_index("term").value


def to_seed(vintages: Vintages, subject: str) -> pd.DataFrame:
    rows = [
        (subject, first, term, float(f"{value:.5g}"))
        for first, terms in vintages.items()
        for term, value in terms.sort_index().items()
    ]
    types = {"subject": "str", "first_season": "int64", "term": "str", "value": "float64"}
    return pd.DataFrame(rows, columns=list(types)).astype(types)
