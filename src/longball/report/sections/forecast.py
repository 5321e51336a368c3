"""The league's home-run forecast, and the teams' and batters'."""

import numpy as np

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import (
    Block,
    Board,
    Chart,
    Choice,
    Column,
    Fact,
    Facts,
    Heading,
    Option,
)
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse, columns, grouped
from longball.stats.totals import Totals

POINTS_PER_CURVE = 150
LEADERS = 100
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
    real_total = None if rows[-1]["team_games_left"] else rows[-1]["hr_to_date"]
    options = {
        str(date): Option(
            f.day(date),
            [
                _totals(by_date[date], real_total),
                _distribution(by_date[date]),
                *_races(warehouse, by_date[date][0], is_over=real_total is not None),
            ],
        )
        for date in reversed(dates or open_dates[-1:])
    }
    choice = [Choice("date", "The forecast after the games of", options)] if options else []
    return [*choice, *([_fan(rows)] if len(by_date) > 1 else [])]


def _totals(forecasts: list[Row], real_total: int | None) -> Facts:
    facts = [
        Fact(
            f"{c.NAMES[row['model']]}'s forecast",
            f.whole(row["expected"]),
            f"90% range: {f.span(row['low'], row['high'])}",
        )
        for row in reversed(forecasts)
    ]
    day = f.day(forecasts[0]["as_of_date"])
    facts.append(Fact("Hit so far", f.whole(forecasts[0]["hr_to_date"]), f"Through {day}"))
    if real_total is not None:
        facts.append(Fact("Real total", f.whole(real_total), "How the season ended"))
    return Facts(facts)


def _record(row: Row, direction: str) -> list[c.Spec]:
    if row["record_hr"] is None:
        return []
    text = f"Record: {f.whole(row['record_hr'])} in {row['record_season']}"
    return [c.rule(direction, row["record_hr"], text)]


def _fan(rows: list[Row]) -> Chart:
    models = {model: columns(found) for model, found in grouped(rows, "model").items()}
    ours, article, last = models["longball"], models["article"], rows[-1]
    dates = ours["as_of_date"]
    edge: c.Spec = {"width": 1.5, "legendgroup": "article"}
    traces = [
        c.line("longball", dates, ours["expected"], c.BLUE),
        *c.band("longball's 90% range", dates, ours["low"], ours["high"]),
        *(
            c.line("Article's 90% range", dates, article[end], *c.MODELS["article"], **edge)
            | {"meta": f"Article's 90% range, {end} end", "showlegend": end == "low"}
            for end in ("low", "high")
        ),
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
            hovermode="x",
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
            c.axis(
                "Chance of that exact total",
                tickformat=".2~%",
                hoverformat=".3%",
                range=[0, 1.12 * peak],
            ),
            shapes=_record(first, "x"),
        ),
        is_wide=True,
    )


def _races(warehouse: Warehouse, league: Row, is_over: bool) -> list[Block]:
    races = (
        ("Batters", "batter_hr_forecasts", "batter_seasons", "player_name club", "player_id"),
        ("Teams", "team_hr_forecasts", "team_seasons", "club", "team"),
    )
    tables: list[Block] = []
    for title, forecasts, totals, subject, key in races:
        rows = warehouse.rows(
            f"""
            select *, club(team, season) as club
            from {forecasts}
            left join (select {key}, season, hr from {totals}) using ({key}, season)
            where as_of_date = ? order by final_mean desc, {key} limit {LEADERS}
            """,
            league["as_of_date"],
        )
        if rows:
            shown = [
                *named(subject),
                Column("hr_to_date", "So far", f.whole),
                Column("final_mean", "Forecast", f.whole),
                Column("final_q05", "90% range, low", f.whole),
                Column("final_q95", "high", f.whole),
                Column("p_record", "Record", f.chance),
                *([Column("hr", "Real total", f.whole)] if is_over else []),
            ]
            caption = (
                f"The highest home-run totals forecast on {f.day(league['as_of_date'])}, and the "
                f"chance of reaching the record, {f.whole(rows[0]['record_hr'])}."
            )
            tables.append(Board(title, caption, shown, rows, prefix=f"{title.lower()}-"))
    return tables


def overall(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("""
        select
            exists (
                from model_scores
                where layer = 'hr_forecast' and metric = 'coverage_90' and is_held_out
                    and season between first_season and last_season
            ) as is_held_out,
            model,
            horizon_days,
            avg(is_covered::integer) as covered,
            list(season) as seasons
        from hr_forecast_backtest group by all order by is_held_out desc, model, horizon_days
    """)
    charts = [
        _coverage(found)
        for found in grouped(rows, "is_held_out").values()
        if len(found[0]["seasons"]) >= SEASONS_TO_JUDGE
    ]
    return [Heading("Do the 90% ranges hold?"), *charts] if charts else []


def _coverage(rows: list[Row]) -> Chart:
    traces = []
    for model, found in grouped(rows, "model").items():
        data = columns(found)
        trace = c.line(c.NAMES[model], data["horizon_days"], data["covered"], *c.MODELS[model])
        traces.append(trace | {"mode": "lines+markers"})
    seasons = {season for row in rows for season in row["seasons"]}
    title, use = (
        ("In the backtest", "The model was chosen without them.")
        if rows[0]["is_held_out"]
        else ("In the development seasons", "The model was chosen on them, so they are no test.")
    )
    return Chart(
        title,
        f"How often the range held the real total, in {f.count(len(seasons), 'season')} from "
        f"{min(seasons)} to {max(seasons)}. {use}",
        c.figure(
            traces,
            c.axis("Days before the season's end", autorange="reversed"),
            c.axis("Ranges that held", tickformat=".0%", range=[-0.03, 1.05]),
            hovermode="x",
            shapes=[c.rule("y", 0.9)],
        ),
    )
