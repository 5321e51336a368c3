"""A page for each batter and season, packed until the reader asks for one."""

import base64
import gzip
import json
import math
from typing import NamedTuple

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import Block, Chart, Fact, Facts, Heading, Note, render
from longball.report.sections import speed
from longball.report.warehouse import Row, Warehouse, grouped

STREAKS_MARKED = 3
# A typical park, from the left-field pole (330 ft) through centre (400 ft).
_WALL = [(math.radians(angle), 400 - 70 * (angle / 45) ** 2) for angle in range(-45, 46, 5)]
FIELD_X = [0, *(round(feet * math.sin(angle)) for angle, feet in _WALL), 0, 64, 0, -64]
FIELD_Y = [0, *(round(feet * math.cos(angle)) for angle, feet in _WALL), 0, 64, 127, 64]
XHR_SCALE = [[0, "#c9ced4"], [0.05, "#e9c46a"], [0.5, "#3f8fbf"], [1, "#06214d"]]

# Filtered exports give a batter balls but no batting line.
BATTERS = """
    with known as (
        select player_id, team, hr, pa, avg, obp, slg, games, sprint_speed
        from batter_seasons where season = $1
    ),
    balls as (
        select player_id, arg_max(team, (game_id[4:], at_bat_number)) as team, count(*) as balls
        from batted_balls where season = $1 group by player_id
    )
    select
        $1 as season, player_id, players.player_name, coalesce(known.team, balls.team) as team,
        known.* exclude (player_id, team), balls.balls, luck.phr, luck.xhr
    from known
    full join balls using (player_id)
    left join players using (player_id)
    left join (from phr_batter_seasons where season = $1) as luck using (player_id)
    order by known.hr desc nulls last, known.pa desc, balls.balls desc, player_id
"""
GAMES = """
    select
        player_id,
        list(game_date order by game_seq) as dates,
        list(round(pres_avg, 3) order by game_seq) as pres_avg,
        list(round(avg_7g, 3) order by game_seq) as avg_7g,
        list(round(ov_avg, 3) order by game_seq) as ov_avg,
        arg_max_null(hit_probability, game_seq) as hit_probability
    from presavg_batter_games
    join (select player_id, season, game_id, avg_7g from batter_games)
        using (player_id, season, game_id)
    where season = ? group by player_id
"""
# Direction is to where a ball was fielded, which behind the plate says nothing of its flight.
BALLS = """
    select
        player_id,
        is_home_run,
        list(round(hit_distance * sin(radians(spray_angle)))::int order by place) as x,
        list(round(hit_distance * cos(radians(spray_angle)))::int order by place) as y,
        list(round(100 * xhr)::int order by place) as xhr
    from (
        select
            balls.player_id, hit_distance, spray_angle, xhr, is_home_run,
            (xhr, game_pk, at_bat_number) as place
        from batted_balls as balls join xhr_batted_balls using (game_pk, at_bat_number)
        where balls.season = ? and abs(spray_angle) <= 90 and hit_distance is not null
    )
    group by player_id, is_home_run order by is_home_run
"""
STREAKS = f"""
    from presavg_streaks where ? between start_season and season
    qualify row_number() over (partition by player_id order by games desc, end_date)
        <= {STREAKS_MARKED}
"""
CURVES = """
    select player_id, model, speed_change, iso_change, iso_change_low, iso_change_high
    from speed_iso_curves where season = ?
    qualify bool_or(iso_change != 0) over (partition by player_id)
    order by model, speed_change
"""


class Page(NamedTuple):
    batter: Row
    html: str


def pages(warehouse: Warehouse, season: int) -> list[Page]:
    """The season's batters, the home-run leader first."""
    games, balls, streaks, curves = (
        grouped(warehouse.rows(query, season), "player_id")
        for query in (GAMES, BALLS, STREAKS, CURVES)
    )
    found = []
    for batter in warehouse.rows(BATTERS, season):
        key = batter["player_id"]
        [form] = games.get(key, [{}])
        blocks = [
            Heading(f.batter_name(batter), f"{f.text(batter['team'])}, {season}"),
            _facts(batter, form),
            _form(form, streaks.get(key, [])),
            _spray(batter, balls.get(key, [])),
            _speed(batter, curves.get(key, [])),
        ]
        found.append(Page(batter, render(blocks)))
    return found


def pack(found: list[Page]) -> str:
    """Gzipped JSON in base64, which browsers unpack by themselves."""
    by_id = {page.batter["player_id"]: page.html for page in found}
    return base64.b64encode(gzip.compress(json.dumps(by_id).encode(), 6, mtime=0)).decode()


def index(by_season: dict[int, list[Page]]) -> list[Row]:
    """What the search box looks through. Seasons must come newest first."""
    batters = [page.batter for found in by_season.values() for page in found]
    return [
        {
            "id": player_id,
            "name": f.batter_name(rows[0]),
            "team": f.text(rows[0]["team"]),
            "seasons": [str(row["season"]) for row in rows],
        }
        for player_id, rows in grouped(batters, "player_id").items()
    ]


def _facts(batter: Row, form: Row) -> Block:
    if batter["pa"] is None:
        return Note("The loaded exports are filtered, so his season's totals are unknown.")
    line = f"{f.average(batter['obp'])} OBP, {f.average(batter['slg'])} SLG"
    estimates = [
        f"{f.tenths(batter[name.lower()])} {name}"
        for name in ("pHR", "xHR")
        if batter[name.lower()] is not None
    ]
    return Facts(
        [
            Fact("Average", f.average(batter["avg"]), line),
            Fact("Home runs", f.whole(batter["hr"]), ", ".join(estimates)),
            Fact("Games", f.whole(batter["games"]), f.count(batter["pa"], "plate appearance")),
            Fact(
                "PresAvg",
                f.average(form["pres_avg"][-1] if form else None),
                f"Chance of a hit next at-bat: {f.percent(form.get('hit_probability'))}",
            ),
        ]
    )


def _form(form: Row, streaks: list[Row]) -> Block:
    if not form:
        return Note("His form needs whole games, from Statcast or Retrosheet event files.")
    dates = form["dates"]
    shapes = [
        {
            "type": "rect",
            "x0": max(streak["start_date"], dates[0]),
            "x1": min(streak["end_date"], dates[-1]),
            "y0": 0,
            "y1": 1,
            "yref": "paper",
            "layer": "below",
            "fillcolor": "rgba(230,159,0,0.2)",
            "line": {"width": 0},
            "label": {"text": str(streak["games"]), "textposition": "top center"},
        }
        for streak in streaks
    ]
    traces = [
        c.line("Last 7 games", dates, form["avg_7g"], c.GREY, width=1),
        c.line("Season", dates, form["ov_avg"], c.INK, "dash", width=1.5),
        c.line("PresAvg", dates, form["pres_avg"], c.BLUE, width=3),
    ]
    marked = " Shading marks his longest hitting streaks, in games." if streaks else ""
    return Chart(
        "Form through the season",
        "PresAvg blends his season average with a smoothed average of his last games." + marked,
        c.figure(
            traces,
            c.date_axis(dates),
            c.axis("Batting average", tickformat=".3f", rangemode="tozero"),
            hovermode="x unified",
            shapes=shapes,
        ),
        is_wide=True,
    )


def _spray(batter: Row, groups: list[Row]) -> Block:
    if not groups:
        return Note("No spray chart: none of his balls has a Statcast direction and distance.")
    traces = [c.line("Field", FIELD_X, FIELD_Y, c.GREY, width=1, hoverinfo="skip")]
    for group in groups:
        name, symbol, size = (
            ("Home run", "star", 12) if group["is_home_run"] else ("In play", "circle", 6)
        )
        marker = {
            "coloraxis": "coloraxis",
            "symbol": symbol,
            "line": {"width": 0.5, "color": c.GREY},
        }
        trace = c.dots(name, group["x"], group["y"], group["xhr"], size=size, **marker)
        traces.append(trace | {"hovertemplate": f"{name}: %{{marker.color}}% xHR<extra></extra>"})
    unplaced = batter["balls"] - sum(len(group["x"]) for group in groups)
    return Chart(
        "Spray chart by xHR",
        "How far each ball flew, over a typical wall. Stars are home runs, and darker is a "
        "better chance of one."
        + (f" Not shown: {f.count(unplaced, 'ball')} that cannot be placed." if unplaced else ""),
        c.figure(
            traces,
            c.axis(visible=False),
            c.axis(visible=False, scaleanchor="x"),
            showlegend=False,
            coloraxis={
                "cmin": 0,
                "cmax": 100,
                "colorscale": XHR_SCALE,
                "colorbar": {"thickness": 8, "len": 0.6, "ticksuffix": "%", "outlinewidth": 0},
            },
        ),
    )


def _speed(batter: Row, points: list[Row]) -> Block:
    if not points:
        return Note("No speed curve: it takes his sprint speed, and hits that Statcast tracked.")
    pace = batter["sprint_speed"]
    return Chart(
        "If he ran faster or slower",
        "The change in his ISO (extra bases per at-bat) on the same hits."
        + (f" He ran {f.tenths(pace)} ft/s." if pace else ""),
        speed.curves(points),
    )
