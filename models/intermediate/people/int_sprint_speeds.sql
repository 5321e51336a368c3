{{ config(materialized='reused_view') }}
{{ by_season() }}

select
    players.player_id,
    speeds.season,
    speeds.sprint_speed,
    speeds.competitive_runs
from {{ ref('stg_savant__sprint_speeds') }} as speeds
inner join {{ ref('int_players') }} as players on speeds.mlbam_id = players.mlbam_id
