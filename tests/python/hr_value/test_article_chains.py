import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from longball.stats import hr_value

# Walk, single, double, triple, home run, out.
TYPICAL = np.array([[0.09, 0.15, 0.045, 0.005, 0.03, 0.68]])
CHAINS = [hr_value.out_chain, hr_value.base_chain, hr_value.exact_chain]


@st.composite
def rates(draw):
    counts = [draw(st.integers(0, 200)) for _ in range(5)] + [draw(st.integers(100, 1000))]
    return np.array([counts]) / sum(counts)


@pytest.mark.parametrize("solve", CHAINS)
@given(rates())
def test_rows_sum_to_one_and_shares_are_stationary(solve, rates):
    chain = solve(rates)
    matrix, shares = chain.matrix[0], chain.shares[0]
    assert matrix.min() >= 0
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert shares.sum() == pytest.approx(1)
    assert shares @ matrix == pytest.approx(shares)


@given(rates())
def test_outs_are_uniform_in_both_chains_that_have_them(rates):
    assert hr_value.out_chain(rates).shares[0] == pytest.approx(1 / 3)
    assert hr_value.exact_chain(rates).shares.reshape(3, 8).sum(axis=1) == pytest.approx(1 / 3)


@given(st.floats(0, 0.9))
def test_a_home_run_is_worth_one_when_nobody_else_reaches(chance):
    rates = np.array([[0, 0, 0, 0, chance, 1 - chance]])
    assert hr_value.base_chain(rates).value == pytest.approx([1])
    assert hr_value.exact_chain(rates).value == pytest.approx([1])
    assert hr_value.exact_chain(rates).runs_per_nine == pytest.approx([27 * chance / (1 - chance)])


def test_a_league_of_triples_worked_by_hand():
    rates = np.array([[0, 0, 0, 0.5, 0, 0.5]])
    # Third fills at 1/2 and empties at 1/6, so it is taken 3/4 of the time.
    assert hr_value.base_chain(rates).value == pytest.approx([1.75])
    # It is empty only until the first triple: 1 + 1/2 + 1/4 of an inning's 6 batters.
    assert hr_value.exact_chain(rates).value == pytest.approx([2 - 1.75 / 6])


def test_a_walk_moves_only_forced_runners():
    walk = hr_value.base_chain(np.array([[0.5, 0, 0, 0, 0, 0.5]])).matrix[0]
    assert walk[[1, 2, 3, 4, 5, 6], [3, 3, 7, 5, 7, 7]] == pytest.approx(0.5)


def test_exact_chain_agrees_with_playing_the_innings_out():
    draw = random.Random(1)
    runners, outs, innings, runs, seen = [], 0, 0, 0, []
    for event in draw.choices(["walk", 1, 2, 3, 4, "out"], TYPICAL[0], k=400_000):
        seen.append(len(runners))
        if event == "out":
            outs += 1
            if outs == 3:
                runners, outs, innings = [], 0, innings + 1
        elif event == "walk":
            runners.append(min({1, 2, 3, 4} - set(runners)))
        else:
            runners = [base + event for base in [0, *runners]]
        runs += sum(base > 3 for base in runners)
        runners = [base for base in runners if base <= 3]

    chain = hr_value.exact_chain(TYPICAL)
    assert chain.value[0] == pytest.approx(1 + np.mean(seen), abs=0.006)
    assert chain.runs_per_nine[0] == pytest.approx(9 * runs / innings, rel=0.015)
