{{ config(materialized='ephemeral') }}

with scored as (

    {{ presavg_samples() }}

),

seasons as (

    select * from {{ ref('qa_presavg__losses') }}

),

samples as (

    select
        sample,
        min(season) as first_season,
        max(season) as last_season,
        sum(at_bats) as at_bats,
        fsum(game_loss) / sum(games) as game_log_loss,
        fsum(game_excess) / sum(games) as game_bias
    from seasons
    group by sample
    having sum(at_bats) > 0

),

losses as (

    select
        sample,
        at_bats,
        unnest(losses, recursive := true)  -- noqa: AL03
    from seasons

),

form as (

    select
        scored.sample,
        effects.game_order,
        weighted_avg(effects.log_loss_saved, effects.at_bats) as form_log_loss_saved,
        weighted_avg(effects.carry_over, effects.at_bats) as form_carry_over
    from {{ ref('presavg_form_effect') }} as effects
    inner join scored on effects.season = scored.season
    group by scored.sample, effects.game_order

),

scores as (

    select  -- noqa: AM07
        model,
        sample,
        'log_loss' as metric,
        {{ rate('fsum(loss)', 'sum(at_bats)') }} as value,
        {{ rate('sqrt(fsum(variance))', 'sum(at_bats)') }} as standard_error
    from losses
    group by model, sample
    union all by name
    select
        'longball' as model,
        sample,
        metric,
        value
    from samples
    unpivot (value for metric in (at_bats, game_log_loss, game_bias))
    union all by name
    select
        'longball' as model,
        sample,
        metric || '_' || game_order as metric,
        value
    from form
    unpivot (value for metric in (form_log_loss_saved, form_carry_over))
    union all by name
    select
        'longball' as model,
        sample,
        'max_decile_error' as metric,
        max(abs(predicted - observed)) as value
    from {{ ref('presavg_calibration') }}
    group by sample

)

select
    scores.model,
    scores.sample,
    scores.metric,
    round(scores.value, 9) as value,
    round(scores.standard_error, 9) as standard_error,
    samples.first_season,
    samples.last_season,
    samples.at_bats as sample_size,
    true as is_held_out
from scores
inner join samples on scores.sample = samples.sample
