"""Win expectancy and wOBA's weights, against hand-worked and simulated games and Savant."""

import numpy as np
import pandas as pd
import pytest
from project import ROOT, rows

from longball.stats.hr_value import wins
from longball.stats.hr_value.realistic import play_chances
from longball.stats.hr_value.woba import woba_weights

ADVANCEMENT = pd.read_csv(ROOT / "seeds/fitted/runner_advancement.csv")
COUNTS = {"walks": 9000, "singles": 15000, "doubles": 4500, "triples": 500, "hr": 3000}
LEAGUE = pd.DataFrame([{"season": 2010, "pa": 100_000, "ibb": 0, **COUNTS}])


def home_run_or_out(chance):
    steps = np.zeros((24, 25, 5))
    for state in range(24):
        steps[state, state, 1] = chance
        steps[state, min(state + 8, 24), 0] = 1 - chance
    return wins.Offence.from_steps(steps)


def test_a_game_of_solo_home_runs_and_outs_worked_by_hand():
    chances = wins.solve_game([home_run_or_out(0.2)] * 2, extra_start=0)
    bottom_of_the_ninth, two_out = chances[17], 16
    assert chances[0, wins.TIED, 0] == pytest.approx(0.5)
    assert bottom_of_the_ninth[wins.TIED, two_out] == pytest.approx(0.2 + 0.8 * 0.5)
    assert bottom_of_the_ninth[wins.TIED - 1, two_out] == pytest.approx(0.2 * 0.6)
    assert bottom_of_the_ninth[wins.TIED + 1] == pytest.approx(1)


def test_unequal_teams_win_as_often_as_in_games_played_out():
    rng = np.random.default_rng(1)
    innings = [rng.negative_binomial(3, 1 - chance, (40_000, 40)) for chance in (0.12, 0.16)]
    margins = np.cumsum(innings[1] - innings[0], axis=1)[:, 8:]
    final = np.take_along_axis(margins, (margins != 0).argmax(axis=1)[:, None], axis=1)
    chances = wins.solve_game([home_run_or_out(0.12), home_run_or_out(0.16)], extra_start=0)
    assert chances[0, wins.TIED, 0] == pytest.approx((final < 0).mean(), abs=0.008)


@pytest.fixture(scope="module")
def table():
    seasons = pd.concat(
        [LEAGUE.assign(season=2021, game_type=t) for t in ("regular", "postseason")]
    )
    key = ["game_type", "inning", "is_bottom", "outs", "bases", "batting_lead"]
    return wins.win_expectancy(seasons, ADVANCEMENT).set_index(key).sort_index()


def test_the_home_team_wins_54_percent_and_the_first_batter_is_of_low_leverage(table):
    start = table.loc["regular", 1, False, 0, 0, 0]
    assert start.win_probability == pytest.approx(0.46, abs=0.003)
    assert start.leverage == pytest.approx(0.87, abs=0.05)


def test_only_the_regular_season_starts_the_tenth_with_a_runner(table):
    chance = table.win_probability
    for game_type, bases in [("regular", 2), ("postseason", 0)]:
        after_nine = chance[game_type, 9, True, 3, 0, 0]
        assert after_nine + chance[game_type, 10, False, 0, bases, 0] == pytest.approx(1)


def test_a_longer_lead_is_never_worse(table):
    assert np.diff(table.win_probability.unstack("batting_lead")).min() > -1e-12


def test_the_leagues_woba_is_its_on_base_percentage():
    [weights] = woba_weights(LEAGUE, ADVANCEMENT).to_dict("records")
    in_order = [weights[f"{play}_weight"] for play in wins.ON_BASE]
    assert in_order == sorted(in_order)
    assert np.dot(in_order, list(COUNTS.values())) == pytest.approx(sum(COUNTS.values()))


def test_runs_per_plate_appearance_are_those_of_the_chains_plays():
    chances = play_chances(LEAGUE, ADVANCEMENT)
    scored = chances.outcomes.sum(axis=2) @ np.arange(5) / chances.usual.clip(1e-12)
    expected = (chances.frequency[0] * scored).sum()
    assert woba_weights(LEAGUE, ADVANCEMENT).runs_per_pa.item() == pytest.approx(expected)


@pytest.mark.parametrize("database", ["sample_db", "real_db"])
def test_a_games_wpa_adds_up_to_its_result(request, database):
    [(games, unvalued, worst)] = rows(
        request.getfixturevalue(database),
        """with sums as (
            select game_id, count(*) - count(wpa) as unvalued, sum(if(is_home, wpa, -wpa))
                + arg_min(if(is_home, win_probability_before, 1 - win_probability_before),
                    play_number) as home_win
            from (from plate_appearances union all by name from runner_plays) group by game_id
        )
        select count(*), sum(unvalued), max(abs(home_win - (1 + sign(home_score - away_score)) / 2))
        from sums join games using (game_id)""",
    )
    assert (games > 500, unvalued) == (True, 0)
    assert worst < 1e-9


def test_wpa_follows_savants(real_db, real_data):
    [(turns, everything, home_runs)] = rows(
        real_db,
        """select count(*), corr(theirs, if(is_home, wpa, -wpa)),
            corr(theirs, if(is_home, wpa, -wpa)) filter (event = 'home_run')
        from (
            select game_pk, at_bat_number, arg_max(delta_home_win_exp, pitch_number) as theirs
            from read_csv(?, nullstr = ['NA', ''], types = {'delta_home_win_exp': 'double'})
            group by all
        ) join plate_appearances using (game_pk, at_bat_number)""",
        str(real_data / "savant_days/statcast/*04-0[1-5]*"),
    )
    assert turns > 4000
    assert everything >= 0.97
    assert home_runs >= 0.99


def test_rajai_davis_ties_game_seven(real_db):
    query = """select game_type, runs, wpa from home_runs
        where game_id = 'CLE201611020' and player_name = 'Rajai Davis'"""
    assert rows(real_db, query) == [("postseason", 2, pytest.approx(0.39, abs=0.03))]


def test_win_probability_is_calibrated_and_beats_the_rule_of_thumb(real_db):
    scores = rows(
        real_db,
        """select value from model_scores where sample = 'games of other seasons'
        order by metric, model""",
    )
    [(baseline,), (ours,), (worst_tenth,)] = scores
    assert ours < baseline
    assert worst_tenth < 0.02
