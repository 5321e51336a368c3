from functools import cache

import numpy as np
import pandas as pd
import pytest

from longball.sources.sample import simulate

EXTRA_BASES = {"single": 0, "double": 1, "triple": 2}


@pytest.fixture(scope="session")
def simulated_hits():
    """Gives the simulated league's tracked hits as the layer takes them, with their truths."""

    @cache
    def hits(seed=1, speed_effect=0.25):
        rows = simulate(seed, speed_effect).plate_appearances
        rows = rows[rows.events.isin(EXTRA_BASES) & rows.launch_speed.notna()]
        dates = pd.to_datetime(rows.game_date)
        across, out = rows.hc_x - 125.42, 198.27 - rows.hc_y
        return rows.assign(
            season=dates.dt.year,
            week=dates.dt.day_of_year // 7,
            player_id=rows.batter.astype(str),
            park=rows.home_team,
            bats_left=rows.stand == "L",
            spray_angle=np.degrees(np.arctan2(across, out)),
            hit_distance=rows.hit_distance_sc.astype(float),
            coordinate_distance=2.5 * np.hypot(across, out),
            sprint_speed=rows.true_sprint_speed,
            league_speed=27.0,
            has_sprint_speed=True,
            extra_bases=rows.events.map(EXTRA_BASES).astype(int),
        ).reset_index(drop=True)

    return hits
