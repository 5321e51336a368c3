with predictions as (

    select * from {{ unbundle(ref('fit_hr_value__chains'), 'backtest') }}

),

seasons as (

    select * from {{ ref('feat_hr_value__seasons') }}

)

select
    seasons.season,
    predictions.model,
    seasons.observed_source,
    predictions.runs_per_hr as predicted_runs_per_hr,
    seasons.observed_runs_per_hr,
    predictions.runs_per_nine as predicted_runs_per_nine,
    seasons.observed_runs_per_nine
from predictions
inner join seasons on predictions.season = seasons.season
