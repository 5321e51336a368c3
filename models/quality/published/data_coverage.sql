with retrosheet as (

    select * from {{ ref('int_retrosheet_games') }}
    where game_type = 'regular'

),

dated_games as (

    select
        if(is_whole_game, 'statcast', 'statcast_partial') as source,
        season,
        game_date
    from {{ ref('int_statcast_games') }}
    where game_type = 'regular'
    union all
    select
        'retrosheet_events' as source,
        season,
        game_date
    from retrosheet
    where has_plays
    union all
    select
        'retrosheet_game_logs' as source,
        season,
        game_date
    from retrosheet
    where has_log
    union all
    select
        'retrosheet_schedule' as source,
        season,
        game_date
    from {{ ref('stg_retrosheet__schedules') }}
    union all
    select
        'mlb_schedule' as source,
        season,
        game_date
    from {{ ref('stg_mlb__schedule') }}
    where game_type = 'regular'

),

sources as (

    select
        source,
        season,
        count(*) as games,
        min(game_date) as first_date,
        max(game_date) as last_date
    from dated_games
    group by source, season
    union all by name
    select
        'lahman' as source,
        season,
        sum(g) // 2 as games
    from {{ ref('stg_lahman__teams') }}
    group by season
    union all by name
    select distinct
        'sprint_speed' as source,
        season
    from {{ ref('stg_savant__sprint_speeds') }}

),

balls as (

    select
        if(is_whole_game, 'statcast', 'statcast_partial') as source,
        season,
        count(*) as batted_balls,
        count_if(not is_tracked) as untracked_balls
    from {{ ref('batted_balls') }}
    group by all

),

holes as (

    select
        season,
        count(distinct game_date) as missing_days
    from {{ ref('int_missing_games') }}
    group by season

),

simulation as (

    select coalesce(bool_or(is_simulated), false) as is_simulated
    from {{ ref('stg_files__files') }}

)

select
    sources.source,
    sources.season::integer as season,
    sources.games::integer as games,
    sources.first_date,
    sources.last_date,
    case
        when sources.source in ('statcast', 'retrosheet_events', 'retrosheet_game_logs')
            then coalesce(holes.missing_days, 0)
    end::integer as missing_days,
    balls.batted_balls::integer as batted_balls,
    balls.untracked_balls::integer as untracked_balls,
    simulation.is_simulated and sources.source != 'lahman' as is_simulated
from sources
cross join simulation
left join holes on sources.season = holes.season
left join balls on sources.source = balls.source and sources.season = balls.season
