-- The same balls are flown in every park, so a club's own hitters do not colour its factor.
with in_parks as (

    select
        season,
        park,
        stand,
        sum(xhr) as xhr
    from {{ unbundle(ref('fit_phr__xhr'), 'parks') }}
    where stand is not null
    group by season, park, stand

),

balls as (

    select
        balls.season,
        balls.park,
        balls.stand,
        chances.neutral_xhr
    from {{ ref('batted_balls') }} as balls
    inner join {{ ref('xhr_batted_balls') }} as chances
        on balls.game_pk = chances.game_pk and balls.at_bat_number = chances.at_bat_number
    where balls.is_whole_batter_game

),

sides as (

    select
        season,
        stand,
        count(*) as bbe,
        sum(neutral_xhr) as neutral_xhr,
        histogram(park) as bbe_by_park
    from balls
    group by season, stand
    -- With fewer, the factor describes where a handful of fly balls happened to go.
    having count(*) >= 1000

),

park_names as (

    select * from {{ ref('mart_phr__park_names') }}

)

select
    in_parks.season::integer as season,
    in_parks.park,
    coalesce(park_names.park_name, in_parks.park) as park_name,
    in_parks.stand,
    {{ rate('in_parks.xhr', 'sides.neutral_xhr') }} as park_factor,
    sides.bbe::integer as bbe,
    coalesce(sides.bbe_by_park[in_parks.park], 0)::integer as bbe_in_park
from in_parks
inner join sides on in_parks.season = sides.season and in_parks.stand = sides.stand
left join park_names on in_parks.park = park_names.park
