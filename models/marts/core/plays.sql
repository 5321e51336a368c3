{{ config(materialized='reused_view') }}
{{ by_season() }}

select
    * exclude (
        game_type, park, opponent, is_home, lead_before, is_last_play, charged_pitcher_id,
        runner_1_pitcher_retro_id, runner_2_pitcher_retro_id, runner_3_pitcher_retro_id
    )
from {{ ref('int_retrosheet_plays') }}
where game_type = 'regular'
