{{ config(materialized='ephemeral') }}

-- Moments at which a team played, or may have played, a game whose batting lines are not loaded.
with games as (

    select games.*
    from {{ ref('games') }} as games
    where games.season in (select loaded.season from {{ ref('batter_seasons') }} as loaded)

),

schedule as (

    select * from {{ ref('stg_mlb__schedule') }}

),

sides as (

    select
        *,
        unnest([home_team, away_team]) as team
    from games

),

-- An event file is a host's whole season, so a season is whole once every team is a host.
event_seasons as (

    select season
    from sides
    group by season
    having
        count(distinct team)
        = count(distinct home_team) filter (source = 'retrosheet_events')

),

-- Teams whose games are not all accounted for, by a count or by a schedule.
doubtful as (

    select
        sides.season,
        sides.team
    from sides
    left join {{ ref('stg_lahman__teams') }} as lahman using (season, team)
    anti join schedule on sides.season = schedule.season
    where lahman.g is not null or sides.season not in (select whole.season from event_seasons as whole)
    group by sides.season, sides.team
    having count(*) < coalesce(max(lahman.g), 162)

),

game_days as (

    select distinct game_date from games

),

rests as (

    select
        season,
        team,
        game_date,
        lead(game_date) over (partition by season, team order by game_date) as next_date
    from sides
    semi join doubtful using (season, team)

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

select team, game_date, game_number
from sides
where not has_batter_lines

union all

select unnest([schedule.home_team, schedule.away_team]) as team, schedule.game_date, schedule.game_number
from schedule
anti join games on schedule.game_pk = games.game_pk
-- Event files have no game_pk, and need no schedule.
anti join event_seasons on schedule.season = event_seasons.season
where not regexp_matches(schedule.status, 'Postponed|Cancelled')

union all

-- A day or two off is believed, if other teams' games of those days are loaded.
select team, idle_date as game_date, 0 as game_number
from idle_days
where days_idle > 2 or idle_date not in (select game_days.game_date from game_days)

union all

-- Either end of such a season may be what is missing.
select
    team,
    unnest([make_date(season, 1, 1), make_date(season, 12, 31)]) as game_date,
    0 as game_number
from doubtful
