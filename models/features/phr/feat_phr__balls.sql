{{ by_season(int_batted_balls=[-2, 0]) }}

-- Only what is known at contact. Launch values that were filled in from the outcome would give
-- the outcome away, so those balls count as untracked.
with balls as (

    select
        game_id,
        game_pk,
        at_bat_number,
        season,
        game_date,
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
    from {{ ref('int_batted_balls') }}

),

weighted as (

    select
        *,
        -- An export filtered by outcome would misdescribe his swing.
        case when is_whole_batter_game and launch_speed + launch_angle is not null then 1 end
            as ball_weight,
        ball_weight * pow(greatest(launch_speed - 85, 0) / 15, 2) as hard_hit_weight,
        spray_angle * case stand when 'L' then 1 when 'R' then -1 end as pull_angle,
        -- His earlier balls of this season and the two before it.
        row_number() over (batter order by season, game_date, game_id, at_bat_number) - 1
        - count(*) over (batter order by season range between unbounded preceding and 3 preceding)
            as recent_balls
    from balls
    window batter as (partition by player_id, stand)

)

select
    game_pk,
    at_bat_number,
    season,
    dayofyear(game_date) as day,
    player_id,
    park,
    stand,
    launch_speed,
    launch_angle,
    spray_angle,
    -- Spin is not exported, but follows from how a ball differs from the batter's usual ones.
    -- Each trait is his mean over his last 300 recent balls less the league's, shrunk by 50 balls.
    {%- for trait, value, league, weight, prior_weight in [
        ('swing_plane', 'launch_angle', 12.5, 'hard_hit_weight', 27),
        ('swing_pull', 'pull_angle', 10.3, 'hard_hit_weight', 27),
        ('swing_speed', 'launch_speed', 103, 'hard_hit_weight', 27),
        ('swing_loft', 'launch_angle', 12.5, 'ball_weight', 50),
        ('swing_scatter', 'abs(launch_angle - 12)', 22.5, 'ball_weight', 50),
    ] %}
        round(
            coalesce(sum({{ weight }} * ({{ value }} - {{ league }})) over earlier, 0)
            / (coalesce(sum({{ weight }}) over earlier, 0) + {{ prior_weight }}),
            3
        ) as {{ trait }},
    {%- endfor %}
    bb_type,
    is_home_run,
    is_whole_game,
    is_whole_batter_game
from weighted
window earlier as (
    partition by player_id, stand order by game_date, game_id, at_bat_number
    rows between least(recent_balls, 300) preceding and 1 preceding  -- noqa: PRS
)
