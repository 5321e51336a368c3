import pandas as pd
import pytest


def log_losses(database, season):
    query = """
        select model, value from model_scores
        where layer = 'expected' and metric = 'log_loss' and first_season = ?
    """
    return dict(database.execute(query, [season]).fetchall())


def totals(database):
    """Expected over real hits and home runs, by season."""
    return database.sql("""
        select
            sum(xba) / count_if(event in ('single', 'double', 'triple', 'home_run')),
            sum(p_home_run) / count_if(event = 'home_run')
        from expected_batted_balls
        where event != 'sacrifice_bunt'
        group by season
    """).df()


def test_the_simulated_league_is_learnt_though_its_physics_are_not_real(sample_db):
    losses = log_losses(sample_db, 2103)
    assert losses["longball"] < losses["reference"] < losses["batted_ball_type"]
    assert (totals(sample_db) - 1).abs().max().max() < 0.05


def test_real_seasons_add_up_to_the_league(real_db):
    assert (totals(real_db) - 1).abs().max().max() < 0.01


def test_a_real_season_that_no_choice_was_made_on(real_db):
    assert log_losses(real_db, 2024) == pytest.approx(
        {"longball": 0.556, "reference": 0.558, "batted_ball_type": 0.772}, abs=0.001
    )


def test_real_balls_are_near_savants_own_estimates(real_db, real_data):
    files = sorted((real_data / "savant_days" / "statcast").iterdir())[:3]
    columns = ["game_pk", "at_bat_number", "estimated_ba_using_speedangle"]
    savant = pd.concat(pd.read_csv(file, usecols=columns) for file in files).dropna()
    both = real_db.sql("from expected_batted_balls where season = 2024").df().merge(savant)
    assert len(both) > 1500
    assert both["xba"].corr(both["estimated_ba_using_speedangle"]) > 0.97


def test_real_xwoba_is_near_savants(real_db, real_data):
    savant = pd.read_csv(real_data / "reference" / "savant_expected_2024.csv")
    ours = real_db.sql("""
        select mlbam_id, xba, xwoba from batter_seasons inner join players using (player_id)
        where season = 2024 and pa >= 300
    """).df()
    misses = (ours.set_index("mlbam_id") - savant.set_index("mlbam_id"))[["xba", "xwoba"]].dropna()
    assert len(misses) == len(ours) == 286
    rmse = (misses**2).mean() ** 0.5
    assert rmse["xwoba"] <= 0.008
    assert rmse["xba"] <= 0.009
