"""Every screen, in Chromium and Firefox. `visit` fails a test on any console message or request."""

import shutil

import pytest
from firefox import open_firefox
from playwright.sync_api import expect
from report_cases import ODD_NAME, on_every_table

# Opens each section and a batter's page, draws all their charts, and says what it saw.
TOUR = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const until = async (isDone) => {
    do await new Promise((wake) => setTimeout(wake, 15)); while (!isDone());
  };
  const isReady = () => document.querySelector("main").ariaBusy === "false";
  await until(isReady);
  const { batters: [batter, other] } = JSON.parse(document.getElementById("contents").textContent);
  const page = (who) => `${Object.keys(who.teams).at(-1)}/${who.id}`;
  const addresses = all("nav a").map((link) => link.hash);
  if (batter) addresses.push(`#batter/${page(batter)}${other ? `?vs=${page(other)}` : ""}`);
  const seen = {};
  for (const address of addresses) {
    if (address !== location.hash) {
      const moved = new Promise((wake) => addEventListener("hashchange", wake, { once: true }));
      location.hash = address;
      await moved;
      await until(isReady);
    }
    for (const chart of all(".chart")) {
      chart.scrollIntoView();
      await until(() => chart.querySelector(".trace, .hm"));
    }
    seen[address.slice(1).split("/")[0]] = {
      text: document.querySelector("main").innerText,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      images: all("main img").length,
    };
  }
  return seen;
}"""
EXPECTED = {
    "today": ("4 games in the simulated league", "Likeliest to get a hit", "gave 1 warning"),
    "matchups": ("The chance of a hit", "Download CSV"),
    "batters": ("Batters of 2103 (simulated)", "Minimum PA"),
    "pitchers": ("WHIP: walks and hits",),
    "projections": ("Minimum PA",),
    "phr": ("Going Deep", "against xHR", ODD_NAME),
    "hr_value": ("These Days?", "through history", "too high because"),
    "speed_iso": ("Partly filled. Add <more>.", "Confusion matrix: SVC", "PCA: after"),
    "hr_forecast": ("longball's forecast", "could end"),
    "presavg": ("Dan Uggla", "carries over"),
    "scorecard": ("held out", "±"),
    "glossary": ("wRC+",),
    "sources": ("No <May>.",),
    "batter": ("Percentile ranks", "400 ft", "Splits", "Projection", "Next games", "every park"),
}


def tour(page):
    seen = page.evaluate(TOUR)
    for name, screen in seen.items():
        assert (name, screen["overflow"], screen["images"]) == (name, 0, 0)
        words = set(screen["text"].replace(",", " ").split())
        assert not {"None", "nan", "NaN", "undefined", "null"} & words, name
    return {name: screen["text"] for name, screen in seen.items()}


def lacking(texts):
    return [
        (name, part)
        for name, parts in EXPECTED.items()
        for part in parts
        if part not in texts[name]
    ]


def test_every_screen_in_chromium_on_a_phone(report, visit):
    assert lacking(tour(visit(report, width=390))) == []


def test_every_screen_in_firefox_on_a_laptop(report, tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("firefox is not on PATH")
    with open_firefox(program, tmp_path) as tab:
        tab.set_viewport_size({"width": 1280, "height": 800})
        tab.goto(report.as_uri())
        assert lacking(tour(tab)) == []
        assert tab.complaints == []


def test_a_warehouse_of_one_batters_one_game(sample_db, edited, report_on, visit):
    kept = {
        "player_id": "= (select min(player_id) from batter_seasons where season = 2103)",
        "game_date": "= (select min(game_date) from batter_games where season = 2103)",
        "as_of_date": "= (select min(game_date) from games)",
        "speed_change": "is null",
    }
    cuts = "".join(
        on_every_table(sample_db, column, f"delete from {{}} where not {column} {test}".format)
        for column, test in kept.items()
    )
    texts = tour(visit(report_on(edited(cuts), 2103)))
    assert "Form through the season" in texts["batter"]
    assert "faster or slower" not in texts["batter"]
    assert "could end" in texts["hr_forecast"]
    assert "The forecast through" not in texts["hr_forecast"]


def test_a_term_is_explained_once_under_the_first_card_that_uses_it(report, visit):
    cards = visit(report, "phr").locator("figure")
    expect(cards.first.locator(".terms")).to_contain_text("xHR: expected home runs")
    terms = cards.locator("dfn").all_inner_texts()
    assert {"xHR", "Neutral xHR", "pHR", "VIF"} <= set(terms)
    assert len(terms) == len(set(terms))


@pytest.mark.parametrize(
    ("today", "day", "is_stale"),
    [
        ("2103-08-26", "Aug 26", False),
        ("2103-08-28", "Aug 31", True),
        ("2103-12-01", "Aug 26", True),
    ],
)
def test_the_opening_follows_the_readers_calendar(report, visit, today, day, is_stale):
    page = visit(report, today=today)
    expect(page.locator("h2").first).to_contain_text(day)
    expect(page.get_by_text("the data is stale")).to_be_visible(visible=is_stale)
    assert not page.evaluate("'Plotly' in window")


def test_a_charts_figures_need_no_hover(report, sample_db, visit):
    [(value,)] = sample_db.sql(
        "select realistic_chain_value from hr_value_seasons where season = 1968"
    ).fetchall()
    card = visit(report, "hr_value").locator("figure", has_text="through history")
    card.get_by_text("Show the figures").click()
    card.get_by_label("Next").click()
    expect(card.locator("tr", has_text="1968")).to_contain_text(f"{value:.3f}")


def test_tooltips_name_each_figure(report, visit):
    page = visit(report, "hr_forecast")
    tooltips = "chart => chart.data.flatMap((trace) => trace.hovertext ?? [])"
    fan = page.locator("figure", has_text="The forecast through").locator(".chart")
    fan.scroll_into_view_if_needed()
    expect(fan.locator(".trace").first).to_be_attached()
    last = fan.evaluate(tooltips)[-1]
    assert last.startswith("Date: <b>2103-08-25</b><br>longball: <b>")
    assert "longball's 90% range, low end" in last
    assert "longball's 90% range, high end" in last
    first = page.locator(".chart").first.evaluate(tooltips)[0]
    assert first.startswith("Home runs at season's end: <b>")
    assert "Chance of that exact total: <b>0.0" in first


def test_no_name_covers_a_dot(report, visit):
    chart = visit(report, "phr", width=390).locator(".chart").first
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".annotation-text").first).to_have_text(ODD_NAME)
    boxes = "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
    dots = chart.locator(".point").evaluate_all(boxes)
    above, below = chart.locator(".annotation-text").evaluate_all(boxes)
    assert above["bottom"] < min(dot["top"] for dot in dots)
    assert below["top"] > max(dot["bottom"] for dot in dots)


def test_the_real_report(real_path, report_on, visit):
    report = report_on(real_path)
    assert report.stat().st_size < 15_000_000
    page = visit(report, "batters/2023", today="2025-02-01")
    page.get_by_label("Find a batter").fill("ohtani")
    expect(page.locator(".matches a")).to_have_text(["Shohei Ohtani LAA 2023"])
    page.get_by_label("Find a batter").fill("acuna")
    page.locator(".matches a", has_text="Ronald Acuña").click()
    expect(page.locator(".facts b")).to_contain_text([".337", "41"])
    page.wait_for_function("() => document.querySelector('.chart').data")
    homers = page.locator(".chart").first.evaluate("chart => chart.data.at(-1).theta")
    assert len(homers) == 41
    # He bats right-handed, and left field is on the left.
    assert sum(homers) < 0

    page.get_by_role("link", name="Value").click()
    history = page.locator("figure", has_text="through history").locator(".chart")
    history.scroll_into_view_if_needed()
    expect(history.locator(".trace").first).to_be_attached()
    told = history.evaluate("chart => chart.data.filter((trace) => trace.hoverinfo !== 'skip')")
    [by_year] = [dict(zip(trace["x"], trace["hovertext"], strict=True)) for trace in told]
    assert "Runs driven in" in by_year[1961]
    assert "Runs driven in" not in by_year[1968]

    page.get_by_role("link", name="Today").click()
    expect(page.locator("h2")).to_have_text(
        ["Projections for 2025", "2024 ended with 5,453 home runs"]
    )
    expect(page.get_by_text("the data is stale")).to_be_hidden()
