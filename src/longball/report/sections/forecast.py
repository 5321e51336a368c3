"""The league's home-run forecast, and the teams' and batters'."""

import numpy as np

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Chart, Choice, Column, Table
from longball.report.warehouse import Row, Warehouse, columns, grouped
from longball.stats.totals import Totals

POINTS_PER_CURVE = 150
LEADERS = 30
SEASONS_TO_JUDGE = 5


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    rows = warehouse.rows(
        """
        select
            *,
            hr_to_date + remaining_q05 as low,
            hr_to_date + remaining_q95 as high,
            round(final_mean) as expected
        from hr_forecasts where season = ? order by as_of_date, model
        """,
        season,
    )
    if not rows:
        return []
    by_date = grouped(rows, "as_of_date")
    open_dates = [date for date, found in by_date.items() if found[0]["team_games_left"]]
    # A finished season has no distribution left, so it opens on its last first of a month.
    dates = [date for date in open_dates if date.day == 1 or date == max(by_date)]
    options = {
        f.day(date): [_distribution(by_date[date]), *_races(warehouse, by_date[date][0])]
        for date in reversed(dates or open_dates[-1:])
    }
    fan = [_fan(rows)] if len(by_date) > 1 else []
    return [*fan, Choice(f"forecast-{season}", "The forecast after the games of", options)]


def _record(row: Row, direction: str, anchor: str = "right") -> list[c.Spec]:
    if row["record_hr"] is None:
        return []
    text = f"Record: {f.whole(row['record_hr'])} in {row['record_season']}"
    return [c.rule(direction, row["record_hr"], text, anchor)]


def _fan(rows: list[Row]) -> Chart:
    models = {model: columns(found) for model, found in grouped(rows, "model").items()}
    ours, article, last = models["longball"], models["article"], rows[-1]
    dates = ours["as_of_date"]
    edge: c.Spec = {"width": 1.5, "legendgroup": "article"}
    traces = [
        *c.band("longball's 90% range", dates, ours["low"], ours["high"]),
        c.line("longball", dates, ours["expected"], c.BLUE),
        c.line("Article's 90% range", dates, article["high"], *c.MODELS["article"], **edge),
        c.line("Article, low", dates, article["low"], *c.MODELS["article"], **edge)
        | {"showlegend": False},
    ]
    # The article's first days swing so widely that they would flatten all the rest.
    settled = slice(len(dates) // 10, None)
    shown = [*ours["low"], *ours["high"], *article["low"][settled], *article["high"][settled]]
    shown += [last["record_hr"]] if last["record_hr"] else []
    margin = (max(shown) - min(shown)) * 0.08 + 1
    return Chart(
        f"The forecast through {last['season']}",
        "Where the league's total was expected to end, as seen after each day's games. The "
        "article takes the rate so far as the rate to come; longball allows for the usual "
        "rise and fall through a season, and for drift.",
        c.figure(
            traces,
            c.date_axis(dates),
            c.axis(
                "Home runs at season's end",
                tickformat=",d",
                range=[max(min(shown) - margin, 0), max(shown) + margin],
            ),
            hovermode="x unified",
            shapes=_record(last, "y"),
        ),
        is_wide=True,
    )


def final_totals(forecast: Row) -> tuple[list[int], list[float]]:
    """Season totals and their chances. Each model's forecast is fixed by its two moments."""
    mean, sd = np.array([forecast["remaining_mean"]]), np.array([forecast["remaining_sd"]])
    [chances] = Totals(mean, sd**2).pmf()
    [likely] = np.nonzero(chances > chances.max() / 2000)
    kept = likely[:: len(likely) // POINTS_PER_CURVE + 1]
    return (forecast["hr_to_date"] + kept).tolist(), chances[kept].round(8).tolist()


def _distribution(forecasts: list[Row]) -> Chart:
    traces = [
        c.line(c.NAMES[row["model"]], *final_totals(row), *c.MODELS[row["model"]])
        | ({"fill": "tozeroy", "fillcolor": c.BAND} if row["model"] == "longball" else {})
        for row in forecasts
    ]
    first, peak = forecasts[0], max(max(trace["y"]) for trace in traces)
    odds = {row["model"]: f.chance(row["p_record"]) for row in forecasts}
    caption = (
        f"{f.count(first['hr_to_date'], 'home run')} hit, with "
        f"{f.count(first['team_games_left'] / 2, 'game')} left to count."
    )
    ends = [total for trace in traces for total in trace["x"]]
    if first["record_hr"] is not None:
        ends.append(first["record_hr"])
        caption += (
            f" The chance of tying or breaking the record is {odds['longball']} by longball, "
            f"and {odds['article']} by the article."
        )
    is_record_low = (first["record_hr"] or 0) < (min(ends) + max(ends)) / 2
    margin = (max(ends) - min(ends)) * 0.06 + 1
    return Chart(
        f"How the season could end, as of {f.day(first['as_of_date'])}",
        caption,
        c.figure(
            traces,
            c.axis(
                "Home runs at season's end",
                tickformat=",d",
                range=[min(ends) - margin, max(ends) + margin],
            ),
            c.axis("Chance of that exact total", tickformat=".2~%", range=[0, 1.12 * peak]),
            shapes=_record(first, "x", "left" if is_record_low else "right"),
        ),
        is_wide=True,
    )


def _races(warehouse: Warehouse, league: Row) -> list[Block]:
    races = (
        ("Batters", "batter_hr_forecasts", BATTER, "player_id"),
        ("Teams", "team_hr_forecasts", Column("team", "Team"), "team"),
    )
    tables: list[Block] = []
    for title, table, subject, key in races:
        rows = warehouse.rows(
            f"""
            select *, final_q05 || '\N{EN DASH}' || final_q95 as span from {table}
            where as_of_date = ? order by final_mean desc, {key} limit {LEADERS}
            """,
            league["as_of_date"],
        )
        if rows:
            shown = [
                subject,
                Column("hr_to_date", "HR", f.whole),
                Column("final_mean", "Final", f.whole),
                Column("span", "90% range", str),
                Column("p_record", "Record", f.chance),
            ]
            record = f.whole(rows[0]["record_hr"])
            caption = (
                f"The highest expected totals, and the chance of reaching the record, {record}."
            )
            tables.append(Table(title, caption, shown, rows))
    return tables


def overall(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("""
        select
            model,
            horizon_days,
            avg(is_covered::integer) as covered,
            max(count(*)) over () as seasons
        from hr_forecast_backtest group by model, horizon_days order by model, horizon_days
    """)
    if not rows or rows[0]["seasons"] < SEASONS_TO_JUDGE:
        return []
    traces = []
    for model, found in grouped(rows, "model").items():
        data = columns(found)
        trace = c.line(c.NAMES[model], data["horizon_days"], data["covered"], *c.MODELS[model])
        traces.append(trace | {"mode": "lines+markers"})
    return [
        Chart(
            "Do the 90% ranges hold?",
            f"How often they held the real total, over {rows[0]['seasons']} finished seasons.",
            c.figure(
                traces,
                c.axis("Days before the season's end", autorange="reversed"),
                c.axis("Ranges that held", tickformat=".0%", range=[-0.03, 1.05]),
                shapes=[c.rule("y", 0.9)],
            ),
            is_wide=True,
        )
    ]
