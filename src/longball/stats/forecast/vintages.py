"""Hyperparameters by the first season that they may forecast, having learnt only earlier ones."""

from collections.abc import Iterable, Mapping

import pandas as pd

Vintages = Mapping[int, pd.Series]


def by_season(rows: pd.DataFrame) -> list[tuple[int, pd.DataFrame]]:
    return [(int(part.season.iloc[0]), part) for _, part in rows.groupby("season")]


def choose(season: int, own: Vintages, seeded: Vintages, default: pd.Series) -> pd.Series:
    """The newest vintage that has not seen the season; the user's own wins a tie."""
    usable = {first: terms for first, terms in {**seeded, **own}.items() if first <= season}
    return usable[max(usable)] if usable else default


def count_before(season: int, seasons: Iterable[int], years: int) -> int:
    return sum(season - years <= earlier < season for earlier in seasons)


def from_seed(seed: pd.DataFrame, subject: str) -> Vintages:
    rows = seed[seed.subject == subject].rename(columns={"first_season": "season"})
    return {first: terms.set_index("term").value.sort_index() for first, terms in by_season(rows)}


def to_seed(vintages: Vintages, subject: str) -> pd.DataFrame:
    rows = [
        (subject, first, term, value)
        for first, terms in vintages.items()
        for term, value in terms.items()
    ]
    return pd.DataFrame(rows, columns=["subject", "first_season", "term", "value"])


def rounded(terms: pd.Series) -> pd.Series:
    """To a seed's precision, so that learning and reading the seed give the same forecasts."""
    return terms.map(lambda value: float(f"{value:.5g}")).sort_index()
