-- Who is likeliest to hit a home run on the next day of games, and why?
select
    game_date,
    player_name,
    opponent,
    pitcher_name,
    p_hr,
    hr_batter_factor,
    hr_pitcher_factor,
    hr_platoon_factor,
    hr_park_factor,
    slot_factor
from {{ ref('batter_matchups') }}
where p_start >= 0.5
qualify game_date = coalesce(min(game_date) filter (not is_played) over (), max(game_date) over ())
order by p_hr desc
limit 10
