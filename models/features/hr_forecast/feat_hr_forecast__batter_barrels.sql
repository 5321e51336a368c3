{{ config(materialized='ephemeral') }}

-- Home runs that a batter's barrels would have been at the league's rate, less those he hit:
-- as of each date that he is forecast from, and of each season's end.
with dates as (

    select distinct
        season,
        unnest([as_of_date, make_date(season, 12, 31)]) as as_of_date
    from {{ ref('feat_hr_forecast__teams') }}

),

contact as (

    select
        dates.as_of_date,
        balls.player_id,
        count_if(balls.is_barrel) as barrels,
        count_if(balls.event = 'home_run') as hr
    from dates
    inner join {{ ref('int_batted_balls') }} as balls
        on dates.season = balls.season and dates.as_of_date >= balls.game_date
    where balls.is_whole_game and balls.is_tracked
    group by dates.as_of_date, balls.player_id

)

select
    as_of_date,
    player_id,
    barrels * {{ rate('sum(hr) over league', 'sum(barrels) over league') }} - hr as hr_owed
from contact
window league as (partition by as_of_date)
