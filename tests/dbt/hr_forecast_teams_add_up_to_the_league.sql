-- On every date that lists all the teams, their home runs to come are the league's.
with teams as (

    select
        as_of_date,
        sum(games_left) as team_games_left
    from {{ ref('team_hr_forecasts') }}
    group by as_of_date

)

select totals.as_of_date
from {{ ref('hr_forecast_totals') }} as totals
inner join teams on totals.as_of_date = teams.as_of_date
inner join {{ ref('hr_forecasts') }} as league
    on teams.as_of_date = league.as_of_date and teams.team_games_left = league.team_games_left
where abs(totals.teams_remaining - totals.league_remaining) > 0.01
