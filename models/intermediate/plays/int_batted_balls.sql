{{ by_season() }}

with balls as (

    select * from {{ ref('int_statcast_plays') }}
    where is_in_play and game_type = 'regular'

),

exports_with_distances as (

    select distinct
        document,
        season
    from balls
    where hit_distance is not null and season < 2020

),

launch_pairs as (

    select
        season,
        launch_speed,
        launch_angle,
        count(*) as ball_count
    from balls
    where launch_speed is not null and launch_angle is not null
    group by season, launch_speed, launch_angle

),

-- Savant fills in untracked balls from their outcome, with a few exact pairs of values. Those
-- stand far above the speeds next to them, by a geometric mean as two such pairs can be neighbours.
filled_in_pairs as (

    select * from launch_pairs
    window
        neighbours as (
            partition by season, round(launch_angle) order by launch_speed
            range between 3 preceding and 3 following
        )
    qualify
        ball_count >= 10
        and ln(ball_count / 8) * (count(*) over neighbours - 1)
        >= sum(ln(ball_count)) over neighbours - ln(ball_count) - 1e-9

)

select
    balls.game_id,
    balls.game_pk,
    balls.at_bat_number::integer as at_bat_number,
    balls.season,
    balls.game_date,
    balls.player_id,
    balls.pitcher_id,
    balls.team,
    balls.park,
    balls.stand,
    balls.p_throws,
    balls.event,
    balls.bb_type,
    balls.launch_speed,
    balls.launch_angle,
    balls.spray_angle,
    balls.hit_distance::double as hit_distance,
    balls.hc_x,
    balls.hc_y,
    balls.is_barrel,
    balls.is_pulled,
    balls.launch_speed is not null and balls.launch_angle is not null as is_tracked,
    -- The radar of those years gave every ball that it really saw a distance.
    filled_in_pairs.season is not null or (
        balls.season < 2020
        and is_tracked
        and balls.hit_distance is null
        and measured.document is not null
    ) as is_imputed,
    balls.estimated_ba,
    balls.is_whole_game,
    balls.is_whole_batter_game
from balls
left join exports_with_distances as measured
    on balls.document = measured.document and balls.season = measured.season
left join filled_in_pairs
    on
        balls.season = filled_in_pairs.season
        and balls.launch_speed = filled_in_pairs.launch_speed
        and balls.launch_angle = filled_in_pairs.launch_angle
