"""Gathers the screens, and renders the one page that holds them."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from longball.report import charts, glossary, workers
from longball.report.batter import pages
from longball.report.blocks import Screen, templates
from longball.report.layers import LAYERS, layer_blocks
from longball.report.packing import batches, pack, pack_screens, shipped
from longball.report.sections import (
    leaders,
    matchups,
    projections,
    scorecard,
    sources,
    today,
)
from longball.report.warehouse import Row, Warehouse

MENU = {
    "today": "Today",
    "matchups": "Matchups",
    "batters": "Batters",
    "pitchers": "Pitchers",
    "projections": "Projections",
    **{layer.name: layer.menu for layer in LAYERS},
    "scorecard": "Scorecard",
    "glossary": "Glossary",
    "sources": "Sources",
}


class Part(NamedTuple):
    """Packed screens, with each pack's addresses, and the batters whose pages they are."""

    packs: list[tuple[list[str], str]]
    batters: list[Row]


def render_page(database: Path, warehouse: Warehouse, seasons: list[int]) -> str:
    """The report on `seasons`, which opens on the first of them."""
    jobs = [partial(_shared_part, seasons), *(partial(_batters_part, each) for each in seasons)]
    parts = workers.make_all(database, warehouse, jobs)
    addresses, packed = zip(*(each for part in parts for each in part.packs), strict=True)
    packs = {str(number): each for number, each in enumerate(packed)}
    packs["plotly"] = pack(shipped("plotly", "package_data/plotly.min.js"))
    packs["datatables"] = pack(shipped("itables", "html/dt_bundle.js"))
    contents = {
        "screens": {each: number for number, group in enumerate(addresses) for each in group},
        "batters": pages.index([row for part in parts for row in part.batters]),
        "glossary": glossary.TERMS,
        "chart_template": charts.TEMPLATE,
    }
    return (
        templates()
        .get_template("page.html")
        .render(
            metadata=warehouse.metadata,
            latest=warehouse.row("select max(game_date) as date from games")["date"],
            first_simulated=warehouse.first_simulated,
            seasons={season: warehouse.season_name(season) for season in seasons},
            menu=MENU,
            contents=contents,
            packs=packs,
            table_style=shipped("itables", "html/dt_bundle.css"),
        )
    )


def _shared_part(seasons: list[int], warehouse: Warehouse) -> Part:
    return Part(_packs([screen] for screen in sections(warehouse, seasons)), [])


def _batters_part(season: int, warehouse: Warehouse) -> Part:
    rows = pages.batters(warehouse, season)
    return Part(_packs(batches(pages.screens(warehouse, season, rows))), rows)


def _packs(groups: Iterable[list[Screen]]) -> list[tuple[list[str], str]]:
    return [([each.address for each in group], pack_screens(group)) for group in groups]


def sections(warehouse: Warehouse, seasons: list[int]) -> Iterator[Screen]:
    """Every screen but the batters' own."""
    overall = {
        "today": today.blocks(warehouse),
        "matchups": matchups.blocks(warehouse),
        "projections": projections.blocks(warehouse),
        "scorecard": scorecard.blocks(warehouse),
        "glossary": glossary.blocks(),
        "sources": sources.blocks(warehouse),
    }
    for name, blocks in overall.items():
        yield Screen(name, MENU[name], blocks)
    for season in seasons:
        seasonal = {
            "batters": leaders.batters(warehouse, season),
            "pitchers": leaders.pitchers(warehouse, season),
            **{layer.name: layer_blocks(warehouse, layer, season) for layer in LAYERS},
        }
        for name, blocks in seasonal.items():
            title = f"{MENU[name]}, {warehouse.season_name(season)}"
            yield Screen(f"{name}/{season}", title, blocks)
