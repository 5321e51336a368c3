"""Fitted terms by the first season that they may forecast, having learnt only earlier ones."""

from collections.abc import Mapping

import pandas as pd

Vintages = Mapping[int, pd.Series]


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
    return pd.DataFrame(rows, columns=["subject", "first_season", "term", "value"])
