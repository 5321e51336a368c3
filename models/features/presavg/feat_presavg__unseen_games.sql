{{ config(materialized='ephemeral') }}

-- Moments at which a team played, or may have played, a game whose batting lines are not loaded.
with games as (

    select games.*
    from {{ ref('int_games') }} as games
    where games.season in (select loaded.season from {{ ref('int_batter_seasons') }} as loaded)

),

sides as (

    select
        *,
        unnest([home_team, away_team]) as team
    from games

),

whole_seasons as (

    select season from {{ ref('int_seasons') }}
    where has_whole_files

),

-- Teams that are not known to have all their games.
short as (

    select
        sides.season,
        sides.team
    from sides
    left join {{ ref('stg_lahman__teams') }} as lahman
        on sides.season = lahman.season and sides.team = lahman.team
    left join whole_seasons on sides.season = whole_seasons.season
    where lahman.g is not null or whole_seasons.season is null
    group by sides.season, sides.team
    having count(*) < coalesce(max(lahman.g), 162)

),

without_lines as (

    select
        team,
        game_date,
        game_number
    from sides
    where not has_batter_lines

),

scheduled as (

    select
        season,
        game_date,
        unnest(matchup) as team
    from {{ ref('int_unplayed_games') }}
    where is_missing or is_ahead

),

-- Without a schedule, only the calendar tells.
doubtful as (

    select short.* from short
    anti join {{ ref('int_schedule') }} as schedule on short.season = schedule.season

),

rests as (

    select
        sides.season,
        sides.team,
        sides.game_date,
        lead(sides.game_date) over (partition by sides.season, sides.team order by sides.game_date)
            as next_date
    from sides
    semi join doubtful on sides.season = doubtful.season and sides.team = doubtful.team

),

idle_days as (

    select
        team,
        next_date - game_date - 1 as days_idle,
        unnest(generate_series(game_date + 1, next_date - 1, interval 1 day))::date as idle_date
    from rests
    -- The All-Star break follows a Sunday in mid-July.
    where not (
        game_date between make_date(season, 7, 4) and make_date(season, 7, 22)
        and isodow(game_date) = 7
        and next_date - game_date <= 5
    )

)

select * from without_lines

union all

-- It may have been either half of a double-header, so it stands before and after the day's games.
select
    scheduled.team,
    scheduled.game_date,
    unnest([-1, 3]) as game_number
from scheduled
semi join short on scheduled.season = short.season and scheduled.team = short.team
anti join without_lines
    on scheduled.team = without_lines.team and scheduled.game_date = without_lines.game_date

union all

-- A day or two off is believed, if other teams' games of those days are loaded.
select
    team,
    idle_date as game_date,
    0 as game_number
from idle_days
where days_idle > 2 or idle_date not in (select games.game_date from games)

union all

-- Either end of such a season may be what is missing.
select
    team,
    unnest([make_date(season, 1, 1), make_date(season, 12, 31)]) as game_date,
    0 as game_number
from doubtful
