{{ config(materialized='view') }}

-- Only what is known at contact. Launch values that were filled in from the outcome would give
-- the outcome away, so those balls count as untracked.
select
    game_pk,
    at_bat_number,
    season,
    dayofyear(game_date) as day,
    player_id,
    park,
    stand,
    case when not is_imputed then launch_speed end as launch_speed,
    case when not is_imputed then launch_angle end as launch_angle,
    spray_angle,
    bb_type,
    event = 'home_run' as is_home_run,
    is_whole_game,
    is_whole_batter_game
from {{ ref('batted_balls') }}
