{{ by_season(int_pitcher_seasons=[-10, 0]) }}

{% set fip_runs = '13 * hr + 3 * (bb + coalesce(hbp, 0)) - 2 * so' %}

with lines as (

    select * from {{ ref('int_pitcher_seasons') }}

),

tracking as (

    select * from {{ ref('mart_batting__tracking') }}
    where role = 'pitcher'

),

players as (

    select * from {{ ref('int_players') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

-- Sets the league's FIP to its ERA. A season without earned runs keeps the last one's.
fip_constants as (

    select
        season,
        {{ rate('27 * sum(er) - 3 * sum(' ~ fip_runs ~ ')', 'sum(outs)') }} as constant
    from lines
    where er is not null and outs is not null
    group by season
    having sum(outs) >= 3000

),

rated as (

    select
        *,
        {{ rate('27 * er', 'outs') }} as era,
        {{ rate('3 * (' ~ fip_runs ~ ')', 'outs') }} as fip_less_constant,
        {{ rate('3 * (h + bb)', 'outs') }} as whip,
        {{ rate('so', 'bf') }} as k_rate,
        {{ rate('bb', 'bf') }} as bb_rate
    from lines

)

select
    rated.* exclude (fip_less_constant),  -- noqa: RF02
    players.player_name,
    teams.team_name,
    {{ age_in('rated.season', 'players.birth_date') }} as age,
    rated.fip_less_constant + fip_constants.constant as fip,
    tracking.pa as statcast_bf,
    tracking.bbe,
    tracking.barrels,
    {{ rate('tracking.barrels', 'tracking.bbe') }} as barrel_rate,
    tracking.xhr,
    tracking.xba,
    tracking.xslg,
    tracking.xwoba,
    tracking.exit_velocity,
    tracking.hard_hit_rate,
    tracking.whiff_rate,
    tracking.chase_rate
from rated
left join players on rated.player_id = players.player_id
left join teams on rated.team = teams.team and rated.season = teams.season
left join tracking on rated.player_id = tracking.player_id and rated.season = tracking.season
asof left join fip_constants on rated.season >= fip_constants.season
