"""Puts the sections in order and renders the page."""

from collections.abc import Callable
from importlib.resources import files
from typing import NamedTuple

from longball.report import charts
from longball.report.blocks import Block, Choice, Note, templates
from longball.report.sections import (
    batters,
    classifiers,
    forecast,
    luck,
    scorecard,
    sources,
    speed,
    streaks,
    today,
    value,
)
from longball.report.warehouse import Warehouse


class Layer(NamedTuple):
    name: str
    menu: str
    question: str
    of_season: Callable[[Warehouse, int], list[Block]]
    overall: Callable[[Warehouse], list[Block]]
    is_overall_first: bool = False


LAYERS = (
    Layer("phr", "Luck", "Who earned his home runs?", luck.of_season, luck.overall),
    Layer("hr_value", "Value", "What is a home run worth?", value.of_season, value.history, True),
    Layer("speed_iso", "Speed", "How much power is speed?", speed.of_season, classifiers.overall),
    Layer("hr_forecast", "Record", "Will the record fall?", forecast.of_season, forecast.overall),
    Layer("presavg", "Streaks", "Does a hot bat stay hot?", streaks.of_season, streaks.overall),
)


def render_page(warehouse: Warehouse, seasons: list[int]) -> str:
    pages = {season: batters.pages(warehouse, season) for season in seasons}
    return (
        templates()
        .get_template("page.html")
        .render(
            metadata=warehouse.row("from longball_metadata"),
            latest=warehouse.row("select max(game_date) as date from games")["date"],
            seasons=seasons,
            today=today.blocks(warehouse),
            layers=[(layer, _layer_blocks(warehouse, layer, seasons)) for layer in LAYERS],
            scorecard=scorecard.blocks(warehouse, {each.name: each.question for each in LAYERS}),
            sources=sources.blocks(warehouse),
            batter_index=batters.index(pages),
            batter_pages={season: batters.pack(found) for season, found in pages.items()},
            chart_template=charts.TEMPLATE,
            plotly=(files("plotly") / "package_data/plotly.min.js").read_text(encoding="utf-8"),
        )
    )


def _layer_blocks(warehouse: Warehouse, layer: Layer, seasons: list[int]) -> list[Block]:
    state = warehouse.row("from layer_status where layer = ?", layer.name)
    status, reason = state.get("status", "empty"), state.get("reason") or ""
    if status == "empty":
        return [Note(f"Nothing to show yet. {reason}")]
    caveat = [Note(f"Partly filled. {reason}")] if status == "partial" else []
    advice = "" if caveat else reason
    by_season: dict[int, list[Block]] = {
        season: layer.of_season(warehouse, season)
        or [Note(f"The files loaded for {season} are not enough for this. {advice}")]
        for season in seasons
    }
    seasonal, overall = Choice("season", None, by_season), layer.overall(warehouse)
    if layer.is_overall_first:
        return [*caveat, *overall, seasonal]
    return [*caveat, seasonal, *overall]
