"""The published tables: the article's figures, the backtests, and a build cut by as_of."""

import shutil

import duckdb
import pandas as pd
import pytest
from project import run_dbt


def scores(db, model, sample):
    query = """select metric, value from model_scores
        where layer = 'hr_forecast' and model = ? and sample = ?"""
    return dict(db.execute(query, [model, sample]).fetchall())


def test_the_articles_week(real_db):
    row = (
        real_db.sql("""
        from hr_forecasts join hr_forecast_posteriors using (season, as_of_date)
        where as_of_date = '2016-09-25' and model = 'article'
    """)
        .df()
        .iloc[0]
    )

    assert (row.hr_to_date, row.team_games_left, row.hr_needed) == (5420, 192, 273)
    assert (row.record_season, row.record_hr) == (2000, 5693)
    assert (round(row.mu * 196), round(row.remaining_mean)) == (228, 223)
    assert row["size"] == pytest.approx(10.3, abs=0.1)
    assert (round(row.rate_to_date, 5), round(row.record_rate, 5)) == (0.03406, 0.03403)
    assert row.negative_binomial_aic < row.poisson_aic


def test_short_seasons_are_finished(real_db):
    ends = real_db.sql("""
        select season, max(hr_to_date), min(team_games_left), any_value(games_left_source)
        from hr_forecasts where season in (1981, 1994, 2020) group by all order by all
    """).fetchall()

    assert ends == [(1981, 1781, 0, "played"), (1994, 3306, 0, "played"), (2020, 2304, 0, "played")]


def test_the_league_backtest(real_db):
    article, ours = (scores(real_db, model, "backtest") for model in ("article", "longball"))

    assert article["forecasts"] == ours["forecasts"] == 294
    assert article["coverage_90"] == pytest.approx(0.57, abs=0.01)
    assert article["crps"] == pytest.approx(87.5, abs=0.2)
    assert 0.86 <= ours["coverage_90"] <= 0.94
    assert ours["crps"] < 0.79 * article["crps"]
    assert ours["interval_score_90"] < 0.56 * article["interval_score_90"]
    for days in (7, 14, 30, 60, 90, 120, 150):
        assert scores(real_db, "longball", f"backtest_{days}_days")["coverage_90"] >= 0.78


@pytest.mark.parametrize(("subject", "gain"), [("batters", 0.19), ("teams", 0.15)])
def test_forecasts_of_june_1_beat_pace(real_db, subject, gain):
    ours, pace = (
        scores(real_db, name, f"{subject}_backtest_june_1") for name in ("longball", "pace")
    )

    assert ours["rmse"] < (1 - gain) * pace["rmse"]
    assert 0.77 <= ours["coverage_80"] <= 0.83


def test_milestones_are_reached_about_as_often_as_forecast(real_db):
    thirty, forty, fifty = real_db.sql("""
        select
            sum(p_30) / count_if(hr >= 30),
            sum(p_40) / count_if(hr >= 40),
            sum(p_50) / count_if(hr >= 50)
        from batter_hr_forecasts join batter_seasons using (season, player_id)
        where season >= 2005 and month(as_of_date) = 6
    """).fetchall()[0]

    assert thirty == pytest.approx(1, abs=0.1)
    assert forty == pytest.approx(1, abs=0.25)
    assert fifty == pytest.approx(1, abs=0.4)


def test_the_odds_of_30_in_the_lively_ball_seasons(real_db):
    forecast, reached = real_db.sql("""
        select sum(p_30), count_if(hr >= 30)
        from batter_hr_forecasts join batter_seasons using (season, player_id)
        where season between 2016 and 2024 and month(as_of_date) = 6
    """).fetchall()[0]

    assert reached == 282
    assert forecast == pytest.approx(reached, rel=0.15)


def test_idle_batters_are_forecast_what_they_go_on_to_hit(real_path):
    with duckdb.connect(f"{real_path}.work/work.duckdb", read_only=True) as work:
        (ratio,) = work.sql("""
            select sum(final_mean - hr_to_date) / sum(actual_hr)
            from main_marts.batter_hr_forecasts
            join main_internal.feat_projections__to_date using (as_of_date, player_id)
            where games_idle between 8 and 49 and actual_hr is not null
                and year(as_of_date) >= 2011
        """).fetchall()[0]

    assert ratio == pytest.approx(1, abs=0.1)


def test_batters_yet_to_appear_hit_the_rest(real_db):
    shares = real_db.sql("""
        with unseen as (
            select as_of_date, sum(hr) as hr
            from hr_forecast_totals join batter_seasons using (season)
            anti join batter_hr_forecasts using (as_of_date, player_id)
            group by as_of_date
        )
        select sum(yet_to_appear_remaining) / sum(hr) as ratio, min(yet_to_appear_remaining) as low
        from hr_forecast_totals join unseen using (as_of_date)
        where season >= 2005 and league_remaining > 0
        group by month(as_of_date)
    """).df()

    assert len(shares) == 6
    assert shares.ratio.to_numpy() == pytest.approx(1, abs=0.2)
    assert (shares.low > 0).all()


@pytest.mark.parametrize(("subject", "key"), [("team", "team"), ("batter", "player_id")])
def test_no_season_is_clearly_worse_than_pace(real_db, subject, key):
    seasons = real_db.sql(f"""
        with totals as (select season, {key}, sum(hr) as hr from {subject}_games group by all)
        select sqrt(sum((final_mean - hr) ^ 2) / sum((on_pace_for - hr) ^ 2)) as error,
            sum(final_mean - hr_to_date) / sum(hr - hr_to_date) as level
        from {subject}_hr_forecasts join totals using (season, {key})
        where month(as_of_date) between 5 and 8 and games_to_date > 0
        group by season
    """).df()

    assert len(seasons) >= 30
    assert seasons.error.max() < 1.05
    # A whole league can cool off, as in 1941, and pace does not foresee that either.
    assert seasons.level.between(0.8, 1.25).all()


def test_records_are_those_of_the_time(real_db):
    records = real_db.sql("""
        select distinct season, record_hr from batter_hr_forecasts
        where season in (1927, 1961, 2001, 2002) order by season
    """).fetchall()

    assert records == [(1927, 59), (1961, 60), (2001, 70), (2002, 73)]


def test_the_simulated_league_has_its_own_records(sample_db):
    best = sample_db.sql("""
        select sum(hr) from team_games where season < 2103 group by season order by all desc
    """).fetchall()[0][0]
    records = sample_db.sql("""
        select distinct season, record_hr, games_left_source from hr_forecasts
        where season != 2102 order by season
    """).fetchall()

    assert records == [(2101, None, "played"), (2103, best, "schedule")]


def test_distributions_agree_with_the_summaries(sample_db):
    rows = sample_db.sql("""
        with summaries as (
            select as_of_date, 'league' as subject_id, model, final_mean from hr_forecasts
            union all select as_of_date, team, 'longball', final_mean from team_hr_forecasts
            union all select as_of_date, player_id, 'longball', final_mean from batter_hr_forecasts
        )
        select subject, final_mean, sum(probability) as mass, sum(probability * final_hr) as mean
        from hr_forecast_distributions join summaries using (as_of_date, subject_id, model)
        group by subject, subject_id, model, final_mean
    """).df()

    assert set(rows.subject) == {"league", "team", "batter"}
    assert rows.mass.to_numpy() == pytest.approx(1, abs=1e-6)
    assert rows["mean"].to_numpy() == pytest.approx(rows.final_mean.to_numpy(), abs=1e-3)


def test_one_season_cut_by_as_of_gives_the_rows_of_the_whole_history(tmp_path, real_data, real_db):
    folder = tmp_path / "data" / "retrosheet"
    folder.mkdir(parents=True)
    for name in ("gl2016.zip", "2016SKED.zip"):
        shutil.copy(real_data / "real" / "retrosheet" / name, folder)
    # An old game log with home runs but no at-bats.
    known = {0: "19030501", 1: "0", 3: "BOS", 6: "DET", 25: "1", 53: "0"}
    (folder / "GL1903.TXT").write_text(",".join(known.get(field, "") for field in range(161)))
    settings = "{as_of: 2016-09-25, forecast_distribution_dates: [2016-07-12]}"
    selection = ["--select", "+hr_forecasts", "+hr_forecast_distributions"]
    untested = ["--exclude-resource-types", "test", "unit_test"]
    result = run_dbt(
        tmp_path, "build", *selection, *untested, "--vars", settings, data=folder.parent
    )
    assert result.returncode == 0, result.stdout[-3000:]

    query = """select * exclude (games_left_source) from hr_forecasts
        where season = 2016 and as_of_date <= '2016-09-25' order by as_of_date, model"""
    with duckdb.connect(tmp_path / "longball.duckdb.work" / "work.duckdb", read_only=True) as cut:
        cut.execute("use main_marts")
        pd.testing.assert_frame_equal(
            cut.sql(query).df(), real_db.sql(query).df(), rtol=1e-3, atol=1e-4
        )
        kept = cut.sql("select distinct as_of_date::varchar from hr_forecast_distributions")
        assert sorted(kept.fetchall()) == [("2016-07-12",), ("2016-09-25",)]
        seasons = cut.sql("""
            select distinct season, games_left_source, ab_to_date is null, p_rate_record is null
            from hr_forecasts order by season
        """).fetchall()
        assert seasons == [
            (1903, "assumed_full_season", True, True),
            (2016, "schedule", False, False),
        ]
