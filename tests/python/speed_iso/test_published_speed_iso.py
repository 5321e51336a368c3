import pytest

from longball.sources.sample import simulate


def scores(database, model, sample):
    query = """
        select metric, value from model_scores
        where layer = 'speed_iso' and model = ? and sample = ?
    """
    return dict(database.execute(query, [model, sample]).fetchall())


def test_the_simulated_leagues_effect_survives_the_whole_build(sample_db):
    truth = simulate().plate_appearances.query("game_year == 2103").true_bases_per_fps.sum()
    low, high = sample_db.sql("""
        select
            (select sum(ab) from batter_seasons where season = 2103)
            * columns('iso_change_(low|high)') / speed_change
        from speed_iso_league
        where season = 2103 and model = 'longball' and speed_change = 0.5
    """).fetchall()[0]
    assert 0 < low < truth < high


def test_bases_over_average_have_the_sign_of_speed_over_average(sample_db):
    batters = sample_db.sql("""
        from speed_iso_batter_seasons where model = 'longball' and modelled_hits > 0
    """).df()
    assert len(batters) > 100
    assert ((batters.bases_over_average > 0) == (batters.sprint_speed > batters.league_speed)).all()


def test_hits_that_are_not_modelled_keep_their_bases(sample_db):
    batters = sample_db.sql("""
        with hits as (
            select player_id, season, sum(coalesce(expected_extra_bases, extra_bases)) as bases
            from speed_iso_hits group by all
        )
        select predicted_iso, (bases + 3 * hr) / speed.ab as by_hand
        from speed_iso_batter_seasons as speed
        join hits using (player_id, season)
        join batter_seasons using (player_id, season)
        where model = 'longball' and unmodelled_hits > 0
    """).df()
    assert len(batters) > 10
    assert batters.predicted_iso.to_numpy() == pytest.approx(batters.by_hand.to_numpy())


def test_real_targets(real_db):
    ours = scores(real_db, "longball", "2024, fitted on 2022-2023")
    assert ours["log_loss"] <= 0.240
    assert (
        ours["log_loss"] < scores(real_db, "lookup_table", "2024, fitted on 2022-2023")["log_loss"]
    )
    assert ours["roc_auc"] >= 0.965
    assert ours["expected_triples"] == pytest.approx(ours["triples"], rel=0.08)
    assert ours["iso_rmse_300_ab"] <= 0.007
    assert ours["iso_interval_coverage"] == pytest.approx(0.9, abs=0.05)


def test_real_forest_is_near_the_articles(real_db):
    forest = scores(real_db, "article", "2024, fitted on 2022-2023")
    assert forest["roc_auc"] == pytest.approx(0.959, abs=0.004)
    assert forest["log_loss"] == pytest.approx(0.288, abs=0.005)
    assert forest["kappa"] == pytest.approx(0.746, abs=0.015)


def test_real_batters_who_changed_speed_agree_with_the_model(real_db):
    check = scores(real_db, "longball", "changes between seasons")
    assert abs(check["observed_over_expected"] - 1) < 2 * check["observed_over_expected_error"]


def test_real_batters_without_a_speed_keep_their_iso(real_db):
    batters = real_db.sql("from speed_iso_batter_seasons where speed_source = 'none'").df()
    assert batters.unmodelled_hits.sum() > 0
    assert (batters.predicted_iso == batters.iso).all()
    assert batters.bases_over_average.isna().all()


def test_real_de_la_cruz_gained_the_most_iso_from_his_legs_in_2023(real_db):
    [(name, iso)] = real_db.sql("""
        select player_name, iso_over_average from speed_iso_batter_seasons
        where season = 2023 and model = 'longball' and ab >= 300
        order by iso_over_average desc limit 1
    """).fetchall()
    assert (name, iso) == ("Elly De La Cruz", pytest.approx(0.020, abs=0.001))


def test_real_carroll_has_a_curve_from_104_at_bats(real_db):
    curve = real_db.sql("""
        select ab, round(iso, 3), count(*), min(speed_change), max(speed_change)
        from speed_iso_curves
        where player_name = 'Corbin Carroll' and season = 2022
        group by all
    """)
    assert curve.fetchall() == [(104, 0.24, 14, -1.5, 1.5)]
