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

hitters as (

    {%- for subject, key, fit, frame, features, first_season in [
        ('team', 'team', 'hr_forecast__league', 'team_forecasts', 'hr_forecast__teams', 1980),
        ('batter', 'player_id', 'projections__batters', 'lines', 'projections__to_date', 2011),
    ] %}
        select
            known.season,
            known.season >= {{ first_season }} as is_backtest,
            -- The batters' model was chosen with the projections, on seasons up to 2023.
            {{ 'is_backtest' if subject == 'team' else 'false' }} as is_held_out,
            '{{ subject }}s_' || if(is_backtest, 'backtest', 'development')
            || lower(strftime(known.as_of_date, '_%B_%-d')) as sample,
            fit.final_mean - known.hr - known.actual_hr as miss,
            {{ on_pace_for('known') }} - known.hr - known.actual_hr as pace_miss,
            fit.cover_80
        from {{ ref('feat_' ~ features) }} as known
        inner join {{ unbundle(ref('fit_' ~ fit), frame) }} as fit
            on known.as_of_date = fit.as_of_date::date and known.{{ key }} = fit.{{ key }}
        where
            known.is_checkpoint and day(known.as_of_date) = 1 and known.actual_hr is not null
            {{ 'and known.pa >= 100' if subject == 'batter' }}
        {{ 'union all' if not loop.last }}
    {%- endfor %}

),

hitter_scores as (

    select
        sample,
        min(season) as first_season,
        max(season) as last_season,
        count(*) as sample_size,
        is_held_out,
        unnest(['longball', 'longball', 'longball', 'pace', 'pace']) as model,
        unnest(['forecasts', 'rmse', 'coverage_80', 'forecasts', 'rmse']) as metric,
        unnest([
            count(*),
            sqrt(avg(miss * miss order by miss)),
            avg(cover_80 order by cover_80),
            count(*),
            sqrt(avg(pace_miss * pace_miss order by pace_miss))
        ]) as value
    from hitters
    group by sample, is_held_out

)

select * from league_scores  -- noqa: AM07
union all by name
select * from hitter_scores
