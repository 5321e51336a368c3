{{ by_season() }}

with balls as (

    select * from {{ ref('int_batted_balls') }}

),

chances as (

    select * from {{ unbundle(ref('fit_phr__xhr'), 'balls') }}

)

select
    balls.game_id,
    balls.game_pk,
    balls.at_bat_number,
    balls.season,
    balls.player_id,
    balls.park,
    balls.event = 'home_run' as is_home_run,
    chances.xhr,
    chances.neutral_xhr,
    chances.holdout_xhr,
    chances.basis::varchar as basis,
    chances.xhr_fit::varchar as xhr_fit,
    balls.is_whole_game,
    balls.is_whole_batter_game
from balls
inner join chances
    on balls.game_pk = chances.game_pk and balls.at_bat_number = chances.at_bat_number
