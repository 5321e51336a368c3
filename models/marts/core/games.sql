{{ config(materialized='reused_view') }}
{{ by_season() }}

select * exclude (game_order, winning_pitcher_id, losing_pitcher_id, saving_pitcher_id)
from {{ ref('int_games') }}
