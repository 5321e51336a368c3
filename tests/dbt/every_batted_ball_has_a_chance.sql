{{ by_season() }}

select
    balls.game_pk,
    balls.at_bat_number
from {{ ref('batted_balls') }} as balls
left join {{ ref('xhr_batted_balls') }} as chances
    on balls.game_pk = chances.game_pk and balls.at_bat_number = chances.at_bat_number
left join {{ ref('expected_batted_balls') }} as expected
    on balls.game_pk = expected.game_pk and balls.at_bat_number = expected.at_bat_number
-- The margin is for rounding, in the sum over a sure home run's possible directions.
where not coalesce(chances.xhr between 0 and 1 + 1e-9 and expected.xba between 0 and 1, false)
