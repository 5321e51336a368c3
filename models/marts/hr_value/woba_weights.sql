-- noqa: disable=LT02
with weights as (

    select * from {{ ref('fit_hr_value__woba') }}

),

environments as (

    select * from {{ ref('feat_hr_value__environments') }}

),

lines as (

    select * from {{ ref('int_season_lines') }}
    where pa > 0

),

leagues as (

    select
        season,
        coalesce(position = 'P', false) as is_pitcher,
        {{ total('r') }} as r,
        {%- for column in batting_counts(with_runners=false) %}
            sum({{ column }}) as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from lines
    group by all

),

valued as (

    select
        weights.season,
        leagues.is_pitcher,
        leagues.r,
        leagues.pa,
        {{ woba_turns('leagues') }} as turns,
        {{ woba('leagues', 'weights') }} as woba
    from weights
    inner join environments on weights.season = environments.season
    inner join leagues on environments.totals_season = leagues.season

),

averages as (

    select
        season,
        weighted_avg(woba, turns) as league_woba,
        weighted_avg(woba, if(is_pitcher, 0, turns)) as batters_woba,
        {{ rate(total('r'), 'sum(pa)') }} as runs_per_pa
    from valued
    group by season

)

select
    weights.season::integer as season,
    weights.walk_weight,
    weights.single_weight,
    weights.double_weight,
    weights.triple_weight,
    weights.home_run_weight,
    weights.woba_scale,
    averages.league_woba,
    averages.batters_woba,
    coalesce(averages.runs_per_pa, weights.runs_per_pa) as runs_per_pa
from weights
inner join averages on weights.season = averages.season
