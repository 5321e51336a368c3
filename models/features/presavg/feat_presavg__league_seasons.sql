with totals as (

    select
        season,
        {{ totals(['ab', 'h', 'hr', 'so']) }}
    from {{ ref('int_season_lines') }}
    where so is not null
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
