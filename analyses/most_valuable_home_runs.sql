-- Which home runs of the latest season did most to win a game?
select
    game_date,
    game_type,
    player_name,
    team_name,
    pitcher_name,
    inning,
    lead_before,
    runs,
    wpa
from {{ ref('home_runs') }}
where wpa is not null
qualify season = max(season) over ()
order by wpa desc
limit 10
