"""The five layers that build on an article, and the screen that each has for a season."""

from collections.abc import Callable
from typing import NamedTuple

from longball.report.blocks import Block, Heading, Note
from longball.report.sections import classifiers, forecast, luck, speed, streaks, value
from longball.report.warehouse import Warehouse


class Layer(NamedTuple):
    name: str
    menu: str
    question: str
    article: str
    of_season: Callable[[Warehouse, int], list[Block]]
    overall: Callable[[Warehouse], list[Block]]

    @property
    def credit(self) -> str:
        return f"Article: {self.article}"


LAYERS = (
    Layer(
        "phr",
        "Luck",
        "Who earned his home runs?",
        '"Going Deep: Reintroducing pHR"',
        luck.of_season,
        luck.overall,
    ),
    Layer(
        "hr_value",
        "Value",
        "What is a home run worth?",
        '"What\'s the Value of a Home Run These Days?"',
        value.of_season,
        value.history,
    ),
    Layer(
        "speed_iso",
        "Speed",
        "How much power is speed?",
        "an untitled study of speed's effect on ISO, with Witt, Carroll and Stanton as its cases",
        speed.of_season,
        classifiers.overall,
    ),
    Layer(
        "hr_forecast",
        "Record",
        "Will the record fall?",
        "an untitled Bayesian forecast of September 2016, on whether 2000's record would fall",
        forecast.of_season,
        forecast.overall,
    ),
    Layer(
        "presavg",
        "Streaks",
        "Does a hot bat stay hot?",
        '"Dan Uggla, Probability, and PresAvg"',
        streaks.of_season,
        streaks.overall,
    ),
)


def layer_blocks(warehouse: Warehouse, layer: Layer, season: int) -> list[Block]:
    heading = Heading(layer.question, layer.credit)
    status, reason = warehouse.status(layer.name)
    if status == "empty":
        return [heading, Note(f"Nothing to show yet. {reason}")]
    caveat = [Note(f"Partly filled. {reason}")] if status == "partial" else []
    advice = "" if caveat else reason
    seasonal = layer.of_season(warehouse, season) or [
        Note(f"The files loaded for {season} are not enough for this. {advice}")
    ]
    return [heading, *caveat, *seasonal, *layer.overall(warehouse)]
