"""Prints one day's likeliest hits and home runs, from the published file."""

from datetime import date
from typing import Any

import duckdb

from longball.errors import LongballError
from longball.warehouse.query import published

PICKS = 10
# A batter with a smaller chance of starting is left off the lists.
LIKELY_START = 0.5
LISTS = {"hit": ("Likeliest to get a hit", "h"), "hr": ("Likeliest to hit a home run", "hr")}
REFRESH = "`longball fetch` and then `longball build`"

CALENDAR = """
    select
        count(distinct game_id) filter (game_date = $day),
        max(game_date) filter (is_played),
        max(game_date) filter (game_date < $day),
        min(game_date) filter (game_date > $day)
    from batter_matchups
"""
PICKS_OF_THE_DAY = """
    select
        coalesce(picks.player_name, picks.player_id) as batter,
        printf('%.1f%%', 100 * p_{outcome}) as chance,
        coalesce(own.abbreviation, picks.team) || if(is_home, ' v ', ' at ')
        || coalesce(other.abbreviation, picks.opponent)
        || if(game_number > 0, ' (' || game_number || ')', '') as game,
        coalesce(pitcher_name, pitcher_id, 'not named') || coalesce(' (' || p_throws || ')', '')
            as pitcher,
        coalesce(parks.park_name, picks.park, '') as park,
        coalesce(lineup_slot::varchar, '') || if(is_lineup_known, '', '?') as slot,
        {last_column}
    from batter_matchups as picks
    left join teams as own on picks.team = own.team and picks.season = own.season
    left join teams as other on picks.opponent = other.team and picks.season = other.season
    left join parks on picks.park = parks.park
    where game_date = $day and p_start >= $likely
    order by p_{outcome} desc, picks.player_id, game_id
    limit $picks
"""


def show(day: date | None, today: date) -> None:
    """Print the lists for `day`: by default `today`, or the simulated league's next day."""
    with published() as database:
        if ("batter_matchups",) not in database.sql("show tables").fetchall():
            raise LongballError("The database has no matchups yet. Run `longball build`.")
        if _value(database, "select bool_or(is_simulated) from data_coverage"):
            print(f"This is the simulated league. For real games, run {REFRESH}.")
            next_day = "select coalesce(min(game_date) filter (not is_played), max(game_date))"
            today = _value(database, f"{next_day} from batter_matchups") or today
        day = day or today
        [(games, last_played, before, after)] = database.execute(CALENDAR, {"day": day}).fetchall()
        if not games:
            print(_why_no_games(day, last_played, before, after))
            return

        print(f"{day:%A, %B} {day.day}, {day.year}: {games} game{'s' * (games > 1)}.")
        if warning := _staleness(min(day, today), last_played):
            print(warning)
        _print_lists(database, day)


def _print_lists(database: duckdb.DuckDBPyConnection, day: date) -> None:
    [(is_played, is_posted)] = database.execute(
        "select bool_and(is_played), bool_and(is_lineup_known) from batter_matchups"
        " where game_date = ?",
        [day],
    ).fetchall()
    starts = "if(is_lineup_known, 'yes', printf('%.0f%%', 100 * p_start)) as starts"
    for outcome, (title, count) in LISTS.items():
        query = PICKS_OF_THE_DAY.format(outcome=outcome, last_column=count if is_played else starts)
        print(f"\n{title}")
        _print_columns(
            database.sql(query, params={"day": day, "likely": LIKELY_START, "picks": PICKS})
        )
    if is_played:
        print("\nThese are that morning's chances. The last column is what he did.")
    elif not is_posted:
        print("\nEach chance is given that he starts. A ? marks a line-up that is not posted yet.")


def _print_columns(rows: duckdb.DuckDBPyRelation) -> None:
    lines = [rows.columns, *([str(cell) for cell in row] for row in rows.fetchall())]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  " + "  ".join(map(str.ljust, line, widths)).rstrip())


def _why_no_games(
    day: date, last_played: date | None, before: date | None, after: date | None
) -> str:
    if not (before or after):
        return f"There are no whole games and no schedule to forecast from. Run {REFRESH}."
    if after:
        return f"There are no games on {day} in the data. The next are on {after}."
    ends = f"results end on {last_played}" if last_played else "no results are loaded"
    return (
        f"There are no games on {day} in the data: {ends}, and forecasts on {before}.\n"
        f"If the season is under way, the data is stale. Run {REFRESH}."
    )


def _staleness(morning: date, last_played: date | None) -> str | None:
    if last_played is None or last_played.year < morning.year:
        return (
            f"No game of {morning.year} is loaded, so the forecasts rest on earlier seasons.\n"
            f"If the season has begun, the data is stale. Run {REFRESH}."
        )
    if (morning - last_played).days > 1:
        return (
            f"Results end on {last_played}, {(morning - last_played).days} days before.\n"
            f"If games were played since, the data is stale. Run {REFRESH}."
        )
    return None


def _value(database: duckdb.DuckDBPyConnection, query: str) -> Any:
    return database.sql(query).fetchall()[0][0]
