"""Puts each batter's cards in order, and lists the batters for the search."""

from collections.abc import Iterator

from longball.report import coverage
from longball.report import formats as f
from longball.report.batter import contact, form, lines, ranks
from longball.report.blocks import Block, Fact, Facts, Heading, Note, Screen
from longball.report.warehouse import Row, Warehouse, grouped

# Filtered exports give a batter balls but no batting line.
BATTERS = """
    with known as (from batter_seasons where season = $1 and pa > 0),
    balls as (
        select player_id, arg_max(team, (game_id[4:], at_bat_number)) as team, count(*) as balls
        from batted_balls where season = $1 group by player_id
    ),
    luck as (
        select player_id, hr as statcast_hr, xhr, phr, neutral_xhr, statcast_share
        from phr_batter_seasons where season = $1
    )
    select
        $1 as season, player_id, players.player_name, players.bats, balls.balls,
        club(coalesce(known.team, balls.team), $1) as club,
        club_name(coalesce(known.team, balls.team), $1) as club_name,
        known.barrels / nullif(known.bbe, 0) as barrel_rate,
        known.* exclude (player_id, player_name, season),
        luck.* exclude (player_id)
    from known
    full join balls using (player_id)
    left join players using (player_id)
    left join luck using (player_id)
    order by known.pa desc nulls last, balls.balls desc, player_id
"""
HANDS = {"L": "bats left", "R": "bats right", "B": "bats both ways", "S": "bats both ways"}
CARDS = (
    ranks.percentiles,
    contact.spray,
    lines.next_games,
    lines.projection,
    lines.seasons,
    lines.splits,
    lines.biggest_home_runs,
    form.through_the_season,
    contact.phr_parts,
    contact.speed_curve,
    contact.parks,
)


def batters(warehouse: Warehouse, season: int) -> list[Row]:
    """The season's batters, the busiest first."""
    return warehouse.rows(BATTERS, season)


def screens(warehouse: Warehouse, season: int, rows: list[Row]) -> Iterator[Screen]:
    by_id = {row["player_id"]: row for row in rows}
    cards = [card(warehouse, season, by_id) for card in CARDS]
    name = warehouse.season_name(season)
    for key, batter in by_id.items():
        blocks = [
            _heading(batter, name),
            *_facts(batter),
            *(found[key] for found in cards if key in found),
            *_missing(batter),
        ]
        yield Screen(f.batter_address(batter), f"{f.player_name(batter)}, {name}", blocks)


def index(rows: list[Row]) -> list[Row]:
    """What the search looks through."""
    return [
        {
            "id": f.address_id(found[0]),
            "name": f.player_name(found[0]),
            "teams": {row["season"]: f.text(row["club"]) for row in found},
        }
        for found in grouped(rows, "player_id").values()
    ]


def _heading(batter: Row, season: str) -> Heading:
    age = f"age {batter['age']}" if batter["age"] else None
    details = (season, batter["club_name"], batter["position"], HANDS.get(batter["bats"]), age)
    return Heading(f.player_name(batter), ", ".join(filter(None, details)))


def _facts(batter: Row) -> list[Block]:
    if batter["pa"] is None:
        return [Note("The loaded exports are filtered, so his season's totals are unknown.")]
    facts = [
        Fact(
            "AVG",
            f.average(batter["avg"]),
            f"{f.average(batter['obp'])} OBP, {f.average(batter['slg'])} SLG",
        ),
        Fact(
            "Home runs",
            f.whole(batter["hr"]),
            f"{f.whole(batter['rbi'])} RBI, {f.whole(batter['r'])} R, {f.whole(batter['sb'])} SB",
        ),
        Fact("wRC+", f.whole(batter["wrc_plus"]), f"{f.average(batter['woba'])} wOBA"),
        Fact("Games", f.whole(batter["games"]), f"{f.whole(batter['pa'])} PA"),
    ]
    if batter["xhr"] is not None:
        facts.append(Fact("xHR", f.tenths(batter["xhr"]), _beside_xhr(batter)))
    gaps = [Note("The files lack some of his games, so these totals are too low.")]
    return [Facts(facts), *(gaps if batter["is_complete"] is False else [])]


def _beside_xhr(batter: Row) -> str:
    phr = "" if batter["phr"] is None else f" and {f.tenths(batter['phr'])} pHR"
    text = f"Against {f.whole(batter['statcast_hr'])} HR{phr}"
    if not coverage.is_partial(contact.covered(batter)):
        return text
    share = batter["statcast_share"]
    part = "part" if share is None else f.share(share)
    return f"{text}, in the {part} of his season that Statcast covers"


def _missing(batter: Row) -> list[Block]:
    if batter["balls"]:
        return []
    return [
        Note(
            "No ball of his is in this season's Statcast files, so there is no spray chart or xHR."
        )
    ]
