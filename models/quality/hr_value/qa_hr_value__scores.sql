{{ config(materialized='ephemeral') }}

with backtest as (

    select * from {{ ref('hr_value_backtest') }}

),

sampled as (

    select
        *,
        case
            when season > 2100 then 'simulated seasons'
            when observed_source = 'statcast' then 'Statcast seasons'
            else 'event-file seasons'
        end as sample
    from backtest
    union all
    select
        *,
        'event-file seasons before 1950' as sample
    from backtest
    where season < 1950

),

scores as (

    select
        model,
        sample,
        count(*)::double as seasons,
        avg(abs(predicted_runs_per_hr - observed_runs_per_hr)) as runs_per_hr_mae,
        avg(predicted_runs_per_hr - observed_runs_per_hr) as runs_per_hr_bias,
        avg(abs(predicted_runs_per_nine / observed_runs_per_nine - 1))
            as runs_per_nine_relative_mae
    from sampled
    group by model, sample
    -- Models are compared on the same seasons or not at all.
    qualify count(*) = max(count(*)) over (partition by sample)

)

select
    model,
    sample,
    metric,
    value
from scores
unpivot (
    value for metric in (seasons, runs_per_hr_mae, runs_per_hr_bias, runs_per_nine_relative_mae)
)
