with lines as (

    select
        season,
        ab,
        h,
        hr,
        so
    from {{ ref('stg_lahman__batting') }}
    where so is not null

    union all

    select
        season,
        ab,
        h,
        hr,
        so
    from {{ ref('int_batter_seasons') }}
    where season > (select max(lahman.season) from {{ ref('stg_lahman__batting') }} as lahman)

),

totals as (

    select
        season,
        sum(ab) as ab,
        sum(h) as h,
        sum(hr) as hr,
        sum(so) as so
    from lines
    group by season

)

select
    season,
    {% for name, (successes, trials) in presavg_rates().items() -%}
        {{ rate(successes, trials) }} as {{ name }}_league,
    {% endfor %}
    {{ rate('h', 'ab') }} as league_avg
from totals
-- A few days, or a few batters, are not a league.
where ab >= 10000
