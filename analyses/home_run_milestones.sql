-- Who will finish the latest season with the most home runs, and how does that compare with pace?
with forecasts as (

    select * from {{ ref('batter_hr_forecasts') }}
    where games_left > 0

)

select
    as_of_date,
    player_name,
    team,
    hr_to_date,
    on_pace_for,
    final_mean,
    final_q10,
    final_q90,
    p_40,
    p_50,
    p_record
from forecasts
where as_of_date = (select max(latest.as_of_date) from forecasts as latest)
order by final_mean desc, player_id asc
limit 10
