"""The opening: the latest answers in the warehouse, whichever seasons the rest shows."""

from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Column, Fact, Facts, Heading, Note, Table
from longball.report.warehouse import Row, Warehouse

LEADERS = 5


def blocks(warehouse: Warehouse) -> list[Block]:
    league = warehouse.row("""
        from hr_forecasts where model = 'longball' order by as_of_date desc limit 1
    """)
    facts = [*_league_facts(league), *_chaser(warehouse, league), _freshness(warehouse)]
    return [_headline(league), *_gaps(league), Facts(facts), *_luck(warehouse), *_form(warehouse)]


def _gaps(league: Row) -> list[Block]:
    if not league.get("team_games_missing"):
        return []
    games = f.count(league["team_games_missing"] / 2, "game")
    return [
        Note(
            f"The files lack about {games} already played. Totals here leave those out, and "
            "forecasts count them as still to come."
        )
    ]


def _headline(league: Row) -> Heading:
    if not league:
        return Heading("Today", "No whole game is loaded, so there are no record odds.")
    season, hit, record = league["season"], league["hr_to_date"], league["record_hr"]
    left = league["team_games_left"]
    if left:
        title = f"{season} is heading for about {f.count(league['final_mean'], 'home run')}"
    else:
        title = f"{season} ended with {f.count(hit, 'home run')}"
    if record is None:
        return Heading(title, "No earlier season sets a record to chase.")
    mark = f"the record of {f.whole(record)}, set in {league['record_season']}"
    if hit >= record:
        return Heading(title, f"The league has {'passed' if hit > record else 'tied'} {mark}.")
    if left:
        return Heading(title, f"The league needs {f.whole(record - hit)} more to tie {mark}.")
    return Heading(title, f"That is {f.whole(record - hit)} short of {mark}.")


def _league_facts(league: Row) -> list[Fact]:
    if not league:
        return []
    hit, odds = league["hr_to_date"], league["p_record"]
    rate = f"{f.number('.2%')(league['rate_to_date'])} of at-bats"
    if not league["team_games_left"]:
        verdict = f.UNKNOWN if odds is None else "Reached" if odds else "Stands"
        return [
            Fact("League record", verdict, "No games are left"),
            Fact("Home runs", f.whole(hit), rate),
        ]
    low, high = (f.whole(hit + league[f"remaining_q{level}"]) for level in ("05", "95"))
    left = f.count(league["team_games_left"] / 2, "game")
    return [
        Fact(
            "Record odds",
            "Reached" if league["hr_needed"] == 0 else f.chance(odds),
            f"The total is 90% likely to be {low} to {high}",
        ),
        Fact("Home runs so far", f.whole(hit), f"{rate}, with {left} left to count"),
    ]


def _chaser(warehouse: Warehouse, league: Row) -> list[Fact]:
    rows = warehouse.rows(
        """
        from batter_hr_forecasts where as_of_date = ?
        order by hr_to_date desc, final_mean desc, player_id limit 1
        """,
        league.get("as_of_date"),
    )
    return [
        Fact(
            "Home-run leader",
            f.whole(row["hr_to_date"]),
            f.batter_name(row)
            + (f", heading for {f.whole(row['final_mean'])}" if row["games_left"] else ""),
        )
        for row in rows
    ]


def _freshness(warehouse: Warehouse) -> Fact:
    row = warehouse.row("""
        select
            season,
            max(game_date) as latest,
            count(*) as games,
            count(*) filter (source = 'statcast_partial') as partial,
            (select max(missing_days) from data_coverage as c where c.season = games.season) as gaps
        from games group by season order by season desc limit 1
    """)
    if not row:
        return Fact("Latest game", f.UNKNOWN, "No games are loaded")
    partial = f", {f.whole(row['partial'])} only in part" if row["partial"] else ""
    gaps = f", {f.count(row['gaps'], 'day')} missing" if row["gaps"] else ""
    detail = f"{f.count(row['games'], 'game')} of {row['season']} loaded{partial}{gaps}"
    return Fact("Latest game", f"{row['latest']:%b} {row['latest'].day}", detail)


def _luck(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("""
        from phr_batter_seasons where phr is not null
        qualify season = max(season) over ()
        order by hr_minus_phr desc, player_id
    """)
    if not rows:
        return [Note(f"No luck to measure yet. {_reason(warehouse, 'phr')}")]
    season = rows[0]["season"]
    shown = [
        BATTER,
        Column("hr", "HR", f.whole),
        Column("phr", "pHR", f.tenths),
        Column("hr_minus_phr", "Luck", f.signed),
    ]
    lucky, unlucky = _extremes(rows, "hr_minus_phr")
    return [
        Table(f"Luckiest of {season}", "More home runs than his contact predicts.", shown, lucky),
        Table(f"Unluckiest of {season}", "Fewer than his contact predicts.", shown, unlucky),
    ]


def _form(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows("from presavg_hot_and_cold order by hot_rank")
    if not rows:
        why = "Nobody has enough recent at-bats to be hot or cold."
        return [Note(f"{why} {_reason(warehouse, 'presavg')}")]
    date = f.day(rows[0]["as_of_date"])
    shown = [
        BATTER,
        Column("ov_avg", "Season", f.average),
        Column("pres_avg", "PresAvg", f.average),
        Column("heat", "Points", f.points),
    ]
    hot, cold = _extremes(rows, "heat")
    return [
        Table("Hot", f"Form (PresAvg) furthest above his season average on {date}.", shown, hot),
        Table("Cold", f"Form furthest below his season average on {date}.", shown, cold),
    ]


def _extremes(descending: list[Row], key: str) -> tuple[list[Row], list[Row]]:
    """The highest above zero and the lowest below it, so that nobody is on both lists."""
    above = [row for row in descending if (row[key] or 0) > 0]
    below = [row for row in reversed(descending) if (row[key] or 0) < 0]
    return above[:LEADERS], below[:LEADERS]


def _reason(warehouse: Warehouse, layer: str) -> str:
    return warehouse.row("from layer_status where layer = ?", layer).get("reason") or ""
