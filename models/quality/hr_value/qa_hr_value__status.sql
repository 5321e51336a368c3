{{ config(materialized='ephemeral') }}

with seasons as (

    select
        count(article_chain_value) as modelled,
        count(observed_runs_per_hr) as observed,
        count(re24_value) as valued
    from {{ ref('hr_value_seasons') }}

)

select
    case when modelled = 0 then 'empty' when valued = 0 then 'partial' else 'ok' end as status,
    case
        when modelled = 0 then 'No season has league totals; they begin with 1871.'
        when valued = 0
            then format(
                'Chains for {} seasons, but too few plays to check them. Add Retrosheet event '
                || 'files, or a few days of Statcast games with their base, out and score columns.',
                modelled
            )
        else format(
            'Chains for {} seasons, observed runs per home run for {}, and RE24 for {}.',
            modelled, observed, valued
        )
    end as reason
from seasons
