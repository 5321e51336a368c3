with outcomes as (

    select * from {{ unbundle(ref('fit_hr_forecast__league'), 'backtest') }}

),

forecasts as (

    select * from {{ ref('hr_forecasts') }}

)

select
    forecasts.season,
    outcomes.horizon_days::integer as horizon_days,
    forecasts.model,
    forecasts.as_of_date,
    forecasts.remaining_mean,
    forecasts.remaining_q05,
    forecasts.remaining_q95,
    outcomes.actual_remaining::integer as actual_remaining,
    outcomes.p_at_most_actual,
    outcomes.actual_remaining between forecasts.remaining_q05 and forecasts.remaining_q95
        as is_covered,
    outcomes.crps,
    -- The width, plus 2 / (1 - 0.9) for each home run by which the interval missed.
    (
        forecasts.remaining_q95 - forecasts.remaining_q05 + 20 * greatest(
            forecasts.remaining_q05 - outcomes.actual_remaining,
            outcomes.actual_remaining - forecasts.remaining_q95,
            0
        )
    )::integer as interval_score
from outcomes
inner join forecasts
    on outcomes.as_of_date::date = forecasts.as_of_date and outcomes.model = forecasts.model
order by forecasts.as_of_date, forecasts.model
