{{ config(materialized='ephemeral') }}

{% set counts = ['ab', 'h', 'hr', 'so'] %}

with lines as (

    select season, {{ counts | join(', ') }}
    from {{ ref('stg_lahman__batting') }}
    where so is not null

    union all

    select season, {{ counts | join(', ') }}
    from {{ ref('batter_seasons') }}
    where season > (select max(lahman.season) from {{ ref('stg_lahman__batting') }} as lahman)

),

totals as (

    select
        season,
        {% for name in counts -%}
            sum({{ name }}) as {{ name }}{{ ',' if not loop.last }}
        {% endfor %}
    from lines
    group by season

)

select
    season,
    {{ rate('h', 'ab') }} as league_avg,
    {% for name, (successes, trials) in presavg_rates().items() -%}
        {{ rate(successes, trials) }} as {{ name }}_league{{ ',' if not loop.last }}
    {% endfor %}
from totals
-- A few days, or a few batters, are not a league.
where ab >= 10000
