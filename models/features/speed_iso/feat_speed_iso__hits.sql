{{ by_season() }}

with hits as (

    select * from {{ ref('int_batted_balls') }}
    where event in ('single', 'double', 'triple') and is_whole_batter_game

),

runners as (

    select * from {{ ref('feat_speed_iso__runners') }}

)

select
    hits.game_id,
    hits.game_pk,
    hits.at_bat_number,
    hits.season,
    week(hits.game_date)::integer as week,
    hits.player_id,
    coalesce(hits.park, 'unknown') as park,
    coalesce(hits.stand = 'L', false) as bats_left,
    hits.event,
    case hits.event when 'single' then 0 when 'double' then 1 else 2 end as extra_bases,
    hits.launch_speed,
    hits.launch_angle,
    hits.spray_angle,
    hits.hit_distance,
    -- A unit of the spray chart is about two and a half feet.
    2.5 * sqrt({{ across_field('hits.hc_x') }} ** 2 + {{ up_field('hits.hc_y') }} ** 2)
        as coordinate_distance,
    coalesce(runners.sprint_speed, runners.league_speed) as sprint_speed,
    runners.league_speed,
    runners.sprint_speed is not null as has_sprint_speed,
    case
        when not hits.is_tracked or hits.spray_angle is null then 'untracked'
        when hits.is_imputed then 'imputed'
        when runners.sprint_speed is null then 'no_sprint_speed'
        else 'modelled'
    end as handling,
    -- Imputed launch values come from the outcome, so they may not even be scored.
    handling in ('modelled', 'no_sprint_speed') as is_usable
from hits
left join runners on hits.player_id = runners.player_id and hits.season = runners.season
