"""What the sections say, checked against the tables and against hand-worked cases."""

from datetime import date

import duckdb
import plotly.graph_objects as go
import pytest
from report_cases import flattened, shown, titled

from longball.report.batter import pages
from longball.report.blocks import Chart, Facts, Note
from longball.report.layers import LAYERS, layer_blocks
from longball.report.page import sections
from longball.report.sections import (
    forecast,
    leaders,
    luck,
    matchups,
    projections,
    speed,
    streaks,
    today,
    value,
)
from longball.report.warehouse import Warehouse


def notes(blocks):
    return [block for block in flattened(blocks) if isinstance(block, Note)]


def test_every_figure_is_valid_plotly_and_names_what_its_points_hold(awkward_path, warehouse_of):
    warehouse = warehouse_of(awkward_path)
    batter = next(pages.screens(warehouse, 2103, pages.batters(warehouse, 2103)))
    blocks = [block for screen in (*sections(warehouse, [2103]), batter) for block in screen.blocks]
    charts = {each.title: each.figure for each in flattened(blocks) if isinstance(each, Chart)}
    assert len(charts) > 25
    for title, figure in charts.items():
        if go.Figure(figure).data[0].type != "heatmap":
            assert all(field["heading"] for field in figure["layout"]["meta"]), title
    assert "ROC curves: SVC, PCA" in charts


def test_in_season_the_opening_is_the_days_likeliest_starters(sample):
    stale, days, *_ = blocks = today.blocks(sample)
    assert stale.shown_from == date(2103, 8, 27)
    assert next(iter(days.options)) == "2103-08-26"
    for title, chance in (("Likeliest to get a hit", "p_hit"), ("Likeliest to get a home", "p_hr")):
        expected = sample.rows(f"""
            select player_id from batter_matchups where game_date = '2103-08-26' and p_start >= 0.5
            order by {chance} desc limit 10
        """)
        assert [{"player_id": row["player_id"]} for row in titled(blocks, title).rows] == expected
    assert titled(blocks, "Projections for").subtitle.startswith("Real players")


def test_a_game_names_the_visitors_and_their_starter_first(sample):
    [home, *_] = rows = [
        row
        for row in matchups.slate(sample)[date(2103, 8, 26)]
        if row["is_lineup_known"] and row["is_home"]
    ]
    [(_, [_, facts, *_]), *_] = matchups.picks(sample, matchups.slate(sample)).options.values()
    game = next(
        each for each in facts.facts if each.value == f"{home['opponent']} at {home['team']}"
    )
    assert game.detail.startswith(f"{home['pitcher_name']} (")
    assert len(rows) == 18


def test_out_of_season_the_opening_is_next_seasons_projections(real):
    heading, stale, sluggers, *_ = today.blocks(real)
    assert (heading.title, stale.shown_from.year) == ("Projections for 2025", 2025)
    assert (sluggers.rows[0]["player_name"], sluggers.rows[0]["club"]) == ("Aaron Judge", "NYY")
    assert "the last day played" in titled(matchups.blocks(real), "The chance of").caption


@pytest.mark.parametrize(("built", "is_open"), [("2103-01-01", False), ("2103-08-20", True)])
def test_a_season_not_begun_leads_only_in_its_opening_week(changed, built, is_open):
    changed("hr_forecasts", "delete from hr_forecasts where season = 2103")
    changed("games", "delete from games where season = 2103")
    warehouse = changed("longball_metadata", f"update longball_metadata set built_at = '{built}'")
    first = today.blocks(warehouse)[0]
    if is_open:
        assert "was to open on Aug 26, 2103" in first.text
    else:
        assert first.title.startswith("Projections for")


def test_a_season_under_way_with_no_schedule_asks_for_one(changed):
    warehouse = changed("batter_matchups", "delete from batter_matchups where not is_played")
    assert "No schedule" in notes(today.blocks(warehouse))[1].text


def test_projections_say_which_league_they_are_of(sample):
    labels = [option.label for option in projections.blocks(sample)[1].options.values()]
    assert labels[0].endswith("(real) preseason")
    assert "Rest of 2103 (simulated)" in labels


def test_luck_is_by_xhr_on_every_screen(real):
    for blocks in (today.blocks(real), luck.of_season(real, 2024)):
        unluckiest = shown(titled(blocks, "Unluckiest of 2024, by xHR"))
        assert unluckiest[0]["Batter"] == "Michael Conforto"
        assert list(unluckiest[0]) == ["Batter", "HR", "xHR", "Luck"]


def test_tables_of_part_of_a_season_set_like_beside_like(awkward_path, warehouse_of):
    warehouse = warehouse_of(awkward_path)
    tables = [
        titled(luck.of_season(warehouse, 2102), "Unluckiest"),
        titled(luck.of_season(warehouse, 2102), "Home runs, expected"),
        titled(leaders.batters(warehouse, 2102), "Batters of 2102 (simulated): Statcast"),
        titled(leaders.pitchers(warehouse, 2102), "Pitchers of 2102 (simulated): Statcast"),
    ]
    for table in tables:
        assert "on average 25% of their seasons" in table.caption
        for row in shown(table):
            assert (int(row["Season HR"]) - int(row["HR"]), row["Covered"]) == (40, "25%")
            assert "wOBA" not in row
    assert shown(titled(speed.of_season(warehouse, 2102), "ISO added"))[0]["Covered"] == "25%"


def test_a_traded_batter_is_under_both_teams_by_their_usual_names(real):
    board = titled(leaders.batters(real, 2024), "Batters of 2024: Standard")
    assert {row["Batter"]: row["Team"] for row in shown(board)}["Jazz Chisholm Jr."] == "MIA/NYY"
    assert len(board.options("club")) == 30
    skubal = next(
        row
        for row in shown(titled(leaders.pitchers(real, 2024), "Pitchers of 2024: "))
        if row["Pitcher"] == "Tarik Skubal"
    )
    assert [skubal[key] for key in ("Team", "W", "IP", "SO", "ERA")] == [
        "DET",
        "18",
        "192.0",
        "228",
        "2.39",
    ]


def test_speed_ranks_by_the_iso_that_the_legs_added(real):
    leader = shown(titled(speed.of_season(real, 2023), "ISO added"))[0]
    assert (leader["Batter"], leader["ISO added"]) == ("Elly De La Cruz", "+.020")


def test_a_streak_across_a_winter_is_in_both_seasons_with_each_ones_part(real):
    for season, games in ((2023, "16"), (2024, "1")):
        [board] = streaks.of_season(real, season)
        marte = next(row for row in shown(board) if row["Batter"] == "Noelvi Marte")
        assert (marte["Games"], marte[f"In {season}"]) == ("17", games)


def test_the_carry_over_chart_draws_only_what_was_measured(real):
    chart = titled(streaks.overall(real), "How much of a hot week")
    assert max(abs(share) for trace in chart.figure["data"] for share in trace["y"]) < 0.1


def test_a_seasons_home_run_value_is_printed(real):
    facts = value.of_season(real, 1968)[0].facts
    assert [fact.label for fact in facts] == ["longball's chain, 1968", "Article's chain, 1968"]
    assert facts[1].value == "1.894"


def test_a_dates_forecast_is_stated_and_never_passed_off_as_the_result(real):
    blocks = forecast.of_season(real, 2024)[0].options["2024-07-01"].blocks
    row = real.row("from hr_forecasts where as_of_date = '2024-07-01' and model = 'longball'")
    ours, *_, result = blocks[0].facts
    assert ours.value == f"{row['final_mean']:,.0f}"
    assert f"{row['hr_to_date'] + row['remaining_q05']:,} to " in ours.detail
    assert (result.label, result.value) == ("Real total", "5,453")
    judge = next(row for row in shown(titled(blocks, "Batters")) if row["Batter"] == "Aaron Judge")
    assert judge["Real total"] == "58"
    assert "Forecast" in judge


def test_the_backtest_is_apart_from_the_development_seasons(real):
    _, backtest, development = forecast.overall(real)
    assert "from 1980 to 2024. The model was chosen without them" in backtest.caption
    assert "32 seasons from 1927 to 1979" in development.caption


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
def test_the_headline_follows_the_race(changed, change, headline, standfirst, odds):
    warehouse = changed(
        "hr_forecasts",
        f"""
        update hr_forecasts
        set hr_to_date = 400, record_hr = 500, hr_needed = 100, final_mean = 520;
        update hr_forecasts set {change}
    """,
    )
    blocks = today.blocks(warehouse)
    heading = next(each for each in blocks if getattr(each, "title", "").startswith("2103 "))
    assert headline in heading.title
    assert standfirst in heading.subtitle
    assert next(each for each in blocks if isinstance(each, Facts)).facts[0].value == odds


def test_games_missing_from_the_files_are_owned_up_to(changed):
    warehouse = changed("hr_forecasts", "update hr_forecasts set team_games_missing = 30")
    assert "lack about 15 games" in notes(today.blocks(warehouse))[1].text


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


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("(1941, true), (1961, true), (1981, true), (1999, false)", [1999, 1981, 1961, 2024]),
        ("(2025, true)", [2025, 2024, 2023]),
        ("(2101, true), (2102, true), (2103, true)", [2103, 2102, 2101, 2024]),
    ],
)
def test_default_seasons_are_the_latest_those_with_batters_and_the_latest_real(games, expected):
    connection = duckdb.connect()
    connection.execute(f"""
        create table games as
        select season, if(has_batters, 'statcast', 'retrosheet_game_logs') as source
        from (values {games}) as seasons(season, has_batters);
        create table batter_seasons as from range(1871, 2025) as seasons(season);
        create table data_coverage as select season, season > 2100 as is_simulated from games;
    """)
    assert Warehouse(connection).choose_seasons([]) == expected


@pytest.mark.parametrize("status", ["empty", "partial"])
def test_a_layer_gives_its_own_reason(changed, status):
    change = f"update layer_status set status = '{status}', reason = 'Add ' || layer"
    warehouse = changed("layer_status", change)
    for layer in LAYERS:
        _, note, *rest = layer_blocks(warehouse, layer, 2103)
        assert note.text.endswith(f"Add {layer.name}")
        assert bool(rest) == (status == "partial")
