"""The reference models that every warehouse starts from, as a table of parameters and back.

There is one for each fold of games, fitted without that fold, so that it has not seen a ball that
it scores even when the user loads the seasons that it came from.
"""

import numpy as np
import pandas as pd

from longball.stats.phr.xhr.balls import Balls
from longball.stats.phr.xhr.logistic import Belief
from longball.stats.phr.xhr.model import Model, drifted
from longball.stats.phr.xhr.season import FOLDS, MIN_HOME_PARK_SHARE, Learnt, learn_season
from longball.stats.phr.xhr.terms import LEAGUE, PARK, Terms

FOLD_COLUMNS = [f"fold_{fold}" for fold in range(FOLDS)]
# Only means are kept. They are trusted as exact values this many seasons old would be.
ASSUMED_AGE_IN_SEASONS = 3


def learn_reference(balls: pd.DataFrame) -> pd.DataFrame:
    """Rows of scope (`rate`, `share`, `league` or a park) and term, with a column for each fold.

    It is empty unless some season holds a month of the whole league's games.
    """
    learnt = Learnt([Model()] * FOLDS)
    for season in np.unique(balls["season"]):
        learnt = learn_season(learnt, season, Balls(balls[balls["season"] == season]))
    models = learnt.by_fold
    if not models[0].shares:
        return pd.DataFrame()
    # A series or two says too little of a park for its weights to be trusted so far.
    homes = [park for park, share in models[0].shares.items() if share >= MIN_HOME_PARK_SHARE]
    columns = {
        column: pd.concat(
            {
                "rate": pd.Series(model.rates).map(lambda rate: float(f"{rate:.3g}")),
                "share": pd.Series(model.shares)[homes].round(5),
                "league": _lasting(model.league, LEAGUE),
                **{park: _lasting(model.park(park), PARK) for park in homes},
            }
        )
        for column, model in zip(FOLD_COLUMNS, models, strict=True)
    }
    return pd.DataFrame(columns).rename_axis(["scope", "term"]).reset_index()


def read_reference(table: pd.DataFrame) -> Learnt:
    """What is known before any season is loaded."""
    by_scope = table.sort_values("term").set_index("term").groupby("scope")
    scopes = {str(scope): rows for scope, rows in by_scope}
    rates, shares, league = scopes.pop("rate"), scopes.pop("share"), scopes.pop("league")
    by_fold = [
        Model(
            _belief(league[column], LEAGUE),
            {park: _belief(weights[column], PARK) for park, weights in scopes.items()},
            dict(rates[column]),
            dict(shares[column] / shares[column].sum()),
        )
        for column in FOLD_COLUMNS
    ]
    return Learnt(by_fold)


def _lasting(belief: Belief, terms: Terms) -> pd.Series:
    return pd.Series(belief.mean, terms.weights.index)[terms.weights["is_lasting"]].round(3)


def _belief(weights: pd.Series, terms: Terms) -> Belief:
    lasting = terms.weights["is_lasting"]
    mean = np.zeros(len(lasting))
    mean[lasting] = weights[lasting.index[lasting]]
    return drifted(Belief(mean, np.zeros((len(mean), len(mean)))), terms, ASSUMED_AGE_IN_SEASONS)
