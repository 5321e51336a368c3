{{ by_season() }}

-- Every game that an event file or a game log has.
with event_games as (

    select * from {{ ref('stg_retrosheet__games') }}

),

logs as (

    select * from {{ ref('stg_retrosheet__game_logs') }}

),

listed as (

    select
        {%- for column in [
            'game_id', 'game_type', 'season', 'game_date', 'game_number', 'home_team', 'away_team',
            'park', 'home_score', 'away_score', 'home_starter_retro_id', 'away_starter_retro_id',
        ] %}
            coalesce(event_games.{{ column }}, logs.{{ column }}) as {{ column }},
        {%- endfor %}
        event_games.scheduled_innings,
        event_games.winning_pitcher_retro_id,
        event_games.losing_pitcher_retro_id,
        event_games.saving_pitcher_retro_id,
        logs.forfeit,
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
