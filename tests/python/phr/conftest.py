"""Simulated batters and batted balls whose true home-run rates are known."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from longball.stats.phr.inputs import CANDIDATES
from longball.stats.phr.xhr.terms import SWING


@pytest.fixture(scope="session")
def make_batters():
    """HR/PA is .45 of barrels plus .08 of pulled air balls; the other inputs are noise."""

    def make(count, seed=0, season=2101):
        rng = np.random.default_rng(seed)
        batters = pd.DataFrame(rng.uniform(0.1, 0.3, (count, len(CANDIDATES))), columns=CANDIDATES)
        batters["brls_per_pa"] = rng.uniform(0.01, 0.12, count)
        batters["pa"] = batters["projected_pa"] = rng.integers(250, 700, count)
        rate = 0.45 * batters["brls_per_pa"] + 0.08 * batters["pulled_fb_ld_rate"]
        return batters.assign(
            player_id=[f"{number:04}" for number in range(count)],
            season=season,
            bbe=batters["pa"] * 2 // 3,
            hr=rng.binomial(batters["pa"], rate),
            time_of_year=1.0,
            is_training=True,
            test_season=np.nan,
        )

    return make


@pytest.fixture(scope="session")
def make_balls():
    """Hard-hit balls in four parks. PORCH's right-field fence is 40 feet in."""

    def make(count, seed=0, extra_feet=0.0):
        rng = np.random.default_rng(seed)
        game = np.arange(count) // 20
        park = np.array(["PORCH", "ONE", "TWO", "THREE"])[game % 4]
        speed, angle = rng.normal(100, 6, count), rng.normal(28, 8, count)
        spray = rng.uniform(-45, 45, count)
        carry = 385 + 5.5 * (speed - 102) - 0.4 * (angle - 29) ** 2 + extra_feet
        fence = 405 - 1.5 * abs(spray) - 40 * ((park == "PORCH") & (spray > 10))
        truth = expit((carry - fence) / 9)
        return pd.DataFrame(
            {
                "season": 2101,
                "game_pk": game,
                "at_bat_number": np.arange(count) % 20,
                "player_id": rng.choice(list("abcde"), count),
                "park": park,
                "stand": rng.choice(["L", "R"], count),
                "day": 90 + game % 177,
                "launch_speed": speed,
                "launch_angle": angle,
                "spray_angle": spray,
                **dict.fromkeys(SWING, 0.0),
                "bb_type": "fly_ball",
                "is_home_run": rng.random(count) < truth,
                "is_whole_game": True,
                "is_whole_batter_game": True,
                "truth": truth,
            }
        )

    return make
