{{ by_season() }}

with balls as (

    select * from {{ ref('int_batted_balls') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

runners as (

    select * from {{ ref('feat_speed_iso__runners') }}

)

select
    balls.game_pk,
    balls.at_bat_number,
    balls.season,
    balls.player_id,
    -- Launch values that were filled in from the outcome would give the outcome away.
    case when balls.is_tracked and not balls.is_imputed then balls.launch_speed end as launch_speed,
    case when balls.is_tracked and not balls.is_imputed then balls.launch_angle end as launch_angle,
    balls.bb_type,
    coalesce(runners.sprint_speed - runners.league_speed, 0) as speed_above_league,
    event_types.total_bases,
    -- An export may have been filtered by outcome, and a sacrifice bunt is not a try for a hit.
    balls.is_whole_game and balls.event != 'sacrifice_bunt' as is_training
from balls
inner join event_types on balls.event = event_types.event
left join runners on balls.player_id = runners.player_id and balls.season = runners.season
