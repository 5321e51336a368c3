"""The chances of a hit and of a home run in the games to come."""

from datetime import date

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
    Links,
    Note,
    Option,
    Table,
)
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse, columns, grouped
from longball.today import LIKELY_START, PICKS

MATCHUPS = """
    select
        matchups.*,
        club(team, season) as club,
        club(opponent, season) as other_club,
        if(is_home, 'v ', 'at ') || club(opponent, season)
            || if(game_number > 0, ' (' || game_number || ')', '') as game,
        coalesce(pitcher_name, pitcher_id, 'Not named') || coalesce(' (' || p_throws || ')', '')
            as pitcher,
        coalesce(parks.park_name, park) as park_name
    from batter_matchups as matchups left join parks using (park)
    where {days}
    order by game_date, p_hr desc, player_id, game_id
"""
OUTCOMES = {"hit": "a hit", "hr": "a home run"}
FACTORS = {"batter": "Own skill", "pitcher": "Pitching", "platoon": "Hands", "park": "Park"}
GAME, PITCHER = Column("game", "Game"), Column("pitcher", "Starter")
STARTS = Column("p_start", "Starts", f.share)
CHANCES = {"hit": Column("p_hit", "Hit", f.percent), "hr": Column("p_hr", "Home run", f.percent)}

Days = dict[date, list[Row]]


def slate(warehouse: Warehouse) -> Days:
    """The batters of each day to come."""
    return _days(warehouse, "not is_played")


def _days(warehouse: Warehouse, condition: str) -> Days:
    if not warehouse.has("matchups"):
        return {}
    return grouped(warehouse.rows(MATCHUPS.format(days=condition)), "game_date")


def picks(warehouse: Warehouse, days: Days) -> Choice:
    """Each day's games, with its likeliest hits and home runs."""
    options = {}
    for day, rows in days.items():
        games = [_game(found) for _, found in sorted(grouped(rows, "game_id").items())]
        league = " in the simulated league" if warehouse.is_simulated(day.year) else ""
        shown: list[Block] = [
            Heading(f"{day:%A}, {f.day(day)}: {f.count(len(games), 'game')}{league}"),
            Facts(games, is_compact=True),
            *(_likeliest(rows, outcome) for outcome in OUTCOMES),
            Links({"Every batter of the day, and why": f"matchups?day={day}"}),
        ]
        options[str(day)] = Option(f.day(day), shown)
    return Choice("day", "Games of", options)


def _game(rows: list[Row]) -> Fact:
    sides = {row["is_home"]: row for row in rows}
    first = rows[0]
    away, home = (first["club"], first["other_club"])[:: -1 if first["is_home"] else 1]
    number = f" ({first['game_number']})" if first["game_number"] else ""
    # A side's row names the pitcher that it faces.
    starters = " v ".join(
        sides.get(is_home, {}).get("pitcher", "Not named") for is_home in (True, False)
    )
    posted = sum(row["is_lineup_known"] for row in sides.values())
    lineups = ("No line-up yet", "One line-up posted", "Line-ups posted")[posted]
    return Fact(f.text(first["park_name"]), f"{away} at {home}{number}", f"{starters}. {lineups}.")


def _likeliest(rows: list[Row], outcome: str) -> Table:
    chance = CHANCES[outcome]._replace(heading="Chance")
    likely = [row for row in rows if (row["p_start"] or 0) >= LIKELY_START]
    likely.sort(key=lambda row: -row[chance.key])
    return Table(
        f"Likeliest to get {OUTCOMES[outcome]}",
        "The chance of at least one, given that he starts.",
        [*named("player_name"), chance, STARTS, GAME, PITCHER],
        likely[:PICKS],
    )


def blocks(warehouse: Warehouse) -> list[Block]:
    heading = Heading("Matchups", "Each batter's chances in a game, given that he starts.")
    days = slate(warehouse) or _days(
        warehouse, "game_date = (select max(game_date) from batter_matchups)"
    )
    if not days:
        return [heading, Note(f"Nothing to show yet. {warehouse.status('matchups')[1]}")]
    options = {str(day): Option(f.day(day), [_boards(day, rows)]) for day, rows in days.items()}
    return [heading, Choice("day", "Games of", options), *_calibration(warehouse)]


def _boards(day: date, rows: list[Row]) -> Choice:
    is_played = all(row["is_played"] for row in rows)
    remark = " No game is to come, so this is the last day played." if is_played else ""
    options = {}
    for outcome, name in OUTCOMES.items():
        chance = CHANCES[outcome]
        board = Board(
            f"The chance of {name}, {f.day(day)}",
            "The last five columns multiply his rate, and 1 is typical: his own skill, the other "
            "team's pitching, batting with or against the pitcher's hand, the park, and how "
            f"many turns he should get.{remark}",
            [
                *named("player_name club"),
                chance,
                *(named("h hr") if is_played else [STARTS]),
                *named("lineup_slot"),
                GAME,
                PITCHER,
                *(
                    Column(f"{outcome}_{key}_factor", text, f.hundredths)
                    for key, text in FACTORS.items()
                ),
                Column("slot_factor", "Turns", f.hundredths),
            ],
            sorted(rows, key=lambda row: -row[chance.key]),
        )
        options[outcome] = Option(chance.heading, [board])
    return Choice("outcome", "Chance of", options)


def _calibration(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("""
        from matchup_calibration
        where sample = (
            select sample from model_scores where layer = 'matchups'
            order by is_held_out desc, last_season desc, sample limit 1
        )
        order by outcome, decile
    """)
    charts: list[Block] = []
    for outcome, tenths in grouped(rows, "outcome").items():
        data = columns(tenths)
        charts.append(
            Chart(
                f"Are the chances of {OUTCOMES[outcome]} right?",
                f"{f.count(sum(data['games']), 'start')} ({data['sample'][0]}) in ten groups. On "
                "the dotted line, it happened as often as forecast.",
                c.calibration(data["predicted"], data["observed"], ".1~%"),
            )
        )
    return charts
