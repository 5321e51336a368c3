import duckdb
import pandas as pd
import pytest
from project import ROOT, rows

from longball.reseed import matchups_openings, matchups_parameters


def work_database(published):
    return duckdb.connect(f"{published}.work/work.duckdb", read_only=True)


def scores(database, sample):
    query = "from model_scores where layer = 'matchups' and sample = ?"
    return database.execute(query, [sample]).df().set_index(["metric", "model"])["value"]


@pytest.mark.parametrize("database", ["sample_db", "real_db"])
def test_every_whole_game_has_its_eighteen_starters(database, request):
    assert rows(
        request.getfixturevalue(database),
        """
        select distinct count(player_id), count(distinct (team, lineup_slot)),
            count(distinct pitcher_id), min(p_start)
        from games left join batter_matchups using (game_id)
        where has_batter_lines
        group by game_id
        """,
    ) == [(18, 18, 2, 1)]


def test_the_slate_says_what_it_knows_and_fills_each_line_up(sample_db):
    sides = sample_db.sql("""
        select is_lineup_known, is_pitcher_known, count(*) as batters, sum(p_start) as starters,
            count(pitcher_id) > 0 as has_pitcher, count(park) = batters as has_park,
            count(h) as results
        from batter_matchups where not is_played
        group by game_id, team, is_lineup_known, is_pitcher_known
    """).df()
    posted = sides["is_lineup_known"]
    assert len(sides.groupby(["is_lineup_known", "is_pitcher_known"])) >= 3
    assert (sides.loc[posted, ["batters", "starters"]] == 9).all(axis=None)
    assert (sides.loc[~posted, "batters"] > 9).all()
    assert sides.loc[~posted, "starters"].between(8.3, 9).all()
    assert sides["has_pitcher"].equals(sides["is_pitcher_known"])
    assert sides["has_park"].all()
    assert not sides["results"].any()


def test_regulars_are_likelier_to_start(sample_db):
    [(agreement,)] = sample_db.sql("""
        select corr(p_start, starts) from (
            select player_id, avg(p_start) filter (not is_lineup_known) as p_start,
                count_if(is_played) as starts
            from batter_matchups where season = (select max(season) from batter_matchups)
            group by player_id
        )
    """).fetchall()
    assert agreement > 0.7


def test_the_simulated_league_is_forecast_better_than_by_any_baseline(sample_db):
    found = scores(sample_db, "simulated seasons")
    assert found["hit_log_loss"].idxmin() == found["hr_log_loss"].idxmin() == "longball"


def test_the_scores_are_those_of_the_published_rows(real_db):
    found = scores(real_db, "2022-2024")
    [(games, hit_loss, hr_loss, top_ten)] = real_db.sql("""
        select
            count(*),
            -avg(ln(if(h > 0, p_hit, 1 - p_hit))),
            -avg(ln(if(hr > 0, p_hr, 1 - p_hr))),
            avg(sign(hr)) filter (pick <= 10)
        from (
            select
                picks.*,
                row_number() over (partition by picks.game_date order by p_hr desc) as pick
            from batter_matchups as picks join batter_games using (player_id, game_id)
            where picks.season between 2022 and 2024 and game_seq > 1
        )
    """).fetchall()
    assert games == pytest.approx(129_584, abs=50)
    assert found["hit_log_loss", "longball"] == pytest.approx(hit_loss, abs=1e-7)
    assert found["hr_log_loss", "longball"] == pytest.approx(hr_loss, abs=1e-7)
    assert found["hr_top_10", "longball"] == pytest.approx(top_ten, abs=1e-3)


def test_real_seasons_beat_the_baselines_as_independently_measured(real_db):
    found = scores(real_db, "2022-2024")
    hit, home_run = found["hit_log_loss"], found["hr_log_loss"]
    assert hit["constant"] == pytest.approx(0.6670, abs=2e-4)
    assert hit["presavg"] == pytest.approx(0.6659, abs=2e-4)
    # Recalibrated once for all three seasons, and not for each, it scores .6614.
    assert 0.6604 < hit["presavg_recalibrated"] < 0.6614
    assert home_run["constant"] == pytest.approx(0.3576, abs=3e-4)
    assert hit["longball"] <= 0.6575
    assert home_run["longball"] <= 0.3480


def test_the_reasons_name_what_fans_know(real_db):
    def highest(factor, by):
        query = f"select {by} from batter_matchups where season = 2024 group by {by}"
        return rows(real_db, f"{query} having count(*) > 100 order by avg({factor}) desc")[0][0]

    assert highest("hit_park_factor", "park") == "DEN02"
    assert highest("hit_batter_factor", "player_name") == "Luis Arráez"
    assert highest("hr_batter_factor", "player_name") in {"Aaron Judge", "Shohei Ohtani"}
    assert highest("slot_factor", "lineup_slot") == 1


@pytest.mark.parametrize("module", [matchups_parameters, matchups_openings])
def test_the_seeds_are_what_the_training_seasons_give(real_path, module):
    with work_database(real_path) as work:
        learnt = module.learn(work)
    seed = pd.read_csv(ROOT / f"seeds/fitted/{module.__name__.rpartition('.')[2]}.csv")
    pd.testing.assert_frame_equal(learnt, seed, check_dtype=False, rtol=0, atol=0.005)
