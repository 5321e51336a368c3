{{ by_season(int_positions='to_date') }}

with stints as (

    select * from {{ ref('batter_team_seasons') }}

),

statcast as (

    select * from {{ ref('int_statcast_batter_seasons') }}

),

tracking as (

    select * from {{ ref('mart_batting__tracking') }}
    where role = 'batter'

),

speeds as (

    select * from {{ ref('int_sprint_speeds') }}

),

weights as (

    select * from {{ ref('woba_weights') }}

),

positions as (

    select * from {{ ref('int_positions') }}

),

players as (

    select * from {{ ref('int_players') }}

),

totals as (

    select
        player_id,
        season,
        source,
        arg_max(team, team_seq) as team,
        arg_max(team_name, team_seq) as team_name,
        bool_and(is_complete) as is_complete,
        weighted_avg(park_factor, pa) as park_factor,
        sum(rbi_at_least)::integer as rbi_at_least,
        {{ totals(['games'] + batting_counts()) }}
    from stints
    group by player_id, season, source

)

select
    totals.* exclude (park_factor),  -- noqa: RF02
    players.player_name,
    {{ age_in('totals.season', 'players.birth_date') }} as age,
    positions.position,
    {{ slash_line('totals') }},
    {{ rate('totals.so', 'totals.pa') }} as k_rate,
    {{ rate('totals.bb', 'totals.pa') }} as bb_rate,
    {{ woba('totals', 'weights') }} as woba,
    {{ wrc_plus('woba', 'totals.park_factor', 'weights') }} as wrc_plus,
    statcast.pa as statcast_pa,
    statcast.bbe,
    statcast.barrels,
    statcast.brls_per_pa,
    statcast.pulled_fb_ld_rate,
    statcast.ld_rate,
    tracking.xba,
    tracking.xslg,
    tracking.xwoba,
    tracking.exit_velocity,
    tracking.exit_velocity_90,
    tracking.hard_hit_rate,
    tracking.whiff_rate,
    tracking.chase_rate,
    speeds.sprint_speed
from totals
left join players on totals.player_id = players.player_id
left join weights on totals.season = weights.season
left join statcast on totals.player_id = statcast.player_id and totals.season = statcast.season
left join tracking on totals.player_id = tracking.player_id and totals.season = tracking.season
left join speeds on totals.player_id = speeds.player_id and totals.season = speeds.season
asof left join positions
    on totals.player_id = positions.player_id and totals.season >= positions.season
