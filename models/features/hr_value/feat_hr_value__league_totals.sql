{{ config(materialized='ephemeral') }}

with batting as (

    -- The article's plate appearances leave out interference.
    select * replace ({{ turns_without_interference() }} as pa)
    from {{ ref('int_batting_lines') }}
    -- One batter's export says nothing about the league.
    where is_official and game_type = 'regular' and is_whole_game

),

teams as (

    select
        season,
        sum(errors)::double as errors,
        sum(double_plays)::double as double_plays,
        27 * {{ rate('sum(r)', 'sum(outs_pitched)') }} as runs_per_nine
    from {{ ref('stg_lahman__teams') }}
    group by season

),

totals as (

    select
        season,
        min(source) as source,
        sum(pa)::integer as pa,
        sum(coalesce(bb, 0) + coalesce(hbp, 0))::integer as walks,
        sum(h - doubles - triples - hr)::integer as singles,
        sum(doubles)::integer as doubles,
        sum(triples)::integer as triples,
        sum(hr)::integer as hr,
        -- When only one league kept a count, the others are taken to be like it. Counts kept
        -- for less than that come from a few chosen players.
        {%- for column in ['ibb', 'so', 'sh', 'sb', 'cs'] %}
            {%- set recorded = 'sum(pa) filter (where %s is not null) / sum(pa)' % column %}
            case
                when {{ recorded }} >= 0.4 then sum({{ column }}) / ({{ recorded }})
            end as {{ column }},
        {%- endfor %}
        {{ rate('sum(h + coalesce(bb, 0) + coalesce(hbp, 0))', 'sum(pa - coalesce(sh, 0))') }}
            as obp
    from batting
    group by season
    having sum(pa) > 0

)

select
    totals.*,
    teams.errors,
    teams.double_plays,
    teams.runs_per_nine
from totals
left join teams on totals.season = teams.season
