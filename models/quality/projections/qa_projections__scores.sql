{{ config(materialized='ephemeral') }}

select
    model,
    sample,
    metric,
    min(season) as first_season,
    max(season) as last_season,
    sum(batters) as sample_size,
    round(power(fsum(total) / sum(total_weight), if(metric like '%rmse', 0.5, 1)), 9) as value,
    round({{ rate(
        standard_error_from_sums('sample_size', 'fsum(total)', 'fsum(squares)'),
        "sum(total_weight) / sample_size * if(metric like '%rmse', 2 * value, 1)"
    ) }}, 9) as standard_error,
    sample not like '%development' as is_held_out
from {{ ref('qa_projections__misses') }}
group by model, sample, metric
