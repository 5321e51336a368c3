"""The reference models that every warehouse starts from, as a table of parameters and back.

There is one for each fold of games, fitted without that fold, so that it has not seen a ball that
it scores even when the user loads the seasons that it came from.
"""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from longball.stats.phr.xhr.logistic import Belief
from longball.stats.phr.xhr.model import Model, drifted
from longball.stats.phr.xhr.season import FOLDS, learn_season, with_gaps
from longball.stats.phr.xhr.terms import LEAGUE, PARK, Terms

FOLD_COLUMNS = [f"fold_{fold}" for fold in range(FOLDS)]
# Only means are kept. They are trusted as exact values this many seasons old would be.
YEARS_OF_DOUBT = 3


def learn_reference(seasons: Iterable[tuple[int, pd.DataFrame]]) -> pd.DataFrame:
    """Rows of scope (`rate`, `share`, `league` or a park) and term, with a column for each fold.

    It is empty unless some season holds a month of the whole league's games.
    """
    models = [Model()] * FOLDS
    for _, years, balls in with_gaps(seasons):
        models = learn_season(models, years, balls)
    if not models[0].shares:
        return pd.DataFrame()
    columns = {
        column: pd.concat(
            {
                "rate": pd.Series(model.rates).map(lambda rate: float(f"{rate:.3g}")),
                "share": pd.Series(model.shares).round(5),
                "league": _lasting(model.league, LEAGUE),
                **{park: _lasting(model.park(park), PARK) for park in model.shares},
            }
        )
        for column, model in zip(FOLD_COLUMNS, models, strict=True)
    }
    return pd.DataFrame(columns).rename_axis(["scope", "term"]).reset_index()


def read_reference(table: pd.DataFrame) -> list[Model]:
    """The model of each fold."""
    by_scope = table.sort_values("term").set_index("term").groupby("scope")
    scopes = {str(scope): rows for scope, rows in by_scope}
    rates, shares, league = scopes.pop("rate"), scopes.pop("share"), scopes.pop("league")
    return [
        Model(
            _belief(league[column], LEAGUE),
            {park: _belief(weights[column], PARK) for park, weights in scopes.items()},
            dict(rates[column]),
            dict(shares[column] / shares[column].sum()),
        )
        for column in FOLD_COLUMNS
    ]


def _lasting(belief: Belief, terms: Terms) -> pd.Series:
    return pd.Series(belief.mean, terms.weights.index)[terms.weights["is_lasting"]].round(3)


def _belief(weights: pd.Series, terms: Terms) -> Belief:
    lasting = terms.weights["is_lasting"]
    mean = np.zeros(len(lasting))
    mean[lasting] = weights[lasting.index[lasting]]
    return drifted(Belief(mean, np.zeros((len(mean), len(mean)))), terms, YEARS_OF_DOUBT)
