import shutil
from itertools import groupby

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml
from project import ROOT, run_dbt
from scipy.stats import norm

from longball.reseed import presavg_parameters
from longball.stats.presavg import article, learn

ROWS = "from {}presavg_batter_games where game_date <= ? order by player_id, season, game_seq"


def work_database(published):
    return duckdb.connect(f"{published}.work/work.duckdb", read_only=True)


@pytest.fixture
def scores(real_db):
    rows = real_db.sql("from model_scores where layer = 'presavg' and sample = '2011-2024'").df()
    return rows.set_index(["metric", "model"])["value"]


def test_deleting_later_games_changes_no_earlier_row(sample_path, sample_db, tmp_path):
    """Cutting a built warehouse also makes the fit drop a season and redo another."""
    [(cut,)] = sample_db.sql(
        "select median(game_date)::date from games where season = 2102"
    ).fetchall()
    shutil.copytree(f"{sample_path}.work", tmp_path / "longball.duckdb.work")
    result = run_dbt(tmp_path, "run", "-s", "+presavg_batter_games", "--vars", f"as_of: '{cut}'")
    assert result.returncode == 0, result.stdout
    with work_database(tmp_path / "longball.duckdb") as work:
        after = work.execute(ROWS.format("main_marts."), ["2200-01-01"]).df()
    assert set(after["season"]) == {2101, 2102}
    before = sample_db.execute(ROWS.format(""), [cut]).df()
    pd.testing.assert_frame_equal(after, before, rtol=0, atol=1e-12)


def test_unknown_is_null_and_the_blend_is_the_articles(sample_db):
    [(wrong, blend)] = sample_db.sql("""
        select
            count_if((pres_avg is null) != (season_ab = 0) or hit_probability is null),
            max(abs(pres_avg - 0.6 * rec_avg - 0.4 * ov_avg))
        from presavg_batter_games
    """).fetchall()
    assert wrong == 0
    assert blend < 1e-12


def test_the_hot_list_holds_each_active_batters_last_game(sample_db):
    listed = sample_db.sql("""
        select hot.*, games.pres_avg - games.ov_avg as expected, games.game_date, game_seq
        from presavg_hot_and_cold as hot
        join presavg_batter_games as games using (player_id)
        where games.season = hot.season
        qualify game_seq = max(game_seq) over (partition by player_id)
        order by hot_rank
    """).df()
    assert len(listed) > 50
    assert listed["game_seq"].min() >= 11
    assert listed["heat"].is_monotonic_decreasing
    assert listed["heat"].equals(listed["expected"])
    assert (listed["as_of_date"] - listed["game_date"]).dt.days.between(0, 6).all()


def test_streaks_equal_a_plain_count_where_no_game_is_missing(sample_db):
    games = sample_db.sql("""
        select player_id, h from batter_games where ab + sf > 0 order by player_id, season, game_seq
    """).fetchall()
    runs = groupby((player, hits > 0) for player, hits in games)
    lengths = [(player, len(list(run))) for (player, got_hit), run in runs if got_hit]
    published = sample_db.sql("select player_id, games from presavg_streaks").fetchall()
    assert published
    assert sorted(published) == sorted(streak for streak in lengths if streak[1] >= 5)


def test_the_hot_list_uses_the_next_game_where_it_is_known(sample_db):
    listed = sample_db.sql("""
        select
            hot.p_hit - ahead.p_hit as difference,
            hot.hit_probability / last.neutral_hit_probability as change,
            hit_pitcher_factor * hit_platoon_factor * hit_park_factor as factor
        from presavg_hot_and_cold as hot
        join presavg_batter_games as last
            on hot.player_id = last.player_id and hot.last_game_date = last.game_date
        join batter_matchups as ahead
            on hot.player_id = ahead.player_id and hot.next_game_date = ahead.game_date
    """).df()
    assert len(listed) > 50
    assert not listed["difference"].any()
    assert listed["change"].to_numpy() == pytest.approx(listed["factor"].to_numpy())


def test_a_streaks_chance_is_averaged_over_the_batters_possible_talent(sample_db):
    [(mean, sd, chance, at_bats)] = sample_db.sql("""
        select expected_avg, expected_avg_sd, probability, list(games.ab)
        from (from presavg_streaks order by games desc, start_game_id limit 1) as streak
        join batter_games as games on streak.player_id = games.player_id
        where game_date between start_date and end_date and games.h > 0
        group by all
    """).fetchall()

    def chance_at(average):
        return np.prod(1 - (1 - average) ** np.array(at_bats))

    assert chance == pytest.approx(norm(mean, sd).expect(chance_at, lb=0, ub=1), rel=1e-3)
    assert chance > 1.1 * chance_at(mean)


def test_ugglas_slump_and_streak(real_db):
    games = (
        real_db.sql("""
        from presavg_batter_games where player_name = 'Dan Uggla' and season = 2011
    """)
        .df()
        .set_index("game_date")
    )
    assert games["ov_avg"][["2011-07-04", "2011-07-26"]].round(3).tolist() == [0.173, 0.199]
    # The article's answer for July 27: between his season's .199 and the streak's .328.
    assert 0.199 < games["pres_avg"]["2011-07-26"] < 0.328
    assert 0.199 < games["hit_probability"]["2011-07-26"] < 0.328


@pytest.mark.parametrize(
    ("name", "start", "end", "games", "hits", "at_bats"),
    [
        ("Joe DiMaggio", "1941-05-15", "1941-07-16", 56, 91, 223),
        ("Jimmy Rollins", "2005-08-23", "2006-04-05", 38, 64, 169),
        ("Dan Uggla", "2011-07-05", "2011-08-13", 33, 49, 130),
    ],
)
def test_famous_streaks(real_db, name, start, end, games, hits, at_bats):
    longest = real_db.execute(
        """
        select start_date::varchar, end_date::varchar, games, h, ab
        from presavg_streaks where player_name = ? order by games desc limit 1
        """,
        [name],
    ).fetchall()
    assert longest == [(start, end, games, hits, at_bats)]


def test_rare_streaks_are_about_as_rare_as_their_odds(real_db):
    """The loaded games are some 8,900 seasons of 150 games."""
    [(longest, long)] = real_db.sql("""
        select count_if(probability_in_a_season < 2e-5), count_if(probability_in_a_season < 1e-3)
        from presavg_streaks
    """).fetchall()
    assert longest <= 1
    assert 4 <= long <= 15


def test_pitchers_are_known_and_ohtani_is_a_hitter(real_db):
    shares = real_db.sql("""
        select player_name, avg(is_pitcher::integer), avg(hit_probability)
        from presavg_batter_games
        where player_name in ('Clayton Kershaw', 'Shohei Ohtani')
        group by player_name order by player_name
    """).fetchall()
    (_, kershaw_share, kershaw), (_, ohtani_share, ohtani) = shares
    assert ohtani_share < 0.01 < 0.95 < kershaw_share
    assert kershaw < 0.18 < 0.25 < ohtani


def test_no_long_game_makes_a_hit_tomorrow_nearly_certain(real_db):
    [(highest,)] = real_db.sql(
        "select max(game_hit_probability) from presavg_batter_games"
    ).fetchall()
    assert 0.8 < highest < 0.88


def test_only_the_first_simulated_season_hides_its_batters_pasts(sample_path):
    with work_database(sample_path) as work:
        hidden = work.sql("""
            select distinct season, has_hidden_past from main_internal.feat_presavg__batter_seasons
        """).fetchall()
    assert sorted(hidden) == [(2101, True), (2102, False), (2103, False)]


def test_the_baselines_score_as_independently_measured(scores):
    loss = scores["log_loss"]
    assert loss["last_7_games"] == pytest.approx(0.5922, abs=1e-4)
    assert loss["season_average"] == pytest.approx(0.5703, abs=1e-4)
    assert loss["league_average"] == pytest.approx(0.56872, abs=1e-5)
    assert loss["marcel"] == pytest.approx(0.56782, abs=5e-5)
    assert loss["article"] > loss["league_average"]


def test_the_published_column_beats_marcel_and_is_calibrated(real_db, scores):
    [(loss,)] = real_db.sql("""
        select -sum(h * ln(p) + (ab - h) * ln(1 - p)) / sum(ab)
        from (
            select ab, h, lag(hit_probability) over games as p
            from presavg_batter_games
            where season between 2011 and 2024
            window games as (partition by player_id, season order by game_seq)
            qualify season_ab - ab >= 50
        )
    """).fetchall()
    assert loss == pytest.approx(scores["log_loss", "longball"], abs=1e-8)
    assert loss <= 0.56755
    assert scores["max_decile_error", "longball"] < 0.005
    assert abs(scores["game_bias", "longball"]) < 0.01


def test_the_default_vars_are_those_of_the_training_seasons(real_path):
    with work_database(real_path) as work:
        games = work.sql(f"""
            select {", ".join(article.INPUTS)} from main_internal.fit_presavg__games
            where season between 2008 and {presavg_parameters.LAST_SEASON}
            qualify max(season_ab) over (partition by batter_season_key) >= 200
            order by batter_season_key, game_seq
        """).df()
    fitted = learn.fit_article(games)
    defaults = yaml.safe_load((ROOT / "dbt_project.yml").read_text("utf-8"))["vars"]
    for name in ("phi", "state_noise", "observation_noise"):
        assert defaults[f"presavg_{name}"] == pytest.approx(getattr(fitted, name), rel=0.03)


def test_the_seed_is_what_the_training_seasons_give(real_path):
    with work_database(real_path) as work:
        learnt = presavg_parameters.learn(work)
    seed = pd.read_csv(ROOT / "seeds/fitted/presavg_parameters.csv")
    pd.testing.assert_frame_equal(learnt, seed, rtol=0.02, atol=0.002)
