"""What is believed about the ball and the parks, learnt a season at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from longball.stats.phr.xhr.balls import PRIOR_RATES, Balls
from longball.stats.phr.xhr.logistic import Belief, Group, update
from longball.stats.phr.xhr.terms import LEAGUE, PARK, Floats, Terms

Mask = NDArray[np.bool_]


def unknown(terms: Terms) -> Belief:
    """The prior before any ball is seen; for a park, an ordinary one."""
    spread = terms.weights["spread"].to_numpy()
    return Belief(np.zeros(len(spread)), np.diag(spread**2))


def drifted(belief: Belief, terms: Terms, years: int) -> Belief:
    """A belief some seasons on: walls may have moved, and the ball and weather are new."""
    lasting = terms.weights["is_lasting"].to_numpy()
    added = terms.weights["step"].to_numpy() ** 2 * np.where(lasting, years, 1)
    kept = belief.covariance * np.outer(lasting, lasting)
    return Belief(belief.mean * lasting, kept + np.diag(added))


@dataclass(frozen=True)
class Model:
    """The weights of the league and of each park seen, and the rates of the other balls.

    `shares` is each park's part of the league's batted balls, which defines the neutral park.
    """

    league: Belief = field(default_factory=lambda: unknown(LEAGUE))
    parks: dict[str, Belief] = field(default_factory=dict)
    rates: dict[str, float] = field(default_factory=PRIOR_RATES.copy)
    shares: dict[str, float] = field(default_factory=dict)

    def park(self, park: str) -> Belief:
        return self.parks.get(park) or unknown(PARK)

    def later(self, years: int) -> "Model":
        parks = {park: drifted(belief, PARK, years) for park, belief in self.parks.items()}
        return replace(self, league=drifted(self.league, LEAGUE, years), parks=parks)

    def learn(self, balls: Balls, rows: Mask) -> "Model":
        """The model after seeing the outcomes of these rows."""
        usable = rows[balls.ball_of_flight] & balls.is_charted
        groups = {}
        for park, flights in balls.flights_by_park.items():
            if len(seen := flights[usable[flights]]):
                design = np.hstack([balls.league_design[seen], balls.park_design[seen]])
                groups[str(park)] = Group(design, balls.outcomes[seen], self.park(str(park)))
        league, parks = update(self.league, list(groups.values()))

        outcomes = balls.frame["is_home_run"][rows].groupby(balls.basis[rows], observed=False)
        home_runs, count = outcomes.sum(), outcomes.size()
        # A beta prior that is worth one home run at the old rate.
        rates = {
            basis: float((home_runs[basis] + 1) / (count[basis] + 1 / rate))
            for basis, rate in self.rates.items()
        }
        known = self.parks | dict(zip(groups, parks, strict=True))
        return replace(self, league=league, parks=known, rates=rates)

    def chances(self, balls: Balls, rows: Mask, parks: Sequence[str]) -> Floats:
        """The chance of each of these rows (down) in each of the parks (across)."""
        flights = rows[balls.ball_of_flight]
        by_flight = self._flight_chances(balls, flights, parks) * balls.share[flights, None]
        flat_rates = balls.basis[rows].map(self.rates).astype(float).fillna(0).to_numpy()
        chances = np.outer(flat_rates, np.ones(len(parks)))
        np.add.at(chances, (rows.cumsum() - 1)[balls.ball_of_flight[flights]], by_flight)
        return chances

    def errors(self, balls: Balls, rows: Mask, parks: Sequence[str]) -> Floats:
        """In each park, the standard error of these rows' total chance, due to its weights."""
        flights = rows[balls.ball_of_flight]
        chances = self._flight_chances(balls, flights, parks)
        slopes = chances * (1 - chances) * balls.share[flights, None]
        gradients = zip(slopes.T @ balls.park_design[flights], parks, strict=True)
        return np.sqrt([by @ self.park(park).covariance @ by for by, park in gradients])

    def _flight_chances(self, balls: Balls, flights: Mask, parks: Sequence[str]) -> Floats:
        weights = np.column_stack([self.park(park).mean for park in parks])
        league = (balls.league_design @ self.league.mean)[flights, None]
        return np.asarray(expit(league + balls.park_design[flights] @ weights))
