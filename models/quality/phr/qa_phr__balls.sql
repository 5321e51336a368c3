{{ by_season() }}

select
    chances.season,
    chances.player_id,
    chances.is_whole_game,
    chances.is_home_run,
    coalesce(balls.is_barrel and not balls.is_imputed, false) as is_barrel,
    -- The test season is scored ball by ball. In the others this is NULL, and alike balls merge.
    chances.holdout_xhr,
    count(*)::integer as ball_count,
    fsum(chances.xhr) as xhr
from {{ ref('xhr_batted_balls') }} as chances
inner join {{ ref('int_batted_balls') }} as balls
    on chances.game_pk = balls.game_pk and chances.at_bat_number = balls.at_bat_number
where chances.is_whole_batter_game
group by all
