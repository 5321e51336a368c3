"""What Statcast says of a batter: his spray chart, pHR, home runs by park and speed."""

from longball.report import charts as c
from longball.report import coverage
from longball.report import formats as f
from longball.report.blocks import Bar, Bars, Block, Chart
from longball.report.sections import luck, speed
from longball.report.warehouse import Row, Warehouse, grouped

# Degrees from centre field that the chart spans. The foul lines are at 45.
WIDEST = 54
# A typical park, from the left-field pole (330 ft) through centre (400 ft).
WALL_ANGLES = range(-45, 46, 5)
FIELD = {
    "theta": [0, *WALL_ANGLES, 0, 45, 0, -45],
    "r": [0, *(round(400 - 70 * (angle / 45) ** 2) for angle in WALL_ANGLES), 0, 90, 127, 90],
}
XHR_SCALE = [[0, "#c9ced4"], [0.05, "#e9c46a"], [0.5, "#3f8fbf"], [1, "#06214d"]]
BALLS = f"""
    select
        player_id,
        is_home_run,
        list(round(hit_distance)::int order by place) as r,
        list(round(spray_angle)::int order by place) as theta,
        list(round(100 * xhr)::int order by place) as xhr
    from (
        select
            balls.player_id, hit_distance, spray_angle, xhr, is_home_run,
            (round(xhr, 2), hit_distance, game_pk, at_bat_number) as place
        from batted_balls as balls join xhr_batted_balls using (game_pk, at_bat_number)
        where balls.season = ? and abs(spray_angle) <= {WIDEST} and hit_distance is not null
    )
    group by player_id, is_home_run order by is_home_run
"""
CURVES = """
    select player_id, model, speed_change, iso_change, iso_change_low, iso_change_high
    from speed_iso_curves where season = ?
    qualify bool_or(iso_change != 0) over (partition by player_id)
    order by model, speed_change
"""
PHR_PARTS = """
    select player_id, term, value, average, home_runs from phr_contributions
    where season = ? and home_runs != 0
    order by term = 'baseline' desc, home_runs desc, term
"""
PARKS = """
    select player_id, park_name, xhr from xhr_batter_parks
    where season = ? and is_home_park
    qualify max(xhr) over (partition by player_id) >= 0.5
    order by xhr desc, park
"""
PARTS = {
    "baseline": "An average batter, in his PA",
    "time_of_year": "The time of year",
    "limit": "Kept within what is possible",
}

Batters = dict[str, Row]


def covered(batter: Row) -> Row:
    """His season as `coverage` judges it."""
    return batter | {"hr": batter["statcast_hr"], "season_hr": batter["hr"]}


def _by_batter(
    warehouse: Warehouse, query: str, season: int, batters: Batters
) -> list[tuple[Row, list[Row]]]:
    found = grouped(warehouse.rows(query, season), "player_id")
    return [(batters[key], rows) for key, rows in found.items() if key in batters]


def spray(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    return {
        batter["player_id"]: _spray(batter, groups)
        for batter, groups in _by_batter(warehouse, BALLS, season, batters)
    }


def _spray(batter: Row, groups: list[Row]) -> Chart:
    outline = {"mode": "lines", "line": {"color": c.GREY, "width": 1}, "hoverinfo": "skip"}
    traces: list[c.Spec] = [{"type": "scatterpolar", **FIELD, **outline}]
    for group in groups:
        name, symbol, size = (
            ("Home run", "star", 12) if group["is_home_run"] else ("In play", "circle", 6)
        )
        marker = {
            "color": group["xhr"],
            "coloraxis": "coloraxis",
            "symbol": symbol,
            "size": size,
            "line": {"width": 0.5, "color": c.GREY},
        }
        place = {"type": "scatterpolar", "r": group["r"], "theta": group["theta"]}
        traces.append(place | {"name": name, "mode": "markers", "marker": marker})
    layout = {
        "meta": [
            c.field("r", "Feet"),
            c.field("theta", "Degrees right of centre"),
            c.field("marker.color", "Home-run chance, %"),
        ],
        "showlegend": False,
        "polar": {
            "sector": [90 - WIDEST, 90 + WIDEST],
            "angularaxis": {"rotation": 90, "direction": "clockwise", "visible": False},
            "radialaxis": {
                "range": [0, max(480, *(max(group["r"]) + 15 for group in groups))],
                "tickvals": [100, 200, 300, 400],
                "ticksuffix": " ft",
                "showline": False,
                "ticks": "",
                "tickfont": {"size": 10},
                "gridcolor": "#c9ced4",
            },
        },
        "coloraxis": {
            "cmin": 0,
            "cmax": 100,
            "colorscale": XHR_SCALE,
            "colorbar": {
                "orientation": "h",
                "thickness": 8,
                "len": 0.5,
                "ticksuffix": "%",
                "outlinewidth": 0,
                "y": -0.02,
                "yanchor": "top",
            },
        },
    }
    unplaced = batter["balls"] - sum(len(group["r"]) for group in groups)
    caption = (
        "How far each ball flew, over a typical wall. Stars are home runs, and darker is a "
        "better chance of one."
        + (f" Not shown: {f.count(unplaced, 'ball')} far foul or untracked." if unplaced else "")
        + coverage.remark([covered(batter)])
    )
    return Chart("Spray chart", caption, {"data": traces, "layout": layout})


def phr_parts(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    return {
        batter["player_id"]: Bars(
            "What makes up his pHR",
            "The home runs that each input adds. After his own figure comes the average batter's."
            + coverage.remark([covered(batter)]),
            [
                *(Bar(_part(row), f.signed(row["home_runs"]), row["home_runs"]) for row in parts),
                Bar("pHR", f.tenths(batter["phr"]), batter["phr"], is_marked=True),
            ],
        )
        for batter, parts in _by_batter(warehouse, PHR_PARTS, season, batters)
        if batter["phr"] is not None
    }


def _part(row: Row) -> str:
    if row["term"] in PARTS:
        return PARTS[row["term"]]
    show = f.whole if row["term"] == "projected_pa" else f.percent
    return f"{luck.input_name(row['term'])}: {show(row['value'])} v {show(row['average'])}"


def parks(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    cards: dict[str, Block] = {}
    for batter, rows in _by_batter(warehouse, PARKS, season, batters):
        bars = [Bar(row["park_name"], f.tenths(row["xhr"]), row["xhr"]) for row in rows]
        real = batter["statcast_hr"]
        bars.append(Bar("What he really hit", f.whole(real), real, is_marked=True))
        cards[batter["player_id"]] = Bars(
            "His home runs in every park",
            f"His xHR, had he hit all his balls in one park.{coverage.remark([covered(batter)])}",
            sorted(bars, key=lambda bar: -bar.amount),
            is_wide=True,
        )
    return cards


def speed_curve(warehouse: Warehouse, season: int, batters: Batters) -> dict[str, Block]:
    cards: dict[str, Block] = {}
    for batter, points in _by_batter(warehouse, CURVES, season, batters):
        pace = f" He ran {f.tenths(batter['sprint_speed'])} ft/s." if batter["sprint_speed"] else ""
        caption = (
            f"The change in his ISO on the same hits.{pace}{coverage.remark([covered(batter)])}"
        )
        cards[batter["player_id"]] = Chart(
            "If he ran faster or slower", caption, speed.curves(points)
        )
    return cards
