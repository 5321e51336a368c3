import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from longball.stats.speed_iso.calibrated import CalibratedModel, Chances


def gain_per_foot(hits):
    """The last season's extra bases per hit from 1 ft/s: the estimate, its error, the truth."""
    scored = hits[hits.season == 2103]
    chances, _ = CalibratedModel(hits[hits.season < 2103]).chances(scored)
    gain = np.mean(chances.extra_bases(0.5) - chances.extra_bases(-0.5))
    error = np.hypot(*(errors.mean() for errors in chances.errors(1).values()))
    return gain, error, scored.true_bases_per_fps.mean()


@pytest.mark.parametrize("speed_effect", [0.25, 0.6])
def test_a_known_effect_is_recovered(simulated_hits, speed_effect):
    runs = [gain_per_foot(simulated_hits(seed, speed_effect)) for seed in (1, 2, 3)]
    gains, errors, truths = np.transpose(runs)
    assert gains.mean() == pytest.approx(truths.mean(), rel=0.2)
    assert np.all(np.abs(gains - truths) < 2.5 * errors)
    assert np.all(gains > 2 * errors)


def test_no_effect_is_found_where_there_is_none(simulated_hits):
    gains, errors, _ = np.transpose([gain_per_foot(simulated_hits(seed, 0)) for seed in (1, 2, 3)])
    assert np.all(gains < 1.645 * errors)
    assert gains.mean() < 0.004  # The default league's effect is about 0.026.


def test_speed_never_costs_bases_even_if_the_data_say_so(simulated_hits):
    gain, _, truth = gain_per_foot(simulated_hits(1, -0.5))
    assert truth < 0
    assert gain == 0


def test_new_parks_new_batters_and_unknown_distances_are_scored(simulated_hits):
    hits = simulated_hits()
    strangers = hits[hits.season == 2103].assign(park="new", player_id="new", hit_distance=np.nan)
    own, anyone = CalibratedModel(hits[hits.season == 2101]).chances(strangers)
    np.testing.assert_array_equal(own.extra_bases(), anyone.extra_bases())
    assert own.extra_bases().mean() == pytest.approx(strangers.extra_bases.mean(), rel=0.2)


def test_even_chances_by_hand():
    chances = Chances(np.zeros((2, 1)), np.log([3, 3]), np.zeros(2))
    np.testing.assert_allclose(chances.probabilities(), [[1 / 2, 1 / 4, 1 / 4]])
    np.testing.assert_allclose(chances.extra_bases(1), [3 / 4 * (1 + 3 / 4)])


@given(
    log_odds=st.tuples(st.floats(-8, 8), st.floats(-8, 8)),
    slopes=st.tuples(st.floats(0, 1), st.floats(0, 1)),
    change=st.floats(-3, 3),
)
def test_errors_are_the_gains_derivatives_by_each_slope(log_odds, slopes, change):
    log_odds, slopes, step = np.array(log_odds)[:, None], np.array(slopes), 1e-6
    chances = Chances(log_odds, slopes, np.ones(2))
    for nudge, error in zip(step * np.eye(2), chances.errors(change).values(), strict=True):
        nudged = Chances(log_odds, slopes + nudge, np.ones(2))
        derivative = (nudged.extra_bases(change) - chances.extra_bases(change)) / step
        np.testing.assert_allclose(error, derivative, atol=1e-5)
