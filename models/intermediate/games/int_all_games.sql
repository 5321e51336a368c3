{{ by_season() }}

{% set decisions = ['winning', 'losing', 'saving'] %}

with retrosheet as (

    select * from {{ ref('int_retrosheet_games') }}

),

statcast as (

    select * from {{ ref('int_statcast_games') }}

),

ids as (

    select * from {{ ref('int_retro_ids') }}

),

games as (

    select
        statcast.game_pk,
        {%- for column in [
            'game_id', 'game_type', 'season', 'game_date', 'game_number', 'home_team', 'away_team',
            'park', 'home_score', 'away_score',
        ] %}
            coalesce(retrosheet.{{ column }}, statcast.{{ column }}) as {{ column }},
        {%- endfor %}
        {%- for side in ['home', 'away'] %}
            coalesce(
                {{ side }}_starters.player_id,
                statcast_{{ side }}_starters.player_id,
                retrosheet.{{ side }}_starter_retro_id
            ) as {{ side }}_starter_id,
        {%- endfor %}
        {%- for role in decisions %}
            coalesce({{ role }}_pitchers.player_id, retrosheet.{{ role }}_pitcher_retro_id)
                as {{ role }}_pitcher_id,
        {%- endfor %}
        coalesce(
            retrosheet.scheduled_innings,
            schedule.scheduled_innings,
            -- The double-headers of those two seasons were shortened.
            if(statcast.season in (2020, 2021) and statcast.game_number > 0, 7, null)
        )::integer as scheduled_innings,
        retrosheet.forfeit,
        case
            when retrosheet.has_plays then 'retrosheet_events'
            when statcast.is_whole_game then 'statcast'
            when retrosheet.has_log then 'retrosheet_game_logs'
            else 'statcast_partial'
        end as source
    from retrosheet
    full join statcast on retrosheet.game_id = statcast.game_id
    left join {{ ref('stg_mlb__schedule') }} as schedule on statcast.game_pk = schedule.game_pk
    {%- for side in ['home', 'away'] %}
        left join ids as {{ side }}_starters
            on retrosheet.{{ side }}_starter_retro_id = {{ side }}_starters.retro_id
        left join {{ ref('int_players') }} as statcast_{{ side }}_starters
            on statcast.{{ side }}_starter_mlbam_id = statcast_{{ side }}_starters.mlbam_id
    {%- endfor %}
    {%- for role in decisions %}
        left join ids as {{ role }}_pitchers
            on retrosheet.{{ role }}_pitcher_retro_id = {{ role }}_pitchers.retro_id
    {%- endfor %}

)

select
    * exclude (forfeit),
    source in ('retrosheet_events', 'statcast') as has_batter_lines,
    case
        when forfeit = 'H' or (forfeit is null and home_score > away_score) then home_team
        when forfeit = 'V' or (forfeit is null and home_score < away_score) then away_team
    end as winner,
    -- Sorts a team's or a batter's games.
    10 * (game_date - date '1800-01-01') + game_number as game_order
from games
