from importlib import import_module

import duckdb
import pandas as pd
import pytest
from project import ROOT


@pytest.mark.parametrize(
    ("name", "last_digit"),
    [
        ("phr_calendar", 1e-3),
        ("phr_reference", 1e-9),
        ("xhr_reference", 1e-3),
        ("expected_reference", 1e-3),
        ("hr_forecast_hyperparameters", 1e-3),
        ("projection_terms", 1e-2),
    ],
)
def test_reseeding_the_real_data_gives_the_shipped_seed(real_path, name, last_digit):
    with duckdb.connect(f"{real_path}.work/work.duckdb", read_only=True) as work:
        learnt = import_module(f"longball.reseed.{name}").learn(work)
    shipped = pd.read_csv(ROOT / "seeds" / "fitted" / f"{name}.csv")
    pd.testing.assert_frame_equal(
        learnt, shipped, check_dtype=False, rtol=1e-4, atol=2 * last_digit
    )
