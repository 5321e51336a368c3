{{ config(materialized='ephemeral') }}

with backtest as (

    select * from {{ ref('hr_value_backtest') }}

),

calibration as (

    select * from {{ ref('win_probability_calibration') }}

),

simulated as (

    select season from {{ ref('int_seasons') }}
    where is_simulated

),

sampled as (

    select  -- noqa: AM07
        *,
        case
            when season in (select simulated.season from simulated) then 'simulated seasons'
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

errors as (

    select
        model,
        sample,
        season,
        unnest(['runs_per_hr_mae', 'runs_per_hr_bias', 'runs_per_nine_relative_mae']) as metric,
        unnest([
            abs(predicted_runs_per_hr - observed_runs_per_hr),
            predicted_runs_per_hr - observed_runs_per_hr,
            abs(predicted_runs_per_nine / observed_runs_per_nine - 1)
        ]) as error
    from sampled

),

values_of_a_home_run as (

    select
        model,
        sample,
        min(season) as first_season,
        max(season) as last_season,
        count(*) as sample_size,
        true as is_held_out,
        unnest(if(metric = 'runs_per_hr_mae', [metric, 'seasons'], [metric])) as score,
        unnest(if(metric = 'runs_per_hr_mae', [avg(error), count(*)], [avg(error)])) as value,
        unnest([stddev_samp(error) / sqrt(count(*))]) as standard_error
    from errors
    where error is not null
    group by model, sample, metric
    -- Models are compared on the same seasons or not at all.
    qualify count(*) = max(count(*)) over (partition by sample)

),

tenths as (

    select
        case
            when season in (select simulated.season from simulated) then 'simulated games'
            -- The seasons that the runners' advances were learnt from.
            when season between 1999 and 2024 then 'games of 1999-2024'
            else 'games of other seasons'
        end as sample,
        tenth,
        min(season) as first_season,
        max(season) as last_season,
        sum(pa) as turns,
        weighted_avg(predicted - observed, pa) as error,
        weighted_avg(log_loss, pa) as mean_log_loss,
        weighted_avg(baseline_log_loss, pa) as mean_baseline_log_loss
    from calibration
    group by all

),

win_probabilities as (

    select
        unnest(['longball', 'lead_and_inning', 'longball']) as model,
        sample,
        min(first_season) as first_season,
        max(last_season) as last_season,
        sum(turns) as sample_size,
        sample != 'games of 1999-2024' as is_held_out,
        unnest(['win_log_loss', 'win_log_loss', 'win_max_calibration_error']) as metric,
        unnest([
            weighted_avg(mean_log_loss, turns),
            weighted_avg(mean_baseline_log_loss, turns),
            max(abs(error))
        ]) as value
    from tenths
    group by sample

)

select * rename (score as metric) from values_of_a_home_run  -- noqa: AM07
union all by name
select * from win_probabilities
