"""A batter's cards, checked against the tables and against hand-worked cases."""

from datetime import date

import pytest
from report_cases import shown, titled

from longball.report.batter import form, pages, ranks
from longball.report.blocks import Bar, Bars


def pages_of(warehouse, season):
    """Each batter's row and blocks, by name."""
    rows = pages.batters(warehouse, season)
    screens = pages.screens(warehouse, season, rows)
    return {row["player_name"]: (row, each.blocks) for row, each in zip(rows, screens, strict=True)}


@pytest.mark.parametrize(("value", "expected"), [(0, 0), (1, 10), (2, 40), (2.5, 60), (9, 100)])
def test_a_percentile_counts_equals_as_half(value, expected):
    assert ranks.percentile(value, [1, 2, 2, 3, 4]) == expected


def test_ranks_are_among_regulars_and_fewer_strikeouts_are_better():
    blank = {column.key: None for columns in ranks.MEASURES.values() for column in columns}
    batters = {
        name: blank | {"pa": pa, "statcast_pa": None, "k_rate": rate, "iso": rate}
        for name, pa, rate in (("a", 600, 0.1), ("b", 300, 0.3), ("c", 10, 0.2))
    }
    cards = ranks.percentiles(None, 2024, batters)
    assert [(bar.label, bar.amount) for bar in cards["a"].bars] == [("ISO", 25), ("K%", 75)]
    assert [bar.amount for bar in cards["c"].bars] == [50, 50]
    assert "270 PA or more" in cards["c"].caption
    assert "only 10" in cards["c"].caption


def test_bars_grow_both_ways_from_zero():
    bars = Bars("", "", [Bar("", "", -1), Bar("", "", 3)])
    assert [span[1:] for span in bars.spans()] == [(0, 25), (25, 75)]


def test_a_form_line_stops_for_an_absence_but_not_for_the_all_star_break():
    days = [date(2024, 7, day) for day in (1, 14, 19)]
    assert form.broken(days, [1, 2, 3]) == ([days[0], date(2024, 7, 2), *days[1:]], [1, None, 2, 3])


def test_part_of_a_season_is_set_beside_its_own_home_runs(awkward_path, warehouse_of):
    batter, blocks = pages_of(warehouse_of(awkward_path), 2102)["Ian Peña"]
    facts = {fact.label: fact for fact in blocks[1].facts}
    assert facts["Home runs"].value == str(batter["statcast_hr"] + 40)
    assert "xHR" not in facts["Home runs"].detail
    assert facts["xHR"].detail.startswith(f"Against {batter['statcast_hr']} HR and")
    assert facts["xHR"].detail.endswith("in the 25% of his season that Statcast covers")
    for title in ("Spray", "What makes up", "His home runs in", "If he ran"):
        assert "25% of his season" in titled(blocks, title).caption
    assert "PA in Statcast's games" in titled(blocks, "Percentile").caption


def test_real_pages_of_2024(real):
    found = pages_of(real, 2024)
    batter, blocks = found["Aaron Judge"]
    assert blocks[0].subtitle == "2024, New York Yankees, CF, bats right, age 32"
    assert "Statcast covers" not in blocks[1].facts[-1].detail
    assert {bar.label: round(bar.amount) for bar in titled(blocks, "Percentile").bars}[
        "wOBA"
    ] == 100
    splits = {row["Split"]: row["HR"] for row in shown(titled(blocks, "Splits"))}
    assert (splits["v left-handers"], splits["Home"], splits["May"]) == ("16", "31", "14")
    assert shown(titled(blocks, "Biggest"))[0]["Date"] == "Jul 26 at BOS"
    assert [row["For"] for row in shown(titled(blocks, "Projection"))] == [
        "2025 preseason, longball",
        "2025 preseason, Marcel",
    ]
    *parts, total = titled(blocks, "What makes up").bars
    assert sum(bar.amount for bar in parts) == pytest.approx(total.amount) == batter["phr"]
    parks = [bar.label for bar in titled(blocks, "His home runs in").bars if not bar.is_marked]
    assert len(parks) == 30

    _, blocks = found["Noelvi Marte"]
    chart = titled(blocks, "Form through")
    assert "17 games across the winter, Sep 5, 2023 to Jun 27, 2024" in chart.caption
    # Above the plot, where no narrow band or edge can clip them.
    assert {(each["y"], each["yanchor"]) for each in chart.figure["layout"]["annotations"]} == {
        (1, "bottom")
    }
