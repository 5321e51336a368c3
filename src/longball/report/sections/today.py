"""The opening: the day's games in season, and next season's projections out of it."""

from datetime import date, timedelta

from longball.report import formats as f
from longball.report.blocks import Block, Column, Fact, Facts, Heading, Links, Note, Table
from longball.report.columns import named
from longball.report.sections import luck, matchups, projections
from longball.report.warehouse import Row, Warehouse, ends

LEADERS = 5
OPENING_WEEK = timedelta(days=7)
REFRESH = "Run longball fetch, longball build and longball report."


def blocks(warehouse: Warehouse) -> list[Block]:
    league = warehouse.row("""
        from hr_forecasts where model = 'longball' order by as_of_date desc limit 1
    """)
    facts = [*_league_facts(league), *_chaser(warehouse, league), _freshness(warehouse)]
    season = [
        _headline(league),
        *_gaps(league),
        *_warnings(warehouse),
        Facts(facts),
        *_luck(warehouse),
        *_form(warehouse),
    ]
    slate = matchups.slate(warehouse)
    latest = warehouse.row("select max(game_date) as date from games")["date"]
    if not league.get("team_games_left") and not _is_near(warehouse, slate):
        return [*projections.next_season(warehouse), *season]
    tonight: list[Block] = (
        [matchups.picks(warehouse, slate)]
        if slate
        else [Note(f"No schedule of the games to come is loaded, so there are no picks. {REFRESH}")]
    )
    # Beside the simulated league, the projections of real players are worth a look of their own.
    real = projections.next_season(warehouse) if warehouse.first_simulated else []
    return [_stale(latest, min(slate, default=latest)), *tonight, *season, *real]


def _is_near(warehouse: Warehouse, slate: matchups.Days) -> bool:
    """Next year's schedule is out by the autumn, when its opening day is no news yet."""
    built: date = warehouse.row("select built_at::date as day from longball_metadata")["day"]
    return any(day <= built + OPENING_WEEK for day in slate)


def _stale(latest: date | None, next_day: date) -> Note:
    if latest is None or latest.year < next_day.year:
        text = f"The data is stale: the season was to open on {f.day(next_day)}. {REFRESH}"
        return Note(text, shown_from=next_day + timedelta(days=1))
    text = f"Results end on {f.day(latest)}. If games were played since, the data is stale."
    return Note(f"{text} {REFRESH}", shown_from=latest + timedelta(days=2))


def _warnings(warehouse: Warehouse) -> list[Block]:
    count = warehouse.row("select count(*) as n from data_issues where severity = 'warning'")["n"]
    return [Links({f"The build gave {f.count(count, 'warning')}": "sources"})] if count else []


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
        return Heading("The league", "No whole game is loaded, so there are no record odds.")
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
            f.player_name(row)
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
    return Fact("Latest game", f.short_day(row["latest"]), detail)


def _luck(warehouse: Warehouse) -> list[Block]:
    season = warehouse.row("select max(season) as season from phr_batter_seasons")["season"]
    if season is None:
        return [Note(f"No luck to measure yet. {warehouse.status('phr')[1]}")]
    return luck.extremes(warehouse.rows(luck.BATTERS, season))


def _form(warehouse: Warehouse) -> list[Block]:
    rows = warehouse.rows(
        "select *, club(team, season) as club from presavg_hot_and_cold order by hot_rank"
    )
    if not rows:
        why = "Nobody has enough recent at-bats to be hot or cold."
        return [Note(f"{why} {warehouse.status('presavg')[1]}")]
    day = f.day(rows[0]["as_of_date"])
    shown = [
        *named("player_name"),
        Column("ov_avg", "Season", f.average),
        Column("pres_avg", "PresAvg", f.average),
        Column("heat", "Points", f.points),
    ]
    if any(row["p_hit"] is not None for row in rows):
        shown.append(Column("p_hit", "Hit next game", f.percent))
    hot, cold = ends(rows, "heat", LEADERS)
    return [
        Table("Hot", f"Form (PresAvg) furthest above his season average on {day}.", shown, hot),
        Table("Cold", f"Form furthest below his season average on {day}.", shown, cold),
    ]
