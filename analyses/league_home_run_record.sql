-- With a week of 2016 to go, how likely were the records for home runs and for their rate?
select
    forecasts.model,
    forecasts.hr_to_date,
    forecasts.hr_needed,
    forecasts.team_games_left,
    forecasts.remaining_mean,
    forecasts.remaining_q05,
    forecasts.remaining_q95,
    forecasts.p_record,
    forecasts.rate_to_date,
    forecasts.record_rate,
    forecasts.p_rate_record,
    backtest.actual_remaining,
    backtest.p_at_most_actual
from {{ ref('hr_forecasts') }} as forecasts
left join {{ ref('hr_forecast_backtest') }} as backtest
    on forecasts.as_of_date = backtest.as_of_date and forecasts.model = backtest.model
where forecasts.as_of_date = date '2016-09-25'
order by forecasts.model
