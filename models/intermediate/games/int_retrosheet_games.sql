-- Every game that an event file or a game log has.
with event_games as (

    select * from {{ ref('stg_retrosheet__games') }}
    where game_type = 'regular'

),

logs as (

    select * from {{ ref('stg_retrosheet__game_logs') }}
    where game_type = 'regular'

),

listed as (

    select
        coalesce(event_games.game_id, logs.game_id) as game_id,
        coalesce(event_games.season, logs.season) as season,
        coalesce(event_games.game_date, logs.game_date) as game_date,
        coalesce(event_games.game_number, logs.game_number) as game_number,
        coalesce(event_games.home_team, logs.home_team) as home_team,
        coalesce(event_games.away_team, logs.away_team) as away_team,
        coalesce(event_games.park, logs.park) as park,
        coalesce(event_games.is_finished, false) as has_plays,
        logs.game_id is not null as has_log,
        logs.home_ab,
        logs.away_ab,
        logs.home_hr,
        logs.away_hr
    from event_games
    full join logs on event_games.game_id = logs.game_id

)

select * from listed
where {{ through_as_of('game_date') }}
