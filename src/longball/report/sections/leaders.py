"""A season's leaderboards of batters and of pitchers."""

from longball.report import coverage
from longball.report import formats as f
from longball.report.blocks import Block, Board, Choice, Column, Heading, Note, Option
from longball.report.columns import named
from longball.report.warehouse import Row, Warehouse

BATTERS = """
    with stints as (
        select player_id, string_agg(club(team, season), '/' order by team_seq) as clubs
        from batter_team_seasons where season = $1 group by player_id
    )
    select
        lines.*,
        coalesce(stints.clubs, club(lines.team, lines.season)) as club,
        lines.barrels / nullif(lines.bbe, 0) as barrel_rate,
        luck.xhr,
        luck.hr as statcast_hr,
        luck.statcast_share
    from batter_seasons as lines
    left join stints using (player_id)
    left join phr_batter_seasons as luck using (player_id, season)
    where lines.season = $1 and lines.pa > 0
    order by lines.hr desc, lines.pa desc, player_id
"""
PITCHERS = """
    with allowed as (
        select pitcher_id as player_id, count_if(event = 'home_run')::integer as statcast_hr
        from batted_balls where season = $1 and is_whole_game group by pitcher_id
    )
    select
        *,
        coalesce(player_name, 'Player ' || player_id) as name,
        club(team, season) as club,
        outs // 3 + outs % 3 / 10 as innings,
        if(is_complete is false, null, least(statcast_bf / nullif(bf, 0), 1)) as statcast_share
    from pitcher_seasons left join allowed using (player_id)
    where season = $1
    order by so desc, outs desc, player_id
"""
CONTACT = "xba xslg xwoba exit_velocity barrel_rate hard_hit_rate whiff_rate chase_rate"


def batters(warehouse: Warehouse, season: int) -> list[Block]:
    who = named("player_name club position")
    views = {
        "Standard": [
            *who,
            *named("games pa h doubles triples hr r rbi sb bb so avg obp slg wrc_plus"),
        ],
        "Advanced": [*who, *named("age pa hr bb_rate k_rate iso ops woba wrc_plus")],
        "Statcast": [*who, *named(f"pa hr xhr woba {CONTACT} sprint_speed")],
    }
    caption = "A batter who changed teams has his whole season under each of them."
    rows = warehouse.rows(BATTERS, season)
    return _screen(f"Batters of {warehouse.season_name(season)}", caption, views, rows, "pa")


def pitchers(warehouse: Warehouse, season: int) -> list[Block]:
    who = [Column("name", "Pitcher"), *named("club")]
    views = {
        "Standard": [
            *who,
            *named("w l sv games starts innings bf h hr bb so era fip whip k_rate bb_rate"),
        ],
        "Statcast": [*who, *named(f"bf hr xhr {CONTACT}")],
    }
    caption = "A pitcher who changed teams is listed with the last."
    rows = warehouse.rows(PITCHERS, season)
    return _screen(f"Pitchers of {warehouse.season_name(season)}", caption, views, rows, "bf")


def _screen(
    title: str, caption: str, views: dict[str, list[Column]], rows: list[Row], turns: str
) -> list[Block]:
    """`turns` is the column that counts plate appearances, from the batter's or pitcher's side."""
    if not rows:
        return [Heading(title), Note("Nobody is loaded. Add Statcast exports or event files.")]
    options = {}
    for view, columns in views.items():
        shown, remark = rows, ""
        if view == "Statcast":
            columns, shown = _in_statcast_games(columns, rows, turns)
            remark = coverage.remark(shown)
        if not shown:
            continue
        known = [column for column in columns if any(row[column.key] is not None for row in shown)]
        board = Board(f"{title}: {view}", caption + remark, known, shown, turns)
        options[view.lower()] = Option(view, [board])
    lacking = sum(row["is_complete"] is False for row in rows)
    gaps = [
        Note(f"The files lack games of {f.count(lacking, 'player')}, whose totals are too low.")
    ]
    return [Heading(title), *(gaps if lacking else []), Choice("view", "Figures", options)]


def _in_statcast_games(
    columns: list[Column], rows: list[Row], turns: str
) -> tuple[list[Column], list[Row]]:
    """Sets Statcast's figures beside counts from the same games, never a longer season's."""
    covered = [
        row | {turns: row[f"statcast_{turns}"], "hr": row["statcast_hr"], "season_hr": row["hr"]}
        for row in rows
        if row[f"statcast_{turns}"]
    ]
    like_for_like = [row | {"woba": None} if coverage.is_partial(row) else row for row in covered]
    return [*columns, *coverage.extra_columns(covered)], like_for_like
