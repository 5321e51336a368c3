"""The report in headless Chromium. `visit` fails a test on any console message or request."""

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

ODD_NAME = """Zoé <b>Ñ</b> & "O'Bold" </script><img src=x><!-- {{ 7 }} %{x}"""
COMPARISON = """
    create temp table cells as
    from (values ('svc'), ('svc_pca')) as classifiers(classifier),
        (values ('single'), ('double'), ('triple')) as events(event), range(1, 4) as steps(step);
    insert into speed_classifier_scores by name
    select distinct classifier, 2103 as season, 'cross-fitted' as fitted_on, 9 as hits from cells;
    insert into speed_classifier_confusion by name
    select classifier, event, ['single', 'double', 'triple'][step] as predicted_event,
        len(classifier) * 100 + len(event) * 10 + step as hits
    from cells;
    insert into speed_classifier_curves
    select classifier, event, 1 - step / 3, step / 4, step / 3, 1 / step from cells;
    insert into speed_classifier_histograms
    select classifier, event, (step - 1) / 3, step / 3, step, 1 from cells;
    insert into speed_classifier_projections
    select 1, row_number() over (), event, step = 1, step, -step, 0 from cells;
"""


def draw_everything(page):
    """Bring every chart on screen, and return the titles of those that are not hidden."""
    page.wait_for_function("() => !document.querySelector('#batter:empty')")
    height = page.evaluate("document.documentElement.scrollHeight")
    page.set_viewport_size(page.viewport_size | {"height": height})
    expect(page.locator(".chart:visible:not(:has(.trace, .hm))")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    text = page.locator("main").inner_text()
    assert not {"None", "nan", "NaN", "undefined", "null"} & set(text.replace(",", " ").split())
    return page.locator("figure:has(.chart):visible h4").all_inner_texts()


def on_every_table(connection, column, statement):
    tables = connection.execute(
        "select table_name from duckdb_columns() where column_name = ? and not internal", [column]
    )
    return "".join(statement.format(table) + ";" for (table,) in tables.fetchall())


def test_every_chart_draws_on_a_phone_and_only_when_near(edited, report_on, visit):
    page = visit(report_on(edited(COMPARISON)), width=390)
    expect(page.locator("#batter h3")).to_be_visible()
    assert page.locator("#hr_forecast svg").count() == 0
    titles = " | ".join(draw_everything(page))
    for title in (
        *("Form through", "Spray chart", "If he ran faster", "against pHR", "against xHR"),
        *("through history", "Run expectancy", "true ISO", "models miss", "everyone ran faster"),
        *("Confusion", "Probability distributions", "ROC", "Precision-recall", "PCA: after"),
        *("forecast through 2103", "could end"),
    ):
        assert title in titles
    expect(page.locator("#hr_forecast .shape-label-text:visible")).to_contain_text(["Record"] * 2)
    page.get_by_label("Classifier", exact=False).first.select_option("SVC, PCA")
    expect(page.locator("figure:visible", has_text="Confusion matrix")).to_contain_text("763")


def test_sorting_seasons_and_links(sample_report, sample_db, visit):
    page = visit(sample_report)
    page.locator("[data-choice=season]").select_option("2101")
    board = page.locator("figure:visible", has_text="Home-run leaderboard")
    expect(board.locator("h4")).to_contain_text("2101")
    batters = sample_db.sql("""
        select player_name from phr_batter_seasons
        where season = 2101 and phr is not null order by hr_minus_phr
    """).fetchall()
    for (name,) in (batters[-1], batters[0]):
        board.get_by_role("button", name="Over pHR").click()
        expect(board.locator("td a").first).to_have_text(name)
    assert board.locator("tbody tr:visible").count() == 10
    board.locator("[data-fold]").click()
    assert board.locator("tbody tr:visible").count() >= len(batters)

    board.locator("td a").first.click()
    expect(page.locator("#batter h3")).to_have_text(name)
    page.reload()
    expect(page.locator("#batter header")).to_contain_text(name)
    expect(page.locator("#batter header")).to_contain_text("2101")
    expect(page.locator("#batter h3")).to_be_in_viewport()


def test_a_name_stays_text_in_tables_search_and_charts(sample_db, edited, report_on, visit):
    name = ODD_NAME.replace("'", "''").replace("{", "{{").replace("}", "}}")
    rename = on_every_table(sample_db, "player_name", f"update {{}} set player_name = '{name}'")
    page = visit(report_on(edited(rename), 2103))
    expect(page.locator("#today td a").first).to_have_text(ODD_NAME)
    page.fill("#search", "OBOLD zoe")
    expect(page.locator("#matches a").first).to_contain_text(ODD_NAME)
    page.press("#search", "Enter")
    expect(page.locator("#batter h3")).to_have_text(ODD_NAME)
    page.locator("#phr .chart").first.scroll_into_view_if_needed()
    expect(page.locator("#phr .annotation-text").first).to_have_text(ODD_NAME)
    assert page.locator("img").count() == 0
    page.fill("#search", "nobody at all")
    expect(page.locator("#matches")).to_have_text("No batter matches.")


@pytest.mark.parametrize(
    ("keep", "drawn", "explained"),
    [
        ({"season": "< 2101"}, "through history", "No batter is loaded"),
        ({"player_id": "is null"}, "forecast through", "No batter is loaded"),
        (
            {
                "player_id": "= (select min(player_id) from batter_seasons where season = 2103)",
                "game_date": "= (select min(game_date) from batter_games where season = 2103)",
                "as_of_date": "= (select min(game_date) from games)",
                "speed_change": "is null",
            },
            "Form through",
            "No speed curve",
        ),
    ],
    ids=["no games", "no batters", "one batter's one game"],
)
def test_a_sparse_warehouse(sample_db, edited, report_on, visit, keep, drawn, explained):
    cuts = "".join(
        on_every_table(sample_db, column, f"delete from {{}} where not {column} {condition}")
        for column, condition in keep.items()
    )
    page = visit(report_on(edited(cuts)))
    assert drawn in " ".join(draw_everything(page))
    assert explained in page.locator("main").inner_text()


def test_the_real_report_is_small_and_finds_acuna(real_path, report_on, visit):
    report = report_on(real_path)
    assert report.stat().st_size < 15_000_000
    page = visit(report)
    expect(page.locator("#today h3")).to_have_text("2024 ended with 5,453 home runs")
    page.fill("#search", "acuna")
    page.locator("#matches a", has_text="Ronald Acuña").click()
    page.locator("[data-choice=season]").select_option("2023")
    expect(page.locator("#batter .facts b")).to_contain_text([".337", "41"])
    assert len(draw_everything(page)) > 15
    form, spray, _ = page.eval_on_selector_all(
        "#batter .chart", "charts => charts.map(({ data, layout }) => ({ data, layout }))"
    )
    assert max(int(shape["label"]["text"]) for shape in form["layout"]["shapes"]) == 16
    homers = spray["data"][-1]
    assert len(homers["x"]) == 41
    # He bats right-handed, and left field is on the left.
    assert sum(homers["x"]) < 0
