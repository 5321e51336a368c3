"""The negative binomial and the distributions of totals, against statsmodels and simulation."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from longball.stats import totals
from longball.stats.hr_forecast import article
from longball.stats.totals import Totals


@pytest.fixture(scope="module")
def games():
    return np.random.default_rng(1).negative_binomial(5, 5 / 6.2, size=4000)


def fit(games):
    return article.fit(np.bincount(games)[None])


def test_posterior_agrees_with_maximum_likelihood(games):
    peer = sm.NegativeBinomial(games, np.ones(len(games))).fit(disp=0)
    mu, size = np.exp(peer.params[0]), 1 / peer.params[1]
    jacobian = np.diag([mu, -(size**2)])
    covariance = jacobian @ peer.cov_params() @ jacobian
    ours = fit(games)

    assert ours.mu[0] == pytest.approx(mu, rel=1e-3)
    assert ours.size[0] == pytest.approx(size, rel=0.01)
    assert ours.mu_variance[0] == pytest.approx(covariance[0, 0], rel=0.01)
    assert ours.size_variance[0] == pytest.approx(covariance[1, 1], rel=0.03)
    assert ours.covariance[0] == pytest.approx(covariance[0, 1], abs=1e-5)


def test_aic_agrees_with_statsmodels(games):
    aic, fitted = article.compare_with_poisson(np.bincount(games)[None], fit(games))
    constant = np.ones(len(games))

    assert aic.poisson_aic[0] == pytest.approx(sm.Poisson(games, constant).fit(disp=0).aic)
    peer = sm.NegativeBinomial(games, constant).fit(disp=0)
    assert aic.negative_binomial_aic[0] == pytest.approx(peer.aic)
    peer_fitted = peer.predict(which="prob").sum(axis=0)
    assert fitted.negative_binomial_fitted.to_numpy() == pytest.approx(peer_fitted, rel=0.01)


@pytest.mark.parametrize("left", [20, 200, 4000])
def test_predictive_is_what_simulating_seasons_gives(games, left):
    posterior, rng = fit(games[:1500]), np.random.default_rng(2)
    mu = rng.normal(posterior.mu, posterior.mu_variance**0.5, 100_000)
    size = rng.lognormal(
        np.log(posterior.size), posterior.size_variance**0.5 / posterior.size, len(mu)
    )
    seasons = rng.negative_binomial(left * size, size / (size + mu))
    remaining = posterior.predict(np.array([left]))

    for level in (0.05, 0.5, 0.95):
        assert remaining.quantile(level)[0] == pytest.approx(np.quantile(seasons, level), 1e-3, 1)


def test_counts_that_are_not_over_dispersed_give_a_poisson_forecast():
    posterior = fit(np.ones(2000, dtype=int))
    remaining = posterior.predict(np.array([100]))

    assert remaining.mean[0] == pytest.approx(100)
    assert remaining.variance[0] == pytest.approx(100 + 100**2 / 2000, rel=0.01)


@given(st.lists(st.integers(0, 10), min_size=2, max_size=40), st.integers(0, 4860))
def test_any_opening_day_gives_a_proper_forecast(games, left):
    posterior = fit(np.array(games))
    remaining = posterior.predict(np.array([left]))

    assert 0 < posterior.size_variance[0] < np.inf
    assert (remaining.mean[0] > 0) == (left > 0)
    assert 0 <= remaining.quantile(0.05)[0] <= remaining.quantile(0.95)[0]
    assert remaining.at_least([0])[0] == 1


def test_with_no_games_left_a_tie_is_certain_and_one_more_impossible():
    over = Totals(np.zeros(3), np.zeros(3))

    np.testing.assert_array_equal(over.at_least([0, 1, np.nan]), [1, 0, np.nan])
    np.testing.assert_array_equal(over.pmf(), np.ones((3, 1)))


def test_scores_worked_by_hand():
    pmf = np.tile([0.2, 0.5, 0.3], (3, 1))

    assert totals.crps(pmf, [0, 1, 4]) == pytest.approx([0.73, 0.13, 2.53])
    assert totals.randomised_cover(pmf, [0, 1, 2], 0.8) == pytest.approx([0.5, 1, 2 / 3])
    assert totals.at_least(pmf, [-1, 2, 3]) == pytest.approx([1, 0.3, 0])
    assert totals.quantile(pmf, 0.5).tolist() == [1, 1, 1]
