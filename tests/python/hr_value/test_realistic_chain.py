import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import ROOT

from longball.stats import hr_value

ADVANCEMENT = pd.read_csv(ROOT / "seeds/fitted/runner_advancement.csv")
UNRECORDED = dict.fromkeys(["ibb", "so", "sh", "sb", "cs", "errors", "double_plays"], np.nan)
ORDINARY = {"walks": 9000, "singles": 15000, "doubles": 4500, "triples": 500, "hr": 3000}


def league(season=2010, **counts):
    return pd.DataFrame([{"season": season, "pa": 100_000, **ORDINARY, **UNRECORDED, **counts}])


def article_plays(chances, season=2010):
    """Play counts of a league that follows the article's rules to the letter."""
    rows = []
    for outs, bases in np.ndindex(3, 8):
        on = [base for base in (1, 2, 3) if bases >> (base - 1) & 1]
        ends = {"walk": [*on, min({1, 2, 3, 4} - set(on))]}
        for gain, play in enumerate(["single", "double", "triple", "home_run"], 1):
            ends[play] = [base + gain for base in [0, *on]]
        for (play, end), chance in zip(ends.items(), chances, strict=False):
            after = sum(1 << (base - 1) for base in end if base < 4)
            rows.append((outs, bases, play, outs, after, sum(base > 3 for base in end), chance))
        rows.append((outs, bases, "out", outs + 1, bases * (outs < 2), 0, chances[-1]))
    columns = ["outs", "bases", "play", "outs_after", "bases_after", "runs", "plays"]
    return pd.DataFrame(rows, columns=columns).assign(season=season)


@st.composite
def leagues(draw):
    counted = {name: draw(st.integers(0, 2 * count)) for name, count in ORDINARY.items()}
    optional = {name: draw(st.just(np.nan) | st.integers(0, 3000)) for name in UNRECORDED}
    return league(draw(st.sampled_from([1900, 2023])), **counted, **optional)


@given(leagues())
def test_rows_sum_to_one_for_any_league(totals):
    chain = hr_value.realistic_chain(totals, ADVANCEMENT)
    assert chain.matrix.min() >= 0
    assert chain.matrix[0].sum(axis=1) == pytest.approx(1)
    assert chain.shares.sum() == pytest.approx(1)
    assert 1 <= chain.value[0] < 4


@given(st.integers(0, 30_000))
def test_a_home_run_is_worth_one_when_nobody_else_reaches(hr):
    # Bunts, strikeouts and double-play chances that end in outs can also put a batter on.
    nobody = dict.fromkeys([*ORDINARY, *UNRECORDED], 0) | {"hr": hr}
    safe_at_first = (ADVANCEMENT.bases == 0) & (ADVANCEMENT.play == "out")
    clean = ADVANCEMENT[~(safe_at_first & (ADVANCEMENT.bases_after > 0))]
    assert hr_value.realistic_chain(league(**nobody), clean).value == pytest.approx([1])


def test_learnt_from_the_articles_game_it_is_the_exact_chain_of_any_other_season():
    table = hr_value.learn_advancement(article_plays([5, 25, 2, 3, 1, 64]), league())
    realistic = hr_value.realistic_chain(league(), table)
    exact = hr_value.exact_chain(hr_value.event_rates(league()))
    assert realistic.matrix == pytest.approx(exact.matrix, abs=1e-7)
    assert realistic.value == pytest.approx(exact.value)
    assert realistic.expected_runs == pytest.approx(exact.expected_runs)


@pytest.mark.parametrize(
    ("count", "direction"), [("errors", 1), ("sb", 1), ("cs", -1), ("double_plays", -1)]
)
def test_errors_and_steals_add_runs_and_outs_on_the_bases_cost_them(count, direction):
    fewer, more = (
        hr_value.realistic_chain(league(**{"cs": 500, count: total}), ADVANCEMENT).runs_per_nine[0]
        for total in (500, 2500)
    )
    assert direction * (more - fewer) > 0.05


def test_the_extra_inning_runner_starts_in_2020():
    before, since = (hr_value.realistic_chain(league(year), ADVANCEMENT) for year in (2019, 2020))
    # From two out and nobody on, only a new inning leads to none out and a runner on second.
    assert before.matrix[0, 16, 2] == 0 < since.matrix[0, 16, 2]
    assert since.value > before.value


def test_a_season_does_not_depend_on_those_solved_with_it():
    alone = hr_value.realistic_chain(league(), ADVANCEMENT)
    both = hr_value.realistic_chain(pd.concat([league(), league(sb=6000, sh=2500)]), ADVANCEMENT)
    assert both.value[0] == pytest.approx(alone.value[0], abs=1e-7)


def test_a_held_out_prediction_ignores_its_own_plays():
    seasons = pd.concat([league(2010), league(2011)], ignore_index=True)
    plays = pd.concat([article_plays([9, 15, 4, 1, 3, 68], season) for season in (2010, 2011)])
    slams = (plays.season == 2010) & (plays.play == "home_run") & (plays.bases == 7)
    altered = plays.assign(plays=plays.plays + 50 * slams)

    before, after = (
        hr_value.leave_one_season_out(p, seasons).runs_per_hr for p in (plays, altered)
    )
    assert after[0] == before[0]
    assert after[1] > before[1] + 0.1


def test_the_shipped_table_is_scored_only_on_seasons_that_it_never_saw():
    seasons = pd.concat([league(1961), league(2013), league(2025), league(2026)]).assign(
        observed_pa=[100_000, 100_000, 100_000, 7000],
        observed_hr=3000,
        observed_runs_per_hr=1.6,
        observed_source="retrosheet_events",
    )
    plays = article_plays([9, 15, 4, 1, 3, 68], 2013)
    held_out = hr_value.leave_one_season_out(*hr_value.training_data(plays, seasons))
    solved = hr_value.solve_seasons(seasons, ADVANCEMENT)["seasons"]
    assert set(hr_value.backtest(seasons, solved, held_out).season) == {1961, 2025}


def test_too_few_plate_appearances_give_empty_tables():
    tables = hr_value.solve_seasons(league().assign(pa=76), ADVANCEMENT)
    assert [len(table) for table in tables.values()] == [0, 0, 0]


def test_the_shipped_table_accounts_for_every_runner():
    table = ADVANCEMENT[ADVANCEMENT.outs_after < 3]
    is_batting = ~table.play.isin(["stolen_base", "caught_stealing", "other_running"])
    before = np.bitwise_count(table.bases) + is_batting
    after = np.bitwise_count(table.bases_after) + table.outs_after - table.outs + table.runs
    # The event files have four plays that put one runner on a base that another never left.
    assert table.probability[before != after].sum() < 1e-4
    assert ADVANCEMENT.groupby(["outs", "bases"]).probability.sum().tolist() == pytest.approx(
        [1] * 24
    )
