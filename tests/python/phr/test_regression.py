import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from project import ROOT
from statsmodels.stats.outliers_influence import variance_inflation_factor

from longball.stats.phr.inputs import ARTICLE, CANDIDATES
from longball.stats.phr.layer import fit_and_score
from longball.stats.phr.regression import Formula, regress

REFERENCE = Formula.from_table(pd.read_csv(ROOT / "seeds" / "fitted" / "phr_reference.csv"))
TRUE_INPUTS = ("brls_per_pa", "pulled_fb_ld_rate")


def test_known_coefficients_are_recovered(make_batters):
    terms = regress(make_batters(3000), ARTICLE).terms["coefficient"]
    assert terms["brls_per_pa"] == pytest.approx(0.45, abs=0.015)
    assert terms["pulled_fb_ld_rate"] == pytest.approx(0.08, abs=0.008)
    assert terms["ld_rate"] == pytest.approx(0, abs=0.008)


def test_vifs_are_those_of_statsmodels(make_batters):
    batters = make_batters(300)
    batters["k_rate"] += 3 * batters["brls_per_pa"]
    design = np.column_stack([np.ones(300), batters[list(ARTICLE)]])
    expected = [variance_inflation_factor(design, column) for column in range(1, 7)]
    assert max(expected) > 3
    assert list(regress(batters, ARTICLE).inputs["vif"]) == pytest.approx(expected)


def test_the_interval_holds_nine_in_ten_of_both_weak_hitters_and_sluggers(make_batters):
    unseen = make_batters(4000, seed=1)
    interval = Formula.fit(make_batters(3000), ARTICLE).predict(unseen)
    inside = unseen["hr"].between(interval["phr_low"], interval["phr_high"])
    assert list(inside.groupby(interval["phr"] > 18).mean()) == pytest.approx([0.9] * 2, abs=0.025)


def test_cold_weather_scales_phr_and_not_the_coefficients(make_batters):
    summer = make_batters(200)
    spring = summer.assign(hr=summer["hr"] * 0.8, time_of_year=0.8)
    formula = Formula.fit(summer, ARTICLE)
    pd.testing.assert_frame_equal(Formula.fit(spring, ARTICLE).terms, formula.terms)
    assert list(formula.predict(spring).phr) == pytest.approx(
        list(formula.predict(summer).phr * 0.8)
    )


@given(
    pa=st.integers(1, 700),
    in_play=st.floats(0, 1),
    barrels=st.floats(0, 1),
    rates=st.lists(st.floats(0, 1) | st.just(np.nan), min_size=4, max_size=4),
)
def test_phr_is_a_possible_count_that_its_contributions_sum_to(pa, in_play, barrels, rates):
    inputs = dict(zip(ARTICLE, [barrels, pa, *rates], strict=True))
    batter = pd.DataFrame([inputs | {"pa": pa, "bbe": int(pa * in_play), "time_of_year": 0.9}])
    row = REFERENCE.predict(batter).iloc[0]
    assert 0 <= row["phr_low"] <= row["phr"] <= row["phr_high"] <= int(pa * in_play)
    assert REFERENCE.contributions(batter).iloc[0].sum() == pytest.approx(row["phr"], abs=1e-9)


def test_phr_is_unknown_without_barrels(make_batters):
    tables = fit_and_score(make_batters(3).assign(brls_per_pa=np.nan), REFERENCE)
    assert tables["batters"]["phr"].isna().all()
    assert tables["contributions"].empty


@pytest.mark.parametrize(
    ("count", "variables", "fit", "inputs"),
    [
        (1, "article", "reference", ARTICLE),
        (59, "selected", "reference", ARTICLE),
        (60, "article", "article", ARTICLE),
        (300, "selected", "selected", TRUE_INPUTS),
    ],
)
def test_rows_name_the_fit_that_scored_them(make_batters, count, variables, fit, inputs):
    batters = make_batters(count)
    if variables == "selected":
        batters[[name for name in CANDIDATES if name not in TRUE_INPUTS]] = np.nan
    tables = fit_and_score(batters, REFERENCE, variables)
    assert set(tables["batters"]["phr_fit"]) == {fit}
    assert tables["batters"]["phr"].notna().all()
    assert tuple(tables["coefficients"]["term"]) == ("intercept", *inputs)


def test_an_input_that_the_files_lack_falls_back_on_the_reference(make_batters):
    tables = fit_and_score(make_batters(200).assign(pulled_fb_ld_rate=np.nan), REFERENCE)
    assert set(tables["batters"]["phr_fit"]) == {"reference"}


def test_the_holdout_ignores_its_own_home_runs(make_batters):
    def scores(factor):
        test = make_batters(80, seed=1, season=2102).assign(test_season=2102)
        test["hr"] *= factor
        return fit_and_score(pd.concat([make_batters(80), test]), REFERENCE)["batters"].dropna()

    real, doubled = scores(1), scores(2)
    assert len(real) == 80
    assert real["holdout_phr"].equals(doubled["holdout_phr"])
    assert doubled["phr"].sum() > 1.3 * real["phr"].sum()
