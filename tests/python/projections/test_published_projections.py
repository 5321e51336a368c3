"""batter_projections: its backtests, Steamer beside it, and a build cut at opening day."""

import shutil

import duckdb
import pandas as pd
import pytest
from project import rows, run_dbt

LINE = ["pa", "ab", "h", "doubles", "triples", "hr", "bb", "hbp", "so", "r", "rbi", "sb"]


def scores(db, sample, metric):
    query = """select model, value from model_scores
        where layer = 'projections' and sample = ? and metric = ?"""
    return dict(rows(db, query, sample, metric))


@pytest.mark.parametrize("sample", ["preseason_development", "preseason_backtest"])
@pytest.mark.parametrize("metric", ["woba_rmse", "hr_rmse"])
def test_lahman_alone_beats_marcel(sample_db, sample, metric):
    score = scores(sample_db, sample, metric)

    assert score["longball"] < score["marcel"] < score["league_average"]


@pytest.mark.parametrize("metric", ["hr_coverage_80", "woba_coverage_80"])
def test_intervals_hold_four_times_in_five(sample_db, metric):
    assert 0.77 <= scores(sample_db, "preseason_development", metric)["longball"] <= 0.83


def test_the_default_build_projects_the_season_after_lahman(sample_db):
    lines = sample_db.sql("""
        from batter_projections
        where season = (select max(season) + 1 from batter_seasons where source = 'lahman')
    """).df()
    ours = lines[lines.model == "longball"]

    assert set(lines.horizon) == {"preseason"}
    assert set(ours.player_id) == set(lines.player_id[lines.model == "marcel"])
    assert lines[[*LINE, "player_name", "team", "woba"]].notna().all(axis=None)
    assert "Aaron Judge" in set(ours.nlargest(3, "hr").player_name)
    # Thirty teams have about 183,000 turns, and newcomers take some.
    assert 160_000 < ours.pa.sum() < 183_000


def test_a_batter_follows_his_club_to_its_new_code(sample_db):
    query = """select distinct team from batter_projections
        where season = 2005 and team in ('MON', 'WAS')"""

    assert rows(sample_db, query) == [("WAS",)]


def test_a_short_season_has_only_its_own_games(sample_db):
    (most,) = rows(sample_db, "select max(pa) from batter_projections where season = 2020")[0]

    assert 220 < most < 60 * 4.7


def test_home_runs_agree_with_the_forecast_of_final_totals(sample_db):
    pairs = sample_db.sql("""
        select ours.hr, final_mean - hr_to_date as remaining
        from batter_hr_forecasts left join (
            from batter_projections where horizon = 'rest_of_season' and model = 'longball'
        ) as ours using (season, as_of_date, player_id)
        where as_of_date = (select max(as_of_date) from batter_hr_forecasts)
    """).df()

    assert len(pairs) > 100
    assert pairs.hr.to_numpy() == pytest.approx(pairs.remaining.to_numpy(), abs=1e-4)


def test_a_finished_season_has_no_rest(real_db):
    assert rows(real_db, "select distinct horizon from batter_projections") == [("preseason",)]


@pytest.mark.parametrize("period", ["development", "backtest"])
@pytest.mark.parametrize("date", ["may_1", "july_1", "september_1"])
def test_the_rest_of_a_season_beats_what_it_is_made_of(real_db, date, period):
    score = scores(real_db, f"{date}_{period}", "woba_rmse")

    assert score["longball"] < min(score["preseason"], score["season_to_date"])


def test_2024_beside_steamer(real_db, real_data):
    steamer = pd.read_csv(real_data / "reference" / "steamer_2024.csv").set_index("mlbam_id")
    steamer["h"] = steamer[["singles", "doubles", "triples", "hr"]].sum(axis=1)
    actual, ours = (
        real_db.sql(f"from ({query}) join players using (player_id)").df().set_index("mlbam_id")
        for query in (
            """from batter_seasons where season = 2024 and pa >= 100 and player_id in (
                select player_id from batter_seasons where season between 2021 and 2023
                group by player_id having sum(pa) >= 200
            )""",
            "from batter_projections where season = 2024 and model = 'longball'",
        )
    )
    actual = actual[actual.index.isin(steamer.index)]

    def errors(projected):
        def rates(line):
            woba = 0.7 * (line.bb + line.hbp) + 0.88 * line.h
            woba += 0.4 * (line.doubles + line.triples) + 1.15 * line.hr
            return pd.DataFrame({"woba": woba / line.pa, "hr": line.hr / line.pa})

        miss = rates(projected.loc[actual.index]) - rates(actual)
        weight = actual.pa / actual.pa.sum()
        return (weight @ (miss - weight @ miss) ** 2).astype(float) ** 0.5

    assert len(actual) == 358
    assert errors(steamer).tolist() == pytest.approx([0.03185, 0.01051], abs=1e-4)
    assert (errors(ours) < errors(steamer) * [1, 1.01]).all()


def test_opening_day_agrees_with_a_preseason_that_knew_nothing_later(
    tmp_path, real_data, sample_db
):
    folder = tmp_path / "data" / "retrosheet"
    folder.mkdir(parents=True)
    for name in ("2024eve.zip", "2024SKED.zip"):
        shutil.copy(real_data / "real" / "retrosheet" / name, folder)
    selection = ["--select", "+batter_projections", "--exclude-resource-types", "test"]
    result = run_dbt(
        tmp_path, "build", *selection, "--vars", "{as_of: 2024-03-28}", data=folder.parent
    )
    assert result.returncode == 0, result.stdout[-3000:]

    def lines(db, horizon):
        query = """from batter_projections
            where season = 2024 and model = 'longball' and horizon = ? order by player_id"""
        return db.execute(query, [horizon]).df().set_index("player_id")[[*LINE, "woba"]]

    with duckdb.connect(tmp_path / "longball.duckdb.work" / "work.duckdb", read_only=True) as cut:
        cut.execute("use main_marts")
        before, rest = lines(cut, "preseason"), lines(cut, "rest_of_season")

    pd.testing.assert_frame_equal(before, lines(sample_db, "preseason"), rtol=1e-4)
    change = (rest - before).loc[before.index]
    change = change[before.pa > 300].abs()
    assert change.notna().all(axis=None)
    assert change.woba.mean() < 0.003
    assert change.hr.mean() < 1
