"""Gathers the screens, and renders the one page that holds them."""

from collections.abc import Iterator

from longball.report import charts, glossary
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
from longball.report.warehouse import Warehouse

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


def render_page(warehouse: Warehouse, seasons: list[int]) -> str:
    """The report on `seasons`, which opens on the first of them."""
    batters = {season: pages.batters(warehouse, season) for season in seasons}
    groups = [[screen] for screen in sections(warehouse, seasons)]
    for season, rows in batters.items():
        groups += batches(pages.screens(warehouse, season, rows))
    packs = {str(number): pack_screens(group) for number, group in enumerate(groups)}
    packs["plotly"] = pack(shipped("plotly", "package_data/plotly.min.js"))
    packs["datatables"] = pack(shipped("itables", "html/dt_bundle.js"))
    contents = {
        "screens": {each.address: number for number, group in enumerate(groups) for each in group},
        "batters": pages.index([row for rows in batters.values() for row in rows]),
        "glossary": glossary.TERMS,
        "chart_template": charts.TEMPLATE,
    }
    return (
        templates()
        .get_template("page.html")
        .render(
            metadata=warehouse.row("from longball_metadata"),
            latest=warehouse.row("select max(game_date) as date from games")["date"],
            first_simulated=warehouse.first_simulated,
            seasons={season: warehouse.season_name(season) for season in seasons},
            menu=MENU,
            contents=contents,
            packs=packs,
            table_style=shipped("itables", "html/dt_bundle.css"),
        )
    )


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
