with forecasts as (

    select * from {{ unbundle(ref('fit_hr_forecast__league'), 'team_forecasts') }}

),

teams as (

    select * from {{ ref('feat_hr_forecast__teams') }}

)

select
    teams.season::integer as season,
    teams.as_of_date,
    teams.team,
    {{ final_total_columns('teams', 'forecasts', [200, 250, 300]) }}
from teams
inner join forecasts
    on teams.as_of_date = forecasts.as_of_date::date and teams.team = forecasts.team
order by teams.as_of_date, teams.team
