{{ config(materialized='ephemeral') }}

with samples as (

    {{ matchup_samples() }}

),

days as (

    select
        days.*,
        samples.sample,
        samples.is_held_out
    from {{ ref('qa_matchups__days') }} as days
    inner join samples on days.season = samples.season

),

losses as (

    select
        model,
        sample,
        outcome,
        'log_loss' as metric,
        sum(games) as sample_size,
        fsum(loss) / sample_size as value,
        sqrt(greatest(fsum(squared_loss) / sample_size - value ** 2, 0) / sample_size)
            as standard_error
    from days
    group by model, sample, outcome

),

picks as (

    select
        days.model,
        days.sample,
        days.outcome,
        'top_' || tops.size as metric,
        sum(least(len(days.picks), tops.size)) as sample_size,
        sum(list_sum(days.picks[1:tops.size])) / sample_size as value,
        sqrt(value * (1 - value) / sample_size) as standard_error
    from days
    cross join (values (1), (5), (10)) as tops (size)
    where days.picks is not null
    group by days.model, days.sample, days.outcome, tops.size

),

deciles as (

    select
        'longball' as model,
        sample,
        outcome,
        'max_decile_error' as metric,
        sum(games) as sample_size,
        max(abs(predicted - observed)) as value,
        null as standard_error
    from {{ ref('matchup_calibration') }}
    group by sample, outcome

),

scores as (

    select * from losses
    union all
    select * from picks
    union all
    select * from deciles

),

spans as (

    select
        sample,
        is_held_out,
        min(season) as first_season,
        max(season) as last_season
    from days
    group by sample, is_held_out

)

select
    scores.model,
    spans.*,
    scores.outcome || '_' || scores.metric as metric,
    round(scores.value, 9) as value,
    round(scores.standard_error, 9) as standard_error,
    scores.sample_size
from scores
inner join spans on scores.sample = spans.sample
