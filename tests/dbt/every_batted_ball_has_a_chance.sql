select
    balls.game_pk,
    balls.at_bat_number
from {{ ref('batted_balls') }} as balls
left join {{ ref('xhr_batted_balls') }} as chances
    on balls.game_pk = chances.game_pk and balls.at_bat_number = chances.at_bat_number
-- The margin is for rounding, in the sum over a sure home run's possible directions.
where chances.xhr is null or chances.xhr not between 0 and 1 + 1e-9
