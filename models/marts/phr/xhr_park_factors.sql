{{ by_season() }}

-- The same balls are flown in every park, so a club's own hitters do not colour its factor.
with in_parks as (

    select
        season,
        park,
        stand,
        sum(xhr) as xhr
    from {{ unbundle(ref('fit_phr__xhr'), 'parks') }}
    group by season, park, stand

),

errors as (

    select * from {{ unbundle(ref('fit_phr__xhr'), 'park_errors') }}

),

balls as (

    select
        balls.season,
        balls.park,
        balls.stand,
        chances.neutral_xhr
    from {{ ref('int_batted_balls') }} as balls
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

factors as (

    select
        in_parks.*,
        errors.is_home_park,
        sides.bbe,
        coalesce(sides.bbe_by_park[in_parks.park], 0) as bbe_in_park,
        in_parks.xhr / sides.neutral_xhr as unshrunk,
        errors.xhr_error / in_parks.xhr as log_error,
        -- The logarithms of home parks' factors had a standard deviation of 0.12 in 2022-24.
        1 / (1 + (log_error / 0.12) ** 2) as reliability,
        exp({{ z_90() }} * log_error * sqrt(reliability)) as margin
    from in_parks
    inner join sides on in_parks.season = sides.season and in_parks.stand = sides.stand
    inner join errors
        on
            in_parks.season = errors.season
            and in_parks.park = errors.park
            and in_parks.stand = errors.stand

),

park_names as (

    select * from {{ ref('mart_phr__park_names') }}

)

select
    factors.season::integer as season,
    factors.park,
    coalesce(park_names.park_name, factors.park) as park_name,
    factors.stand,
    factors.unshrunk ** factors.reliability as park_factor,
    factors.bbe::integer as bbe,
    factors.bbe_in_park::integer as bbe_in_park,
    park_factor / factors.margin as park_factor_low,
    park_factor * factors.margin as park_factor_high,
    factors.unshrunk as unshrunk_park_factor,
    factors.is_home_park
from factors
left join park_names on factors.park = park_names.park
