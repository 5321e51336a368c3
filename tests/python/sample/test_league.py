import numpy as np
import pandas as pd
import pytest

from longball.sources.sample import simulate, write_league

BASES = ["on_1b", "on_2b", "on_3b"]


@pytest.fixture(scope="module")
def league():
    return simulate()


@pytest.fixture(scope="module")
def plays(league):
    return league.plate_appearances.assign(runs=lambda p: p.post_bat_score - p.bat_score)


def test_files_are_the_same_every_time_and_hold_no_truth(tmp_path):
    def written(folder):
        write_league(folder)
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.csv")}

    files = written(tmp_path / "first")
    assert len(files) == 10
    assert files == written(tmp_path / "second")
    assert not any(b"true_" in content for content in files.values())


def test_every_batter_is_put_out_scores_or_is_still_on_base(plays):
    half = plays.assign(runners=plays[BASES].count(axis=1))
    after = half.groupby(["game_pk", "inning", "inning_topbot"])[["runners", "outs_when_up"]]
    after = after.shift(-1).dropna()
    half = half.loc[after.index]
    outs = after.outs_when_up - half.outs_when_up
    assert (half.runners + 1 == after.runners + outs + half.runs).all()


def test_games_are_numbered_without_gaps_and_have_a_winner(plays):
    assert (plays.at_bat_number == plays.groupby("game_pk").cumcount() + 1).all()
    final = plays.groupby(["game_pk", "inning_topbot"]).post_bat_score.max().unstack()
    assert (final.Top != final.Bot).all()
    assert plays.groupby("game_pk").inning.max().min() == 9


def test_rates_are_near_real_baseball(plays):
    shares = plays.events.value_counts(normalize=True)
    real = {"single": 0.142, "double": 0.044, "triple": 0.004, "home_run": 0.03, "walk": 0.08}
    assert shares[list(real)].to_dict() == pytest.approx(real, rel=0.25)
    assert 3.8 < plays.runs.sum() / (2 * plays.game_pk.nunique()) < 5


def test_finished_seasons_have_enough_regulars_to_fit(plays):
    balls = plays.groupby(["game_year", "batter"]).bb_type.count()
    assert (balls >= 150).groupby("game_year").sum()[[2101, 2102]].min() >= 50


def test_nobody_shares_a_name_or_an_id(league):
    people = league.register
    assert not people.duplicated(["name_first", "name_last"]).any()
    assert all(people[key].is_unique for key in people.filter(like="key_"))
    assert set(league.plate_appearances.batter) <= set(people.key_mlbam)


def test_true_slope_is_the_derivative_of_true_extra_bases(plays):
    # Without the effect the same balls are hit, so the two leagues' hits can be paired.
    ball = ["batter", "launch_speed", "hc_x", "hc_y"]
    without = simulate(speed_effect=0).plate_appearances
    assert without.true_bases_per_fps.max() == 0
    hits = pd.merge(
        *(p.dropna(subset=[*ball, "true_extra_bases"]) for p in (plays, without)), on=ball
    )
    gain = hits.true_extra_bases_x - hits.true_extra_bases_y
    linear = hits.true_bases_per_fps_x * (hits.true_sprint_speed_x - 27)
    assert np.polyfit(linear, gain, 1)[0] == pytest.approx(1, abs=0.05)


def test_hits_go_for_their_true_extra_bases(plays):
    hits = plays.dropna(subset="true_extra_bases")
    extra = hits.events.map({"single": 0, "double": 1, "triple": 2})
    assert np.polyfit(hits.true_extra_bases, extra, 1) == pytest.approx([1, 0], abs=0.03)
