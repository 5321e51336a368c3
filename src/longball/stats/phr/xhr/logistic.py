"""Bayesian logistic regression with weights that all groups share and weights of each group's own.

Groups meet only in the shared weights, so a Newton step eliminates them one at a time (a Schur
complement). A general solver would factor one matrix of all the weights, at many times the cost.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from longball.stats.phr.xhr.terms import Floats

MAX_STEPS = 50
# A step that gains less log posterior than this is the last.
TOLERANCE = 0.05


class Belief(NamedTuple):
    """A normal distribution over weights."""

    mean: Floats
    covariance: Floats


class Group(NamedTuple):
    """One group's rows, with the shared columns first, and the prior of its own weights."""

    design: Floats
    outcomes: Floats
    prior: Belief


def update(shared: Belief, groups: Sequence[Group]) -> tuple[Belief, list[Belief]]:
    """The Laplace approximation to the posterior, as marginals of the shared and own weights."""
    # On matrices this small, threads spend longer waiting for each other than working.
    with threadpool_limits(1, "blas"):
        weights, covariances = _Posterior(shared, groups).mode()
    first, *rest = map(Belief, weights, covariances)
    return first, rest


class _Posterior:
    """Its methods take weights as a list: the shared ones, then each group's."""

    def __init__(self, shared: Belief, groups: Sequence[Group]) -> None:
        priors = [shared, *(group.prior for group in groups)]
        self.groups = groups
        self.prior_means = [prior.mean for prior in priors]
        self.precisions = [np.linalg.inv(prior.covariance) for prior in priors]

    def mode(self) -> tuple[list[Floats], list[Floats]]:
        """The likeliest weights and their covariances, by Newton steps halved until they gain."""
        weights = self.prior_means
        density = self.log_density(weights)
        for _ in range(MAX_STEPS):
            steps, covariances = self.newton_step(weights)
            for length in 0.5 ** np.arange(20):
                moved = [start + length * step for start, step in zip(weights, steps, strict=True)]
                gain = self.log_density(moved) - density
                if gain >= 0:
                    weights, density = moved, density + gain
                    break
            if gain < TOLERANCE:
                break
        return weights, covariances

    def log_odds(self, weights: list[Floats]) -> list[Floats]:
        pairs = zip(self.groups, weights[1:], strict=True)
        return [group.design @ np.concatenate([weights[0], own]) for group, own in pairs]

    def log_density(self, weights: list[Floats]) -> float:
        total = 0.0
        for group, log_odds in zip(self.groups, self.log_odds(weights), strict=True):
            total += group.outcomes @ log_odds - np.logaddexp(0, log_odds).sum()
        for weight, mean, precision in zip(weights, self.prior_means, self.precisions, strict=True):
            total -= float((weight - mean) @ precision @ (weight - mean)) / 2
        return float(total)

    def newton_step(self, weights: list[Floats]) -> tuple[list[Floats], list[Floats]]:
        """The step for each block of weights, and the block's covariance."""
        size = len(weights[0])
        pulls = [
            precision @ (mean - weight)
            for weight, mean, precision in zip(
                weights, self.prior_means, self.precisions, strict=True
            )
        ]
        curvature, slope = self.precisions[0].copy(), pulls[0]
        eliminated = []
        for group, log_odds, precision, pull in zip(
            self.groups, self.log_odds(weights), self.precisions[1:], pulls[1:], strict=True
        ):
            chance = expit(log_odds)
            weighted = group.design * np.sqrt(chance * (1 - chance))[:, None]
            hessian = weighted.T @ weighted
            gradient = (group.outcomes - chance) @ group.design
            own_covariance = np.linalg.inv(hessian[size:, size:] + precision)
            own_step = own_covariance @ (gradient[size:] + pull)
            coupling = own_covariance @ hessian[size:, :size]
            curvature += hessian[:size, :size] - hessian[:size, size:] @ coupling
            slope += gradient[:size] - hessian[:size, size:] @ own_step
            eliminated.append((own_step, own_covariance, coupling))
        covariance = np.linalg.inv(curvature)
        step = covariance @ slope
        return (
            [step, *(own - coupling @ step for own, _, coupling in eliminated)],
            [covariance, *(own + link @ covariance @ link.T for _, own, link in eliminated)],
        )
