"""Where a batter stands among the season's regulars."""

from bisect import bisect_left, bisect_right

from longball.report import coverage
from longball.report import formats as f
from longball.report.batter.contact import covered
from longball.report.blocks import Bar, Bars, Block
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse

# A regular has this share of the leader's turns: about 2.1 a game, as on Savant's pages.
REGULAR = 0.45
# Each measure is ranked among the regulars by the plate appearances that it comes from.
MEASURES = {
    "pa": named("wrc_plus woba iso k_rate bb_rate"),
    "statcast_pa": named(
        "xwoba xba xslg exit_velocity barrel_rate hard_hit_rate chase_rate whiff_rate sprint_speed"
    ),
}
LOWER_IS_BETTER = {"k_rate", "chase_rate", "whiff_rate"}


def percentile(value: float, ordered: list[float]) -> float:
    """The share of `ordered` below `value`, with equals counted as half, from 0 to 100."""
    return 50 * (bisect_left(ordered, value) + bisect_right(ordered, value)) / len(ordered)


def percentiles(warehouse: Warehouse, season: int, batters: dict[str, Row]) -> dict[str, Block]:
    least = {
        turns: max(
            round(REGULAR * max((row[turns] or 0 for row in batters.values()), default=0)), 1
        )
        for turns in MEASURES
    }
    pools = {
        column: sorted(
            row[column.key]
            for row in batters.values()
            if (row[turns] or 0) >= least[turns] and row[column.key] is not None
        )
        for turns, columns in MEASURES.items()
        for column in columns
    }
    cards: dict[str, Block] = {}
    for key, batter in batters.items():
        bars = []
        for column, pool in pools.items():
            if pool and (value := batter[column.key]) is not None:
                rank = percentile(value, pool)
                rank = 100 - rank if column.key in LOWER_IS_BETTER else rank
                bars.append(Bar(column.heading, column.show(value), rank))
        if bars:
            cards[key] = Bars("Percentile ranks", _caption(batter, least), bars, is_percentile=True)
    return cards


def _caption(batter: Row, least: dict[str, int]) -> str:
    caption = f"The share of batters with {f.whole(least['pa'])} PA or more that he beats."
    if (batter["pa"] or 0) < least["pa"]:
        caption += f" He has only {f.whole(batter['pa'])}, so luck weighs more in his ranks."
    if batter["statcast_pa"] and coverage.is_partial(covered(batter)):
        caption += (
            f" From xwOBA down they rest on his {f.whole(batter['statcast_pa'])} PA in Statcast's "
            f"games, among batters with {f.whole(least['statcast_pa'])} or more there."
        )
    return caption
