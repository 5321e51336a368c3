-- On every date, the games counted and the games left make up the same season.
with loaded as (

    select
        season,
        count(hr) as team_games
    from {{ ref('team_games') }}
    group by season

)

select
    forecasts.as_of_date,
    forecasts.model
from {{ ref('hr_forecasts') }} as forecasts
inner join loaded on forecasts.season = loaded.season
inner join {{ ref('int_seasons') }} as seasons on forecasts.season = seasons.season
where
    forecasts.team_games_to_date + forecasts.team_games_left
    != loaded.team_games + seasons.team_games_left
    or (forecasts.team_games_left > 0) != (forecasts.remaining_mean > 0)
    or not coalesce(forecasts.remaining_q05 <= forecasts.remaining_q95, false)
