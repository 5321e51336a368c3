{{ by_season() }}

with balls as (

    select * from {{ ref('int_batted_balls') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

chances as (

    select * from {{ ref('fit_expected__balls') }}

)

select
    balls.game_id,
    balls.game_pk,
    balls.at_bat_number,
    balls.season,
    balls.game_date,
    balls.player_id,
    balls.pitcher_id,
    balls.event,
    event_types.is_at_bat,
    if(balls.is_tracked and not balls.is_imputed, 'launch', 'untracked') as basis,
    chances.p_out,
    chances.p_single,
    chances.p_double,
    chances.p_triple,
    chances.p_home_run,
    1 - chances.p_out as xba,
    chances.p_single + 2 * chances.p_double + 3 * chances.p_triple + 4 * chances.p_home_run as xslg,
    balls.is_whole_game,
    balls.is_whole_batter_game
from balls
inner join event_types on balls.event = event_types.event
inner join chances
    on balls.game_pk = chances.game_pk and balls.at_bat_number = chances.at_bat_number
