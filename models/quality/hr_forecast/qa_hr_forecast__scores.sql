{{ config(materialized='ephemeral') }}

-- The model's form was chosen on the development seasons, so they are scored apart.
with league as (

    select
        *,
        case when season >= 1980 then 'backtest' else 'development' end as period,
        avg(is_covered::integer) over whole_season as season_coverage,
        favg(crps) over whole_season as season_crps
    from {{ ref('hr_forecast_backtest') }}
    window whole_season as (partition by model, season)

),

league_scores as (

    select
        model,
        period || coalesce('_' || horizon_days || '_days', '') as sample,
        min(season) as first_season,
        max(season) as last_season,
        count(*) as sample_size,
        period = 'backtest' as is_held_out,
        unnest(['forecasts', 'coverage_90', 'crps', 'interval_score_90', 'bias']) as metric,
        unnest([
            count(*),
            avg(is_covered::integer),
            avg(crps order by as_of_date),
            avg(interval_score),
            avg(remaining_mean - actual_remaining order by as_of_date)
        ]) as value,
        -- A season's forecasts miss together, so the errors count seasons and not forecasts.
        round(
            unnest(if(
                grouping(horizon_days) = 1,
                [null, stddev_pop(season_coverage), stddev_pop(season_crps)],
                [null, stddev_pop(is_covered::integer), stddev_pop(crps)]
            )) / sqrt(nullif(count(distinct season) - 1, 0)),
            9
        ) as standard_error
    from league
    group by model, period, rollup(horizon_days)

),

hitter_scores as (

    select
        sample,
        min(season) as first_season,
        max(season) as last_season,
        sum(forecasts) as sample_size,
        is_held_out,
        unnest(['longball', 'longball', 'longball', 'pace', 'pace']) as model,
        unnest(['forecasts', 'rmse', 'coverage_80', 'forecasts', 'rmse']) as metric,
        unnest([
            sum(forecasts),
            sqrt(fsum(squared_miss) / sum(forecasts)),
            fsum(covered) / sum(forecasts),
            sum(forecasts),
            sqrt(fsum(squared_pace_miss) / sum(forecasts))
        ]) as value
    from {{ ref('qa_hr_forecast__misses') }}
    group by sample, is_held_out

)

select * from league_scores  -- noqa: AM07
union all by name
select * from hitter_scores
