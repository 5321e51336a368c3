{{ config(materialized='ephemeral') }}

-- A line through the origin, weighted by hits, with a standard error robust to those weights.
with changers as (

    select
        *,
        weight * expected_change as weighted_change,
        sum(weighted_change * observed_change) over ()
        / nullif(sum(weighted_change * expected_change) over (), 0) as slope
    from {{ ref('speed_iso_changes') }}

),

changer_scores as (

    select
        min(season) - 1 as first_season,
        max(season) as last_season,
        count(*) as sample_size,
        sqrt(sum(power(weighted_change * (observed_change - slope * expected_change), 2)))
        / sum(weighted_change * expected_change) as slope_error,
        unnest(['batter_pairs', 'observed_over_expected', 'observed_over_expected_error'])
            as metric,
        unnest([count(*), any_value(slope), slope_error]) as value
    from changers
    where slope is not null
    having count(*) >= 30

)

select * exclude (season) from {{ ref('qa_speed_iso__seasons') }}
union all by name
select
    'longball' as model,
    'changes between seasons' as sample,
    metric,
    value,
    first_season,
    last_season,
    sample_size,
    false as is_held_out,
    if(metric = 'observed_over_expected', slope_error, null) as standard_error
from changer_scores
