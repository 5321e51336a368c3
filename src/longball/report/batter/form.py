"""A batter's form through a season, with his longest hitting streaks."""

from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import Block, Chart
from longball.report.warehouse import Row, Warehouse, grouped

STREAKS_MARKED = 3
# Longer than the All-Star break, and as long as a stay on the injured list.
ABSENCE = timedelta(days=10)
# A double-header is one point, where he stood after its second game.
GAMES = """
    with days as (
        select player_id, form.game_date, pres_avg, avg_7g, ov_avg, neutral_hit_probability
        from presavg_batter_games as form
        join (select player_id, game_id, avg_7g from batter_games where season = $1)
            using (player_id, game_id)
        where season = $1
        qualify game_seq = max(game_seq) over (partition by player_id, form.game_date)
    )
    select
        player_id,
        list(game_date order by game_date) as dates,
        list(round(pres_avg, 3) order by game_date) as pres_avg,
        list(round(avg_7g, 3) order by game_date) as avg_7g,
        list(round(ov_avg, 3) order by game_date) as ov_avg,
        arg_max(neutral_hit_probability, game_date) as hit_probability
    from days group by player_id
"""
STREAKS = f"""
    from presavg_streaks where ? between start_season and season
    qualify row_number() over (partition by player_id order by games desc, end_date)
        <= {STREAKS_MARKED}
    order by start_date
"""


def through_the_season(
    warehouse: Warehouse, season: int, batters: dict[str, Row]
) -> dict[str, Block]:
    streaks = grouped(warehouse.rows(STREAKS, season), "player_id")
    return {
        form["player_id"]: _chart(form, streaks.get(form["player_id"], []))
        for form in warehouse.rows(GAMES, season)
    }


def broken(dates: list[date], values: list[Any]) -> tuple[list[date], list[Any]]:
    """A line's points, with an empty one in each absence so that the line stops there."""
    points = [(dates[0], values[0])]
    for (before, day), value in zip(pairwise(dates), values[1:], strict=True):
        if day - before >= ABSENCE:
            points.append((before + timedelta(days=1), None))
        points.append((day, value))
    return [day for day, _ in points], [value for _, value in points]


def _chart(form: Row, streaks: list[Row]) -> Chart:
    dates = form["dates"]
    spans = [(max(row["start_date"], dates[0]), min(row["end_date"], dates[-1])) for row in streaks]
    shading = {"y0": 0, "y1": 1, "yref": "paper", "layer": "below", "line": {"width": 0}}
    shapes = [
        {"type": "rect", "x0": start, "x1": end, "fillcolor": "rgba(230,159,0,0.2)", **shading}
        for start, end in spans
    ]
    above = {"y": 1, "yref": "paper", "yanchor": "bottom", "showarrow": False}
    labels = [
        {"x": start + (end - start) / 2, "text": str(row["games"]), **above}
        for (start, end), row in zip(spans, streaks, strict=True)
    ]
    # The dots keep a lone game between two absences in sight.
    dotted: c.Spec = {"mode": "lines+markers", "marker": {"size": 3}}
    traces = [
        c.line("PresAvg", *broken(dates, form["pres_avg"]), c.BLUE, width=3) | dotted,
        c.line("Season", *broken(dates, form["ov_avg"]), c.INK, "dash", width=1.5),
        c.line("Last 7 games", *broken(dates, form["avg_7g"]), c.GREY, width=1),
    ]
    caption = (
        f"His PresAvg was {f.average(form['pres_avg'][-1])} on {f.short_day(dates[-1])}, when "
        f"his chance of a hit in an ordinary at-bat was {f.percent(form['hit_probability'])}. "
        f"The lines stop where he missed {ABSENCE.days} days or more."
    )
    if streaks:
        caption += f" His longest hitting streaks are shaded: {'; '.join(map(_streak, streaks))}."
    return Chart(
        "Form through the season",
        caption,
        c.figure(
            traces,
            c.date_axis(dates),
            c.axis("Batting average", tickformat=".3f", rangemode="tozero"),
            hovermode="x",
            shapes=shapes,
            annotations=labels,
            legend={"y": 1.08},
        ),
        is_wide=True,
    )


def _streak(row: Row) -> str:
    if row["start_season"] == row["season"]:
        return f"{row['games']} games, {f.span(row['start_date'], row['end_date'], f.short_day)}"
    dates = f.span(row["start_date"], row["end_date"], f.day)
    return f"{row['games']} games across the winter, {dates}"
