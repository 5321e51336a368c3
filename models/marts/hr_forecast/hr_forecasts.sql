with forecasts as (

    select * from {{ unbundle(ref('fit_hr_forecast__league'), 'forecasts') }}

),

dates as (

    select * from {{ ref('feat_hr_forecast__dates') }}

),

seasons as (

    select * from {{ ref('int_seasons') }}

)

select
    dates.season::integer as season,
    dates.as_of_date,
    forecasts.model,
    dates.team_games_to_date,
    dates.hr_to_date,
    dates.team_games_left,
    dates.team_games_missing,
    seasons.games_left_source,
    forecasts.remaining_mean,
    forecasts.remaining_sd,
    forecasts.remaining_q05::integer as remaining_q05,
    forecasts.remaining_q50::integer as remaining_q50,
    forecasts.remaining_q95::integer as remaining_q95,
    dates.hr_to_date + forecasts.remaining_mean as final_mean,
    dates.record_season::integer as record_season,
    dates.record_hr::integer as record_hr,
    dates.hr_needed::integer as hr_needed,
    forecasts.p_record,
    dates.ab_to_date,
    {{ rate('dates.hr_to_date', 'dates.ab_to_date') }} as rate_to_date,
    {{ rate('final_mean', 'dates.final_ab') }} as final_rate_mean,
    {%- for level in ['05', '50', '95'] %}
        {{ rate('dates.hr_to_date + forecasts.remaining_q' ~ level, 'dates.final_ab') }}
            as final_rate_q{{ level }},
    {%- endfor %}
    dates.record_rate_season::integer as record_rate_season,
    dates.record_rate,
    dates.hr_needed_for_rate::integer as hr_needed_for_rate,
    forecasts.p_rate_record
from forecasts
inner join dates on forecasts.as_of_date::date = dates.as_of_date
inner join seasons on dates.season = seasons.season
order by dates.as_of_date, forecasts.model
