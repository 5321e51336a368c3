-- noqa: disable=LT02
{{ by_season(int_season_lines=[-3, -1]) }}

-- Tom Tango's Marcel: the last three seasons weighted 5, 4 and 3, with 1,200 PA of an average
-- batter, and aged towards 29.
{% set counts = batting_counts()[1:] %}

with lines as (

    select * from {{ ref('int_season_lines') }}
    where pa > 0

),

leagues as (

    select
        season,
        {%- for column in counts %}
            {{ rate('sum(%s)' % column, 'sum(pa) filter (%s is not null)' % column) }}
                as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from lines
    where position is distinct from 'P'
    group by season

),

weighted as (

    select
        lines.player_id,
        lines.season + lags.years as season,  -- noqa: AL09
        max(lines.age + lags.years) as age,
        200 + sum(lags.playing_time * lines.pa)::double as pa,
        {%- for column in counts %}
            {%- set turns = 'sum(lags.weight * lines.pa) filter (lines.%s is not null)' % column %}
            (
                sum(lags.weight * lines.{{ column }})
                + 1200 * sum(lags.weight * lines.pa * leagues.{{ column }})
                filter (lines.{{ column }} is not null) / {{ turns }}
            ) / ({{ turns }} + 1200) as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from lines
    inner join leagues on lines.season = leagues.season
    cross join (values (1, 5, 0.5), (2, 4, 0.1), (3, 3, 0)) as lags (years, weight, playing_time)
    group by lines.player_id, lines.season + lags.years

)

select
    player_id,
    season,
    age,
    pa,
    1 + coalesce((29 - age) * if(age < 29, 0.006, 0.003), 0)::double as ageing,
    {%- for column in counts %}
        {%- if column in ['ab', 'sf', 'sh'] %}
            {{ column }} as {{ column }}_rate
        {%- else %}
            {{ column }} {{ '/' if column in ['so', 'cs'] else '*' }} ageing as {{ column }}_rate
        {%- endif %}{{ ',' if not loop.last }}
    {%- endfor %}
from weighted
where season - 1 in (select leagues.season from leagues)
