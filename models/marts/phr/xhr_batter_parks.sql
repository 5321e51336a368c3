{{ by_season() }}

with by_park as (

    select
        player_id,
        season,
        park,
        sum(xhr) as xhr
    from {{ unbundle(ref('fit_phr__xhr'), 'parks') }}
    group by player_id, season, park

),

home_parks as (

    select distinct
        season,
        park
    from {{ unbundle(ref('fit_phr__xhr'), 'park_errors') }}
    where is_home_park

),

batters as (

    select * from {{ ref('phr_batter_seasons') }}

),

park_names as (

    select * from {{ ref('mart_phr__park_names') }}

)

select
    batters.player_id,
    batters.player_name,
    batters.team,
    batters.season,
    by_park.park,
    coalesce(park_names.park_name, by_park.park) as park_name,
    by_park.xhr,
    by_park.xhr - batters.neutral_xhr as xhr_minus_neutral,
    home_parks.park is not null as is_home_park,
    batters.hr,
    batters.statcast_share
from by_park
inner join batters on by_park.player_id = batters.player_id and by_park.season = batters.season
left join home_parks on by_park.season = home_parks.season and by_park.park = home_parks.park
left join park_names on by_park.park = park_names.park
