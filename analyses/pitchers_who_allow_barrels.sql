-- Who allowed the most barrels in the latest season that Statcast covers, and did he pay for it?
select
    player_name,
    team_name,
    statcast_bf,
    barrels,
    barrel_rate,
    hr,
    xhr,
    xwoba
from {{ ref('pitcher_seasons') }}
where barrels is not null
qualify season = max(season) over ()
order by barrels desc
limit 10
