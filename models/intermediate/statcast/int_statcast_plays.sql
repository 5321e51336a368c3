with events as (

    select * from {{ ref('int_statcast_events') }}

),

games as (

    select * from {{ ref('int_statcast_games') }}

),

players as (

    select * from {{ ref('int_players') }}

),

event_types as (

    select * from {{ ref('event_types') }}

)

select
    games.game_id,
    events.game_pk,
    events.at_bat_number,
    games.season,
    games.game_date,
    batters.player_id,
    pitchers.player_id as pitcher_id,
    case when events.is_bottom then games.home_team else games.away_team end as team,
    games.park,
    events.stand,
    events.p_throws,
    events.event,
    event_types.is_plate_appearance,
    event_types.is_at_bat,
    event_types.is_in_play,
    event_types.total_bases,
    events.bb_type,
    events.launch_speed,
    events.launch_angle,
    degrees(atan2({{ across_field('events.hc_x') }}, {{ up_field('events.hc_y') }})) as spray_angle,
    events.hit_distance,
    events.hc_x,
    events.hc_y,
    -- A strikeout's last pitch can be a tracked foul tip.
    event_types.is_in_play and coalesce(
        events.launch_speed_angle = 6,
        {{ is_barrel('events.launch_speed', 'events.launch_angle') }}
    ) as is_barrel,
    case events.stand
        when 'R' then spray_angle < -{{ pull_angle() }}
        when 'L' then spray_angle > {{ pull_angle() }}
    end as is_pulled,
    events.estimated_ba,
    events.estimated_slg,
    events.estimated_woba,
    events.pitches,
    events.swings,
    events.whiffs,
    events.zone_pitches,
    events.zone_swings,
    events.zone_whiffs,
    events.inning,
    events.is_bottom,
    events.outs_before,
    events.bases_before,
    events.post_bat_score - events.bat_score as runs_on_play,
    events.bat_score,
    events.document,
    events.is_whole_game,
    events.is_whole_batter_game
from events
inner join games on events.game_pk = games.game_pk
inner join event_types on events.event = event_types.event
inner join players as batters on events.batter = batters.mlbam_id
left join players as pitchers on events.pitcher = pitchers.mlbam_id
