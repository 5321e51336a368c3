"""The address, the search, the comparison and the leaderboards, as a reader uses them."""

import csv

import pytest
from playwright.sync_api import expect
from report_cases import ODD_NAME


@pytest.fixture
def ian(awkward_path, warehouse_of):
    return warehouse_of(awkward_path).row("from players where player_name = 'Ian Peña'")[
        "player_id"
    ]


def expect_screen(page, address, title):
    expect(page).to_have_title(f"{title} · longball")
    assert page.url.split("#")[1] == address


def test_address_title_and_menu_follow_a_change_of_season_a_reload_and_back(report, ian, visit):
    page = visit(report, f"batter/2103/{ian}")
    menu = page.get_by_label("Season", exact=True)
    menu.select_option("2102")
    for step, season in ((page.title, 2102), (page.reload, 2102), (page.go_back, 2103)):
        step()
        expect_screen(page, f"batter/{season}/{ian}", f"Ian Peña, {season} (simulated)")
        expect(page.locator("main header")).to_contain_text(str(season))
        expect(menu).to_have_value(str(season))
    page.get_by_role("link", name="Today").click()
    expect(menu).to_be_hidden()


def test_a_faulty_address_becomes_that_of_the_screen_shown(report, ian, visit):
    page = visit(report, "%")
    expect_screen(page, "today", "Today · Aug 26, 2103")
    standard = "Batters, 2103 (simulated) · Standard"
    for asked, address, title in (
        (f"batter/2103/{ian}%", "batters/2103", standard),
        (f"batter/1999/{ian}?vs=%E0%", f"batter/2103/{ian}", "Ian Peña, 2103 (simulated)"),
        (
            "batters?team=%&sort=constructor.up&page=99&view=x&min=many",
            "batters/2103?min=",
            standard,
        ),
        ("constructor/__proto__", "today", "Today · Aug 26, 2103"),
    ):
        page.goto(f"{report.as_uri()}#{asked}")
        expect_screen(page, address, title)


def test_search_ranks_whole_words_first_and_gives_that_seasons_team(report, visit):
    page = visit(report, "batters/2102", width=390)
    search, matches = page.get_by_label("Find a batter"), page.locator(".matches a")
    search.fill("ian")
    expect(matches).to_contain_text(["Ian Peña ZZ 2102", "Chris Iannetta", "Giancarlo Vale"])
    search.fill("PENA i.")
    search.press("Enter")
    expect(page.locator("h2")).to_have_text("Ian Peña")
    expect(page.locator("h2")).to_be_in_viewport()
    expect(matches).to_have_count(0)
    search.fill("nobody at all")
    expect(page.locator(".masthead .matches")).to_have_text("No batter matches.")


def test_two_batters_stand_side_by_side_and_a_name_stays_text(report, ian, visit):
    page = visit(report, f"batter/2103/{ian}", width=390)
    page.get_by_label("Compare with").fill("OBOLD zoe")
    page.locator(".matches a").click()
    page.reload()
    expect(page.locator("h2")).to_have_text(["Ian Peña", ODD_NAME])
    assert ODD_NAME in page.title()
    left, right = (bars.bounding_box() for bars in page.locator(".percentiles").all())
    assert left["x"] + left["width"] < right["x"]
    page.get_by_text("Stop comparing").click()
    expect(page.locator("h2")).to_have_text(["Ian Peña"])


def test_a_board_filters_sorts_and_keeps_both_in_the_address(report, sample_db, visit):
    expected = sample_db.sql("""
        select player_name, sb from batter_seasons
        where season = 2103 and pa >= 120
            and player_id in (
                select player_id from batter_team_seasons where team = 'ZIG' and season = 2103
            )
        order by avg desc
    """).fetchall()
    page = visit(report, "batters/2103")
    page.get_by_label("Team").first.select_option("ZIG")
    page.get_by_label("Minimum PA").fill("120")
    page.locator(".dt-scroll-head th", has_text="AVG").click()
    page.reload()
    expect(page.locator(".dt-scroll-body td a")).to_have_text([name for name, _ in expected])
    page.get_by_label("Figures").select_option("Advanced")
    address = "batters/2103?view=advanced&team=ZIG&min=120"
    expect_screen(page, address, "Batters, 2103 (simulated) · Advanced")
    expect(page.locator(".dt-scroll-body td a")).to_have_count(len(expected))


def test_headings_stay_and_unknown_figures_sort_last_both_ways(report, visit):
    page = visit(report, "batters/2103?view=statcast&min=0&sort=xwoba.asc")
    cells = page.locator(".dt-scroll-body td.sorting_1")
    for _ in range(2):
        assert cells.first.get_attribute("data-order") != ""
        page.locator(".dt-scroll-head th", has_text="xwOBA").click()
    page.locator(".dt-scroll-body").evaluate("rows => rows.scrollTop = rows.scrollHeight")
    expect(cells.first).not_to_be_in_viewport()
    expect(page.locator(".dt-scroll-head th", has_text="xwOBA")).to_be_in_viewport()


def test_a_download_has_every_kept_row_with_text_as_text(report, sample_db, visit):
    page = visit(report, "phr/2103?min=0&sort=hr_minus_xhr.desc")
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert download.value.suggested_filename == "home-runs-expected-and-predicted-2103.csv"
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    luck = dict(
        sample_db.sql(
            "select player_id, hr_minus_xhr from phr_batter_seasons where season = 2103"
        ).fetchall()
    )
    assert rows[0]["Batter"] == f"'{ODD_NAME}"
    assert float(rows[-1]["Luck"]) < 0
    assert {row["player_id"]: float(row["Luck"]) for row in rows} == pytest.approx(luck, abs=1e-5)
    assert "ZAP" not in {row["Team"] for row in rows}
