import duckdb
import pandas as pd
import pytest
from project import ROOT

from longball.reseed import runner_advancement
from longball.sources.sample import simulate


def row(db, query):
    return db.execute(query).fetchall()[0]


def season(db, year):
    return db.execute("from hr_value_seasons where season = ?", [year]).df().iloc[0]


def scores(db, sample, metric):
    query = "select model, value from model_scores where layer = ? and sample = ? and metric = ?"
    return dict(db.execute(query, ["hr_value", sample, metric]).fetchall())


@pytest.mark.parametrize(("year", "value"), [(2013, 1.908), (1999, 1.972), (1950, 2.011)])
def test_the_articles_values_need_no_files(sample_db, year, value):
    assert season(sample_db, year).article_chain_value == pytest.approx(value, abs=0.0005)


def test_the_articles_base_states_and_waits(sample_db):
    states = sample_db.execute(
        "from hr_value_states where season = 2013 and chain = 'article_bases' order by bases"
    ).df()
    assert states.probability[[0, 1, 7]].tolist() == pytest.approx([0.467, 0.21, 0.103], abs=0.002)
    assert states.wait[[5, 7]].tolist() == pytest.approx([41, 9.7], abs=0.05)


def test_every_season_since_1871_has_three_chains_in_order(sample_db):
    assert row(
        sample_db,
        """select count(*) from hr_value_seasons where season <= 2024
        and article_chain_value > greatest(exact_chain_value, realistic_chain_value)
        and realistic_chain_value between 1.5 and 1.85 and exact_chain_value > 1.5""",
    ) == (154,)


def test_53_home_runs_in_2013_and_in_1894(sample_db):
    hr, runs = row(
        sample_db,
        """select hr, article_runs from hr_value_batter_seasons
        where player_name = 'Chris Davis' and season = 2013""",
    )
    assert (hr, round(runs, 1)) == (53, 101.1)
    assert hr * season(sample_db, 1894).article_chain_value == pytest.approx(112.8, abs=0.05)


def test_a_traded_batter_has_one_row_with_his_last_team(sample_db):
    assert sample_db.execute(
        """select hr, team from hr_value_batter_seasons
        where player_name = 'Mark McGwire' and season = 1997"""
    ).fetchall() == [(58, "SLN")]


def test_realistic_scoring_tracks_seasons_that_the_table_never_saw(sample_db):
    (error,) = row(
        sample_db,
        """select avg(abs(realistic_runs_per_nine / observed_runs_per_nine - 1))
        from hr_value_seasons where season between 1901 and 1998""",
    )
    assert error < 0.03


def test_statcast_alone_gives_what_the_simulated_innings_held(sample_db):
    plays = simulate().plate_appearances.query("game_year == 2103")
    runs = (plays.post_bat_score - plays.bat_score)[plays.events == "home_run"]
    observed = season(sample_db, 2103)
    assert observed.observed_runs_per_hr == pytest.approx(runs.mean())
    assert observed.grand_slam_share == pytest.approx((runs == 4).mean())

    half = plays.groupby(["game_pk", "inning", "inning_topbot"])
    to_end = half.post_bat_score.transform("max") - plays.bat_score
    on_first = plays.on_1b.notna() & plays.on_2b.isna() & plays.on_3b.isna()
    expected = to_end[on_first & (plays.outs_when_up == 1) & (plays.inning < 9)].mean()
    # Run expectancy also counts the steals and wild pitches that begin in that state.
    after_turns, after_all_plays = row(
        sample_db,
        """select avg(to_end) filter (pa_number is not null), avg(to_end) from (
            select *, sum(runs_on_play) over (
                partition by game_id, inning, is_bottom order by play_number desc
            ) as to_end
            from (from plate_appearances union all by name from runner_plays)
        ) where (season, outs_before, bases_before) = (2103, 1, 1) and inning < 9""",
    )
    assert after_turns == pytest.approx(expected)
    assert row(
        sample_db,
        "select expected_runs from run_expectancy where (season, outs, bases) = (2103, 1, 1)",
    ) == pytest.approx((after_all_plays,))


@pytest.mark.parametrize("database", ["sample_db", "real_db"])
def test_a_bases_empty_home_run_is_worth_exactly_one(request, database):
    values = request.getfixturevalue(database).execute(
        "select distinct re24_value from hr_value_base_states where bases = 0 and observed_hr > 0"
    )
    assert values.fetchall() == [(1.0,)]


def test_what_happened_in_2013_and_2016(real_db):
    observed = season(real_db, 2013)
    assert observed.exact_chain_value == pytest.approx(1.713, abs=0.0005)
    assert observed.observed_runs_per_hr == pytest.approx(1.537, abs=0.0005)
    assert observed.re24_value == pytest.approx(1.368, abs=0.001)
    assert season(real_db, 2016).re24_value == pytest.approx(1.379, abs=0.001)


def test_the_realistic_chain_beats_every_baseline_on_held_out_seasons(real_db):
    assert scores(real_db, "event-file seasons", "seasons")["longball"] == 30
    for sample, limit in [("event-file seasons", 0.016), ("event-file seasons before 1950", 0.04)]:
        errors = scores(real_db, sample, "runs_per_hr_mae")
        assert len(errors) == 5
        assert errors["longball"] == min(errors.values()) < limit
    assert scores(real_db, "event-file seasons", "runs_per_nine_relative_mae")["longball"] < 0.03


def test_batters_are_credited_with_every_plate_appearance_in_event_files(real_db):
    assert row(
        real_db,
        """select count(*) from batter_seasons as lines left join batter_re24 as valued
        using (player_id, season)
        where source = 'games' and lines.pa > 0
        and (lines.pa, lines.hr) is distinct from (valued.pa, valued.hr)""",
    ) == (0,)


def test_run_expectancy_equals_summing_each_inning_backwards(real_db):
    expected = real_db.execute(
        """select avg(to_end) from (
            select outs_before, bases_before, sum(runs_on_play) over (
                partition by game_id, inning, is_bottom order by play_number desc
            ) as to_end
            from plays where season = 1941
            qualify inning < least(9, max(inning) over (partition by game_id))
        ) group by outs_before, bases_before order by outs_before, bases_before"""
    ).fetchall()
    published = "select expected_runs from run_expectancy where season = 1941 order by outs, bases"
    assert real_db.execute(published).fetchall() == expected


def test_the_seed_is_what_reseeding_learns(real_path):
    with duckdb.connect(f"{real_path}.work/work.duckdb", read_only=True) as work:
        learnt = runner_advancement.learn(work)
    shipped = pd.read_csv(ROOT / "seeds/fitted/runner_advancement.csv")
    pd.testing.assert_frame_equal(learnt, shipped, check_dtype=False)
