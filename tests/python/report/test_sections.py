"""What the sections say, checked against the tables and against hand-worked cases."""

import html
import json
import re

import duckdb
import plotly.graph_objects as go
import pytest

from longball.report.sections import batters, forecast, scorecard, today
from longball.report.warehouse import Warehouse

RETROSHEET = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
LAYERS = ("phr", "hr_value", "speed_iso", "hr_forecast", "presavg")


def test_the_report_credits_retrosheet_and_owns_up_to_simulation(sample_report, edited, report_on):
    assert RETROSHEET in sample_report.read_text()
    assert "Simulated data." in sample_report.read_text()
    real = report_on(edited("update longball_metadata set is_simulated = false"), 2103)
    assert "Simulated data." not in real.read_text()


def test_every_figure_is_valid_plotly(sample_path, sample_db, report_on):
    page = report_on(sample_path, 2103).read_text()
    page += batters.pages(Warehouse(sample_db), 2103)[0].html
    figures = re.findall(r'<script type="application/json">(.*?)</script>', page)
    assert len(figures) > 15
    for figure in figures:
        assert go.Figure(json.loads(figure)).data


def test_today_lists_the_extremes_of_the_latest_season(sample_db):
    tables = {block.title: block for block in today.blocks(Warehouse(sample_db))[2:]}
    expected = {
        "Luckiest of 2103": "phr_batter_seasons where season = 2103 order by luckiest_rank",
        "Unluckiest of 2103": "phr_batter_seasons where season = 2103 order by unluckiest_rank",
        "Hot": "presavg_hot_and_cold order by heat desc",
        "Cold": "presavg_hot_and_cold order by heat",
    }
    for title, source in expected.items():
        leaders = sample_db.sql(f"select player_id from {source} limit 5").fetchall()
        assert [(row["player_id"],) for row in tables[title].rows] == leaders


@pytest.mark.parametrize(
    ("change", "headline", "standfirst", "odds"),
    [
        ("p_record = 0.25", "heading for about 520", "needs 100 more to tie", "25%"),
        ("hr_to_date = 500, hr_needed = 0", "heading for", "has tied the record", "Reached"),
        ("team_games_left = 0, p_record = 0", "ended with 400", "100 short of", "Stands"),
        ("team_games_left = 0, hr_to_date = 501, p_record = 1", "ended", "has passed", "Reached"),
        ("record_hr = null, p_record = null", "heading for", "No earlier season", "\N{EN DASH}"),
    ],
)
def test_the_headline_follows_the_race(edited, change, headline, standfirst, odds):
    database = edited(f"""
        update hr_forecasts
        set hr_to_date = 400, record_hr = 500, hr_needed = 100, final_mean = 520;
        update hr_forecasts set {change}
    """)
    with duckdb.connect(database) as connection:
        heading, facts, *_ = today.blocks(Warehouse(connection))
    assert headline in heading.title
    assert standfirst in heading.subtitle
    assert facts.facts[0].value == odds


def test_games_missing_from_the_files_are_owned_up_to_before_any_total(edited):
    with duckdb.connect(edited("update hr_forecasts set team_games_missing = 30")) as connection:
        assert "lack about 15 games" in today.blocks(Warehouse(connection))[1].text


def test_the_drawn_distribution_is_the_published_one(sample_db):
    warehouse = Warehouse(sample_db)
    latest = warehouse.rows("from hr_forecasts qualify as_of_date = max(as_of_date) over ()")
    assert len(latest) == 2
    for row in latest:
        published = sample_db.execute(
            """select final_hr, probability from hr_forecast_distributions
            where subject = 'league' and model = ? and as_of_date = ?""",
            [row["model"], row["as_of_date"]],
        )
        chance_of = dict(published.fetchall())
        totals, chances = forecast.final_totals(row)
        assert totals[0] < row["hr_to_date"] + row["remaining_q05"]
        assert totals[-1] > row["hr_to_date"] + row["remaining_q95"]
        assert chances == pytest.approx([chance_of[total] for total in totals], abs=1e-6)


def test_the_scorecard_lets_the_article_win_and_mixes_no_samples():
    connection = duckdb.connect()
    connection.execute("""
        create table model_scores as from (values
            ('phr', 'article', 'holdout 2102', 'rmse_hr', 2::double),
            ('phr', 'longball', 'holdout 2102', 'rmse_hr', 3.0),
            ('phr', 'article', 'holdout 2102', 'r2_rate', 0.7),
            ('phr', 'longball', 'holdout 2102', 'r2_rate', 0.8),
            ('hr_forecast', 'article', 'backtest', 'coverage_90', 0.88),
            ('hr_forecast', 'longball', 'backtest', 'coverage_90', 1.0),
            ('presavg', 'article', 'before 1999', 'log_loss', 0.6),
            ('presavg', 'longball', '2011-2024', 'log_loss', 0.5)
        ) as scores(layer, model, sample, metric, value)
    """)
    tables = scorecard.blocks(Warehouse(connection), {layer: layer for layer in LAYERS})
    verdicts = [[row["better"] for row in table.rows] for table in tables]
    assert verdicts == [["Article", "longball"], [], [], ["Article"], [], []]


def test_the_scorecard_finds_a_score_for_every_layer(real_db):
    tables = scorecard.blocks(Warehouse(real_db), {layer: layer for layer in LAYERS})
    assert [table.title for table in tables if not table.rows] == []


def test_default_seasons_are_the_latest_and_those_with_batters():
    connection = duckdb.connect()
    connection.execute("""
        create table games as
        select season, if(season in (1941, 1961, 1981), 'retrosheet_events', 'retrosheet_game_logs')
            as source
        from range(1941, 2000) as seasons(season)
    """)
    assert Warehouse(connection).choose_seasons([]) == [1999, 1981, 1961]


@pytest.mark.parametrize("status", ["empty", "partial"])
def test_a_layer_gives_its_own_reason(edited, report_on, status):
    change = f"update layer_status set status = '{status}', reason = 'Add <' || layer || '>.'"
    page = report_on(edited(change), 2103).read_text()
    for layer in LAYERS:
        [section] = re.findall(f'<section id="{layer}">.*?</section>', page, re.DOTALL)
        assert html.escape(f"Add <{layer}>.") in section
        assert ('class="chart"' in section) == (status == "partial")
