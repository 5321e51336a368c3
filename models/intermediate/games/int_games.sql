with retrosheet as (

    select * from {{ ref('int_retrosheet_games') }}

),

statcast as (

    select * from {{ ref('int_statcast_games') }}

)

select
    coalesce(retrosheet.game_id, statcast.game_id) as game_id,
    statcast.game_pk,
    {%- for column in ['season', 'game_date', 'game_number', 'home_team', 'away_team', 'park'] %}
        coalesce(retrosheet.{{ column }}, statcast.{{ column }}) as {{ column }},
    {%- endfor %}
    case
        when retrosheet.has_plays then 'retrosheet_events'
        when statcast.is_whole_game then 'statcast'
        when retrosheet.has_log then 'retrosheet_game_logs'
        else 'statcast_partial'
    end as source,
    source in ('retrosheet_events', 'statcast') as has_batter_lines
from retrosheet
full join statcast on retrosheet.game_id = statcast.game_id
